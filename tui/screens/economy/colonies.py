"""The Colonies tab: a table that sorts them, sets many at once, and orders their funding."""

from collections.abc import Callable
from functools import partial

from engine.orders.colonies import MoveColony
from engine.state.colony import Colony
from tui.dialogs.menu import Choice, Menu
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.economy.colony_columns import MEALS, ColonyColumns, Field
from tui.screens.economy.last_change import ChangeBox
from tui.screens.economy.ledger import ledger_height, paint_ledger
from tui.screens.economy.sliders import split_bar, split_legend
from tui.screens.economy.supply import paint_supply, supply_height
from tui.screens.economy.tabs import Tab
from tui.screens.page import Page
from tui.screens.projects.finishing import FinishingTurns
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor, place_columns
from tui.widgets.row_drag import RowDrag
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span

FUNDING = 0
MARK_WIDTH = 4
FIGURES_WIDTH, LEAST_SPLIT = 118, 50


class ColoniesTab(Tab):
    TITLE = "Colonies"
    ACTIONS = frozenset({"go", "mark", "mark_all", "preset", "commons", "copy", "sort", "fund", "sliders"})

    def __init__(self, page: Page, open_sliders: Callable[[], object]) -> None:
        super().__init__(page)
        self.grip = RowDrag(page, self.carry)
        self._open_sliders = open_sliders
        self._marked: set[int] = set()
        self._sort, self._falling = FUNDING, False
        self._roll: ColonyColumns | None = None
        self._sorted: list[Colony] | None = None
        self._supply, self._change = Scroll(), ChangeBox(FinishingTurns(page))
        self._ledger = ListCursor()

    @property
    def roll(self) -> ColonyColumns:
        if self._roll is None or self._roll.view is not self.page.view:
            self._roll, self._sorted = ColonyColumns(self.page.view, self.page.forecast), None
        return self._roll

    @property
    def rows(self) -> list[Colony]:
        roll = self.roll
        if self._sorted is None:
            key = roll.fields(0)[self._sort].key
            self._sorted = sorted(roll.view.empire.colonies, key=key, reverse=self._falling)
        return self._sorted

    @property
    def marked(self) -> tuple[int, ...]:
        return tuple(sorted(self._marked & self.roll.places.keys()))

    @property
    def can_reorder(self) -> bool:
        return self._sort == FUNDING and not self._falling and len(self.rows) > 1

    def mark(self, system: int) -> None:
        self._marked ^= {system}

    def mark_all(self, marked: bool) -> None:
        self._marked = set(self.roll.places if marked else ())

    def sort(self, field: int, falling: bool = False) -> None:
        self._sort, self._falling, self._sorted = field, falling, None
        self.page.redraw()

    def _sort_again(self, field: int | None) -> None:
        if field is not None:
            self.sort(field, field == self._sort and not self._falling)

    def ask_sort(self) -> None:
        choices = [
            Choice(index, field.name, "again to reverse" * (index == self._sort))
            for index, field in enumerate(self.roll.fields(0))
        ]
        self.page.app.push_screen(Menu("Sort the colonies by", choices, self._sort), self._sort_again)

    def go(self, way: str) -> None:
        self._find_cursor()
        self.cursor.go(way)
        self._take(self.cursor.index)

    def carry(self, step: int) -> None:
        """Moves the selected colony in the order of funding."""
        self._find_cursor()
        place = max(0, min(self.cursor.index + step, len(self.rows) - 1))
        if place != self.cursor.index:
            self.page.give(MoveColony(self.rows[self.cursor.index].system, place), self.grip.gesture)

    def _find_cursor(self) -> None:
        colony, rows = self.page.session.colony, self.rows
        self.cursor.count = len(rows)
        self.cursor.index = next((index for index, row in enumerate(rows) if row is colony), 0)

    def _take(self, index: int) -> bool:
        self.page.session.select(self.rows[index].system)
        return self.can_reorder

    def paint(self, canvas: Canvas, colony: Colony) -> None:
        page = self.page
        upper, lower = canvas.split_y(
            -max(7, min(canvas.height // 3, 14), canvas.height - len(self.rows) - 5)
        )
        fields = self.roll.fields(canvas.width)
        note = f"by {fields[self._sort].name} {'▼' if self._falling else '▲'}"
        if self.can_reorder:
            note = keyed("funded from the top: drag, or {economy.fund_later} {economy.fund_sooner}")
        marks = f", {len(self.marked)} marked" if self.marked else ""
        title = f"{len(self.rows)} {'colony' if len(self.rows) == 1 else 'colonies'}{marks}"
        self._paint_table(upper.box(title, note, focused=True, pad=0), fields)
        supply, change = lower.split_x(lower.width * 3 // 5)
        books = page.session.campaign.books
        height, below = (
            supply_height(page.forecast, colony.system),
            ledger_height(books.at(colony.system)),
        )
        if supply.height >= height + below:
            supply, ledger = supply.split_y(-below)
            paint_ledger(ledger, books.at(colony.system), self._ledger)
        paint_supply(supply, books, colony.system, self._supply)
        self._change.paint(change, page.session.campaign, colony.system)

    def _paint_table(self, canvas: Canvas, fields: list[Field]) -> None:
        header, body = canvas.split_y(1)
        header = header.sub(2, 0, canvas.width - 3)
        rules, room = self.page.view.rules, header.width
        if room >= FIGURES_WIDTH + LEAST_SPLIT:
            room = FIGURES_WIDTH
            header.text(room + 1, 0, split_legend(rules))
        places = place_columns([field.column for field in fields], room - MARK_WIDTH)
        if all(fields[place].name != MEALS for place, _, _ in places):
            fields = [*fields[:-1], self.roll.with_meals(fields[-1])]
        everyone = len(self.marked) == len(self.rows)
        _paint_mark(header, everyone, partial(self.mark_all, not everyone))
        for place, x, width in places:
            column, chosen = fields[place].column, place == self._sort
            ink = Ink.ACCENT if chosen else Ink.DIM
            header.text(MARK_WIDTH + x, 0, column.title, ink, bold=chosen, width=width, align=column.align)
            header.hotspot((MARK_WIDTH + x, 0, width, 1), partial(self._sort_again, place))
        self._find_cursor()
        visible = self.cursor.rows(body, len(self.rows), click=self._take, double=self._open_sliders)
        body.hotspot(
            body.rect,
            drag=partial(self.grip.follow, cursor=self.cursor, take=self._take),
            wheel=lambda step: self.go("down" if step > 0 else "up"),
        )
        # The cursor's figure is the one that the table is sorted by, or else the colony's trouble.
        asked = fields[self._sort] if fields[self._sort].figure else fields[-1]
        for index, row in visible:
            colony = self.rows[index]
            _paint_mark(row, colony.system in self._marked, partial(self.mark, colony.system))
            if room < row.width:
                row.text(room + 1, 0, split_bar(rules, colony, row.width - room - 1))
            for place, x, width in places:
                field, cell = fields[place], row.sub(MARK_WIDTH + x, 0, width)
                cell.text(0, 0, field.cell(colony), align=field.column.align)
                if field.figure:
                    current = index == self.cursor.index and field is asked
                    cell.explains(cell.rect, partial(field.figure, colony), current=current)


def _paint_mark(row: Canvas, marked: bool, toggle: Callable[[], object]) -> None:
    row.text(0, 0, Span("[x]", Ink.ACCENT, True) if marked else Span("[ ]", Ink.FAINT))
    row.hotspot((0, 0, 3, 1), toggle)
