"""The field guide of a colony that has found no food yet."""

from collections.abc import Sequence

from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.kitchen.tab import no_care
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.spans import Span

WIDTH, HEIGHT = 64, 15
WELCOME = (
    "MULEs grow the staple that keeps people alive. Out past the plots grow stranger things, and a good "
    "dinner of them makes a colony work harder and live happier."
)
POT = (
    ("   ) ) )   ", Ink.FAINT),
    ("   ( ( (   ", Ink.DIM),
    ("▗▄▄▄▄▄▄▄▄▄▖", Ink.SAND),
    ("╺█████████╸", Ink.BROWN),
    (" ▝▀▀▀▀▀▀▀▘ ", Ink.BROWN),
    ("  ▴▲▴▲▴▲▴  ", Ink.ORANGE),
)


def paint_welcome(canvas: Canvas, offers: Sequence[tuple[str, str, Handler]], has_care: bool) -> None:
    """Paints the empty field guide. Each offer is a key, its words and what a click does."""
    inside = canvas.box("Field guide", "no foods found", focused=True)
    sheet = inside.sub((inside.width - WIDTH) // 2, max(0, (inside.height - HEIGHT) // 2), WIDTH)
    for y, (art, ink) in enumerate(POT):
        sheet.glyphs(0, y, art, ink)
    sheet.text(15, 0, "What's for dinner?", Ink.BRIGHT, bold=True)
    sheet.paragraph(15, 2, WELCOME)
    for place, (key, words, click) in enumerate(offers):
        button = sheet.sub(0, 7 + 2 * place, height=1)
        button.fill(Ink.SELECTED)
        button.text(0, 0, [Span(f" {key:<5}  ", Ink.ACCENT, bold=True), words], Ink.BRIGHT)
        button.hotspot(button.rect, click)
    if not offers:
        sheet.text(0, 7, "The away teams are out looking.", Ink.GOOD, bold=True)
        sheet.text(0, 8, keyed("End the turn with {game.end_turn}, and what they find is entered here."))
    sheet.text(0, 11, "All of this is optional: a colony with no menu loses nothing.", Ink.DIM)
    if not has_care:
        sheet.text(0, 12, no_care())
