"""What both the screens and the plain report say of a system or a fleet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from engine.base.figures import Figure
from engine.colonies import output
from engine.galaxy import worth
from engine.rules.model import Rules
from engine.state.fleet import Fleet, Squad
from engine.state.galaxy import System
from engine.units.squads import size
from engine.units.strength import by_duty, main_force_first
from engine.view.own import View
from tui.text.long_names import short_name
from tui.text.numbers import counted
from tui.text.safe_text import cells_of

NAMED_IN = 36  # columns, for a fleet in a title


def worth_of(view: View, system: System) -> tuple[Figure, Figure]:
    """Returns a system's Capacity and RAW. At a colony, what stands there counts."""
    if colony := view.empire.colony(system.id):
        return output.capacity(view.at(colony)), output.raw(view.at(colony))
    return worth.capacity(view.rules, system), worth.raw(view.rules, system)


def counts_by_name(rules: Rules, squads: Iterable[Squad]) -> Counter[str]:
    """Counts a force by design and damage, with its main force first."""
    counts = Counter[str]()
    for squad in main_force_first(rules.designs, squads):
        state = "stripped " * squad.stripped + "crippled " * squad.crippled
        counts[state + rules.designs[squad.design].name] += squad.count
    return counts


def forces(rules: Rules, squads: Iterable[Squad]) -> str:
    """Lists a force by design, with its main force first."""
    return ", ".join(f"{count} {name}" for name, count in counts_by_name(rules, squads).items())


def force_summary(rules: Rules, squads: Sequence[Squad], width: int) -> str:
    """Lists a force by design if that fits, or else by duty: `100 warships, 25 transports +3`."""
    duties = by_duty(rules.designs, squads)
    wordings = [forces(rules, squads)]
    if len(duties) > 1:
        words = [counted(count, duty.removesuffix("s")) for duty, count in duties.items()]
        for shown in range(len(words), 1, -1):
            rest = sum(list(duties.values())[shown:])
            wordings.append(", ".join(words[:shown]) + f" +{rest}" * bool(rest))
    return _first_to_fit(wordings, width) or force_name(rules, squads, width)


def force_name(rules: Rules, squads: Sequence[Squad], width: int = NAMED_IN) -> str:
    """Names a force by its units or, if they do not fit, by its main force and the rest: `60 Crete +25`."""
    if not squads:
        return ""
    design, count = main_force_first(rules.designs, squads)[0].design, size(squads)
    name, lead = rules.designs[design].name, size(squad for squad in squads if squad.design == design)
    rest = f" +{count - lead}" * (count > lead)
    short = f"{lead} {name.split()[0]}"
    wordings = forces(rules, squads), f"{lead} {name}{rest}", short + rest, short + "+" * bool(rest)
    return _first_to_fit(wordings, width) or counted(count, "unit")


@lru_cache(maxsize=512)
def fleet_name(rules: Rules, fleet: Fleet, width: int = NAMED_IN) -> str:
    return short_name(fleet.name, width) if fleet.name else force_name(rules, fleet.squads, width)


def fleet_title(fleet: Fleet) -> str:
    return f"#{fleet.id} {fleet.name}" if fleet.name else f"#{fleet.id}"


def _first_to_fit(wordings: Iterable[str], width: int) -> str | None:
    return next((words for words in wordings if len(cells_of(words)) <= width), None)


def units(rules: Rules, fleet: Fleet) -> str:
    return forces(rules, fleet.squads)


def seen_when(view: View, turn: int) -> str:
    return "now" if turn >= view.turn else f"on turn {turn}"
