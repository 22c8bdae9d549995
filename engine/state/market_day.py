"""Market day: sealed orders, the board that is posted beforehand, and what happened on the floor."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Amount, Count, Number, Price, ResourceKey, Seat
from engine.base.records import Record
from engine.state.news import News

Balance = Annotated[int, Number(-1_000_000_000, 1_000_000_000)]  # whole units; a shortage is below 0


class Side(StrEnum):
    BUY = "buy"
    SELL = "sell"


class SealedOrder(Record, frozen=True):
    """An order for one ware on market day. An order for no units stays out of the market.

    A `careful` order is cut down as the market clears, by the same guards as a default order.
    """

    side: Side = Side.BUY
    units: Count = 0
    limit: Price = 0
    careful: bool = False


class OwnTrade(Record, frozen=True):
    """The player's last trade in a ware, which no careful order may undo. `left` is the stock after it."""

    turn: Count
    side: Side
    left: Amount = 0


class Posting(Record, frozen=True):
    """One ware on the board: the Store's price as the day opened, and each seat's surplus or shortage."""

    price: Price
    balances: tuple[Balance, ...]


class Stand(Record, frozen=True):
    """An order on the floor, and how many units it traded. The Store's `seat` is None."""

    side: Side
    units: Count
    limit: Price
    traded: Count = 0
    seat: Seat | None = None


class Floor(Record, frozen=True):
    """How one ware cleared. `before` and `after` are the Store's price."""

    turn: Count
    price: Price
    before: Price
    after: Price
    stands: tuple[Stand, ...] = ()

    @property
    def volume(self) -> int:
        return sum(stand.traded for stand in self.stands if stand.side is Side.BUY)


class MarketTraded(News, frozen=True):
    """An order traded `units` of the `wanted`, and left a stock of `held`."""

    good: ResourceKey
    side: Side
    wanted: Count
    units: Count
    price: Price
    credits: Amount
    held: Amount
    by_default: bool = False
