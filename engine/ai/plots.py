"""The planner of plots: MULEs, assays and bids."""

from collections.abc import Mapping
from functools import lru_cache

from engine.ai.own_plots import mountain_worth, with_crops
from engine.ai.planning_context import PlanningContext
from engine.base.amounts import FULL, UNIT, units
from engine.colonies.customs import peaks_on
from engine.colonies.output import favours_a_crop
from engine.colonies.stocks import stock_at
from engine.orders.plots import Assay, Bid, PlaceMule
from engine.plots.allowances import assay_fee, fits_today, job_time, may_hold_more, mule_cost
from engine.plots.auctions import appraisal
from engine.rules.economy import CREDITS
from engine.rules.minds import Layer
from engine.rules.model import Rules
from engine.rules.wording import product_name
from engine.state.colony import BARE, UNCLAIMED, UNREAD, Colony, Site
from engine.surface.best_assay import best_assay
from engine.surface.grid import SQUARES, STORE, square_name, walks
from engine.surface.yields import PlanetYields, gain, mules

_SHORTLIST = 3


def plan_plots(context: PlanningContext) -> None:
    for colony in context.colonies(Layer.PLOTS):
        if (
            not colony.jobs
            and not colony.blockaded
            and not _add_mule(context, colony)
            and context.is_due(colony)
        ):
            _refit(context, colony)
    for colony in context.colonies(Layer.PLOTS) if context.mind.foresight else ():
        _bid(context, colony)
        if context.is_due(colony):
            _assay(context, colony)


def _worth(context: PlanningContext, good: str) -> int:
    outlook = context.outlook
    if (
        context.mind.only
        and outlook.made[good] * 100 >= outlook.need[good] * context.planners.plots.only_above
    ):
        return outlook.worth(good) * context.planners.plots.only_worth if good == context.mind.only else 0
    if good == context.mind.exports and (ware := context.view.rules.wares.get(good)):
        counted_on = ware.price * UNIT // FULL * context.planners.plots.export_worth // 100
        return max(outlook.worth(good), counted_on)
    return outlook.worth(good)


class _Prices:
    """What each good is worth and how far it is lacking, as one choice is made."""

    def __init__(self, context: PlanningContext, rules: Rules) -> None:
        outlook, outfits = context.outlook, rules.outfits
        self._worth = {good: _worth(context, good) for good in outfits}
        self._missed = context.planners.plots.missed
        self._lack = {good: outlook.lack(good) for good in outfits}
        self._running = {
            good: sum(amount * outlook.worth(need) for need, amount in outfit.needs.items())
            for good, outfit in outfits.items()
        }

    def value(self, standing: str | None, good: str, change: Mapping[str, int]) -> int:
        """Returns the credits a turn that a MULE adds, less what it needs and what it would replace."""
        value, missed = (self._running[standing] if standing else 0) - self._running[good], 0
        for key, amount in change.items():
            value += amount * self._worth[key]
            # A good that is only just in surplus would be missed.
            if amount < min(0, self._lack[key]):
                missed += self._lack[key] - amount
        return value // UNIT - self._missed * missed


@lru_cache(maxsize=2048)
def _shortlist(rules: Rules, site: Site, squares: tuple[int, ...]) -> list[tuple[int, str, dict[str, int]]]:
    """Returns the few best squares for each good, each with what the planet would gain."""
    walk, standing, found = walks(rules, site.terrain), mules(rules, site), []
    workings = {good: PlanetYields(rules, site, good) for good in rules.outfits}
    for good, working in workings.items():
        ranked = sorted([(-made, walk[square], square) for square, made in working.openings(squares).items()])
        for _, _, square in ranked[:_SHORTLIST]:
            change = {good: working.gain(square)}
            if old := standing.get(square):
                change[old] = -workings[old].loss(square)
            found.append((square, good, {key: amount for key, amount in change.items() if amount}))
    return found


def _best_mule(
    context: PlanningContext, colony: Colony, places: list[tuple[Site, tuple[int, ...]]]
) -> tuple[int, Site, int, str] | None:
    colony_view = context.view.at(colony)
    rules, crops = colony_view.local_rules, favours_a_crop(colony_view)
    climbs = bool(colony_view.bonus("halls") or colony_view.bonus("roofless"))
    prices, options = _Prices(context, rules), []
    for site, squares in places:
        if not squares:
            continue
        standing = mules(rules, site)
        steady = Site(0, site.terrain, site.plots, site.readings, blooms=site.blooms, craters=site.craters)
        found = _shortlist(rules, steady, squares)
        if climbs:
            found = found + _shortlist(rules, steady, tuple(s for s in squares if peaks_on(site.terrain[s])))
        for square, good, plain in found:
            change = with_crops(colony_view, steady, square, good, plain) if crops else plain
            value = prices.value(standing.get(square), good, change)
            value += mountain_worth(colony_view, site, square) if climbs else 0
            options.append((value, site, square, good))
    return max(options, key=lambda option: option[0], default=None)


