"""A bar that is short of its cell's height, so that those of adjacent rows stay apart."""

from tui.look.inks import Ink
from tui.widgets.spans import Span


def gauge(part: int, whole: int, length: int, ink: Ink) -> list[Span]:
    """It is empty only for nothing, and full only for the whole."""
    filled = min(length, max(1, part * length // whole)) if part > 0 < whole else 0
    return [Span("■" * filled, ink), Span("·" * (length - filled), Ink.FAINT)]
