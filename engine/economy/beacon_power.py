"""What a Beacon asks of the economy: power once it is finished, and wares until then."""

from collections.abc import Mapping

from engine.base.amounts import subtracted
from engine.base.records import Frozen, replace
from engine.projects.beacon import is_open, stage_under_way
from engine.rules.model import Rules
from engine.state.beacon import is_finished, turns_to_hold
from engine.state.empire import Empire
from engine.view.own import View


def is_lit(view: View) -> bool:
    """Returns whether the empire has a finished Beacon that can still decide the campaign."""
    beacon = view.empire.beacon
    return beacon is not None and is_finished(view.rules, beacon) and is_open(view) and not view.verdict


def is_cut_off(empire: Empire) -> bool:
    """Returns whether the system of the empire's Beacon is blockaded or lost."""
    colony = empire.colony(empire.beacon.system) if empire.beacon else None
    return colony is None or colony.blockaded


def power_due(view: View) -> Mapping[str, int]:
    return view.rules.beacon.power if is_lit(view) and not is_cut_off(view.empire) else Frozen()


def power_beacon(view: View, contested: bool = False) -> Empire:
    """Draws the whole of the power or none of it. A turn counts only if no enemy has stayed to contest it."""
    empire, beacon, rules = view.empire, view.empire.beacon, view.rules.beacon
    if beacon is None or not is_lit(view):
        return empire
    if is_cut_off(empire):
        return replace(empire, beacon=replace(beacon, held=0, dark=True))
    if any(empire.stock.get(good, 0) < amount for good, amount in rules.power.items()):
        return replace(empire, beacon=replace(beacon, held=max(0, beacon.held - rules.slip), dark=True))
    shining = replace(beacon, held=min(beacon.held + (not contested), turns_to_hold(view.rules)), dark=False)
    return replace(empire, stock=subtracted(empire.stock, rules.power), beacon=shining)


def building_demand(rules: Rules, empire: Empire) -> dict[str, int]:
    """Returns what the Store adds to an empire's needs for a turn, for the stage that it is building."""
    queued = stage_under_way(rules, empire) if empire.beacon else None
    if queued is None or queued[1].paused:
        return {}
    project, turns = queued[1], rules.beacon.demand_turns
    cost = rules.beacon_stages[str(project.plan.what)].cost
    return {good: max(0, amount - project.paid.get(good, 0)) // turns for good, amount in cost.items()}