def _place_mule(context: PlanningContext, colony: Colony, site: Site, square: int, good: str) -> bool:
    rules, outlook, standing = (
        context.view.at(colony).local_rules,
        context.outlook,
        mules(context.view.rules, site).get(square),
    )
    cost = mule_cost(context.view, good, refit=standing is not None).value
    if cost > min(stock_at(context.view.empire, colony.system).get(CREDITS, 0), outlook.mule_credits):
        context.lack_credits("a MULE")
        return False
    reason = "is short" if outlook.lack(good) > 0 else "pays best"
    name, change = product_name(rules, good), gain(rules, site, square, good)
    why = f"{'refitted' if standing else 'placed'} a MULE at {square_name(square)}, since {name} {reason}"
    context.give(PlaceMule(colony.system, site.planet, square, good), colony.system, why)
    outlook.spend(cost, now=True)
    for key, amount in change.items():
        outlook.made[key] += amount
    for sign, outfit in ((1, good), (-1, standing)):
        for need, amount in rules.outfits[outfit].needs.items() if outfit else ():
            outlook.need[need] += sign * amount
    return True


def _is_priced_out(context: PlanningContext, refit: bool) -> bool:
    """Returns whether a rival could pay for no MULE at all. A governor goes on, to say what it would buy."""
    view, outfits = context.view, context.view.rules.outfits
    cheapest = min(outfits, key=lambda good: outfits[good].fee)
    credits = min(view.empire.stock.get(CREDITS, 0), context.outlook.mule_credits)
    return not context.governing and mule_cost(view, cheapest, refit).value > credits


def _add_mule(context: PlanningContext, colony: Colony) -> bool:
    claims = not colony.claimed and may_hold_more(context.view.at(colony))
    if not (claims or any(BARE in site.plots for site in colony.sites)):
        return False
    if not context.view.market.mules:
        context.hold_up(
            "cannot place a MULE, since the Store has none. It builds them from the smithore sold to it"
        )
        return False
    if _is_priced_out(context, refit=False):
        return False
    on_sale, free = colony.auction, (BARE, UNCLAIMED) if claims else (BARE,)
    places = []
    for site in colony.sites:
        barred = (STORE, on_sale.square) if on_sale and on_sale.planet == site.planet else (STORE,)
        places.append((site, tuple([s for s in SQUARES if site.plots[s] in free and s not in barred])))
    best = _best_mule(context, colony, places)
    if best is None:
        return False
    cost = mule_cost(context.view, best[3], refit=False).value
    return best[0] * context.planners.plots.payback > cost and _place_mule(context, colony, *best[1:])


def _refit(context: PlanningContext, colony: Colony) -> None:
    if _is_priced_out(context, refit=True):
        return
    rules = context.view.rules
    lacking = any(map(context.outlook.is_short_of, rules.outfits))
    # The cheaper a refit, the oftener it is weighed, and the less it must gain.
    planner, fee = context.planners.plots, max(0, 100 - context.view.bonus("refits"))
    if lacking or context.view.turn % max(1, planner.refit_every * fee // 100) == 0:
        best = _best_mule(context, colony, [(site, tuple(mules(rules, site))) for site in colony.sites])
        if best and best[0] > planner.refit_gain * (100 + fee) // 200:
            _place_mule(context, colony, *best[1:])


def _assay(context: PlanningContext, colony: Colony) -> None:
    """Assays one plot on the first planet that has had too few, if that is free and can be done this turn."""
    rules = context.view.at(colony).local_rules
    if colony.jobs or assay_fee(context.view):
        return
    for site in colony.sites:
        read = len(site.readings) - site.readings.count(UNREAD)
        if read >= context.planners.plots.assays or (square := best_assay(rules, site)) is None:
            continue
        if fits_today(context.view.at(colony), job_time(rules, site, square).value):
            why = f"assayed {square_name(square)}, the plot that tells most about the crystite"
            context.give(Assay(colony.system, site.planet, square), colony.system, why)
        return


def _bid(context: PlanningContext, colony: Colony) -> None:
    if (auction := colony.auction) and not auction.bid and (site := colony.site(auction.planet)):
        bid = appraisal(context.view, site, auction.square).value * context.planners.plots.bid // 100
        order = Bid(colony.system, bid)
        if 0 < bid <= min(context.outlook.cash, context.outlook.spare_credits) and context.can(order):
            why = f"bid {units(bid)} credits for a plot, {context.planners.plots.bid}% of its appraisal"
            context.give(order, colony.system, why)
            context.outlook.spend(bid, now=True)
        elif bid:
            context.lack_credits("a plot at auction")
