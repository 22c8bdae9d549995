"""The two top rows: the turn and the stocks, then the tabs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from engine.base.figures import Figure
from tui.keys import key_for
from tui.keys.table import OPENERS
from tui.look.inks import Colour, Ink
from tui.text.safe_text import shortened
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span, width_of

BRIEF = 4  # cells for a stock's label on a crowded row
STEPPER_WIDTH, STEPPER_FROM = 12, 100  # its own cells, and those of a row that can spare them
FULL_FROM = 116  # the cells of a row that keeps names and figures in full, whatever else must go
# Tabs give up their titles for these, in this order, until all fit.
SHORT_TITLES = {
    "Diplomacy": "Dip",
    "Empire": "Emp",
    "Kitchen": "Kit",
    "Projects": "Proj",
    "Economy": "Econ",
    "Surface": "Surf",
    "System": "Sys",
}


@dataclass(frozen=True)
class Stock:
    """A stock in the top bar. `short` flags a shortage, and `brief` is the label for a crowded row."""

    label: str
    ink: Colour
    amount: str
    change: str = ""
    short: bool = False
    brief: str = ""
    figure: Callable[[], Figure] | None = None
    in_full: str = ""  # the amount with all its digits, for a row with room

    def spans(self, briefly: bool, with_change: bool) -> list[Span]:
        digits = self.amount if briefly else self.in_full or self.amount
        amount = Span(f" {digits}", Ink.BAD if self.short else Ink.BRIGHT, bold=True)
        label = shortened(self.brief or self.label, BRIEF) if briefly else self.label
        spans = [Span(label, self.ink), amount]
        if self.change and with_change:
            spans.append(Span(f" {self.change}", Ink.WARN if self.change[0] in "-−" else Ink.DIM))
        return [*spans, Span("!" if briefly else " !", Ink.BAD, bold=True)] if self.short else spans


class Stepper(NamedTuple):
    """The colony on show, and what goes to the one before (-1) or after it (1)."""

    name: str
    step: Callable[[int], object]

    def paint(self, canvas: Canvas) -> None:
        canvas.text(0, 0, "◂", Ink.ACCENT, bold=True)
        canvas.text(1, 0, self.name, Ink.BRIGHT, width=canvas.width - 2, align="center")
        canvas.text(0, 0, "▸", Ink.ACCENT, bold=True, align="right")
        canvas.hotspot(canvas.rect, partial(self.step, 1))
        canvas.hotspot((0, 0, 2, 1), partial(self.step, -1))


def turn_text(turn: int, last: int) -> str:
    """Returns the turn with the campaign's last, unless play has gone on past that."""
    return f"Turn {turn}/{last}" if turn <= last else f"Turn {turn}"


def paint_stocks(
    canvas: Canvas,
    turn: str,
    stocks: Sequence[Stock],
    recall: Handler | None = None,
    colony: Stepper | None = None,
) -> None:
    """Paints the turn and the stocks.

    Where room is short it gives up full labels, then the game's name, then changes, then stocks that are not
    short. A wide row gives up its full labels last.

    `recall` brings a hidden guide back, and its key takes the place of the game's name. Failing that,
    `colony` does, on a wide row.
    """
    title = f"{key_for('game.guide')} Guide  " if recall else "Farlanes  "
    if colony := None if recall or canvas.width < STEPPER_FROM else colony:
        title = " " * (STEPPER_WIDTH + 2)
    for name, briefly, with_change, gap in (
        (title, False, True, 3),
        (title, False, True, 2),
        *[("", False, True, 2), ("", False, True, 1), ("", False, False, 2)] * (canvas.width >= FULL_FROM),
        (title, True, True, 3),
        (title, True, True, 2),
        *[(title, True, True, 1)] * bool(recall),
        ("", True, True, 2),
        ("", True, True, 1),
        ("", True, False, 2),
    ):
        lead = [Span(name, Ink.ACCENT, bold=True), Span(turn, Ink.BRIGHT, bold=True)]
        entries = [(stock, [Span(" " * gap), *stock.spans(briefly, with_change)]) for stock in stocks]
        needed = sum(width_of(spans) for _, spans in entries)
        if width_of(lead) + needed <= canvas.width:
            break
    else:
        entries.sort(key=lambda entry: not entry[0].short)
    if recall and name:
        canvas.hotspot((0, 0, width_of(name), 1), recall)
    x = max(canvas.text(0, 0, lead), canvas.width - needed)
    if colony and name:
        colony.paint(canvas.sub(0, 0, STEPPER_WIDTH))
    canvas.text(x, 0, [span for _, spans in entries for span in spans])
    for stock, spans in entries:
        if stock.figure:
            canvas.explains((x, 0, width_of(spans), 1), stock.figure)
        x += width_of(spans)


