"""The planner of trade: it keeps each stock in a band around its need."""

from engine.ai.desk import Desk
from engine.amounts import UNIT, units
from engine.orders.store import Buy, SetStandingOrder, most_to_buy
from engine.rules.economy import CRYSTITE, SMITHORE
from engine.rules.wording import product_name
from engine.state.market import StandingOrder
from engine.state.projects import WorkKind

_DEAREST, _CHEAPEST = 300, 45  # percents of the opening price
_ORE_A_COLONY = 12 * UNIT
_STEP = 4 * UNIT  # bands move by this much, so that they are not rewritten every turn


def plan_store(desk: Desk) -> None:
    view, outlook = desk.view, desk.outlook
    lean = {season.good for season in view.seasons} if desk.mind.foresight else set()
    scarce = view.market.mules < view.rules.mules.corral * view.empires // 2
    for good, ware in view.rules.wares.items():
        need = -(-outlook.need[good] // _STEP) * _STEP
        keep = need * (3 if good in lean else 2 if good == SMITHORE else 1) + need // 2
        if good == SMITHORE:
            # A slider can double the need overnight, and ore in the sheds does not spoil.
            keep = max(keep + need, _ORE_A_COLONY * len(view.empire.colonies))
        if good == CRYSTITE:
            building = any(project.plan.kind is WorkKind.GREAT_WORK for project in view.empire.queue)
            keep += (
                250 * UNIT
                if building or outlook.income > 150 * UNIT
                else 20 * UNIT * (view.empire.advances >= 6)
            )
        if good == SMITHORE and scarce:
            keep = 2 * need  # the Store needs it for MULEs
        # What is shipped away has no use but its price, and would otherwise pile up and spoil.
        at_any_price = ware.shipped or (good == SMITHORE and scarce)
        band = StandingOrder(
            buy_below=None if ware.shipped or not need else need,
            most_price=ware.price * _DEAREST // 100,
            sell_above=keep,
            least_price=None if at_any_price else ware.price * _CHEAPEST // 100,
        )
        if band != view.empire.standing.get(good):
            desk.give(SetStandingOrder(good, band), why=_why(desk, good, band, good in lean))
    for season in view.seasons if desk.mind.corners else ():
        wanted = (
            min(most_to_buy(desk.view, season.good), max(0, outlook.cash) // (2 * UNIT))
            if season.good in view.rules.wares
            else 0
        )
        if season.first == view.turn + 1 and wanted:
            desk.give(Buy(season.good, wanted))


def _why(desk: Desk, good: str, band: StandingOrder, lean: bool) -> str:
    name, most = product_name(desk.view.rules, good), units(band.sell_above or 0)
    if band.buy_below is None:
        return f"will sell {name} above {most}, since the empire has no use for more"
    reason = "with a lean season in view" if lean else "to cover what the empire uses"
    return f"will keep {name} between {units(band.buy_below)} and {most}, {reason}"
