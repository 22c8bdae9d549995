"""Market day as phases of the turn: the board is posted as it opens, and the wares clear as it ends."""

from collections.abc import Callable, Mapping

from engine.base.amounts import LIMIT, UNIT, added
from engine.base.lots import by_merit
from engine.base.records import Frozen, replace
from engine.economy.market_needs import Means, affordable, is_market_day, with_own_trades
from engine.economy.market_orders import planned_order, watched_seats
from engine.economy.running import EconomyRun, run_economy
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.market_day import Floor, MarketTraded, Posting, SealedOrder, Side, Stand
from engine.store.clearing import clear, deal_of
from engine.store.trading import Deal
from engine.surface.deposits import KnownGround
from engine.turn.phase_types import Foresight, Turn
from engine.view.own import View, view_of


def post_board(game: GameState, foresee: Callable[[View], EconomyRun]) -> GameState:
    """Posts each empire's surplus or shortage, if the turn that has just opened is a market day."""
    every = game.rules.market_day.every
    if not every or game.turn % every or len(game.empires) < 2:
        return game
    views = [view_of(game, empire.seat) for empire in game.empires]
    economies = {view.empire.seat: foresee(view) for view in views if can_trade(view.empire)}
    means = {seat: Means.expected(views[seat], economy) for seat, economy in economies.items()}
    board = {
        good: Posting(
            game.market.stalls[good].price,
            tuple(means[seat].balance(good) if seat in means else 0 for seat in range(len(views))),
        )
        for good in game.rules.wares
    }
    game = replace(game, market=replace(game.market, board=Frozen(board)))
    for view in (view for view in views if view.bonus("informers")):
        game = _with_watched_orders(game, view.empire.seat, economies)
    return game


def _with_watched_orders(game: GameState, spy: int, economies: Mapping[int, EconomyRun]) -> GameState:
    """Has the rivals that informers watch seal their orders as the day opens, so that they can be read."""
    for good in game.rules.wares:
        for seat in watched_seats(view_of(game, spy), good):
            if seat != game.person:
                view = view_of(game, seat)
                order = planned_order(Means.expected(view, economies[seat]), good)
                game = game.with_empire(replace(view.empire, sealed=view.empire.sealed.having(good, order)))
    return game


def hold_market(game: GameState, turn: Turn) -> GameState:
    """Clears each ware in turn, and enters the trades in this turn's ledgers."""
    if not game.market.board:
        return game
    # The colonies have grown and built by now, so these are next turn's needs.
    views = [view_of(game, empire.seat) for empire in game.empires if can_trade(empire)]
    economies = {view.empire.seat: run_economy(view, KnownGround()) for view in views}
    credits = [empire.stock.get(CREDITS, 0) for empire in game.empires]
    poorest_first = by_merit(turn.dice, economies, lambda seat: -credits[seat], "market day")
    favoured = {view.empire.seat for view in views if view.bonus("first_call")}
    seats = sorted(poorest_first, key=lambda seat: seat not in favoured)
    floors = {}
    for good in game.rules.wares:
        views = [view_of(game, seat) for seat in seats]
        orders = [Means(v, economies[v.empire.seat], v.empire.stock).order(good) for v in views]
        stands = [_stand(view.empire, good, order) for view, order in zip(views, orders, strict=True)]
        counter = view_of(game, 0).counter.on_the_floor
        floors[good], market = clear(counter, good, [stand for stand in stands if stand.units], game.turn)
        game = replace(game, market=market)
        for view in views:
            empire, deal = _settled(view, good, floors[good])
            game = game.with_empire(empire)
            if deal.units:
                turn.economies[empire.seat].enter_late(deal)
    empires = tuple(map(_after_the_day, game.empires))
    return replace(game, empires=empires, market=replace(game.market, board=Frozen(), floors=Frozen(floors)))


def has_firm_orders(view: View) -> bool:
    """Returns whether the empire has sealed an order that could trade with the Store."""
    return is_market_day(view) and any(o.units and not o.careful for o in view.empire.sealed.values())


def foresee_market(view: View, foresight: Foresight) -> View:
    """Clears the empire's own orders as if only the Store came to market."""
    if not has_firm_orders(view):
        return view
    for good in view.rules.wares if can_trade(view.empire) else ():
        if (order := view.empire.sealed.get(good)) and not order.careful:
            counter = replace(view.counter.on_the_floor, market=foresight.market)
            floor, _ = clear(counter, good, [_stand(view.empire, good, order)], view.turn)
            empire, deal = _settled(view, good, floor)
            view = view.of(empire)
            foresight.late_deals += [deal] if deal.units else []
    return view.of(replace(view.empire, sealed=Frozen()))


def _stand(empire: Empire, good: str, order: SealedOrder) -> Stand:
    """Returns the order, cut to the goods that the empire holds, or to what it could pay at its limit."""
    most = empire.stock.get(good, 0) // UNIT
    if order.side is Side.BUY:
        most = min(affordable(empire.stock.get(CREDITS, 0), order.limit), LIMIT // UNIT - most - 1)
    return Stand(order.side, max(0, min(order.units, most)), order.limit, seat=empire.seat)


def _settled(view: View, good: str, floor: Floor) -> tuple[Empire, Deal]:
    """Returns the empire after its trade in one ware, with the news of it, and the trade."""
    before, sealed = view.empire, view.empire.sealed.get(good)
    order = sealed or SealedOrder(careful=True)
    stand = next((s for s in floor.stands if s.seat == before.seat), Stand(order.side, 0, order.limit))
    deal = deal_of(good, stand, floor)
    if not deal.units and (order.careful or not order.units):
        return before, deal
    empire = replace(before, stock=added(before.stock, deal.goods))
    if not order.careful:
        empire = with_own_trades(before, view.of(empire))
    wanted, held = stand.units if order.careful else order.units, empire.stock.get(good, 0)
    event = MarketTraded(good, stand.side, wanted, stand.traded, floor.price, deal.credits, held, not sealed)
    return empire.with_news(event), deal


def _after_the_day(empire: Empire) -> Empire:
    """Ends the empire's sealed orders. What it bought and has since used up needs no more guarding."""
    trades = {g: replace(t, left=min(t.left, empire.stock.get(g, 0))) for g, t in empire.own_trades.items()}
    return replace(empire, sealed=Frozen(), own_trades=Frozen(trades))
