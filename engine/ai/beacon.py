"""The planner that builds a rival's Beacon, and starves another's. No governor takes either gamble."""

from engine.ai.danger import is_losing
from engine.ai.planning_context import PlanningContext
from engine.ai.ways import turns_to_spare
from engine.base.amounts import UNIT
from engine.colonies.output import shelter
from engine.economy.beacon_power import is_cut_off, power_due
from engine.economy.store_trades import can_trade
from engine.orders.projects import AddProject, CancelProject
from engine.orders.store import Buy
from engine.projects.beacon import stage_in_hand, stage_under_way
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.beacon import lacking, next_stage, stages_left
from engine.state.colony import Colony
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.victory import Way
from engine.view.near_winners import denied_ware, empire_to_stop
from engine.view.own import View


def plan_beacon(context: PlanningContext) -> None:
    view, beacon = context.view, context.view.empire.beacon
    if context.governing or not (beacon or context.way is Way.BEACON):
        return
    queued, stage = stage_in_hand(view.empire), next_stage(view.rules, beacon)
    # Until a stage stands, it can start afresh at a colony that is not cut off.
    can_move = beacon is not None and not beacon.stages and is_cut_off(view.empire)
    if view.verdict or can_move or is_losing(view) or turns_to_spare(view) < 1:
        if queued:
            context.give_first(CancelProject(queued[1].id))
    elif queued and beacon:
        for good, amount in lacking(view.rules, beacon).items():
            shortfall = amount + context.outlook.need[good] - context.view.empire.stock.get(good, 0)
            _buy(context, good, shortfall, view.rules.beacon_planner.buys)
    elif stage and not queued:
        site = beacon.system if beacon and beacon.stages else _safest_site(view)
        if site is not None:
            context.give_first(AddProject(Queue(site), Plan(ProjectKind.BEACON, stage)))


def _safest_site(view: View) -> int | None:
    """Returns a large colony, as far as may be from any other empire's."""
    others = [system for system, host in view.foreign.items() if host.seat is not None]
    largest = max((colony.productivity for colony in view.empire.colonies), default=0)

    def safety(colony: Colony) -> tuple[int, int]:
        jumps = view.chart.jumps_from(colony.system)
        return min((jumps[system] for system in others if system in jumps), default=0), colony.productivity

    able = (
        c for c in view.empire.colonies if 2 * c.productivity >= largest and not (c.blockaded or c.restless)
    )
    site = max(able, key=safety, default=None)
    return site.system if site else None


def kept_for_beacon(context: PlanningContext, good: str) -> int:
    """Returns what its builder keeps from the market, for the stages to come and for power."""
    view, beacon = context.view, context.view.empire.beacon
    if beacon is None or view.verdict:
        return 0
    stages = stages_left(view.rules, beacon)
    if stages and turns_to_spare(view) < 1:
        return 0
    power = view.rules.beacon.power.get(good, 0) if stages else power_due(view).get(good, 0)
    saved = sum(stage.cost.get(good, 0) for stage in stages)
    if saved and view.rules.resources[good].spoils:
        # The stage under way takes its part at once. The rest must wait, and keeps only in shelter.
        sheltered = sum(shelter(view.at(colony), good) for colony in view.empire.colonies)
        saved = min(saved, owed_to_stage(view).get(good, 0) + sheltered)
    return saved + power * view.rules.beacon_planner.reserve


def owed_to_stage(view: View) -> dict[str, int]:
    """Returns the wares that the stage under way lacks, if the empire's stocks can reach it."""
    queued = stage_under_way(view.rules, view.empire)
    colony = queued and view.empire.colony(queued[0])
    if not (queued and colony) or colony.blockaded or queued[1].paused:
        return {}
    cost, paid = view.rules.beacon_stages[str(queued[1].plan.what)].cost, queued[1].paid
    return {good: cost[good] - paid.get(good, 0) for good in cost if good in view.rules.wares}


def plan_stage_purchases(context: PlanningContext) -> None:
    """Has the governor of the Store buy what the player's stage lacks, as a rival does for its own."""
    view = context.view
    if not context.governing or view.verdict or turns_to_spare(view) < 1:
        return
    for good, amount in owed_to_stage(view).items():
        # What MULEs make this turn will cover a small lack on the next, at no cost.
        surplus = max(0, context.outlook.made[good] - context.outlook.need[good])
        shortfall = amount + context.outlook.need[good] - view.empire.stock.get(good, 0) - surplus
        if amount > 0 and good not in view.empire.governing.player_wares:
            _buy(context, good, shortfall, view.rules.beacon_planner.buys)


def cornered_ware(context: PlanningContext) -> str | None:
    """Returns the ware that a rival keeps off the market, to starve another's Beacon."""
    seat = None if context.governing else empire_to_stop(context.view)
    return None if seat is None else denied_ware(context.view, seat)


def plan_corner(context: PlanningContext) -> None:
    if good := cornered_ware(context):
        stock = context.view.market.stalls[good].stock
        _buy(context, good, stock * UNIT, context.view.rules.beacon_planner.corners)


def _buy(context: PlanningContext, good: str, amount: int, percent: int) -> None:
    """Buys up to this amount at the Store, with at most this share of the spare credits."""
    view, ware = context.view, context.view.rules.wares[good]
    credits = min(context.outlook.spare_credits, view.empire.stock.get(CREDITS, 0)) * percent // 100
    if ware.shipped or amount < UNIT or credits <= 0 or not can_trade(view.empire):
        return
    dearest = ware.price * view.rules.beacon_planner.dearest // 100
    deal = view.counter.buying(good, amount // UNIT, credits, dearest)
    if deal.units > 0:
        why = f"bought {deal.units} {product_name(view.rules, good)}, for the Beacon's stage"
        context.give(Buy(good, deal.units), why=why if context.governing else "")
        context.outlook.spend(deal.credits, now=True)
