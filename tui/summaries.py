"""What both the screens and the plain report say of a system or a fleet."""

from engine.economy import output
from engine.figures import Figure
from engine.galaxy import systems
from engine.rules.model import Rules
from engine.state.fleet import Fleet
from engine.state.galaxy import System
from engine.view import View


def worth_of(view: View, system: System) -> tuple[Figure, Figure]:
    """Capacity and RAW. At a colony, what stands there counts."""
    if colony := view.empire.colony(system.id):
        return output.capacity(view.estate(colony)), output.raw(view.estate(colony))
    return systems.capacity(view.rules, system), systems.raw(view.rules, system)


def units(rules: Rules, fleet: Fleet) -> str:
    return ", ".join(
        f"{s.count} {'stripped ' * s.stripped}{rules.designs[s.design].name}" for s in fleet.squads
    )
