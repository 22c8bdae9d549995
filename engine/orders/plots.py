"""Orders for a planet's plots."""

from engine.base.amounts import units
from engine.base.errors import Refused
from engine.base.field_types import Amount, ResourceKey, Small, Square, SystemId
from engine.base.records import replace
from engine.colonies.stocks import receive, stock_at
from engine.orders.order import Order, check_credits, own_colony
from engine.plots.allowances import allowance, assay_fee, job_time, mule_cost, plots_held
from engine.plots.field_work import start_job
from engine.plots.moves import Move, MoveKind
from engine.rules.economy import CREDITS, CRYSTITE
from engine.state.colony import BARE, UNCLAIMED, UNREAD, Colony, Job, Site
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.news import Assayed
from engine.surface.deposits import by_place
from engine.surface.grid import SQUARES, STORE, marked, terrains_by_letter
from engine.surface.yields import can_make, mules
from engine.view.own import View, view_of


class PlotOrder(Order, frozen=True):
    system: SystemId
    planet: Small
    square: Square

    def place(self, view: View) -> tuple[Colony, Site]:
        colony = own_colony(view, self.system)
        if (site := colony.site(self.planet)) is None:
            raise Refused("The colony has not opened that planet.")
        if self.square not in SQUARES:
            raise Refused("That square is off the map.")
        if self.square == STORE:
            raise Refused("That is the Store, not a plot.")
        return colony, site

    def check_no_crew(self, colony: Colony) -> None:
        if any((job.planet, job.square) == (self.planet, self.square) for job in colony.jobs):
            raise Refused("A crew is already on its way to that plot.")

    def job(self, view: View, good: str | None) -> Job:
        colony, site = self.place(view)
        self.check_no_crew(colony)
        return Job(self.planet, self.square, job_time(view.rules, site, self.square).value, good)

    def reveals(self, before: View, after: View) -> bool:
        return self.place(before)[1].readings != self.place(after)[1].readings


def _paying(view: View, system: int, cost: int) -> Draft:
    check_credits(cost, stock_at(view.empire, system).get(CREDITS, 0))
    draft = Draft(view.empire)
    receive(view.rules, draft, system, {CREDITS: -cost})
    return draft


def _check_open(colony: Colony) -> None:
    if colony.blockaded:
        raise Refused("A blockaded colony cannot trade with the Store.")


class ClaimPlot(PlotOrder, frozen=True):
    def change(self, view: View) -> Empire:
        colony, site = self.place(view)
        allowed = allowance(view.at(colony)).value
        if site.plots[self.square] != UNCLAIMED:
            raise Refused("That plot is yours already.")
        if colony.auction and (colony.auction.planet, colony.auction.square) == (self.planet, self.square):
            raise Refused("That plot is up for auction.")
        if plots_held(colony) >= allowed:
            raise Refused(f"This colony may hold only {allowed} plots until it grows.")
        if colony.claimed:
            raise Refused("This colony has made its claim for the turn.")
        site = replace(site, plots=marked(site.plots, self.square, BARE))
        return view.empire.with_colony(replace(colony.with_site(site), claimed=True))


class PlaceMule(PlotOrder, frozen=True):
    """Buys and outfits a MULE, or refits the one that is there. An unclaimed plot is claimed first."""

    good: ResourceKey

    def apply(self, game: GameState, seat: int) -> GameState:
        view, rules = view_of(game, seat), game.rules
        colony, site = self.place(view)
        if self.good not in rules.outfits:
            raise Refused("No MULE makes that.")
        name, standing = rules.resources[self.good].name.lower(), mules(rules, site).get(self.square)
        if not can_make(view.at(colony).local_rules, site, self.square, self.good):
            terrain = terrains_by_letter(rules)[site.terrain[self.square]]
            raise Refused(f"A MULE cannot make {name} here: {terrain.name.lower()} has none.")
        if standing == self.good:
            raise Refused(f"That MULE makes {name} already.")
        job, refit = self.job(view, self.good), standing is not None
        if site.plots[self.square] == UNCLAIMED:
            view = view.of(ClaimPlot(self.system, self.planet, self.square).change(view))
        if not refit:
            _check_open(colony)
            if not game.market.mules:
                raise Refused("The Store has no MULEs left. It builds them from its smithore.")
            game = replace(game, market=replace(game.market, mules=game.market.mules - 1))
        draft = _paying(view, self.system, mule_cost(view, self.good, refit).value)
        draft.set_colony(start_job(view.at(draft.colonies[self.system]), job, by_place(game.deposits)))
        return game.with_empire(draft.done())


