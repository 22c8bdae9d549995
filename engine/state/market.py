"""The Store's shelves and prices, which every empire can see."""

from typing import Annotated

from engine.base.field_types import Amount, Count, Price, Ref, Series, Small, Square, SystemId
from engine.base.records import Frozen, Record
from engine.rules.kitchens import FoodKind
from engine.state.market_day import Floor, Posting
from engine.state.news import News

WareKey = Annotated[str, Ref("wares", "ware")]


class Stall(Record, frozen=True):
    price: Price
    stock: Count = 0  # whole units
    history: Series = ""  # the price as each turn opened, the latest last


class Market(Record, frozen=True):
    stalls: Frozen[WareKey, Stall]
    mules: Count = 0
    building: Count = 0  # MULEs that will be ready next turn
    delicacies: Frozen[FoodKind, Count] = Frozen()  # portions of native food, yet to be sold on
    appetite: Count = 1  # portions of each kind that it sells on in a turn
    board: Frozen[WareKey, Posting] = Frozen()  # only on a market day
    floors: Frozen[WareKey, Floor] = Frozen()  # of the last market day
    cap: Small = 0  # the Council's, in percent of the opening prices; 0 if it has set none


class StandingOrder(Record, frozen=True):
    """Keeps a stock in a band, as far as the prices allow. A side that is None does nothing."""

    buy_below: Amount | None = None
    most_price: Price | None = None
    sell_above: Amount | None = None
    least_price: Price | None = None


class Traded(News, frozen=True):
    """A standing order was filled. `moved` means that others' trades made it differ from the forecast."""

    good: WareKey
    units: Count
    credits: Amount
    sold: bool = False
    moved: bool = False


class StoreBurnt(News, frozen=True):
    """A fire has taken the Store's whole stock."""


class Outbought(News, frozen=True):
    """Other empires' trades left a standing order with fewer units than its forecast."""

    good: WareKey
    expected: Count
    units: Count
    sold: bool = False


class AuctionOpened(News, frozen=True):
    system: SystemId
    planet: Small
    square: Square


class AuctionClosed(News, frozen=True):
    system: SystemId
    planet: Small
    square: Square
    bid: Amount
    speculators: Amount

    @property
    def won(self) -> bool:
        return self.bid > self.speculators
