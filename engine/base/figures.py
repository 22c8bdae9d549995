"""A number together with its parts, so that every number can explain itself."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, auto

from engine.base.amounts import FULL, percent, price_text, units
from engine.base.records import Record, replace

_MOST_LISTED = 10


class Unit(IntEnum):
    AMOUNT = auto()  # hundredths
    COUNT = auto()
    PERCENT = auto()  # whole percents
    RATE = auto()  # millionths, shown as a percentage
    PRICE = auto()  # millionths of a credit
    FACTOR = auto()  # millionths, shown as a multiplier


class Figure(Record, frozen=True):
    """A number with its label and the parts that explain it.

    `note` says how the parts make the value, where they do not simply add up. `find` works out parts that are
    costly, when they are first wanted. `alarm` marks the figures that lead to a shortage.
    """

    label: str
    value: int
    unit: Unit = Unit.AMOUNT
    parts: tuple["Figure", ...] = ()
    note: str = ""
    find: Callable[[], Iterable["Figure"]] | None = None
    alarm: bool = False

    @property
    def has_parts(self) -> bool:
        return bool(self.parts or self.find)

    def unfolded(self) -> tuple["Figure", ...]:
        return tuple(self.find()) if self.find else self.parts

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
            case Unit.PRICE:
                return price_text(self.value)
            case Unit.FACTOR:
                return f"×{units(self.value * 100 // FULL)}"


def total(label: str, *parts: Figure, unit: Unit = Unit.AMOUNT) -> Figure:
    """Returns the sum of the parts, and lists those that are not zero."""
    value, listed = 0, []
    for part in parts:
        if part.value:
            value += part.value
            listed.append(part)
    return Figure(label, value, unit, tuple(listed))


def ranked(label: str, values: Sequence[int], part: Callable[[int], Figure]) -> Figure:
    """Returns the sum of many values, listing the biggest and then the rest as one part.

    `part` explains one value, by its index.
    """

    def listed(indexes: Sequence[int]) -> Iterable[Figure]:
        indexes = sorted((index for index in indexes if values[index]), key=lambda index: -values[index])
        rest = indexes[_MOST_LISTED:] if len(indexes) > _MOST_LISTED + 1 else []
        yield from map(part, indexes[: len(indexes) - len(rest)])
        if rest:
            yield Figure(f"{len(rest)} others", sum(values[i] for i in rest), find=lambda: listed(rest))

    return Figure(label, sum(values), find=(lambda: listed(range(len(values)))) if any(values) else None)


def negated(figure: Figure) -> Figure:
    """Returns the figure as something taken away.

    The parts of a sum are negated too, so they still add up.
    """
    if figure.note or not figure.has_parts:
        return replace(figure, value=-figure.value)
    return replace(figure, value=-figure.value, parts=(), find=lambda: map(negated, figure.unfolded()))


def count(label: str, value: int) -> Figure:
    return Figure(label, value, Unit.COUNT)