class SwapMules(PlotOrder, frozen=True):
    """Refits two MULEs, each for the other's good. Both are refitted or neither is."""

    other: Square

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        standing = mules(view.rules, self.place(view)[1])
        if self.square not in standing or self.other not in standing:
            raise Refused("A swap needs a MULE on each plot.")
        if standing[self.square] == standing[self.other]:
            raise Refused("Those MULEs make the same good.")
        fits = {self.square: standing[self.other], self.other: standing[self.square]}
        cost = sum(mule_cost(view, good, refit=True).value for good in fits.values())
        check_credits(cost, stock_at(view.empire, self.system).get(CREDITS, 0))
        for square, good in fits.items():
            game = PlaceMule(self.system, self.planet, square, good).apply(game, seat)
        return game


def order_for(move: Move) -> PlaceMule | SwapMules:
    """Returns the order that makes one of the best moves."""
    if move.kind is MoveKind.SWAP:
        return SwapMules(move.system, move.planet, *move.fits)
    return PlaceMule(move.system, move.planet, move.square, move.fits[move.square])


class SellMule(PlotOrder, frozen=True):
    """The plot stays the colony's."""

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        colony, site = self.place(view)
        if self.square not in mules(view.rules, site):
            raise Refused("No MULE stands there.")
        _check_open(colony)
        self.check_no_crew(colony)
        draft = Draft(view.empire)
        draft.set_colony(colony.with_site(replace(site, plots=marked(site.plots, self.square, BARE))))
        receive(view.rules, draft, self.system, {CREDITS: view.rules.mules.refund})
        return replace(
            game.with_empire(draft.done()), market=replace(game.market, mules=game.market.mules + 1)
        )


class Assay(PlotOrder, frozen=True):
    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        colony, site = self.place(view)
        if not can_make(view.at(colony).local_rules, site, self.square, CRYSTITE):
            raise Refused("Nothing can be mined there, so there is nothing to assay.")
        if site.readings[self.square] != UNREAD:
            raise Refused("That plot has been assayed.")
        job, draft = self.job(view, None), _paying(view, self.system, assay_fee(view))
        draft.set_colony(start_job(view.at(draft.colonies[self.system]), job, by_place(game.deposits)))
        empire = draft.done()
        if (level := self.place(view.of(empire))[1].readings[self.square]) != UNREAD:
            assay = Assayed(self.system, self.planet, self.square, int(level))
            empire = replace(empire, assays=(*empire.assays, assay))
        return game.with_empire(empire)


class Bid(Order, frozen=True):
    """Replaces any earlier bid; 0 withdraws. The credits are held until the auction closes."""

    system: SystemId
    credits: Amount

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        if colony.auction is None:
            raise Refused("No plot is up for auction there.")
        if self.credits < 0:
            raise Refused("A bid cannot be below 0.")
        if self.credits > (most := stock_at(view.empire, self.system).get(CREDITS, 0) + colony.auction.bid):
            raise Refused(f"You have only {units(most)} credits.")
        draft = _paying(view, self.system, self.credits - colony.auction.bid)
        draft.set_colony(
            replace(draft.colonies[self.system], auction=replace(colony.auction, bid=self.credits))
        )
        return draft.done()
