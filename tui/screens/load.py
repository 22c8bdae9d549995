"""The load screen: every campaign, and the earlier turns of the selected one."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.screen import Screen

from saves import backups, folder, housekeeping
from saves.files import FileProblem
from saves.folder import SaveEntry
from saves.lock import is_held
from tui.dialogs.confirm import Confirm
from tui.dialogs.helped import Helped
from tui.dialogs.prompt import Prompt
from tui.dialogs.reader import Reader, problem_lines
from tui.keys import bindings
from tui.look.inks import Ink
from tui.screens.opening import show_campaign
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.list_filter import NO_MATCH, ListFilter
from tui.widgets.lists import GAP, Cell, Column, ListCursor, table
from tui.widgets.live_panel import LivePanel
from tui.widgets.sky import room_in_sky
from tui.widgets.spans import Span

WIDEST, LEAST_ROWS, FRAME_ROWS = 100, 24, 9
CAMPAIGNS = [
    Column("Name", 12, stretch=True),
    Column("Turn", 4, "right"),
    Column("Played", 11, "right", optional=True),
]
TURNS = [Column("Turn", 4, "right"), Column("Reached", 11, "right", stretch=True)]
IN_USE = "It is open in another game. Opening it here offers to take it over."


def ago(then: float, now: float) -> str:
    minutes = int(now - then) // 60
    hours, days = minutes // 60, minutes // (24 * 60)
    if minutes < 1:
        return "just now"
    if hours < 1:
        return f"{minutes} min ago"
    if days < 1:
        return f"{hours} h ago"
    if days < 14:
        return f"{counted(days, 'day')} ago"
    return f"{datetime.fromtimestamp(then):%Y-%m-%d}"


class LoadPanel(ListFilter, LivePanel, can_focus=True):
    BINDINGS = bindings("load")

    def __init__(self, title: Callable[[], Screen[None]]) -> None:
        super().__init__()
        self._title = title
        self._cursor, self._turn_cursor = ListCursor(), ListCursor()
        self._on_turns = False
        self._list()

    def _list(self, select: Path | None = None) -> None:
        self._all = folder.campaigns()
        self._held = {saved.path for saved in self._all if is_held(saved.path)}
        self._now = time.time()
        self._kept: tuple[Path, list[tuple[int, float]]] | None = None
        self._filter(select)

    def _filter(self, select: Path | None) -> None:
        self._saved = [saved for saved in self._all if self.passes_filter(saved.name)]
        paths = [saved.path for saved in self._saved]
        self._cursor.count = len(paths)
        self._cursor.select(paths.index(select) if select in paths else self._cursor.index)

    @property
    def can_filter(self) -> bool:
        return bool(self._all) and not self._on_turns

    def refilter(self) -> None:
        self._filter(self._chosen.path if self._saved else None)
        self.redraw()

    @property
    def _chosen(self) -> SaveEntry:
        return self._saved[self._cursor.index]

    @property
    def _turns(self) -> list[tuple[int, float]]:
        """Returns each kept turn of the selected campaign, and when it was reached."""
        path = self._chosen.path
        if self._kept is None or self._kept[0] != path:
            turns = []
            for turn, file in backups.by_turn(path).items():
                with suppress(OSError):
                    turns.append((turn, file.stat().st_mtime))
            self._kept, self._turn_cursor, self._on_turns = (path, turns), ListCursor(count=len(turns)), False
        return self._kept[1]

    def _state(self, saved: SaveEntry) -> Span:
        if saved.path in self._held:
            return Span("in use", Ink.WARN)
        if saved.is_newer:
            return Span("newer format", Ink.WARN)
        return Span("damaged" if saved.fault else "", Ink.BAD)

    def paint(self, canvas: Canvas) -> None:
        room = room_in_sky(canvas, WIDEST, max(LEAST_ROWS, len(self._all) + FRAME_ROWS))
        if not self._saved:
            room.box("Campaigns").text(
                0, 0, NO_MATCH if self._all else "There are no campaigns left.", Ink.DIM
            )
            if self._all:
                self.paint_filter(room.sub(0, 0, room.width - 2, 1))
            return
        lists, about = room.split_y(-6)
        left, right = lists.split_x(-23)
        self._paint_turns(right)
        self._paint_campaigns(left)
        self._paint_about(about)

    def _paint_name(self, saved: SaveEntry, cell: Canvas) -> None:
        state = self._state(saved)
        room = cell.width - (len(state.text) + GAP if state.text else 0)
        cell.text(0, 0, saved.name, Ink.DIM if saved.fault else Ink.BRIGHT, width=room)
        cell.text(cell.width - len(state.text), 0, state)

    def _paint_campaigns(self, canvas: Canvas) -> None:
        rows: list[list[Cell]] = [
            [
                partial(self._paint_name, saved),
                str(saved.header.turn) if saved.header else "",
                Span(ago(saved.played, self._now), Ink.DIM),
            ]
            for saved in self._saved
        ]
        focused = not self._on_turns
        inside = canvas.box(f"Campaigns ({len(rows)})", focused=focused, pad=0)
        if focused:
            self.paint_filter(canvas.sub(0, 0, canvas.width - 2, 1))
        table(
            inside,
            CAMPAIGNS,
            rows,
            self._cursor,
            focused=focused,
            click=lambda _: self.action_to_campaigns(),
            double=self.action_open,
        )

    def _paint_turns(self, canvas: Canvas) -> None:
        rows = [
            [Span(str(turn), Ink.BRIGHT), Span(ago(then, self._now), Ink.DIM)] for turn, then in self._turns
        ]
        inside = canvas.box("Earlier turns", focused=self._on_turns, pad=0)
        if not rows:
            inside.text(1, 0, "None is kept yet.", Ink.DIM)
            return
        table(
            inside,
            TURNS,
            rows,
            self._turn_cursor,
            focused=self._on_turns,
            click=lambda _: self.action_to_turns(),
            double=self.action_rewind,
        )

    def _paint_about(self, canvas: Canvas) -> None:
        saved, y = self._chosen, 0
        inside = canvas.box(saved.name)
        if saved.header:
            played = f"{datetime.fromtimestamp(saved.played):%Y-%m-%d at %H:%M}"
            y = inside.paragraph(
                0, y, f"Turn {saved.header.turn}, seed {saved.header.seed}, last played {played}"
            )
        if saved.path in self._held:
            y = inside.paragraph(0, y, IN_USE, Ink.WARN)
        elif saved.fault:
            y = inside.paragraph(
                0, y, f"It cannot be opened: {saved.fault}.", self._state(saved).ink or Ink.BAD
            )
        inside.paragraph(0, y, str(saved.path), Ink.DIM)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        if action == "leave" or not self._saved:
            return action == "leave"
        has_turns, sound = bool(self._turns), not self._chosen.fault
        return {
            "open": not self._on_turns,
            "rewind": self._on_turns,
            "to_turns": not self._on_turns and has_turns and not self._chosen.is_newer,
            "to_campaigns": self._on_turns,
            "rename": sound and not self._on_turns,
            "copy": sound and not self._on_turns,
            "delete": not self._on_turns,
        }.get(action, True)

    def action_go(self, way: str) -> None:
        (self._turn_cursor if self._on_turns else self._cursor).go(way)
        self.redraw()

    def action_to_turns(self) -> None:
        self._on_turns = True
        self.redraw()

    def action_to_campaigns(self) -> None:
        self._on_turns = False
        self.redraw()

    def action_leave(self) -> None:
        self.app.switch_screen(self._title())

    def action_open(self) -> None:
        show_campaign(self.app, self._chosen.path)

    def action_rewind(self) -> None:
        saved, (turn, _) = self._chosen, self._turns[self._turn_cursor.index]
        present = (
            "The damaged file is kept aside."
            if saved.fault
            else "The game as it stands now stays in the list, as a campaign of its own."
        )

        def rewind() -> Path:
            housekeeping.go_back(saved.path, turn)
            self.call_later(show_campaign, self.app, saved.path)
            return saved.path

        lines = [f"{saved.name} goes on from the opening of turn {turn}.", present]
        self._ask(Confirm(f"Go back to turn {turn}?", lines, "go back", "stay"), rewind)

    def action_rename(self) -> None:
        self._ask_name(
            "Rename the campaign", self._chosen.name, housekeeping.rename, besides=self._chosen.path
        )

    def action_copy(self) -> None:
        self._ask_name("Name the copy", folder.free_name(self._chosen.name, "copy"), housekeeping.copy)

    def action_delete(self) -> None:
        saved = self._chosen
        lines = [f"{saved.name} and its earlier turns will be gone for good."]
        if saved.path.is_symlink():
            lines = [
                f"{saved.name} is a link, and only the link goes. The save stays in {saved.path.resolve()}."
            ]
        self._ask(
            Confirm("Delete the campaign?", lines, "delete it", "keep it"),
            lambda: housekeeping.delete(saved.path),
        )

    def _ask(self, question: Confirm, change: Callable[[], Path | None]) -> None:
        self.app.push_screen(question, lambda agreed: self._change(change) if agreed else None)

    def _ask_name(
        self, title: str, name: str, change: Callable[[Path, str], Path], besides: Path | None = None
    ) -> None:
        path = self._chosen.path

        def refusal(typed: str) -> str | None:
            try:
                folder.check_free(folder.clean_name(typed), besides)
            except FileProblem as problem:
                return str(problem)
            return None

        self.app.push_screen(
            Prompt(title, name, refusal),
            lambda typed: self._change(lambda: change(path, typed)) if typed else None,
        )

    def _change(self, change: Callable[[], Path | None]) -> None:
        try:
            self._list(select=change())
        except FileProblem as problem:
            self.app.push_screen(Reader("That cannot be done", problem_lines(problem)))
        self.redraw()


class LoadScreen(FooterScreen, Helped):
    """The list of campaigns. `title` makes the screen that it goes back to."""

    SUBJECT = "Load"
    INTRO = (
        "Open, rename, copy or delete a saved campaign. The selected one has its earlier turns listed, "
        "and you can go back to the opening of any of them."
    )

    def __init__(self, title: Callable[[], Screen[None]]) -> None:
        super().__init__()
        self._panel = LoadPanel(title)

    def compose(self) -> ComposeResult:
        yield self._panel
        yield KeyFooter()
