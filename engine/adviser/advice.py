"""One thing that is worth doing now, with its reason and its place."""

from enum import StrEnum

from engine.attention.concerns import Concern
from engine.attention.places import Place
from engine.base.amounts import UNIT, units
from engine.base.records import Record
from engine.orders.order import Order
from engine.rules.minds import Layer


class Topic(StrEnum):
    SUPPLY = "supply"
    LAND = "land"
    LABOUR = "labour"
    BUILDING = "building"
    RESEARCH = "research"
    EXPANSION = "expansion"
    WAR = "war"
    DIPLOMACY = "diplomacy"
    DILEMMA = "dilemma"
    VICTORY = "victory"


class Advice(Record, frozen=True):
    """`worth` is the credits that it gains or averts, on the scale of the stakes."""

    topic: Topic
    kind: str  # finer than the topic, such as "mule" or "assay"
    deed: str  # what to do, as a command with no full stop
    reason: str
    worth: int
    where: Place
    orders: tuple[Order, ...] = ()  # one as a rule, and more if a fleet must first be split or loaded
    concern: Concern | None = None  # if it only points to something that needs attention
    # The ranking fills these in.
    is_final: bool = False  # its orders cannot be undone
    takes: tuple[Layer, ...] = ()  # from their governors


def about(amount: int) -> str:
    """Writes an amount to no more places than an estimate deserves: 0.25, 7.5 or 41."""
    size = abs(amount)
    step = 1 if size < UNIT else 10 if size < 10 * UNIT else UNIT
    return "-" * (amount < 0) + units(size - size % step)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
