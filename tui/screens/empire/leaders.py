"""The Leaders tab: who leads each known empire, what kind of leader that is, and what it says."""

from functools import partial
from math import ceil

from engine.attention.places import Place
from engine.state.leaders import Leader
from engine.view.names import name_of
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.tab import Tab
from tui.voice.audience import current_line
from tui.voice.speech import hue_of
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.portraits import ROWS, WIDTH, paint_portrait
from tui.widgets.quotes import BESIDE
from tui.widgets.spans import Span

OWN = "You decide for your own leader. Your governors play the same under any."
DETAIL_ROWS, DETAIL_WIDTH, WIDEST_ROW = ROWS + 5, 76, 100


class LeadersTab(Tab):
    TITLE = "Leaders"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._cursor = ListCursor()

    def _leaders(self) -> list[Leader]:
        seats = (*(known.seat for known in self.view.known_empires), self.view.empire.seat)
        return [self.view.foreign_view.leader(seat) for seat in seats]

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        view, leaders = self.view, self._leaders()
        top, rest = canvas.split_y(min(len(leaders) + 2, canvas.height - DETAIL_ROWS))
        unmet = view.empires - len(leaders) - len(view.empire.known_out)
        inside = top.box("Leaders", f"{unmet} not yet met" * (unmet > 0), focused=True, pad=0)
        for index, row in self._cursor.rows(inside, len(leaders), double=self.action_visit):
            row = row.sub(0, 0, min(row.width, WIDEST_ROW))
            leader, third = leaders[index], (row.width - 1) * 3 // 8
            is_own = leader.seat == view.empire.seat
            row.text(0, 0, Span(leader.name, hue_of(view, leader), bold=True), width=third + 4)
            row.text(third + 5, 0, name_of(view, leader.seat), width=row.width - third - 30)
            kind = "You" if is_own else f"{leader.personality.name} · {leader.ambition.name}"
            row.text(row.width - 24, 0, kind, Ink.DIM)
        self._paint_gallery(rest, leaders)

    def _paint_gallery(self, canvas: Canvas, leaders: list[Leader]) -> None:
        """Paints as many leaders as there is room for, with the selected one among them."""
        across = max(1, min(len(leaders), canvas.width // DETAIL_WIDTH))
        least = ROWS + 3 if canvas.width // across >= WIDEST_ROW else DETAIL_ROWS
        down = max(1, min(ceil(len(leaders) / across), canvas.height // least))
        width, height, count = canvas.width // across, canvas.height // down, across * down
        first = self._cursor.index - self._cursor.index % count
        for place, leader in enumerate(leaders[first : first + count]):
            y, x = divmod(place, across)
            card = canvas.sub(x * width, y * height, width, height)
            self._paint_leader(card, leader, count > 1 and first + place == self._cursor.index)
            card.hotspot(card.rect, partial(self._cursor.select, first + place), double=self.action_visit)

    def _paint_leader(self, canvas: Canvas, leader: Leader, is_selected: bool) -> None:
        view = self.view
        inside = canvas.box(f"{leader.name} of {name_of(view, leader.seat)}", focused=is_selected)
        paint_portrait(inside.sub(0, 0, WIDTH, ROWS), leader, hue_of(view, leader))
        words = inside.sub(BESIDE, 0)
        if leader.seat == view.empire.seat:
            words.paragraph(0, 0, OWN, Ink.DIM)
            return
        y = words.paragraph(0, 0, f'"{current_line(view, leader.seat)}"', Ink.BRIGHT) + 1
        if effort := view.foreign_view.rumour(leader.seat):
            y = words.paragraph(0, y, [Span(f"{effort.name}. ", Ink.WARN), effort.rumour])
        for title, about in (
            (leader.personality.name, leader.personality.about),
            (f"Wants {leader.ambition.aim}", leader.ambition.about),
        ):
            y = words.paragraph(0, y, [Span(f"{title}. ", Ink.ACCENT), about])

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_visit(self) -> None:
        leaders = self._leaders()
        seat = leaders[min(self._cursor.index, len(leaders) - 1)].seat
        is_own = seat == self.view.empire.seat
        self.page.go_to(Place("Empire") if is_own else Place("Diplomacy", what=name_of(self.view, seat)))
