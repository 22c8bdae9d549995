"""A leader's portrait, with words beside it."""

from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.portraits import ROWS, WIDTH, paint_portrait
from tui.widgets.quote_text import Quote
from tui.widgets.spans import Span, wrap

BESIDE = WIDTH + 2  # the column at which the words begin
FEWEST_ROWS = 5  # of a portrait that still shows a face


def quote_spans(quote: Quote) -> list[Span]:
    return [Span(f"{quote.leader.name}: ", quote.hue, bold=True), Span(f'"{quote.line}"', Ink.BRIGHT)]


def paint_quoted(canvas: Canvas, text: str, quote: Quote) -> int:
    """Paints a story and its quote, with the portrait if there is room, and returns the next row."""
    rows = min(ROWS, canvas.height)
    needed = sum(len(wrap(line, max(1, canvas.width - BESIDE))) for line in (text, quote_spans(quote)))
    has_room = rows >= FEWEST_ROWS and needed <= canvas.height
    if has_room:
        paint_portrait(canvas.sub(0, 0, WIDTH, rows), quote.leader, quote.hue)
    words = canvas.sub(BESIDE * has_room, 0)
    y = words.paragraph(0, 0, text) + (needed < canvas.height)
    return max(rows * has_room, words.paragraph(0, y, quote_spans(quote)))
