"""The adviser's dialog: three things to do now, each with its reason and its place."""

from collections.abc import Callable
from functools import partial

from engine.adviser.advice import Advice
from engine.adviser.choosing import advise
from engine.campaign import Campaign
from engine.orders.order import Order
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.keys import bindings, key_for, keyed
from tui.look.inks import Ink
from tui.news.advice import cautions
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, wrap

WIDTH = 92
INDENT = 4  # the cursor and the item's number
MARGIN = 10  # the name of its screen, and the button under that
NOTHING = "Nothing more is worth doing now. {game.end_turn} ends the turn."
GOVERNED = (
    "The adviser leaves out what your governors run: {game.governors} shows their work, and takes it back."
)


class Adviser(Dialog[Advice], Helped):
    """Answers with the advice whose place to go to. After an order it stays open, and thinks again."""

    SUBJECT = "The adviser"
    INTRO = (
        "The three most useful things to do now, by the credits' worth that each gains or averts. The "
        "adviser knows only what you know, and leaves out what governors see to. Asking changes nothing."
    )
    BINDINGS = bindings("adviser")

    def __init__(self, campaign: Campaign, give: Callable[[Order], bool], undo: Callable[[], None]) -> None:
        super().__init__(f"Turn {campaign.view.turn}: your adviser")
        self._campaign, self._give, self._undo = campaign, give, undo
        self._items, self._index = advise(campaign), 0
        self._done: list[Advice] = []

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "visit": bool(self._items),
            "follow": bool(self._items) and bool(self._items[self._index].orders),
            "go": len(self._items) > 1,
            "undo": bool(self._done) and not self._done[-1].is_final,
        }.get(action, True)

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return sum(len(self._lines(advice, width)) + 1 for advice in self._items) + (1 if self._items else 5)

    def _lines(self, advice: Advice, width: int) -> list[list[Span]]:
        room = max(1, width - INDENT - MARGIN)
        deed = wrap(Span(advice.deed, Ink.BRIGHT, bold=True), room)
        return deed + wrap([Span(f"{advice.reason} "), Span(cautions(advice), Ink.WARN)], room)

    def paint(self, canvas: Canvas) -> None:
        body, foot = canvas.split_y(-1)
        foot.rule(0)
        if self._done:
            foot.text(2, 0, f" Done: {self._done[-1].deed} ", Ink.GOOD, width=foot.width - 4)
        if not self._items:
            body.paragraph(0, 1, keyed(self._why_silent()))
            return
        body.hotspot(body.rect, wheel=self._move)
        items, y = [self._lines(advice, body.width) for advice in self._items], 0
        # In a low window the gaps go first, and then all the reasons but the chosen one's.
        gap = sum(len(lines) + 1 for lines in items) - 1 <= body.height
        is_cramped = sum(map(len, items)) > body.height
        for index, lines in enumerate(items):
            shown = lines[:1] if is_cramped and index != self._index else lines
            self._paint_item(body.sub(0, y, height=len(shown)), index, shown)
            y += len(shown) + gap

    def _why_silent(self) -> str:
        empire = self._campaign.view.empire
        if empire.governed or any(colony.governed for colony in empire.colonies):
            return f"{NOTHING} {GOVERNED}"
        return NOTHING

    def _paint_item(self, canvas: Canvas, index: int, lines: list[list[Span]]) -> None:
        if index == self._index:
            canvas.fill(Ink.SELECTED)
            canvas.glyphs(0, 0, "▸", Ink.ACCENT)
        canvas.hotspot(canvas.rect, partial(self._visit, index))
        canvas.text(2, 0, str(index + 1), Ink.DIM)
        canvas.text(0, 0, self._items[index].where.page, Ink.DIM, align="right")
        for y, line in enumerate(lines):
            canvas.text(INDENT, y, line)
        if self._items[index].orders:
            key = key_for("adviser.follow") if index == self._index else ""
            button = canvas.sub(canvas.width - MARGIN, 1, MARGIN, 1)
            button.text(0, 0, [Span(key, Ink.ACCENT, bold=True), Span(" do it", Ink.ACCENT)], align="right")
            button.hotspot(button.rect, partial(self._follow, index))

    def _visit(self, index: int) -> None:
        self.answer(self._items[index])

    def _follow(self, index: int) -> None:
        advice = self._items[index]
        if advice.orders and all(map(self._give, advice.orders)):
            self._done.append(advice)
            self._think_again()

    def _think_again(self) -> None:
        self._items, self._index = advise(self._campaign), 0
        self._fit()
        self.refresh_bindings()
        self.sheet.redraw()

    def _move(self, step: int) -> None:
        self._index = max(0, min(self._index + step, len(self._items) - 1))
        self.refresh_bindings()
        self.sheet.redraw()

    def action_visit(self) -> None:
        self._visit(self._index)

    def action_follow(self) -> None:
        self._follow(self._index)

    def action_undo(self) -> None:
        for _ in self._done.pop().orders:
            self._undo()
        self._think_again()

    def action_go(self, way: str) -> None:
        self._move({"up": -1, "down": 1, "pageup": -3, "home": -3}.get(way, 3))