def paint_tabs(
    canvas: Canvas,
    tabs: Sequence[tuple[str, str]],
    active: int,
    pick: Callable[[int], object],
    flagged: int | None = None,
) -> int:
    """Paints each tab's key and title, and returns where they end.

    The `flagged` one has something waiting.
    """

    def label(index: int, cut: list[str], pad: str) -> list[Span]:
        key, title = tabs[index]
        if index == active:
            return [Span(f"[{key} {title}]", Ink.BRIGHT, bold=True, on=Ink.SELECTED)]
        title = SHORT_TITLES[title] if title in cut else title
        if index == flagged:
            return [Span(pad + key, Ink.ACCENT), Span(f" {title}!", Ink.WARN, bold=True)]
        return [Span(pad + key, Ink.ACCENT), Span(f" {title}{pad}", Ink.DIM)]

    for count, pad in [(0, " "), *((count, "") for count in range(len(SHORT_TITLES) + 1))]:
        labels = [label(index, list(SHORT_TITLES)[:count], pad) for index in range(len(tabs))]
        gap = 0 if pad else 1
        if sum(width_of(spans) + gap for spans in labels) <= canvas.width:
            break
    x = gap
    for index, spans in enumerate(labels):
        end = canvas.text(x, 0, spans)
        canvas.hotspot((x, 0, end - x, 1), partial(pick, index))
        x = end + gap
    return x


class TopBar(LivePanel):
    """Calls `pick` with the index of a tab that is clicked, and `menu` for its button."""

    DEFAULT_CSS = "TopBar { dock: top; height: 2; }"

    def __init__(self, titles: Sequence[str], pick: Callable[[int], object], menu: Handler) -> None:
        super().__init__()
        self._titles, self._pick, self._menu = titles, pick, menu
        self._turn, self._active = "", 0
        self._stocks: Sequence[Stock] = ()
        self._flagged: int | None = None
        self.recall: Handler | None = None
        self.colony: Stepper | None = None

    def show(self, turn: str, stocks: Sequence[Stock], active: int, flagged: int | None = None) -> None:
        self._turn, self._stocks, self._active, self._flagged = turn, stocks, active, flagged
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        status, tabs = canvas.split_y(1)
        status.fill(Ink.PANEL)
        keys = [(key_for(OPENERS[title]), title) for title in self._titles]
        end = paint_tabs(tabs, keys, self._active, self._pick, self._flagged)
        button = [Span(key_for("game.menu"), Ink.ACCENT), Span(" Menu ", Ink.DIM)]
        if (x := tabs.width - width_of(button)) >= end:
            tabs.text(x, 0, button)
            tabs.hotspot((x, 0, width_of(button), 1), self._menu)
            left = 1
        else:
            status.text(0, 0, "≡", Ink.ACCENT, bold=True)
            status.hotspot((0, 0, 2, 1), self._menu)
            left = 2
        room = status.sub(left, 0, canvas.width - left - 1)
        paint_stocks(room, self._turn, self._stocks, self.recall, self.colony)
