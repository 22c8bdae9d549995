"""Natives defend themselves."""

from engine.fleets.units import regrouped
from engine.records import replace
from engine.state.fleet import Fleet, Squad
from engine.state.game import Game

_SHIPS_PER_CENSUS = 2


def muster_natives(game: Game) -> Game:
    """A colony that answers to no empire has two ships and a unit of troops for each Census.

    It raises them when it has none, unless an empire's fleet is in its system.
    """
    war = game.rules.war
    taken = {fleet.system for fleet in (*game.native_forces, *(f for e in game.empires for f in e.fleets))}
    raised = (
        Fleet(
            c.system,
            c.system,
            regrouped(
                [Squad(war.native_ship, _SHIPS_PER_CENSUS * c.census), Squad(war.native_troops, c.census)]
            ),
        )
        for c in game.independents
        if c.system not in taken
    )
    return replace(game, native_forces=(*game.native_forces, *raised))
