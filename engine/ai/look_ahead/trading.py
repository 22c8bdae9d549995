"""Times a rival's trades by the price moves that it can foresee."""

from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT
from engine.base.records import replace
from engine.economy.lean_gap import lean_gap
from engine.state.market import StandingOrder


def timed(context: PlanningContext, good: str, band: StandingOrder) -> StandingOrder:
    """Returns the standing order, changed to buy before a lean season and to sell into it.

    Only a rich empire speculates, since credits that are put to work earn more than a price's rise.
    """
    view, outlook = context.view, context.outlook
    ware, resource = view.rules.wares[good], view.rules.resources[good]
    stock, sheltered = view.empire.stock.get(good, 0), resource.sheltered * len(view.empire.colonies)
    if ware.shipped:
        # Its price is pulled back to the usual one, so a slump is waited out while the sheds have room.
        if not outlook.is_rich or stock + 2 * outlook.made[good] >= sheltered:
            return band
        step = max(1, ware.price // 10)
        least = outlook.expected_price(good) * FULL // UNIT * view.rules.look_ahead.holds_out // 100
        return replace(band, least_price=least // step * step or None)
    season = next((season for season in view.seasons if season.good == good), None)
    if season is None or band.sell_above is None:
        return band
    need, gap = outlook.need[good], lean_gap(outlook.forecast, season)
    if view.turn <= season.first:
        # It buys early only what will keep, and on the eve whatever the season will lack.
        kept = sheltered + need if outlook.is_rich else 0
        wanted = stock + gap if view.turn >= season.first - 1 else min(stock + gap, kept)
        level = max(band.buy_below or 0, wanted if gap > 0 else 0)
        return replace(band, buy_below=level or None, sell_above=max(band.sell_above, level, kept))
    if gap <= 0 and view.turn >= season.last:
        # The price is at its peak, and the next harvest is whole.
        kept = max(band.buy_below or 0, need + outlook.forecast.promised(good))
        return replace(band, sell_above=min(band.sell_above, kept + need))
    return band
