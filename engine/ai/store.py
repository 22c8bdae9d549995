"""The planner of trade: it keeps each stock in a band around its need."""

from engine.ai.beacon import cornered_ware, kept_for_beacon, owed_to_stage
from engine.ai.budget import within_budget
from engine.ai.look_ahead.trading import timed
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT, units
from engine.base.records import replace
from engine.colonies.upkeep import building_bill, payroll_bill, units_paying_upkeep
from engine.economy.beacon_power import power_due
from engine.economy.market_needs import others_on_board
from engine.economy.store_trades import can_trade, standing_trades
from engine.orders.store import Buy, SetStandingOrder, most_to_buy
from engine.rules.economy import CREDITS, CRYSTITE, ENERGY, SMITHORE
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
    # The stage under way is among the promised, and among what is kept for the Beacon.
    for_beacon = kept_for_beacon(context, good)
    kept += max(0, for_beacon - owed_to_stage(view).get(good, 0))
    if for_beacon:
        for_mules = dear = False
    if context.governing:
        # With credits to spare, a Beacon to power or people to feed, the player would rather pay.
        must_have = context.outlook.is_rich or good in power_due(view)
        must_have = must_have or _leaves_people_hungry(context, good)
    else:
        must_have = _is_vital(context, good)
    return StandingOrder(
        buy_below=None if ware.shipped or not need else need,
        most_price=None if must_have else ware.price * planner.dearest // 100,
        sell_above=min(kept, need * planner.keeps_when_dear // 100) if for_mules or dear else kept,
        # What is shipped away has no use but its price, and would otherwise pile up and spoil.
        least_price=None if ware.shipped or for_mules else _least_price(context, good),
    )


def _leaves_people_hungry(context: PlanningContext, good: str) -> bool:
    forecast = context.outlook.forecast
    meal = int(forecast.flows[0].sheet.eats[:, forecast.layout.index[good]].sum())
    return context.view.empire.stock.get(good, 0) < meal


def _is_vital(context: PlanningContext, good: str) -> bool:
    """Returns whether the good is worth any price: without more, meals or upkeep go short, or MULEs stall."""
    forecast = context.outlook.forecast
    flow, place, account = forecast.flows[0], forecast.layout.index[good], forecast.ledger[good]
    left = flow.for_producers[place] - account.bought  # last turn's order may be all that covers the gap
    if any(good in outfit.needs for outfit in context.view.rules.outfits.values()):
        return 2 * left < flow.rates.need[place]
    return left < UNIT and bool(account.eaten or account.upkeep or good in forecast.short)


def plan_upkeep(context: PlanningContext) -> None:
    """Cuts a rival's standing orders, which are filled first, until they leave the credits for its upkeep."""
    if context.governing:  # a governor's budget has left them already
        return
    rules, empire = context.view.rules, context.view.empire
    bills = [building_bill(rules, colony.buildings) for colony in empire.colonies]
    bills.append(payroll_bill(rules, units_paying_upkeep(empire.fleets)))
    trades = standing_trades(context.view, empire.stock)
    lacking = sum(bill.get(CREDITS, 0) for bill in bills) - trades.stock.get(CREDITS, 0)
    for deal in reversed(trades.deals):
        if lacking <= 0 or deal.units < 0:
            return
        good, held = deal.good, empire.stock.get(deal.good, 0)
        forecast = context.outlook.forecast
        meal = int(forecast.flows[0].sheet.eats[:, forecast.layout.index[good]].sum())
        fed = -((held - meal - forecast.ledger[good].upkeep) // UNIT)
        affordable = context.view.counter.buying(good, deal.units, max(0, deal.credits - lacking), None).units
        if (kept := max(fed, affordable)) < deal.units:
            lacking -= deal.credits - context.view.counter.buying(good, kept, deal.credits, None).credits
            level = held + kept * UNIT if kept else None
            context.give(SetStandingOrder(good, replace(empire.standing[good], buy_below=level)))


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
