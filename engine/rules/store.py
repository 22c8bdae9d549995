"""The rules of the Store and of auctions."""

from typing import Annotated

from engine.base.field_types import Amount, Number, Percent, Positive, Price, Small
from engine.base.records import Record

Multiple = Annotated[int, Number(1, 100)]


class Ware(Record, frozen=True):
    """A good that the Store trades. A shipped ware is never resold, and its price wanders within bounds."""

    price: Price  # the opening price
    shipped: bool = False  # whether it is shipped away: never stocked or resold, and its price wanders
    low: Price | None = None  # the lowest that a shipped ware's price wanders
    high: Price | None = None  # the highest that it wanders
    lot: Positive = 1  # units that are sold for each step down in its price


class StoreRules(Record, frozen=True):
    spread: Annotated[int, Number(1, 90)]  # percent that the Store asks above the price, and pays below
    impact: Annotated[int, Number(1, 50)]  # percent that a unit moves the price, over the empires
    demand_turns: Positive  # turns of all empires' needs that count as demand
    steepness: Annotated[int, Number(0, 4, 100)]  # the power of demand over supply that a price aims at
    pace: Percent  # percent of the way that a price goes to where they point, each turn
    pull: Percent  # percent of the way that a shipped ware's goes back to its opening price
    most_move: Percent  # the most percent that it moves between turns
    floor: Multiple  # the opening price over the lowest
    ceiling: Multiple  # the highest over the opening price
    wander: Percent  # the most percent of its opening price that a shipped ware's strays in a turn
    restock: Percent  # percent of the way that the stock goes to its aim, each turn
    depth: Percent  # that aim, in percent of one turn's need
    least_stock: Small  # the least aim, for each empire
    history: Annotated[int, Number(2, 1000)]  # turns of prices kept
    warehouses: Small  # of its branches, those in which a fire takes the whole stock


class MuleRules(Record, frozen=True):
    smithore: Small  # that the Store uses to build one
    delayed: bool  # whether building takes a turn
    finished: Annotated[int, Number(1, 100)]  # percent of those being built that are ready each turn
    price: Small  # a MULE's price, in times the price of smithore
    refund: Amount  # credits for selling one back
    corral: Small  # MULEs that the Store keeps for each empire


class AuctionRules(Record, frozen=True):
    chance: Percent  # of an auction each turn, at a colony with no free claim left
    turns: Positive  # turns of a plot's output that speculators think it worth
    whim: Percent  # percent by which their bid can stray from that


class MarketDayRules(Record, frozen=True):
    every: Small  # turns from one market day to the next, or 0 for none
    keeps: Annotated[int, Number(100, 1000)]  # percent of a turn's need that a default order keeps back
    haggles: Percent  # percent of the spread by which a planner's limit follows the board's scarcity
    concedes: Percent  # percent of the spread that it then gives up, to be surer of a trade
