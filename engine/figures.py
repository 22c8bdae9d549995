"""A number together with its parts, so that every number can explain itself."""

from enum import Enum, auto
from math import prod

from engine.amounts import FULL, LIMIT, UNIT, percent, units
from engine.records import Record


class Unit(Enum):
    AMOUNT = auto()  # hundredths
    COUNT = auto()
    PERCENT = auto()  # whole percents
    RATE = auto()  # millionths, shown as a percentage
    FACTOR = auto()  # millionths, shown as a multiplier


class Figure(Record, frozen=True):
    """`note` says how the parts make the value, where they do not simply add up."""

    label: str
    value: int
    unit: Unit = Unit.AMOUNT
    parts: tuple["Figure", ...] = ()
    note: str = ""

    @property
    def text(self) -> str:
        match self.unit:
            case Unit.AMOUNT:
                return units(self.value)
            case Unit.COUNT:
                return str(self.value)
            case Unit.PERCENT:
                return f"{self.value}%"
            case Unit.RATE:
                return percent(self.value)
            case Unit.FACTOR:
                return f"×{units(self.value * 100 // FULL)}"


def total(label: str, *parts: Figure, unit: Unit = Unit.AMOUNT) -> Figure:
    """The sum of the parts, listing those that are not zero."""
    return Figure(label, sum(part.value for part in parts), unit, tuple(part for part in parts if part.value))


def count(label: str, value: int) -> Figure:
    return Figure(label, value, Unit.COUNT)


def product(label: str, *parts: Figure) -> Figure:
    """The amount that the parts multiply to, rounded down once."""
    scales = {Unit.AMOUNT: UNIT, Unit.COUNT: 1, Unit.PERCENT: 100, Unit.RATE: FULL, Unit.FACTOR: FULL}
    value = UNIT * prod(part.value for part in parts) // prod(scales[part.unit] for part in parts)
    return Figure(label, min(value, LIMIT), Unit.AMOUNT, parts, "multiplied")
