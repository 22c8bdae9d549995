"""What both the screens and the plain report say of a system or a fleet."""

from collections import Counter
from collections.abc import Iterable

from engine.base.figures import Figure
from engine.colonies import output
from engine.galaxy import worth
from engine.rules.model import Rules
from engine.state.fleet import Fleet, Squad
from engine.state.galaxy import System
from engine.view.own import View


def worth_of(view: View, system: System) -> tuple[Figure, Figure]:
    """Returns a system's Capacity and RAW. At a colony, what stands there counts."""
    if colony := view.empire.colony(system.id):
        return output.capacity(view.at(colony)), output.raw(view.at(colony))
    return worth.capacity(view.rules, system), worth.raw(view.rules, system)


def largest_first(squads: Iterable[Squad]) -> list[Squad]:
    """Sorts the squads by size, for a list that may be cut short."""
    return sorted(squads, key=lambda squad: -squad.count)


def forces(rules: Rules, squads: Iterable[Squad]) -> str:
    counts = Counter[str]()
    for squad in squads:
        state = "stripped " * squad.stripped + "crippled " * squad.crippled
        counts[state + rules.designs[squad.design].name] += squad.count
    return ", ".join(f"{count} {name}" for name, count in counts.items())


def units(rules: Rules, fleet: Fleet) -> str:
    return forces(rules, fleet.squads)


def seen_when(view: View, turn: int) -> str:
    return "now" if turn >= view.turn else f"on turn {turn}"
