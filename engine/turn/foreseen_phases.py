"""The phases as one empire foresees them: with no dice, no rivals and no knowledge of hidden deposits."""

from engine.base.amounts import added, subtracted
from engine.base.records import Frozen, replace
from engine.colonies.stocks import receive
from engine.dilemmas.settling import foresee_default
from engine.diplomacy.contracts import foresee_deliveries
from engine.economy.beacon_power import power_beacon
from engine.economy.ledger import Adjustment, Transfer
from engine.economy.running import holdings, run_economy
from engine.economy.store_trades import standing_trades, traded
from engine.fleets.colonising import colonise
from engine.food.surplus import sell_surplus
from engine.plots.auctions import appraisal
from engine.plots.field_work import work_fields
from engine.rules.economy import CREDITS
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.turn.foreseen_blockades import foresee_thefts
from engine.turn.phase_types import Foresight
from engine.view.names import name_of
from engine.view.own import View

DEFAULTS = "recovered", "A dilemma's default"


def dilemma_default(view: View, foresight: Foresight) -> View:
    if (empire := foresee_default(view)) is view.empire:
        return view
    if gains := subtracted(holdings(empire), holdings(view.empire)):
        foresight.adjustments.append(Adjustment(*DEFAULTS, gains))
    return view.of(empire)


def deliveries(view: View, foresight: Foresight) -> View:
    """Moves the supplies of standing deals, as if every partner keeps its word."""
    empire = view.empire
    for partner, _, moved in foresee_deliveries(view):
        if moved:
            before, empire = empire, replace(empire, stock=added(empire.stock, moved))
            foresight.adjustments.append(Adjustment("deals", "Standing deals", moved))
            foresight.transfers.append(
                Transfer("deals", f"Deal with {name_of(view, partner)}", before, empire)
            )
    return view.of(empire)


def sales(view: View, foresight: Foresight) -> View:
    empire, _, foresight.sales = sell_surplus(view)
    return view.of(empire)


def trades(view: View, foresight: Foresight) -> View:
    """Fills the empire's standing orders as if no other empire traded."""
    filled = standing_trades(view, view.empire.stock)
    foresight.deals, foresight.market = filled.deals, filled.counter.market
    return view.of(traded(view.empire, filled))


def hopeless_bids(view: View, foresight: Foresight) -> View:
    """Refunds each bid that is sure to lose. The dice decide the others, so those stand."""
    empire, returned = view.empire, Frozen[str, int]()
    for colony in view.empire.colonies:
        if (auction := colony.auction) and auction.bid and (site := colony.site(auction.planet)):
            worth = appraisal(replace(view, market=foresight.market), site, auction.square).value
            if auction.bid <= worth * (100 - view.rules.auctions.whim) // 100:
                draft = Draft(empire.with_colony(replace(colony, auction=None)))
                receive(view.rules, draft, colony.system, {CREDITS: auction.bid})
                empire, returned = draft.done(), added(returned, {CREDITS: auction.bid})
    foresight.adjustments.append(Adjustment("recovered", "Bids too low to win", returned))
    return view.of(empire)


def thefts(view: View, foresight: Foresight) -> View:
    empire, stolen = foresee_thefts(view)
    foresight.adjustments.append(Adjustment("stolen", "Taken by raiders", stolen))
    return view.of(empire)


def beacon_power(view: View, foresight: Foresight) -> View:
    empire = power_beacon(view)
    if empire.stock is not view.empire.stock:
        drawn = subtracted(view.empire.stock, empire.stock)
        foresight.adjustments.append(Adjustment("upkeep", "The Beacon's power", drawn))
        foresight.transfers.append(Transfer("upkeep", "The Beacon's power", view.empire, empire))
    return view.of(empire)


def field_work(view: View, foresight: Foresight) -> View:
    return view.of(work_fields(view, foresight.ground.deposits))


def economy(view: View, foresight: Foresight) -> View:
    """Works out the economy. Its outcome is written into the empire only if the later phases are wanted."""
    foresight.economy = run_economy(
        view, foresight.ground, foresight.deals, foresight.sales, foresight.adjustments
    )
    return foresight.economy.view


def last_meals(view: View, foresight: Foresight) -> View:
    """Ends the effects that no menu will renew. The dice decide what a menu does, so its effects stand."""
    if not any(map(has_last_meal, view.empire.colonies)):
        return view
    colonies = (
        replace(c, stamina=0, from_cantina=0) if has_last_meal(c) else c for c in view.empire.colonies
    )
    return view.of(replace(view.empire, colonies=tuple(colonies)))


def has_last_meal(colony: Colony) -> bool:
    """Returns whether the last menu's effects end with this turn, because no menu will renew them."""
    return bool(colony.stamina or colony.from_cantina) and not colony.kitchen.menu


def landings(view: View, foresight: Foresight) -> View:
    return view.of(colonise(view, foresight.ground))


def spent_bids(view: View, foresight: Foresight) -> View:
    """Forgets the bids that might have won, so that a later turn's prices cannot bring them back."""
    empire = view.empire
    for colony in view.empire.colonies:
        if colony.auction and colony.auction.bid:
            empire = empire.with_colony(replace(colony, auction=None))
    return view.of(empire)


def next_turn(view: View, foresight: Foresight) -> View:
    empire = replace(view.empire, by_hand=Frozen()) if view.empire.by_hand else view.empire
    return replace(view, turn=view.turn + 1, empire=empire)
