"""Clearing away the governors' earlier orders where they would work against an order of the player's."""

from engine.ai.ownership import courted, governed_wares, is_directed
from engine.ai.roles import Role, role_of
from engine.base.amounts import LIMIT
from engine.base.records import replace
from engine.economy.books import with_hand_trade
from engine.economy.market_needs import with_own_trades
from engine.forecast.this_turn import forecast
from engine.orders import colonies, deals, fleets, plots, projects, shortages, sliders, store
from engine.orders.makeups import Reinforce
from engine.orders.many_fleets import CommandFleets
from engine.orders.market_day import SealOrder
from engine.orders.order import Order
from engine.rules.minds import Layer
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import HOSTILE_TASKS
from engine.state.governing import Governed
from engine.state.market_day import Side
from engine.state.projects import ProjectKind, Queue
from engine.view.own import View

BARGAINING = deals.OfferDeal | deals.AnswerDeal | deals.Haggle | deals.AnswerBargain
_TRADING = store.Buy | store.Sell | shortages.BuyShortages | BARGAINING
_RAISING_NEEDS = (
    projects.AddProject
    | projects.SendProject
    | projects.SetCount
    | projects.PauseProject
    | sliders.SetShare
    | sliders.SetShares
    | plots.PlaceMule
    | colonies.SwitchBuilding
    | colonies.SetCommons
    | fleets.Wake
    | Reinforce
    | CommandFleets
)


def without_leftovers(before: View, view: View, order: Order) -> Empire:
    """Returns the empire of `view`, which follows the order, without the leftovers that would undo it."""
    if isinstance(order, _TRADING):
        view = view.of(with_hand_trade(before.empire, view.empire))
        return _let_trade_stand(before, view.of(with_own_trades(before.empire, view)))
    if isinstance(order, SealOrder) and order.sealed and order.sealed.units:
        governed = order.good in governed_wares(view.empire)
        return _one_sided(view, order.good, order.sealed.side is Side.BUY) if governed else view.empire
    if isinstance(order, fleets.Trade):
        return _spare_courted(view)
    if isinstance(order, fleets.KeepPatrolled) and not order.on:
        return _cancel_patrol(view, order.system)
    match order:
        case projects.AddProject() | projects.SendProject(place=None) if view.empire.governing.projects:
            view = view.of(_put_first(view.empire, order.queue))
    return keep_needs(view) if isinstance(order, _RAISING_NEEDS) else view.empire


def _let_trade_stand(before: View, view: View) -> Empire:
    """Stops a governor selling a good that the player bought, or buying one that the player sold."""
    for good in sorted(governed_wares(view.empire)):
        if gained := view.empire.stock.get(good, 0) - before.empire.stock.get(good, 0):
            view = view.of(_one_sided(view, good, gained > 0))
    return view.empire


def _one_sided(view: View, good: str, buying: bool) -> Empire:
    """Ends the side of a standing order that would reverse a purchase or a sale."""
    band = view.empire.standing[good]
    band = replace(band, sell_above=None) if buying else replace(band, buy_below=None)
    return store.SetStandingOrder(good, band).change(view)


def keep_needs(view: View) -> Empire:
    """Stops a governor's standing orders selling what this turn's work and the queued projects need."""
    if not (wares := governed_wares(view.empire)):
        return view.empire
    # The needs are those of an empire that has sold nothing yet.
    standing = unsold = view.empire.standing
    for good in wares:
        unsold = unsold.having(good, replace(standing[good], sell_above=None))
    expected = forecast(view.of(replace(view.empire, standing=unsold)))
    for good in wares:
        band, needed = standing[good], min(LIMIT, expected.needs[good] + expected.promised(good))
        if band.sell_above is not None and band.sell_above < needed:
            standing = standing.having(good, replace(band, sell_above=needed))
    return replace(view.empire, standing=standing)


def _spare_courted(view: View) -> Empire:
    empire, spared = view.empire, courted(view)
    for fleet in empire.fleets:
        if fleet.task in HOSTILE_TASKS and fleet.goal in spared and is_directed(view, fleet):
            name = view.chart.systems[fleet.goal].name
            line = Governed(Layer.WAR, f"called off fleet {fleet.id}, since you are courting {name}")
            empire = empire.with_fleet(fleet.holding()).with_news(line)
    return empire


def _cancel_patrol(view: View, system: int) -> Empire:
    """Cancels the patrol ships that a governor queued there, unless something has been paid for them."""
    draft, queue = Draft(view.empire), Queue(system)
    unwanted = {
        project.id
        for project in draft.projects(queue)
        if project.id in view.empire.governing.projects and not project.paid
        if project.plan.kind is ProjectKind.UNIT
        and role_of(view.designs[str(project.plan.what)]) is Role.GUARD
    }
    draft.set_projects(queue, tuple(p for p in draft.projects(queue) if p.id not in unwanted))
    return draft.done()


def _put_first(empire: Empire, queue: Queue) -> Empire:
    """Moves the project that the player has just added ahead of the governors' at the end of its queue."""
    draft = Draft(empire)
    queued = draft.projects(queue)
    place = len(queued) - 1
    while place and queued[place - 1].id in empire.governing.projects:
        place -= 1
    draft.set_projects(queue, (*queued[:place], queued[-1], *queued[place:-1]))
    return draft.done()
