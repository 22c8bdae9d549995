"""How the game is drawn, once the player's settings have met the terminal."""

from enum import StrEnum
from typing import NamedTuple


class Depth(StrEnum):
    TRUECOLOR = "truecolor"
    MANY = "256"
    FEW = "16"
    NONE = "none"


class Look(NamedTuple):
    theme: str = "dark"
    depth: Depth = Depth.TRUECOLOR
    ascii: bool = False

    @property
    def has_pixels(self) -> bool:
        """Returns whether pictures can be made of coloured half blocks."""
        return not self.ascii and self.depth is not Depth.NONE

    @property
    def has_gradients(self) -> bool:
        """Returns whether the shades between two colours keep their hue."""
        return self.depth is Depth.TRUECOLOR
