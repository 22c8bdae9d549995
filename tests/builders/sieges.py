"""Blockades with the forces that keep them up."""

from engine.base.records import replace
from engine.state.fleet import Fleet, Squad
from tests.builders.states import blockaded


def besieged(game, system):
    """With raiders dug in at this colony."""
    band = Fleet(system, system, (Squad(game.rules.raids.ship, 1),))
    return blockaded(replace(game, raiders=(*game.raiders, band)), system)
