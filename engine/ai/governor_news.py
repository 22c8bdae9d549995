"""The governors' lines in the news: what they did, and what holds them up."""

from collections.abc import Iterable, Iterator, Sequence

from engine.ai.planning_context import FLEETS, GivenOrder, fleets_in
from engine.base.records import replace
from engine.orders.colonies import SwitchBuilding
from engine.orders.fleets import MergeFleets, SplitFleet, Transfer
from engine.orders.projects import RepeatProject
from engine.rules.minds import Layer
from engine.state.empire import Empire
from engine.state.governing import Governed, Holdup
from engine.view.own import View

_MOST_NAMED = 4  # fleets in one line
_ROUTINE = {
    MergeFleets: f"merged {FLEETS} into others with the same work",
    SplitFleet: f"split {FLEETS}, to send ships to different work",
    Transfer: f"loaded troops from {FLEETS}, to fill empty berths",
}


def fleet_names(ids: Iterable[int]) -> str:
    """Returns words such as "fleet 3", "fleets 3, 5 and 8" or "12 fleets"."""
    *others, last = sorted(set(ids))
    if len(others) >= _MOST_NAMED:
        return f"{len(others) + 1} fleets"
    return f"fleets {', '.join(map(str, others))} and {last}" if others else f"fleet {last}"


def deed_lines(layer: Layer, deeds: Sequence[GivenOrder]) -> Iterator[Governed]:
    """Yields a line for each deed. Fleets or buildings with the same order and reason share one."""
    groups: dict[tuple[str, int | None, int | None], list[int]] = {}
    for place, deed in enumerate(deeds):
        # Switching off a repeat is part of queuing the project, which has its own line.
        if deed.refusal is None and not isinstance(deed.order, RepeatProject):
            fleets = fleets_in(deed.order)[:1]
            why = deed.why or _ROUTINE[type(deed.order)]
            is_shared = fleets or isinstance(deed.order, SwitchBuilding)
            groups.setdefault((why, deed.system, None if is_shared else place), []).extend(fleets)
    for (why, system, _), fleets in groups.items():
        yield Governed(layer, why.replace(FLEETS, fleet_names(fleets), 1) if fleets else why, system)


def with_holdups(view: View, met: Sequence[tuple[Layer, str]]) -> Empire:
    """Records this turn's holdups, and tells the player of those that had not been met for a year."""
    empire, since = view.empire, view.turn - view.rules.colonies.year
    known = {(old.layer, old.reason): old for old in empire.governing.holdups if old.last_met >= since}
    fresh = [Governed(*holdup, held_up=True) for holdup in dict.fromkeys(met) if holdup not in known]
    known |= {holdup: Holdup(*holdup, view.turn) for holdup in met}
    return replace(empire, governing=replace(empire.governing, holdups=tuple(known.values()))).with_news(
        *fresh
    )


def current_holdups(view: View) -> list[Governed]:
    """Returns what held up the governors as this turn opened, whether or not it was news."""
    empire = view.empire
    layers = empire.governed.union(*(colony.governed for colony in empire.colonies))
    current = (h for h in empire.governing.holdups if h.last_met == view.turn and h.layer in layers)
    return [Governed(holdup.layer, holdup.reason, held_up=True) for holdup in current]
