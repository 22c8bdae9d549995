"""The rules of how well a colony eats: short commons, full commons or a feast."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Number, Percent, Positive, Small
from engine.base.records import Record

_Change = Annotated[int, Number(-100, 100)]


class Commons(StrEnum):
    """How well a colony's people eat."""

    SHORT = "short"
    FULL = "full"
    FEAST = "feast"

    @property
    def label(self) -> str:
        return "Feast" if self is Commons.FEAST else f"{self.capitalize()} commons"


class Fare(Record, frozen=True):
    meal: Annotated[int, Number(1, 1000)]  # percent of the usual meal that is eaten
    output: _Change  # percent more from the regions with a slider, with no more inputs
    growth: _Change  # added to the growth roll by a whole year of it; each turn adds its share
    morale: _Change  # percent of a point of Morale that each turn adds


_USUAL = Fare(meal=100, output=0, growth=0, morale=0)


class CommonsRules(Record, frozen=True):
    short: Fare  # short commons
    feast: Fare  # a feast

    def of(self, commons: Commons) -> Fare:
        return _USUAL if commons is Commons.FULL else self.short if commons is Commons.SHORT else self.feast


class CommonsPlanner(Record, frozen=True):
    chooses: bool  # whether rivals and governors ever change a colony's commons
    census_turns: Small  # turns of its RAW that a new point of Census is worth
    spare_morale: Percent  # percent of the cost of Propaganda that Morale is worth, while it is not low
    lean_price: Small  # percent of its price that a good is worth, if a lean season will leave too little
    stock_turns: Positive  # turns that a stock must last, to pay for a feast or to sit out a blockade
    least_gain: Percent  # percent of the usual meal's price that a change must gain
