"""One card, drawn over the page."""

from textual.geometry import Size

from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.cards.pictures import HEIGHT, PICTURES, WIDTH
from tui.screens.cards.sketches import SKETCHES
from tui.screens.cards.wording import Card
from tui.widgets import portraits
from tui.widgets.canvas import Canvas
from tui.widgets.live_panel import LivePanel
from tui.widgets.quote_text import kind_text
from tui.widgets.spans import Line, Span, wrap

PICTURE_ROWS, MOST_TEXT_ROWS = HEIGHT // 2, 10


def _words(card: Card) -> list[Line]:
    if card.quote is None:
        return [card.text]
    leader = card.quote.leader
    introduction = [
        Span(f"{leader.name}. ", card.quote.hue, bold=True),
        Span(f"{kind_text(leader)}.", Ink.DIM),
    ]
    return [card.text, "", introduction, f'"{card.quote.line}"']


def size_of(card: Card) -> Size:
    """Returns a card's size. One with a quote is wider, for the portrait beside its picture."""
    width = WIDTH + (portraits.WIDTH + 1) * bool(card.quote)
    rows = sum(max(1, len(wrap(line, width - 2))) for line in _words(card))
    return Size(width + 2, PICTURE_ROWS + min(MOST_TEXT_ROWS, rows) + 4)


def paint_card(canvas: Canvas, card: Card, to_come: int) -> None:
    canvas.fill(Ink.PANEL)
    inside = canvas.box(Span(card.title, card.ink, bold=True), f"turn {card.turn}", focused=True, pad=0)
    picture, words = inside.split_y(PICTURE_ROWS)
    if card.quote:
        picture, frame = picture.split_x(WIDTH)
        portraits.paint_portrait(frame.sub(1, 0), card.quote.leader, card.quote.hue)
    if canvas.look.has_pixels:
        pixels = PICTURES[card.scene](*card.hues)
        picture.pixels(lambda x, y: pixels.get((x, y)))
    else:
        for y, row in enumerate(SKETCHES[card.scene], 1):
            picture.glyphs(0, y, row, card.ink)
    text, keys = words.sub(1, 1, words.width - 2).split_y(-1)
    y = 0
    for line in _words(card):
        y = max(y + 1, text.paragraph(0, y, line, Ink.BRIGHT))
    label = f" next ({to_come} more)" if to_come else " close"
    keys.text(0, 0, [Span(key_for("menu.choose"), Ink.ACCENT, bold=True), label], Ink.DIM, align="right")


class CardFace(LivePanel):
    """It is no dialog, because dimming the page behind it would send the whole screen twice."""

    DEFAULT_CSS = "CardFace { position: absolute; overlay: screen; }"

    def __init__(self, card: Card, to_come: int) -> None:
        super().__init__()
        self._card, self._to_come = card, to_come

    def on_mount(self) -> None:
        self.show(self._card, self._to_come)
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._place())

    def show(self, card: Card, to_come: int) -> None:
        self._card, self._to_come = card, to_come
        self.styles.width, self.styles.height = size_of(card)
        self._place()
        self.redraw()

    def _place(self) -> None:
        room, size = self.app.size, size_of(self._card)
        # Every card has the same top, so that the next one's frame need not be sent again.
        top = min(room.height // 2 - PICTURE_ROWS, room.height - 1 - size.height)
        self.styles.offset = (room.width - size.width) // 2, top

    def paint(self, canvas: Canvas) -> None:
        paint_card(canvas, self._card, self._to_come)
