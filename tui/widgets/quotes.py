"""A leader's portrait, with words beside it."""

from engine.state.leaders import Leader
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.portraits import ROWS, WIDTH, paint_portrait
from tui.widgets.spans import Span

BESIDE = WIDTH + 2  # the column at which the words begin


def kind_text(leader: Leader) -> str:
    return f"{leader.personality.name}, and wants {leader.ambition.aim}"


def paint_speaker(canvas: Canvas, leader: Leader, hue: Ink, line: str) -> None:
    """Paints the portrait, and beside it the leader's name, its kind and its line."""
    paint_portrait(canvas.sub(0, 0, WIDTH, min(ROWS, canvas.height)), leader, hue)
    words = canvas.sub(BESIDE, 0)
    words.text(0, 0, Span(leader.name, hue, bold=True))
    words.paragraph(0, words.paragraph(0, 1, kind_text(leader), Ink.DIM) + 1, f'"{line}"', Ink.BRIGHT)
