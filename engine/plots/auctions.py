"""Now and then a plot beyond the allowance is sold by sealed bid, against local speculators."""

from engine.base.amounts import FULL, LIMIT
from engine.base.dice import Dice
from engine.base.figures import Figure, Unit, count
from engine.base.records import replace
from engine.colonies.stocks import receive
from engine.plots.allowances import may_hold_more
from engine.rules.economy import CREDITS
from engine.state.colony import BARE, UNCLAIMED, UNREAD, Auction, Colony, Site
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.market import AuctionClosed, AuctionOpened
from engine.surface.grid import SQUARES, STORE, marked
from engine.surface.yields import PlanetYields, plot_yield
from engine.view.own import View


def appraisal(view: View, site: Site, square: int) -> Figure:
    """Returns what speculators think a plot is worth, from its best good and what the public knows."""
    rules, turns = view.rules, view.rules.auctions.turns
    # They hear of assays, but not of what the colony's own MULEs have found.
    readings = site.readings
    for place in site.mined:
        readings = marked(readings, place, UNREAD)
    public, stalls = replace(site, plots=UNCLAIMED * len(SQUARES), readings=readings), view.market.stalls
    uses = {
        good: made * stalls[good].price
        for good in rules.outfits
        if good in rules.wares
        for made in PlanetYields(rules, public, good).openings((square,)).values()
    }
    if not uses:
        return Figure("Appraised at", 0, note="nothing made here can be sold")
    best = max(uses, key=uses.__getitem__)

    def parts() -> tuple[Figure, ...]:
        price = Figure("Price", stalls[best].price, Unit.PRICE)
        return plot_yield(rules, public, square, best), price, count("Turns", turns)

    return Figure("Appraised at", min(uses[best] * turns // FULL, LIMIT), note="multiplied", find=parts)


def speculators_range(view: View, site: Site, square: int) -> tuple[int, int]:
    """Returns the least and the most that the speculators could bid, at today's prices."""
    worth, whim = appraisal(view, site, square).value, view.rules.auctions.whim
    return worth * (100 - whim) // 100, min(worth * (100 + whim) // 100, LIMIT)


def close_auctions(view: View, dice: Dice) -> Empire:
    """Settles each auction. A bid was paid when it was made, so one that loses comes back."""
    draft, whim = Draft(view.empire), view.rules.auctions.whim
    for colony in view.empire.colonies:
        if (auction := colony.auction) and (site := colony.site(auction.planet)):
            mood = dice.rolls("speculators", view.empire.seat, colony.system).between(100 - whim, 100 + whim)
            theirs = min(appraisal(view, site, auction.square).value * mood // 100, LIMIT)
            closed = AuctionClosed(colony.system, auction.planet, auction.square, auction.bid, theirs)
            won, colony = closed.won, replace(colony, auction=None)
            if won:
                site = replace(site, plots=marked(site.plots, auction.square, BARE))
                colony = replace(colony.with_site(site), bought_plots=colony.bought_plots + 1)
            draft.set_colony(colony)
            receive(view.rules, draft, colony.system, {CREDITS: 0 if won else auction.bid})
            if auction.bid:
                draft.report(closed)
    return draft.done()


def open_auctions(view: View, dice: Dice) -> Empire:
    draft = Draft(view.empire)
    for colony in view.empire.colonies:
        rolls = dice.rolls("auction", view.empire.seat, colony.system)
        if rolls.chance(view.at(colony).local_rules.auctions.chance) and (lots := _lots(view, colony)):
            planet, square = rolls.pick(lots)
            draft.set_colony(replace(colony, auction=Auction(planet, square)))
            draft.report(AuctionOpened(colony.system, planet, square))
    return draft.done()


def _lots(view: View, colony: Colony) -> list[tuple[int, int]]:
    if colony.blockaded or may_hold_more(view.at(colony)):
        return []
    return [
        (s.planet, square)
        for s in colony.sites
        for square in SQUARES
        if s.plots[square] == UNCLAIMED and square != STORE
    ]
