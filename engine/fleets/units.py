"""Counting, adding and removing units."""

from collections import Counter
from collections.abc import Iterable

from engine.records import replace
from engine.rules.fleets import CONVOY, Ability
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.fleet import Fleet, Squad, Task


def regrouped(squads: Iterable[Squad]) -> tuple[Squad, ...]:
    """Like units in one squad, and no empty squads."""
    counts: Counter[Squad] = Counter()
    for squad in squads:
        counts[replace(squad, count=0)] += squad.count
    return tuple(replace(squad, count=count) for squad, count in counts.items() if count)


def scouts(rules: Rules, fleet: Fleet) -> int:
    return sum(
        squad.count for squad in fleet.squads if Ability.SCOUT in rules.designs[squad.design].abilities
    )


def is_idle(fleet: Fleet) -> bool:
    return fleet.task is Task.HOLD and fleet.destination is None


def trading_systems(fleets: Iterable[Fleet]) -> set[int]:
    return {fleet.system for fleet in fleets if fleet.task is Task.TRADE and fleet.destination is None}


def launch(draft: Draft, system: int, design: str) -> None:
    """A new ship joins an idle fleet of ships. A convoy stays apart, since each goes its own way."""
    squad = Squad(design, 1)
    if design != CONVOY:
        for fleet in draft.fleets.values():
            if fleet.system == system and is_idle(fleet) and not fleet.count(CONVOY):
                draft.fleets[fleet.id] = replace(fleet, squads=regrouped((*fleet.squads, squad)))
                return
    fleet = Fleet(draft.new_id(), system, (squad,))
    draft.fleets[fleet.id] = fleet
