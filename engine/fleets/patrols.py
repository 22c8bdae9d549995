"""Ships that keep a system safe from pirates."""

from engine.economy.output import capacity
from engine.rules.fleets import CONVOY
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness
from engine.view import View


def armed_ships(fleet: Fleet) -> int:
    return sum(squad.count for squad in fleet.squads if squad.design != CONVOY and not squad.stripped)


def full_patrol(view: View, colony: Colony) -> int:
    """The ships that it takes."""
    return capacity(view.estate(colony)).value + colony.census


def is_patrolled(view: View, colony: Colony) -> bool:
    on_guard = (
        f for f in view.empire.fleets if f.system == colony.system and f.readiness is Readiness.ACTIVE
    )
    return sum(map(armed_ships, on_guard)) >= full_patrol(view, colony)
