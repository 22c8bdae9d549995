"""Natives defend themselves."""

from engine.base.records import replace
from engine.rules.war import WarRules
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Squad
from engine.state.game import GameState
from engine.units.squads import regrouped


def raise_native_forces(game: GameState) -> GameState:
    """Raises forces for each independent colony that has none, unless an empire's fleet is there."""
    taken = {fleet.system for fleet in (*game.native_forces, *(f for e in game.empires for f in e.fleets))}
    raised = (_forces(game.rules.war, colony) for colony in game.independents if colony.system not in taken)
    return replace(game, native_forces=(*game.native_forces, *raised))


def _forces(war: WarRules, colony: Colony) -> Fleet:
    ships = Squad(war.native_ship, war.native_fleet * colony.census)
    troops = Squad(war.native_troops, war.native_garrison * colony.census)
    return Fleet(colony.system, colony.system, regrouped([ships, troops]))
