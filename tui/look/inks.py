"""The names that screens give to colours. A palette says what each looks like."""

from enum import StrEnum, auto
from typing import NamedTuple

TINT = 0.2


class Ink(StrEnum):
    TEXT = auto()
    DIM = auto()
    FAINT = auto()
    BRIGHT = auto()
    ACCENT = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()
    BORDER = auto()
    FOCUS = auto()
    PAPER = auto()
    PANEL = auto()
    SELECTED = auto()
    RED = auto()
    ORANGE = auto()
    AMBER = auto()
    GREEN = auto()
    TEAL = auto()
    CYAN = auto()
    BLUE = auto()
    VIOLET = auto()
    PINK = auto()
    SAND = auto()
    BROWN = auto()
    ICE = auto()
    GREY = auto()

    @property
    def tint(self) -> "Blend":
        """Returns a faint wash of this ink, fit for a background."""
        return Blend(Ink.PAPER, self, TINT)


class Blend(NamedTuple):
    """The colour `amount` (0 to 1) of the way from `start` to `end`, for gradients and shading."""

    start: "Colour"
    end: "Colour"
    amount: float


Colour = Ink | Blend
