"""Advice on shortages and the Store."""

from collections.abc import Iterator

from engine.advice import cheapest_cure
from engine.adviser.advice import Advice, Topic, about
from engine.adviser.study import Study
from engine.ai.store import plan_store
from engine.attention import economy
from engine.attention.concern_stakes import stake_of
from engine.attention.concerns import ConcernKind
from engine.attention.places import Place
from engine.base.amounts import FULL, UNIT, percent
from engine.campaign import Moment
from engine.orders.colonies import SetCommons
from engine.orders.order import Order
from engine.orders.shortages import BuyShortages
from engine.orders.sliders import SetShare
from engine.orders.store import SetStandingOrder
from engine.rules.economy import CREDITS
from engine.rules.minds import Layer
from engine.rules.wording import goods_text, product_name


def _want(study: Study, moment: Moment) -> int:
    """Returns the stake of all that is short or would come to harm."""
    shortages = economy.shortages(moment.view, moment.forecast)
    return study.harm(moment) + sum(stake_of(study.scale, one).credits for one in shortages)


def _hunger(moment: Moment) -> int:
    return sum(FULL - hungry.fed for hungry in moment.forecast.hungry)


def _eased(study: Study, after: Moment) -> str:
    """Says which shortage an order eases most, and which harm it averts."""
    now, then = study.now.forecast.supply(), after.forecast.supply()
    gains = {good: then[good].met - need.met for good, need in now.items() if good in then}
    good, said = max(gains, key=gains.__getitem__, default=""), []
    if good and gains[good] > 0:
        name, met = product_name(study.view.rules, good), percent(now[good].met)
        said.append(f"You have {met} of the {name} that you need, and would have {percent(then[good].met)}.")
    if _hunger(after) < _hunger(study.now):
        said.append("Fewer would starve." if after.forecast.hungry else "People would otherwise starve.")
    elif study.harm(after) < study.harm(study.now):
        said.append("It meets upkeep that would go unpaid.")
    return " ".join(said)


def cures(study: Study) -> Iterator[Advice]:
    """Yields the Economy screen's cure for a shortage, if it takes nothing from a governor."""
    view = study.view
    colony = next((colony for colony in view.empire.colonies if not colony.blockaded), None)
    if colony is None or not (want := _want(study, study.now)):
        return
    cure = cheapest_cure(study.now, colony.system)
    for order in dict.fromkeys([cure.order, BuyShortages()] if cure else []):
        after = study.after(order)
        if after and not study.takes(after) and not (_goes_back(study, order) or _disarms(study, after)):
            deed, where = _cure(study, order, after)
            worth, reason = want - _want(study, after), _eased(study, after)
            if cure and cure.cost > 0 and not isinstance(order, BuyShortages):
                worth -= study.scale.season * cure.cost
                reason += f" It gives up {about(cure.cost)} credits' worth a turn."
            if cure and cure.growth and order == cure.order:
                reason += f" The chance to grow falls from {cure.growth[0]}% to {cure.growth[1]}%."
            yield Advice(Topic.SUPPLY, "cure", deed, reason, worth, where, (order,))


def _disarms(study: Study, after: Moment) -> bool:
    """Returns whether a cure would cut the industry that a war needs, and avert no harm by it."""
    pairs = zip(study.view.empire.colonies, after.view.empire.colonies, strict=True)
    is_cut = any(study.disarms(now, then.shares) for now, then in pairs)
    return is_cut and study.harm(after) >= study.harm(study.now)


def _goes_back(study: Study, order: Order) -> bool:
    """Returns whether the cure would undo what the player has just set."""
    colonies = study.view.empire.colonies
    if isinstance(order, SetShare):
        return any(c.system == order.system and study.has_changed(c, "shares") for c in colonies)
    return isinstance(order, SetCommons) and any(study.has_changed(c, "commons") for c in colonies)


def _cure(study: Study, order: Order, after: Moment) -> tuple[str, Place]:
    rules, stock = study.view.rules, study.view.empire.stock
    if isinstance(order, SetShare):
        deed = f"Set {rules.regions[order.region].name} to {order.share}% at {study.name(order.system)}"
        return deed, Place("Economy", order.system, what=order.region)
    if isinstance(order, SetCommons):
        return "Put your people on short commons", Place("Economy", order.systems[0])
    gains = {good: after.view.empire.stock.get(good, 0) - stock.get(good, 0) for good in rules.resources}
    bought = [good for good, gain in gains.items() if gain > 0]
    goods = goods_text(rules, {good: gains[good] for good in bought})
    return f"Buy {goods} for {about(-gains[CREDITS])} credits", Place("Store", what=bought[0])


def standing_orders(study: Study) -> Iterator[Advice]:
    """Yields each standing order that would end a shortage, or sell a surplus that lies idle."""
    view, want = study.view, _want(study, study.now)
    coming = {c.what: c for c in study.concerns(ConcernKind.RUNNING_OUT, ConcernKind.LEAN)}
    for deed in study.deeds(Layer.STORE, plan_store):
        order = deed.order
        if not isinstance(order, SetStandingOrder) or not (after := study.after(order)):
            continue
        good, band, old = order.good, order.band, view.empire.standing.get(order.good)
        if old != study.opening.standing.get(good) or _was_bought(study, good):
            continue
        name, most = product_name(view.rules, good), about(band.sell_above or 0)
        sold, takings = (
            then - now for now, then in zip(_sale(study.now, good), _sale(after, good), strict=True)
        )
        worth, reason = want - _want(study, after), _eased(study, after)
        if sold > 0 and worth >= 0 and good not in coming:
            worth += takings
            reason = f"{reason} It sells {sold} {name} that you can spare, for {about(takings)} credits."
        elif old is None and good in coming and band.buy_below and worth >= 0:
            worth += coming[good].stake.credits
            reason = f"{reason} You will soon be {about(coming[good].amount)} {name} short, and it buys that."
        elif sold < 0 and good in coming and worth >= 0:
            worth += study.scale.goods({good: min(coming[good].amount, -sold * UNIT)})
            reason = f"{reason} Your present order sells {-sold} {name} that you will soon need."
        if (saved := _outlay(study.now, good) - _outlay(after, good)) > 0:
            reason = f"It spends {about(saved)} credits less than your present order. {reason.strip()}"
        levels = f"keep {name} between {about(band.buy_below or 0)} and {most}"
        text = f"Have the Store {levels if band.buy_below else f'buy your {name} above {most}'}"
        yield Advice(
            Topic.SUPPLY, "standing_order", text, reason.strip(), worth, Place("Store", what=good), (order,)
        )


def _was_bought(study: Study, good: str) -> bool:
    return study.view.empire.stock.get(good, 0) > study.opening.stock.get(good, 0)


def _outlay(moment: Moment, good: str) -> int:
    return sum(abs(deal.credits) for deal in moment.forecast.deals if deal.good == good and deal.units > 0)


def _sale(moment: Moment, good: str) -> tuple[int, int]:
    """Returns the units that standing orders will sell, and their credits."""
    sales = [deal for deal in moment.forecast.deals if deal.good == good and deal.units < 0]
    return -sum(deal.units for deal in sales), sum(abs(deal.credits) for deal in sales)
