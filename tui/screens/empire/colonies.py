"""The Overview's table of colonies, which sorts, filters and marks them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from engine.attention.places import Place
from engine.campaign import Moment
from engine.explain.troubles import Trouble, colony_troubles
from engine.forecast.finishing_turns import Finish
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.empire.colony_rows import BUILDING, BY_TROUBLE, FIELDS, ColonyRow
from tui.screens.empire.panel import Panel
from tui.screens.page import Page
from tui.screens.projects.finishing import FinishingTurns
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import ListFilter
from tui.widgets.spans import Span, spans_of, width_of

MARK_WIDTH, ROOMY_BUILDING = 4, 24
UNCUT = 200  # cells, for the words that the filter searches


class ColoniesPanel(ListFilter, Panel):
    def __init__(self, page: Page, focus: Callable[[Panel], None]) -> None:
        super().__init__(page, focus)
        self._finishing = FinishingTurns(page, only_next=True)
        self._finishes: Mapping[int, Finish] | None = None
        self._troubles: dict[int, tuple[Trouble, ...]] = {}
        self._all: list[ColonyRow] = []
        self.shown: list[ColonyRow] = []
        self._marked: set[int] = set()
        self._sort, self._reversed = BY_TROUBLE, False
        self._sortable = list(range(len(FIELDS)))

    @property
    def count(self) -> int:
        return len(self.shown)

    @property
    def total(self) -> int:
        return len(self._all)

    @property
    def marked(self) -> tuple[int, ...]:
        return tuple(system for system in self._troubles if system in self._marked)

    @property
    def chosen(self) -> tuple[int, ...]:
        """Returns the colonies that an order is for: those marked, or else the one under the cursor."""
        return self.marked or tuple(row.colony.system for row in self.shown[self.cursor.index :][:1])

    def read(self, now: Moment) -> None:
        self._troubles, self._finishes = colony_troubles(now.view, now.forecast), None
        self._renew()

    def _renew(self) -> None:
        colonies = {colony.system: colony for colony in self.view.empire.colonies}
        self._all = [
            ColonyRow(self.view, colonies[system], place, troubles, self._finishes)
            for place, (system, troubles) in enumerate(self._troubles.items())
        ]
        self._arrange()

    def _arrange(self) -> None:
        """Sorts and filters the rows. A cursor that the player has put on a colony stays with it."""
        under = [row.colony.system for row in self.shown[self.cursor.index :][:1] if self.focused]
        kept = [row for row in self._all if self._passes(row)]
        self.shown = sorted(kept, key=FIELDS[self._sort].key, reverse=self._reversed)
        self.cursor.count = len(self.shown)
        self.cursor.index = next((i for i, row in enumerate(self.shown) if row.colony.system in under), 0)

    def _passes(self, row: ColonyRow) -> bool:
        if not self.filter_text:
            return True
        governed = "governed" * bool(row.colony.governed)
        return self.passes_filter(
            row.name, row.trouble(UNCUT), row.building(UNCUT), row.when(UNCUT), governed
        )

    def refilter(self) -> None:
        self._arrange()
        self._focus(self)

    def sort(self, field: int) -> None:
        """Sorts by a column, or the other way round if it is sorted by that already."""
        self._sort, self._reversed = field, field == self._sort and not self._reversed
        self.shown = []  # so that the cursor goes to the top
        self.refilter()

    def sort_by_next(self) -> None:
        self.sort(next((field for field in self._sortable if field > self._sort), 0))

    def reverse(self) -> None:
        self.sort(self._sort)

    def mark(self, index: int) -> None:
        self.cursor.select(index)
        self._marked ^= {self.shown[index].colony.system}
        self._focus(self)

    def mark_all(self, marked: bool) -> None:
        self._marked = {row.colony.system for row in self.shown if marked}
        self._focus(self)

    def visit(self, page: str = "System") -> None:
        self.page.go_to(Place(page, self.shown[self.cursor.index].colony.system))

    def _open(self, index: int, page: str) -> None:
        self.cursor.select(index)
        self._focus(self)
        self.visit(page)

    def paint(self, canvas: Canvas) -> None:
        if self._finishes is None and (known := self._finishing.of(self.page.session.campaign.now)):
            self._finishes = known[0]
            self._renew()
        columns = [field.column for field in FIELDS]
        heading = str(columns[self._sort].title)
        columns[0] = replace(columns[0], title=" " * MARK_WIDTH + "Colony", width=columns[0].width + 2)
        if self.boxed:
            columns[BUILDING] = replace(columns[BUILDING], width=ROOMY_BUILDING)
        chosen = columns[self._sort]
        columns[self._sort] = replace(chosen, title=Span(str(chosen.title), Ink.ACCENT, bold=True))
        note = f"by {heading.lower()}{', reversed' * self._reversed}"
        header, body, places = self.frame_table(canvas, self._title, note, columns)
        self._sortable = [place for place, _, _ in places]
        for place, x, width in places:
            header.hotspot((x, 0, width, 1), partial(self.sort, place))
        if self.boxed:
            everyone = 0 < len(self.marked) >= self.count
            _paint_mark(header, everyone, partial(self.mark_all, not everyone))
            self.paint_filter(canvas.sub(2, canvas.height - 1, canvas.width - 4))
        elif self.filter_text or self.is_typing:
            self.paint_filter(header.sub(width_of(self._title) + 2, 0))
        for index, row in self.rows(body):
            self._paint_row(row, index, places)
        if not self.shown:
            way_out = "" if self.is_typing else keyed(" {lists.show_all} shows them all.")
            body.text(2, 0, f"No colony matches.{way_out}" if self._all else "You have no colony.", Ink.DIM)

    @property
    def _title(self) -> str:
        total = self.total
        if self.marked:
            return f"{len(self.marked)} of {total} marked"
        return f"{f'{self.count} of ' * (self.count < total)}{total} {'colony' if total == 1 else 'colonies'}"

    def _paint_row(self, canvas: Canvas, index: int, places: list[tuple[int, int, int]]) -> None:
        row = self.shown[index]
        for place, x, width in places:
            field, indent = FIELDS[place], 0 if place else MARK_WIDTH
            cell = canvas.sub(x + indent, 0, width - indent)
            cell.text(0, 0, spans_of(field.cell(row, cell.width)), align=field.column.align)
            cell.hotspot(cell.rect, partial(self._open, index, field.page))
            if field.why:
                current = self.focused and index == self.cursor.index
                cell.explains(cell.rect, partial(field.why, self.view.at(row.colony)), current=current)
        _paint_mark(canvas, row.colony.system in self._marked, partial(self.mark, index))


def _paint_mark(row: Canvas, marked: bool, toggle: Callable[[], object]) -> None:
    row.text(0, 0, Span("[x]", Ink.ACCENT, True) if marked else Span("[ ]", Ink.FAINT))
    row.hotspot((0, 0, MARK_WIDTH, 1), toggle)
