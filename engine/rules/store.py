"""The rules of the Store and of auctions."""

from typing import Annotated

from engine.kinds import Amount, Number, Percent, Positive, Price, Small
from engine.records import Record

Multiple = Annotated[int, Number(1, 100)]


class Ware(Record, frozen=True):
    """A shipped ware is never stocked or resold, and its price wanders between `low` and `high`."""

    price: Price
    shipped: bool = False
    low: Price | None = None
    high: Price | None = None
    lot: Positive = 1  # units that are sold for each step down in its price


class StoreRules(Record, frozen=True):
    spread: Annotated[int, Number(1, 90)]  # percent above and below the price
    impact: Annotated[int, Number(1, 50)]  # percent that a unit moves the price, shared among the empires
    demand_turns: Positive
    demand_weight: Percent
    pace: Percent  # of the way to where demand and supply point
    pull: Percent  # of the way back to the opening price
    most_move: Percent
    floor: Multiple  # the opening price over the lowest
    ceiling: Multiple  # the highest over the opening price
    wander: Percent
    restock: Percent  # of the way to the stock that it aims for
    depth: Percent  # of one turn's need
    least_stock: Small  # for each empire
    history: Annotated[int, Number(2, 1000)]  # turns of prices kept


class MuleRules(Record, frozen=True):
    smithore: Small  # to build one
    delayed: bool  # whether building takes a turn
    price: Small  # times the price of smithore
    refund: Amount
    corral: Small  # that the Store keeps for each empire


class AuctionRules(Record, frozen=True):
    chance: Percent  # each turn, at a colony with no free claim left
    turns: Positive  # of a plot's output, which is what speculators think it worth
    whim: Percent  # how far their bid can stray from that
