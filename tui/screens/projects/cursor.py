"""The Projects page's tabs, its cursor and the dragging of rows."""

from engine.attention.places import Place
from engine.orders.projects import (
    MoveProject,
    SendProject,
)
from engine.projects.queue_listings import find_queue
from engine.research.deck import hand_of
from engine.state.colony import Colony
from engine.state.projects import Project, Queue
from tui.screens.page import Page
from tui.screens.projects import research
from tui.screens.projects.all_queues import all_rows
from tui.screens.projects.hand import Hand
from tui.screens.projects.rows import Row, rows_at
from tui.screens.projects.sending import drop_order, send
from tui.session import Session
from tui.widgets.canvas import Drag
from tui.widgets.list_filter import ListFilter
from tui.widgets.lists import ListCursor
from tui.widgets.row_drag import RowDrag

TABS = COLONY, ALL, RESEARCH = "Colony", "All queues", "Research"


class ProjectCursor(ListFilter, Page):
    """Lists the rows of the tab on show, and keeps the cursor on its project as they change."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursor = ListCursor()
        self._key: int | str | Queue | None = None
        self._tab = COLONY
        self._listed: tuple[object, list[Row]] = None, []
        self._held: Row | None = None  # dragged among all the queues, where the cursor is its target
        self._colony: int | None = None
        self._grip = RowDrag(self, self._carry)
        self._hand = Hand()

    def enter(self) -> None:
        self._release()
        self.is_typing = False
        if (colony := self.session.colony) and colony.system != self._colony:
            self._colony = colony.system
            if self._tab != RESEARCH:
                self._key, self._cursor = None, ListCursor()
                self.show_queue(Queue(colony.system))

    def show_queue(self, queue: Queue) -> None:
        keys = (row.key for row in self._rows() if row.queue == queue and row.key is not None)
        self._key = next(keys, self._key)

    def _rows(self) -> list[Row]:
        """Returns the rows now, with the cursor still on its project if that is still there."""
        colony = self.session.colony
        if colony is None:
            return []
        source = self.session.campaign.now, self._tab, colony.system, self.filter_text
        if source != self._listed[0]:
            self._listed = source, self._list(colony)
        rows = self._listed[1]
        keys = [row.key for row in rows]
        self._cursor.count = len(rows)
        if rows:
            kept = self._key is not None and self._key in keys
            self._point(rows, keys.index(self._key) if kept else self._cursor.index)
        return rows

    def _list(self, colony: Colony) -> list[Row]:
        if self._tab == ALL:
            return all_rows(self.view, self.passes_filter)
        return rows_at(self.view, colony) if self._tab == COLONY else research.research_rows(self.view)

    def _point(self, rows: list[Row], index: int, way: int = 1) -> None:
        index = max(int(rows[0].key is None), min(index, len(rows) - 1))
        self._cursor.index = index if rows[index].key is not None else index + way
        self._key = rows[self._cursor.index].key
        if self._tab != ALL and rows[self._cursor.index].place == 0:
            self._cursor.top = min(self._cursor.top, self._cursor.index - 1)

    def _follow(self) -> None:
        """Selects the colony of the row that the cursor is on, for the other tabs and pages."""
        if self._tab == ALL and self._rows() and (queue := self._row.queue).system is not None:
            self._colony = queue.system
            self.session.select(queue.system, queue.planet)

    def _open(self, index: int) -> None:
        self._release()
        self._follow()
        self._tab, self._cursor = TABS[index % len(TABS)], ListCursor()
        self.filter_text, self.is_typing = "", False
        if self._tab == RESEARCH:
            self._key = None
            self._hand.open(self.view)
        elif colony := self.session.colony:
            key = self._key
            if not any(row.key == key and row.queue.system is not None for row in self._rows()):
                self.show_queue(Queue(colony.system))
        self.redraw()

    def action_step_tab(self, step: int) -> None:
        self._open(TABS.index(self._tab) + step)

    @property
    def can_filter(self) -> bool:
        return self._tab == ALL

    def refilter(self) -> None:
        if self.is_typing and self.filter_text:
            self._key, self._cursor = None, ListCursor()
        self.redraw()

    @property
    def _card(self) -> str | None:
        return self._hand.selected(self.view) if self._tab == RESEARCH else None

    @property
    def _row(self) -> Row:
        rows = self._rows()
        if self._card:
            return Row(Queue(), 0, study=self._card)
        return rows[self._cursor.index]

    @property
    def _project(self) -> Project:
        listing = self._row.listing
        assert listing is not None
        return listing.project

    def point_at(self, place: Place) -> None:
        tab = place.tab if place.tab in TABS else RESEARCH if place.system is None else COLONY
        self._tab, self.filter_text = tab, ""
        self.show_queue(Queue(place.system))
        if place.planet is not None:
            self.show_queue(Queue(place.system, place.planet))
        self._hand.open(self.view, place.what)

    def _select_card(self, index: int | None) -> None:
        self._hand.index = index
        self.redraw()

    def action_step_card(self, step: int) -> None:
        self._hand.step(self.view, step)
        self.redraw()

    def _select(self, index: int) -> None:
        self._hand.index = None
        self._point(self._rows(), index)

    def action_go(self, way: str) -> None:
        rows, was = self._rows(), self._cursor.index
        if self._card and way in ("up", "down"):
            self._key, self._cursor.index = None, 0
            self._select_card(None if way == "down" else self._hand.index)
        elif self._tab == RESEARCH and way == "up" and was <= 1 and hand_of(self.view.empire):
            self._select_card(0)
        elif rows:
            self._hand.index = None
            self._cursor.go(way)
            self._point(rows, self._cursor.index, -1 if self._cursor.index < was else 1)
            self._follow()
            self.redraw()

    def _drag_row(self, step: Drag) -> None:
        held = self._held
        self._grip.follow(step, self._cursor, self._hold)
        if step.phase == "end" and held and held.listing:
            order = self._drop_order
            self._held, self._key = None, held.key
            if isinstance(order, SendProject):
                send(self, held.listing, order)
            elif order:
                self.give(order)
            self._follow()

    def _hold(self, index: int) -> bool:
        rows = self._rows()
        if rows[index].listing:
            self._select(index)
            self._held = rows[index] if self._tab == ALL else None
        return rows[index].listing is not None

    @property
    def _drop_order(self) -> MoveProject | SendProject | None:
        return drop_order(self._held, self._row) if self._held and self._rows() else None

    def _release(self) -> None:
        self._grip.let_go()
        self._held = None

    def on_hide(self) -> None:
        self._release()

    def _carry(self, step: int) -> None:
        """Moves the selected project as far as its own queue goes, or the target of one that is held."""
        if self._held:
            if rows := self._rows():
                self._point(rows, self._cursor.index + step)
            self.redraw()
            return
        row = self._row
        place = max(0, min(row.place + step, len(find_queue(self.view, row.queue)[1]) - 1))
        if row.listing and place != row.place:
            self.give(MoveProject(row.listing.project.id, place), self._grip.gesture)
