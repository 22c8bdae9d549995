"""How the game is drawn, once the player's settings have met the terminal."""

import locale
import os
import sys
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


def speaks_utf8() -> bool:
    """Returns whether the locale that the player chose is UTF-8. One that is not installed counts as C."""
    # In the C locale Python turns on its UTF-8 mode, and sets LC_CTYPE to one of these (PEP 538 and 540).
    coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8")
    return not coerced and locale.getencoding().upper() == "UTF-8"
