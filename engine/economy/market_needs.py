"""What an empire can spare or lacks on market day, and the orders that follow from that."""

from collections.abc import Mapping

from engine.base.amounts import FULL, LIMIT, UNIT
from engine.base.records import replace
from engine.economy.running import EconomyRun
from engine.economy.statement import Statement
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.state.empire import Empire
from engine.state.market import StandingOrder
from engine.state.market_day import OwnTrade, SealedOrder, Side
from engine.view.own import View


def is_market_day(view: View) -> bool:
    return bool(view.market.board)


def next_market_day(view: View) -> int | None:
    """Returns the turn of the next market day, which may be this one, or None if the campaign has none."""
    every = view.rules.market_day.every
    if is_market_day(view):
        return view.turn
    return (view.turn // every + 1) * every if every and view.empires > 1 else None


def others_on_board(view: View, good: str) -> list[tuple[int, int]]:
    """Returns the seat and balance of each other empire with a surplus or a shortage, the largest first."""
    balances = enumerate(view.market.board[good].balances if good in view.market.board else ())
    others = [(seat, balance) for seat, balance in balances if balance and seat != view.empire.seat]
    return sorted(others, key=lambda other: -abs(other[1]))


def affordable(credits: int, limit: int) -> int:
    """Returns how many units the credits would buy if each cost the whole limit."""
    return max(0, credits) * (FULL // UNIT) // max(1, limit)


class Means:
    """An empire's `stock`, against the needs of one turn's economy. No trade reaches a blockaded colony."""

    def __init__(self, view: View, economy: EconomyRun, stock: Mapping[str, int]) -> None:
        main = Statement(economy.view, economy.flows[:1])
        self.view, self.stock, self._main = view, stock, main
        self.needs, self._made = main.needs, main.capacities()
        # The needs leave out whatever the shortfall ladder would take.
        self._unpaid = {setback.resource for setback in economy.setbacks}

    @classmethod
    def expected(cls, view: View, forecast: EconomyRun) -> "Means":
        """Returns the means as the forecast's economy would leave them."""
        return cls(view, forecast, forecast.layout.bundle(forecast.flows[0].stock))

    @property
    def spare_credits(self) -> int:
        return 0 if CREDITS in self._unpaid else self.stock.get(CREDITS, 0) - self._with_margin(CREDITS)

    def balance(self, good: str) -> int:
        """Returns the whole units that the empire can spare or, below 0, that a turn's need would lack."""
        held, need = self.stock.get(good, 0), self.needs[good]
        if not can_trade(self.view.empire):
            return 0
        if held < need:
            return max(held - need, -LIMIT) // UNIT
        # A stock that is running down, or soon will be, is all needed sooner or later.
        if self._is_lean(good) or self._made[good] < need or good in self._unpaid:
            return 0
        return max(0, held - self._with_margin(good) - self.promised(good)) // UNIT

    def promised(self, good: str) -> int:
        return self._main.promised(good)

    def wanted(self, good: str) -> int:
        """Returns the stock that would see the empire and its projects through to the next market day."""
        made, rules = self._made[good], self.view.rules
        if self._is_lean(good):
            made = made * self.view.lean_yield // 100
        run_down = max(0, self.needs[good] - made) * (rules.market_day.every - 1)
        return self._with_margin(good) + self.promised(good) + run_down

    def order(self, good: str) -> SealedOrder:
        """Returns the order in force for a ware: the one that was sealed, or else the default."""
        order = self.view.empire.sealed.get(good)
        if order is not None:
            return self.guarded(good, order) if order.careful else order
        if good in self.view.empire.standing or good not in self.view.market.board:
            return SealedOrder()
        balance, price = self.balance(good), self.view.market.board[good].price
        return self.guarded(
            good, SealedOrder(Side.SELL if balance > 0 else Side.BUY, abs(balance), price, True)
        )

    def guarded(self, good: str, order: SealedOrder) -> SealedOrder:
        """Cuts an order to what is safe, and keeps its limit short of what would trade with the Store."""
        view, price = self.view, self.view.market.stalls[good].price
        own = view.empire.own_trades.get(good)
        if own and own.side is not order.side and view.turn - own.turn <= view.rules.market_day.every:
            return SealedOrder()
        if order.side is Side.BUY:
            limit = min(order.limit, view.counter.on_the_floor.asking(price) - 1)
            most = affordable(self.spare_credits, limit)
        else:
            limit = max(order.limit, view.counter.on_the_floor.bidding(price) + 1)
            bought = own.left if own and own.side is Side.BUY else 0
            kept = max(bought, view.empire.standing.get(good, StandingOrder()).buy_below or 0)
            most = min(self.balance(good), (self.stock.get(good, 0) - kept) // UNIT)
        return replace(order, units=max(0, min(order.units, most)), limit=limit)

    def _is_lean(self, good: str) -> bool:
        return any(season.good == good and season.last > self.view.turn for season in self.view.seasons)

    def _with_margin(self, good: str) -> int:
        return -(-self.needs[good] * self.view.rules.market_day.keeps // 100)


def with_own_trades(before: Empire, view: View) -> Empire:
    """Returns the view's empire, remembering each ware whose stock the player's trade has just changed."""
    empire, trades = view.empire, view.empire.own_trades
    for good in view.rules.wares if view.rules.market_day.every else ():
        if (held := empire.stock.get(good, 0)) != before.stock.get(good, 0):
            side = Side.BUY if held > before.stock.get(good, 0) else Side.SELL
            trades = trades.having(good, OwnTrade(view.turn, side, held))
    return replace(empire, own_trades=trades)
