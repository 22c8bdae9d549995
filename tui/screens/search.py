"""Finds a known system by name."""

from collections.abc import Iterable

from textual.app import ComposeResult

from engine.state.galaxy import System
from engine.view.own import View
from tui.dialogs.dialog import Dialog
from tui.keys import bindings
from tui.look.inks import Ink
from tui.screens.star_map.overlays import worth_span
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import worlds
from tui.text.safe_text import plain
from tui.widgets.canvas import Canvas
from tui.widgets.entry import Entry
from tui.widgets.lists import Column, ListCursor, table
from tui.widgets.spans import Span
from tui.widgets.stars import star_mark

COLUMNS = (
    Column("System", 16, stretch=True),
    Column("Planets", 9, optional=True),
    Column("Held by", 20),
    Column("Worth", 5, "right"),
)
LEAST_ROWS = 10


def _closeness(name: str, typed: str) -> int | None:
    letters = iter(name)
    scattered = all(letter in letters for letter in typed)
    tests = (name == typed, name.startswith(typed), f" {typed}" in name, typed in name, scattered)
    return tests.index(True) if scattered else None


def matching(systems: Iterable[System], typed: str) -> list[System]:
    """Returns the systems that match, best first: whole name, start, word, part, letters in order."""
    typed = plain(typed).strip()
    ranks = {
        system: rank for system in systems if (rank := _closeness(plain(system.name), typed)) is not None
    }
    return sorted(ranks, key=ranks.__getitem__)


class Search(Dialog[int]):
    """Answers with a system. Of equal matches, the one worth most comes first."""

    DEFAULT_CSS = """
    Search Input, Search Input:focus { margin: 1 2 0 2; padding: 0 1; background: $panel; }
    """
    BINDINGS = bindings("search")

    def __init__(self, view: View) -> None:
        super().__init__("Find a system")
        self._roster, self._cursor = Roster(view), ListCursor()
        self._input = Entry(placeholder="Type a name", compact=True)
        self._known = sorted(view.chart.systems.values(), key=lambda system: -self._roster.score(system.id))
        self._found, self._typed = self._known, ""

    def compose(self) -> ComposeResult:
        with self.sheet:
            yield self._input

    def wanted_width(self) -> int:
        return 62

    def wanted_height(self, width: int) -> int:
        return 4 + min(max(LEAST_ROWS, self.app.size.height // 2), len(self._known))

    def paint(self, canvas: Canvas) -> None:
        listing, roster = canvas.sub(0, 2, height=canvas.height - 3), self._roster
        canvas.rule(canvas.height - 1)
        if not self._found:
            listing.text(1, 0, "No system that you know has such a name.", Ink.DIM)
            return
        rows = [
            (
                [star_mark(roster.view.rules, system), Span(f" {system.name}")],
                worlds(roster.view, system),
                [holder.emblem, Span(f" {holder.name}")] if (holder := roster.holders.get(system.id)) else [],
                [worth_span(roster.score(system.id))],
            )
            for system in self._found
        ]
        table(listing, COLUMNS, rows, self._cursor, click=lambda _: self.action_pick())

    def _catch_up(self) -> None:
        """Searches for the text as it is now, since Enter can arrive before the event that it changed."""
        if self._typed != self._input.value:
            self._typed = self._input.value
            self._found = matching(self._known, self._typed)
            self._cursor = ListCursor(count=len(self._found))

    def on_input_changed(self) -> None:
        self._catch_up()
        self.sheet.redraw()

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.sheet.redraw()

    def action_pick(self) -> None:
        self._catch_up()
        if self._found:
            self.answer(self._found[self._cursor.index].id)
