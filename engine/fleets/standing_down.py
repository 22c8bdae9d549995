"""A standing order lapses when its reason has gone. This uses only what the empire knows."""

from functools import lru_cache

from engine.base.records import replace
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import HOSTILE_TASKS, Fleet, Objective, Task
from engine.state.fleet_news import PressedOn, StoodDown
from engine.state.news import OTHER, PLACE
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import has_treaty, relation_between
from engine.units.squads import has_troops, is_warship
from engine.view.names import holder_title
from engine.view.own import View

FOES_GONE = f"The forces that it was sent against are gone from {PLACE}."
_AIMED_TASKS = HOSTILE_TASKS | {Task.COLONISE, Task.TRADE}


def stand_down(
    draft: Draft, fleet: Fleet, reason: str, place: int | None = None, other: int | None = None
) -> None:
    """Ends a fleet's orders, with news of why. `place` and `other` are those that the reason mentions."""
    draft.set_fleet(fleet.holding())
    draft.report(StoodDown(fleet.system, fleet.id, reason, place, other))


def review_orders(view: View) -> Empire:
    """Stands down every fleet whose orders have lost their reason, with news of why."""
    draft, changed, hold = Draft(view.empire), False, Task.HOLD
    for listed in view.empire.fleets:
        if listed.task is hold:
            continue
        fleet = _with_foes(view, listed)
        if fleet.onward:
            fleet = _pressing_on(view, draft, fleet)
        if fleet.onward and (reason := _lost_means(view.rules, fleet)):
            stand_down(draft, fleet, reason)
        elif reason := _lost_target(view, fleet):
            holder = view.foreign[fleet.goal].seat if OTHER in reason else None
            stand_down(draft, fleet, reason, fleet.goal, holder)
        elif reason := _lost_means(view.rules, fleet):
            stand_down(draft, fleet, reason)
        elif fleet is not listed:
            draft.set_fleet(fleet)
        changed |= bool(reason) or fleet is not listed
    return draft.done() if changed else view.empire


def still_stands(view: View, objective: Objective) -> bool:
    """Returns whether the colony has the same owner, with whom there is no treaty or truce."""
    host = view.foreign.get(objective.system)
    if host is None or host.owner != objective.owner:
        return False
    relation = relation_between(view.relations, view.empire.seat, host.owner)
    return relation is None or not (relation.treaties or relation.truce_until)


def _pressing_on(view: View, draft: Draft, fleet: Fleet) -> Fleet:
    """Returns a fleet that is taking colonies in turn, bound for the next if it is done with this one."""
    if fleet.task is not Task.INVADE:  # its landing was thrown back, and it only blockades
        return replace(fleet, onward=())
    if not _lost_target(view, fleet) or not has_troops(view.designs, fleet):
        return fleet
    passed = [] if view.empire.colony(fleet.goal) else [fleet.goal]
    for place, objective in enumerate(fleet.onward, 1):
        if still_stands(view, objective):
            draft.report(PressedOn(objective.system, fleet.id, tuple(passed)))
            fleet = replace(fleet, against=frozenset([objective.owner]), onward=fleet.onward[place:])
            return fleet.bound(objective.system)
        passed.append(objective.system)
    return fleet


def targets_at(view: View, system: int) -> frozenset[int]:
    """Returns whom an attack there is aimed at: the colony's owner, or else the forces last seen there."""
    if holder := view.foreign.get(system):
        return frozenset({holder.owner})
    return frozenset(seen.owner for seen in view.empire.sightings if seen.system == system)


def _with_foes(view: View, fleet: Fleet) -> Fleet:
    """Names the foes of an attack that a file gave without them. A treaty partner is never one."""
    if fleet.against or fleet.task not in HOSTILE_TASKS:
        return fleet
    foes, seat = targets_at(view, fleet.goal), view.empire.seat
    if fleet.destination is not None:
        foes = frozenset(foe for foe in foes if not has_treaty(view.relations, seat, foe, *Treaty))
    return replace(fleet, against=foes)


def _lost_target(view: View, fleet: Fleet) -> str | None:
    if fleet.task not in _AIMED_TASKS or (goal := fleet.goal) not in view.chart.systems:
        return None
    ours = view.empire.colony(goal)
    host = None if ours else view.foreign.get(goal)
    if fleet.task is Task.COLONISE:
        if host:
            return f"{PLACE} is settled already, by {holder_title(view, goal)}."
        return f"{PLACE} is yours already." if ours else None
    if fleet.task is Task.TRADE:
        if ours or view.welcomes_convoys(goal):
            return None
        if goal in view.barred:
            return f"The natives of {PLACE} are hostile, and your toll has run out."
        if host:
            return f"{PLACE} belongs to {holder_title(view, goal)}, with whom you have no Trade treaty."
        return f"The colony at {PLACE} is gone."
    if host and host.owner not in fleet.against:
        return f"{PLACE} has changed hands, and belongs to {holder_title(view, goal)}."
    if not host and fleet.task is not Task.ATTACK:
        return f"{PLACE} is yours already." if ours else f"The colony at {PLACE} is gone."
    if not (foes := fleet.against & targets_at(view, goal)):
        return FOES_GONE
    return f"A treaty forbids the attack on {PLACE}." if all(map(view.has_pact, foes)) else None


@lru_cache(maxsize=2048)
def _lost_means(rules: Rules, fleet: Fleet) -> str | None:
    if fleet.task in (Task.COLONISE, Task.TRADE) and not fleet.count(CONVOY):
        return "It has no convoy left."
    if fleet.task is Task.INVADE and not has_troops(rules.designs, fleet):
        return "It has no troops left to land."
    if fleet.task in (Task.PATROL, Task.ATTACK, Task.BOMBARD):
        armed = any(is_warship(rules.designs, squad) for squad in fleet.squads)
        return None if armed else "It has no armed ships left."
    if fleet.task is Task.REPAIR and not fleet.resumes and not any(s.is_worn for s in fleet.squads):
        return "It has nothing left to repair."
    return None
