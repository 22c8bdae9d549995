"""Keeps the governor of war from building a fleet that would burn the power of the player's Beacon."""

from collections import Counter

from engine.ai.fleet_mix import on_order
from engine.ai.planning_context import PlanningContext
from engine.ai.strongholds import staked_beacon
from engine.ai.war_map import WarMap, cost_of
from engine.colonies.upkeep import payroll_bill
from engine.economy.beacon_power import power_due
from engine.rules.wording import product_name
from engine.state.beacon import lacking, turns_to_hold
from engine.state.fleet import Squad, Task


def fuelled_beside_beacon(context: PlanningContext, design: str, count: int) -> int:
    """Returns how many of these units the empire could keep, and still power its Beacon.

    A blockade undoes more of the count than a dark turn does, so it may always match the fleets in sight.
    """
    view = context.view
    if not context.governing or staked_beacon(view) is None:
        return count
    unit = view.designs[design]
    to_match = -(-_outweighed_by(context) // max(1, unit.price))
    for good in view.rules.beacon.power:
        if upkeep := unit.upkeep.get(good, 0):
            most = max(0, to_match, _to_spare(context, good) // upkeep * unit.group)
            if not most:
                name = product_name(view.rules, good)
                context.hold_up(
                    f"builds no more warships, since they would burn the Beacon's {name}. "
                    f"Put more MULEs on {name}, or build ships yourself"
                )
            count = min(count, most)
    return count


def _outweighed_by(context: PlanningContext) -> int:
    """Returns the credits by which the enemy's stacks outweigh its own warships, built or on order."""
    view = context.view
    fleets = (fleet for fleet in view.empire.fleets if fleet.task is not Task.PATROL)
    ours = [squad for fleet in fleets for squad in fleet.squads]
    ours += [Squad(design, count) for design, count in on_order(view).items()]
    return sum(stack.cost for stack in WarMap(context).enemy_stacks) - cost_of(view, ours)


def _to_spare(context: PlanningContext, good: str) -> int:
    """Returns what would be left of the good on each turn of the count, with the units on order afloat."""
    view, outlook, beacon = context.view, context.outlook, context.view.empire.beacon
    assert beacon is not None
    # The empire's needs include the power only once the Beacon draws it.
    power = view.rules.beacon.power[good] - power_due(view).get(good, 0)
    ordered = payroll_bill(view.rules, Counter({(key, True): n for key, n in on_order(view).items()}))
    saved = max(0, view.empire.stock.get(good, 0) - lacking(view.rules, beacon).get(good, 0))
    from_stock = saved // max(1, turns_to_hold(view.rules) - beacon.held)
    return outlook.made[good] + from_stock - outlook.need[good] - power - ordered.get(good, 0)
