"""The planner of trade: it keeps each stock in a band around its need."""

from engine.ai.beacon import cornered_ware, kept_for_beacon
from engine.ai.budget import within_budget
from engine.ai.look_ahead.trading import timed
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT, units
from engine.base.records import replace
from engine.economy.beacon_power import power_due
from engine.economy.market_needs import others_on_board
from engine.economy.store_trades import can_trade
from engine.orders.store import Buy, SetStandingOrder, most_to_buy
from engine.rules.economy import CRYSTITE, ENERGY, SMITHORE
from engine.rules.wording import product_name
from engine.state.market import StandingOrder
from engine.state.market_day import Side
from engine.state.projects import ProjectKind


def plan_store(context: PlanningContext) -> None:
    view, outlook = context.view, context.outlook
    lean = {season.good for season in view.seasons} if context.mind.foresight else set()
    if ENERGY in lean:
        lean |= _meals(context)  # MULEs with no energy make no food
    corners = context.mind.corners and not context.governing  # a gamble that is the player's to take
    cornered = {season.good for season in view.seasons if corners and season.first == view.turn + 1}
    reserved = view.empire.governing.player_wares if context.governing else frozenset()
    bands = {good: _band(context, good, good in lean) for good in view.rules.wares if good not in reserved}
    if context.strategy:
        bands |= {g: timed(context, g, band) for g, band in bands.items() if not kept_for_beacon(context, g)}
    denied = cornered_ware(context)
    for good in sorted(reserved):
        name = product_name(view.rules, good)
        context.hold_up(
            f"leaves {name} to your standing order. To hand it over, end that order and hand the Store back"
        )
    if not can_trade(view.empire):
        context.hold_up("cannot trade until a colony is free of blockade")
    for good, band in (within_budget(context, bands) if context.governing else bands).items():
        if good in cornered:
            band = replace(band, sell_above=None, least_price=None)
            if wanted := min(
                most_to_buy(context.view, good),
                max(0, outlook.cash) // (context.planners.store.corner_cost * UNIT),
            ):
                context.give(Buy(good, wanted))
        if good == denied:
            band = replace(band, sell_above=None, least_price=None)
        if context.governing:
            band = _keeping_purchase(context, good, band)
        if band != view.empire.standing.get(good):
            context.give(SetStandingOrder(good, band), why=_why(context, good, band, good in lean))


def _keeping_purchase(context: PlanningContext, good: str, band: StandingOrder) -> StandingOrder:
    """Returns a band that sells none of what the player has bought since the last market day."""
    view, trade = context.view, context.view.empire.own_trades.get(good)
    if trade is None or trade.side is not Side.BUY or view.turn - trade.turn > view.rules.market_day.every:
        return band
    return band if band.sell_above is None else replace(band, sell_above=max(band.sell_above, trade.left))


def _meals(context: PlanningContext) -> set[str]:
    return {good for good, account in context.outlook.forecast.ledger.items() if account.eaten}


def _band(context: PlanningContext, good: str, lean: bool) -> StandingOrder:
    view, ware = context.view, context.view.rules.wares[good]
    planner = context.planners.store
    step = planner.step * UNIT
    need = -(-context.outlook.need[good] // step) * step
    for_mules = (
        good == SMITHORE
        and view.market.mules < view.rules.mules.corral * view.empires * planner.low_corral // 100
    )
    # It breaks a corner: at such a price, it keeps little and sells the rest.
    dear = (
        not (ware.shipped or lean) and view.market.stalls[good].price * 100 >= ware.price * planner.cornered
    )
    promised = -(-context.outlook.forecast.promised(good) // step) * step
    kept = max(_kept(context, good, need, lean), need + promised) + _for_market_day(context, good)
    kept += (for_beacon := kept_for_beacon(context, good))
    if for_beacon:
        for_mules = dear = False
    # With credits to spare, or a Beacon to keep lit, the player would rather pay than go short.
    must_have = context.governing and (context.outlook.is_rich or good in power_due(view))
    return StandingOrder(
        buy_below=None if ware.shipped or not need else need,
        most_price=None if must_have else ware.price * planner.dearest // 100,
        sell_above=min(kept, need * planner.keeps_when_dear // 100) if for_mules or dear else kept,
        # What is shipped away has no use but its price, and would otherwise pile up and spoil.
        least_price=None if ware.shipped or for_mules else _least_price(context, good),
    )


def _for_market_day(context: PlanningContext, good: str) -> int:
    """Returns what a rival keeps back from the Store, since the board shows that others will bid for it."""
    if context.governing:  # the player would be told of a new standing order every few turns
        return 0
    return -sum(min(0, balance) for _, balance in others_on_board(context.view, good)) * UNIT


def _least_price(context: PlanningContext, good: str) -> int:
    """Returns the price below which it would rather hold its surplus, which follows the price it expects."""
    # Rounded to a step, so that the order is not rewritten every turn.
    step = context.view.rules.wares[good].price // 10
    least = context.outlook.expected_price(good) * FULL // UNIT * context.planners.store.cheapest // 100
    return max(1, least // step) * step


def _kept(context: PlanningContext, good: str, need: int, lean: bool) -> int:
    empire = context.view.empire
    planner = context.planners.store
    usual = planner.keeps_ore if good == SMITHORE else planner.keeps
    keep = need * (planner.keeps_when_lean if lean else usual) // 100
    if good == SMITHORE:
        # A slider can double the need overnight, and ore in the sheds does not spoil.
        return max(keep + need, planner.ore_a_colony * len(empire.colonies))
    if good == CRYSTITE:
        building = any(project.plan.kind is ProjectKind.GREAT_WORK for project in empire.queue)
        if building or context.outlook.income > planner.great_income:
            return keep + planner.for_a_great_work
        rules = context.view.rules  # from the Tech Level before its ships will take it
        if empire.advances >= (rules.designer.crystite_level - 1) * rules.research.per_level:
            return keep + planner.for_ships
    return keep


def _why(context: PlanningContext, good: str, band: StandingOrder, lean: bool) -> str:
    name, most = product_name(context.view.rules, good), units(band.sell_above or 0)
    if band.buy_below is None:
        return f"will sell {name} above {most}, since the empire has no use for more"
    reason = "with a lean season in view" if lean else "to cover what the empire uses"
    if band.buy_below < context.outlook.need[good]:
        reason = "which is all that the budget and the Store allow"
    return f"will keep {name} between {units(band.buy_below)} and {most}, {reason}"
