"""The Fleets tab: the empire's fleets, and the picked one's units and orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from engine.base.figures import total
from engine.colonies.upkeep import unit_upkeep
from engine.rules.economy import CREDITS
from engine.state.fleet import Fleet
from engine.units.routine import Routine
from engine.units.squads import regrouped
from engine.units.strength import strength
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.fleet_orders.makeup import makeup_note
from tui.screens.fleets import rows
from tui.screens.fleets.folds import Fold, fold_row, folds
from tui.screens.fleets.tabs import WIDE, FilteredOrders, Tab
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import berth_span, strength_text
from tui.text.numbers import brief
from tui.text.summaries import fleet_title
from tui.widgets.buttons import paint_buttons, paint_orders, paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, table
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Line, Span, width_of

TITLE_FRAME = 9  # columns of a box's top edge that are neither its title nor its note
SIDE, MARK_WIDTH = 32, 4
LEAST_CARD, CARD_FRAME = 9, 7  # rows of the picked fleet's box: the least, and those that list no squad
FILTERS: dict[str, Callable[[Roster, Fleet], bool]] = {
    "all": lambda roster, fleet: True,
    "idle": lambda roster, fleet: fleet in roster.idle,
    "damaged": lambda roster, fleet: rows.is_damaged(fleet),
    "out of supply": lambda roster, fleet: fleet in roster.wasting,
}


def _fleets_of(row: Fleet | Fold) -> tuple[Fleet, ...]:
    return row.fleets if isinstance(row, Fold) else (row,)


class OwnTab(Tab):
    TITLE = "Fleets"

    def __init__(self, page: FilteredOrders) -> None:
        super().__init__(page)
        self.filter, self.column = 0, rows.BY_STRENGTH
        self._totals = Scroll()
        self._unfolded: set[Routine] = set()
        self._on_fold: Routine | None = None
        self._listed = lru_cache(maxsize=1)(self._list)

    @property
    def is_narrowed(self) -> bool:
        return bool(self.filter or self.page.filter_text.strip())

    @property
    def listed(self) -> list[Fleet]:
        return self._listed(self.page.roster, self.filter, self.column, self.page.filter_text)

    def _list(self, roster: Roster, filter: int, column: int, words: str) -> list[Fleet]:
        wanted = list(FILTERS.values())[filter]
        fleets = [fleet for fleet in roster.view.empire.fleets if wanted(roster, fleet)]
        if words:
            fleets = [fleet for fleet in fleets if self.page.passes_filter(*rows.fleet_row(roster, fleet))]
        return sorted(fleets, key=rows.sort_keys(roster)[column])

    @property
    def _folds(self) -> list[Fold]:
        """Returns the folds. A filter's answer is given whole, so then there are none."""
        return [] if self.is_narrowed else folds(self.page.roster, self.listed)

    @property
    def _rows(self) -> list[Fleet | Fold]:
        folded = self._folds
        works = {fold.work for fold in folded}
        shown: list[Fleet | Fold] = [f for f in self.listed if self.page.roster.routine(f) not in works]
        for fold in folded:
            shown += [fold, *fold.fleets] if fold.work in self._unfolded else [fold]
        return shown

    @property
    def fold(self) -> Fold | None:
        """Returns the fold that the cursor is on."""
        if self._on_fold is None:
            return None
        return next((fold for fold in self._folds if fold.work is self._on_fold), None)

    @property
    def unfolded_fleets(self) -> list[Fleet]:
        return [row for row in self._rows if isinstance(row, Fleet)]

    def mark(self, row: Fleet | Fold | None) -> None:
        if row:
            self.page.toggle_marks(_fleets_of(row))

    def leave_fold(self) -> None:
        self._on_fold = None

    def toggle_fold(self) -> None:
        if fold := self.fold:
            self._unfolded ^= {fold.work}

    @property
    def place(self) -> int | None:
        return fleet.system if (fleet := self.page.fleet) else None

    def go(self, way: str) -> None:
        super().go(way)
        self._pick(self.cursor.index)

    def _pick(self, index: int) -> None:
        if shown := self._rows:
            self.scroll.top, row = 0, shown[max(0, min(index, len(shown) - 1))]
            if isinstance(row, Fold):
                self._on_fold = row.work
            else:
                self.page.pick(row)

    def _click(self, index: int) -> None:
        self._pick(index)
        self.toggle_fold()

    def show_only(self, index: int) -> None:
        self.filter = index % len(FILTERS)

    def sort_by(self, column: int) -> None:
        self.column = column % len(rows.FLEET_COLUMNS)

    def paint(self, canvas: Canvas) -> None:
        page, listed, fleet, fold = self.page, self.listed, self.page.fleet, self.fold
        if fleet and not self.is_narrowed and (work := page.roster.routine(fleet)):
            self._unfolded.add(work)  # it was picked elsewhere, or has just been set to this work
        shown = self._rows
        everyone = page.view.empire.fleets
        if beside := canvas.width >= WIDE + SIDE:
            canvas, side = canvas.split_x(-SIDE)
            self._paint_totals(side)
        # The same for every fleet, so that the list holds still.
        most = max((len(each.squads) for each in everyone), default=0)
        least = max(LEAST_CARD, min(most + CARD_FRAME, canvas.height * 9 // 20))
        upper, lower = canvas.split_y(
            max(5, min(len(everyone) + len(self._folds) + TABLE_FRAME, canvas.height - least))
        )
        units = sum(rows.by_design(everyone).values())
        rations = f" · {brief(page.view.empire.rations)} rations" if page.view.empire.rations else ""
        marked = [Span(f"{len(page.marked)} marked · ", Ink.ACCENT, bold=True)] * bool(page.marked)
        counts = Span(f"{len(listed)} of {len(everyone)} · {units} units{rations}")
        box = upper.box("Fleets", [*marked, counts], focused=True, pad=0)
        edge = upper.sub(2, upper.height - 1, upper.width - 4)
        paint_switch(edge, key_for("fleets.filter"), list(FILTERS), self.filter, self.show_only)
        order = f"sort by {rows.FLEET_COLUMNS[self.column].title} "
        paint_buttons(edge, [(key_for("fleets.sort"), order, partial(self.sort_by, self.column + 1))])
        if canvas.width >= WIDE and not beside:
            lower, side = lower.split_x(-SIDE)
            self._paint_totals(side)
        current = fold or fleet
        if current is None or current not in shown:
            none = keyed("You have no fleets. Build ships in Projects (key {game.open_projects}).")
            box.text(1, 0, "No fleet is like that." if everyone else none, Ink.DIM)
            lower.box()
            return
        self.cursor.index = shown.index(current)
        columns = rows.fitted(rows.FLEET_COLUMNS, [self._row(row) for row in shown], box.width)
        columns[0] = replace(columns[0], width=columns[0].width + MARK_WIDTH)
        width = rows.width_given(columns, "Forces", box.width)
        cells = ((row, self._row(row, width)) for row in shown)
        lines: list[list[Cell]] = [
            [partial(self._paint_mark, row, line[0]), *line[1:]] for row, line in cells
        ]
        table(box, columns, lines, self.cursor, click=self._click, double=self.locate, sort=self.sort_by)
        box.hotspot(box.rect, wheel=lambda step: self._pick(self.cursor.index + step))
        if page.marked:
            self._paint_marked(lower, page.marked)
        elif isinstance(current, Fold):
            self._paint_fold(lower, current)
        else:
            self._paint_fleet(lower, current)

    def _row(self, row: Fleet | Fold, width: int = 0) -> list[Line]:
        if isinstance(row, Fold):
            return fold_row(self.page.roster, row, row.work in self._unfolded)
        return rows.fleet_row(self.page.roster, row, width)

    def _paint_mark(self, row: Fleet | Fold, number: Line, canvas: Canvas) -> None:
        marked = all(fleet.id in self.page.marks for fleet in _fleets_of(row))
        canvas.text(0, 0, number, align="right")
        canvas.text(0, 0, Span("[x]", Ink.ACCENT, True) if marked else Span("[ ]", Ink.FAINT))
        canvas.hotspot((0, 0, MARK_WIDTH, 1), partial(self.mark, row))

    def _paint_marked(self, canvas: Canvas, fleets: list[Fleet]) -> None:
        view, squads = self.page.view, regrouped(squad for fleet in fleets for squad in fleet.squads)
        note: Line = ["strength ", rows.strength_span(strength(view.designs, squads))]
        box = canvas.box(f"Orders go to {self.page.commanded}", note)
        listing, below = box.split_y(-2)
        rows.paint_squads(canvas, listing, view, squads, self.scroll)
        paint_orders(below, self.page.offered)

    def _paint_fold(self, canvas: Canvas, fold: Fold) -> None:
        box, verb = canvas.box(fold.title), "Hide" if fold.work in self._unfolded else "List"
        box.text(0, 0, f"{verb} them with {key_for('fleets.unfold')}, or a click on their row.", Ink.DIM)
        rows.paint_squads(canvas, box.sub(0, 1), self.page.view, regrouped(fold.squads), self.scroll)

    def _paint_fleet(self, canvas: Canvas, fleet: Fleet) -> None:
        roster, view = self.page.roster, self.page.view
        berths = berth_span(view, fleet)
        cargo: list[str | Span] = [" · berths ", berths] if berths.text != "-" else []
        ashore = strength(view.designs, fleet.squads, troops=True)
        troops = f"troops' strength {strength_text(ashore)} · " * bool(ashore)
        note: Line = [troops, fleet.stance, *cargo, " · supply ", roster.supply(fleet)]
        place = "" if fleet.name else f" at {view.chart.systems[fleet.system].name}"
        title = fleet_title(fleet) + place
        if width_of(title) + width_of(note) + TITLE_FRAME > canvas.width:
            note = [troops, fleet.stance, *cargo]  # the list above has its supply too
        box = canvas.box(title, note)
        box.pair(0, 0, roster.orders(fleet), makeup_note(view, fleet), Ink.BRIGHT, Ink.DIM)
        listing, below = box.sub(0, 1).split_y(-2 - (box.height > 12))
        rows.paint_squads(canvas, listing, view, fleet.squads, self.scroll)
        if below.height > 2:
            below.rule(0)
        paint_orders(below.sub(0, below.height - 2), self.page.offered)

    def _paint_totals(self, canvas: Canvas) -> None:
        view = self.page.view
        counts = rows.by_design(view.empire.fleets).most_common()
        box = canvas.box("All forces")
        lines: list[list[Cell]] = [
            [Span(str(n), Ink.BRIGHT, True), view.designs[key].name] for key, n in counts
        ]
        self._totals.table(box, (Column("No.", 4, "right"), Column("Design", 8, stretch=True)), lines)
        costs = [figure for good, figure in unit_upkeep(view.rules, view.empire.fleets) if good == CREDITS]
        bill = total("Upkeep of units", *costs)
        end = canvas.text(2, canvas.height - 1, f" upkeep {bill.text} Cr ", Ink.DIM)
        canvas.explains((2, canvas.height - 1, end - 2, 1), lambda: bill)
