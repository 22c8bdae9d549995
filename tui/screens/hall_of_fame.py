"""The hall of fame: every finished campaign, the best first."""

from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult

from engine.state.victory import Way
from saves.hall_of_fame import LEFT_ALONE, Finished, Outcome, read_hall
from tui.dialogs.helped import Helped
from tui.dialogs.reader import Reader, problem_lines
from tui.keys import bindings, keyed
from tui.look.inks import Ink
from tui.text.galaxy_codes import code_text
from tui.text.numbers import counted
from tui.text.ways_to_win import way_name
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.list_filter import ListFilter
from tui.widgets.lists import Column, ListCursor, table
from tui.widgets.live_panel import LivePanel
from tui.widgets.sky import room_in_sky
from tui.widgets.spans import Line, Span

WIDEST, LEAST_ROWS, FRAME_ROWS, STORY_ROWS = 110, 23, 10, 6
EMPTY = "No campaign has finished yet. Each one is entered here as it gets its verdict, won or lost."
MARKS = {
    Outcome.VICTORY: ("★", Ink.AMBER),
    Outcome.COMPLETE: ("●", Ink.GOOD),
    Outcome.DEFEAT: ("·", Ink.BAD),
}
# Each column with what sorts by it, the best or the latest first.
COLUMNS: list[tuple[Column, Callable[[Finished], Any]]] = [
    (Column("Campaign", 10, stretch=True), lambda entry: entry.name.casefold()),
    (Column("Verdict", 10), lambda entry: [-part for part in entry.merit]),
    (Column("Rank", 5, "right"), lambda entry: (entry.rank, -entry.empires)),
    (Column("Score", 6, "right"), lambda entry: -entry.score),
    (Column("Race", 7), lambda entry: entry.race),
    (Column("Difficulty", 11), lambda entry: entry.difficulty or ""),
    (Column("Finished", 10), lambda entry: -entry.finished.toordinal()),
]
BY_VERDICT = 1


def _verdict(entry: Finished) -> Span:
    mark, ink = MARKS[entry.verdict]
    return Span(f"{mark} {entry.verdict.capitalize()}", ink, bold=entry.verdict is Outcome.VICTORY)


def _galaxy(entry: Finished) -> str:
    return f"seed {entry.seed}" + (f" · {code_text(entry.code, entry.daily)}" if entry.code else "")


def _cells(entry: Finished) -> list[Line]:
    return [
        [Span(entry.name, Ink.BRIGHT), Span(" daily" * bool(entry.daily), Ink.ACCENT)],
        _verdict(entry),
        f"{entry.rank}/{entry.empires}",
        Span(str(entry.score), Ink.BRIGHT, bold=True),
        entry.race,
        entry.difficulty or Span("unknown", Ink.DIM),
        Span(entry.finished.isoformat(), Ink.DIM),
    ]


class HallPanel(ListFilter, LivePanel, can_focus=True):
    BINDINGS = bindings("hall")

    def __init__(self) -> None:
        super().__init__()
        self._entries, self._problems = read_hall()
        self._cursor, self._sorted_by = ListCursor(), BY_VERDICT

    def paint(self, canvas: Canvas) -> None:
        room = room_in_sky(canvas, WIDEST, max(LEAST_ROWS, len(self._entries) + FRAME_ROWS))
        listing, story = room.split_y(-STORY_ROWS) if self._entries else (room, None)
        won = sum(entry.verdict is Outcome.VICTORY for entry in self._entries)
        inside = listing.box("Hall of fame", f"{len(self._entries)} finished, {won} won", focused=True, pad=0)
        if self._problems:
            inside, warning = inside.split_y(-1)
            files = counted(len(self._problems), "file")
            words = keyed(f"! {files} cannot be read. Press {{hall.problems}} to see why.")
            warning.text(1, 0, words, Ink.WARN)
            warning.hotspot(warning.rect, self.action_problems)
        if story is None:
            inside.paragraph(1, 0, "" if self._problems else EMPTY, Ink.DIM, inside.width - 2)
            return
        self.paint_filter(listing.sub(2, listing.height - 1, listing.width - 4))
        ordered = sorted(self._entries, key=COLUMNS[self._sorted_by][1])
        shown = [one for one in ordered if self.passes_filter(*_cells(one), one.story, _galaxy(one))]
        table(inside, self._columns(), [_cells(entry) for entry in shown], self._cursor, sort=self._sort)
        if shown:
            self._paint_story(story, shown[self._cursor.index])
        else:
            story.box().text(0, 0, "No campaign matches the filter.", Ink.DIM)

    def _columns(self) -> list[Column]:
        columns = [column for column, _ in COLUMNS]
        by = columns[self._sorted_by]
        title = Span(f"{by.title}▾", Ink.ACCENT, stand_in=f"{by.title}*")
        columns[self._sorted_by] = Column(title, by.width, by.align, by.stretch)
        return columns

    def _paint_story(self, canvas: Canvas, entry: Finished) -> None:
        inside = canvas.box(entry.name, f"seed {entry.seed}")
        way = "" if entry.way is Way.DOWNFALL else f" by {way_name(entry.way)}"
        facts = f"{way} on turn {entry.turn}, ranked {entry.rank} of {entry.empires}."
        inside.text(0, 0, [_verdict(entry), Span(facts, Ink.DIM)])
        inside.paragraph(0, 1, entry.story, Ink.BRIGHT)
        if entry.code:
            foot = f" {code_text(entry.code, entry.daily)} "
            canvas.text(2, canvas.height - 1, foot, Ink.ACCENT, width=canvas.width - 4)

    @property
    def can_filter(self) -> bool:
        return bool(self._entries)

    def refilter(self) -> None:
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        several = len(self._entries) > 1
        return {"problems": bool(self._problems), "sort": several, "go": several}.get(action, True)

    def _sort(self, column: int) -> None:
        self._sorted_by = column % len(COLUMNS)
        self._cursor.select(0)
        self.redraw()

    def action_sort(self) -> None:
        self._sort(self._sorted_by + 1)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_problems(self) -> None:
        lines = [line for problem in self._problems for line in (*problem_lines(problem), "")]
        self.app.push_screen(Reader("The hall cannot read these", [*lines, LEFT_ALONE]))

    def action_leave(self) -> None:
        if self.screen.is_active:
            self.app.pop_screen()


class HallScreen(FooterScreen, Helped):
    SUBJECT = "Hall of fame"
    INTRO = (
        "Every campaign that reached its verdict is kept here, even after its save is deleted. "
        "A campaign has one entry, with its best result, however often you go back and finish it again."
    )

    def compose(self) -> ComposeResult:
        yield HallPanel()
        yield KeyFooter()
