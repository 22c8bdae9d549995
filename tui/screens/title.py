"""The title screen: continue, start or load a campaign."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from textual.app import ComposeResult

from engine.state.game import GameState
from engine.version import VERSION
from saves import folder
from saves.files import FileProblem
from saves.player_files import scenario_game, shipped_scenarios
from tui.dialogs.helped import Helped
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.reader import Reader, problem_lines
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.load import LoadScreen
from tui.screens.new_game.form import free_name, fresh_seed
from tui.screens.new_game.screen import NewGameScreen
from tui.screens.opening import show_campaign
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.lists import ListCursor
from tui.widgets.live_panel import LivePanel
from tui.widgets.logo import paint_logo
from tui.widgets.spans import width_of

GUIDED = "first_campaign"
MENU_WIDTH = 48


def _turn(saved: folder.SaveEntry) -> str:
    if saved.header and not saved.fault:
        return f"turn {saved.header.turn}"
    return "newer format" if saved.is_newer else "damaged"


def _where(saved: folder.SaveEntry) -> str:
    return f"{saved.name}, {_turn(saved)}"


class _Entry(NamedTuple):
    action: str  # as the settings file names it
    label: str
    remark: str
    run: Callable[[], None]


class TitleMenu(LivePanel, can_focus=True):
    BINDINGS = bindings("title")

    def __init__(self) -> None:
        super().__init__()
        self._saved = folder.campaigns()
        lead = "learn as you play" if self._saved else "new here? start here"
        guided = _Entry("title.guided_campaign", "Guided campaign", lead, self.action_guided)
        new = _Entry("title.new_campaign", "New campaign", "pick a race and a galaxy", self.action_new)
        self._entries = [guided, new]
        if saved := self._saved:
            kept = f"{len(saved)} saved"
            resume = _Entry("title.continue", "Continue", _where(saved[0]), self.action_resume)
            self._entries = [resume, new, _Entry("title.load", "Load", kept, self.action_load), guided]
        self._entries += [
            _Entry("title.scenarios", "Scenarios", "start from a set position", self.action_scenarios),
            _Entry("title.hall_of_fame", "Hall of fame", "finished campaigns", self.action_hall_of_fame),
            _Entry("title.encyclopedia", "Encyclopedia", "look up any rule", self.action_look_up),
            _Entry("anywhere.settings", "Settings", "theme and keys", self._open_settings),
            _Entry("title.quit", "Quit", "", self.action_leave),
        ]
        self._cursor = ListCursor(count=len(self._entries))

    def paint(self, canvas: Canvas) -> None:
        top = paint_logo(canvas)
        canvas.text(1, canvas.height - 1, f" version {VERSION} ", Ink.DIM)
        box = canvas.sub((canvas.width - MENU_WIDTH) // 2, top, MENU_WIDTH, len(self._entries) + 2)
        box.fill(Ink.PANEL)
        keys = [key_for(entry.action) for entry in self._entries]
        indent = max(map(width_of, keys)) + 2
        rows = self._cursor.rows(box.box(pad=0), len(self._entries), click=lambda _: self.action_choose())
        for index, row in rows:
            entry, is_selected = self._entries[index], index == self._cursor.index
            row.text(0, 0, keys[index], Ink.ACCENT, bold=True)
            x = row.text(indent, 0, entry.label, Ink.BRIGHT, bold=is_selected)
            row.text(x + 2, 0, entry.remark, Ink.TEXT if is_selected else Ink.DIM, align="right")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("resume", "load") or bool(self._saved)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_choose(self) -> None:
        self._entries[self._cursor.index].run()

    def action_resume(self) -> None:
        show_campaign(self.app, self._saved[0].path)

    def action_load(self) -> None:
        self.app.switch_screen(LoadScreen(TitleScreen))

    def action_new(self) -> None:
        self.app.push_screen(NewGameScreen(self._begin))

    def action_scenarios(self) -> None:
        choices = [Choice(key, name, "", about) for key, (name, about) in shipped_scenarios().items()]
        self.app.push_screen(Menu("Scenarios", choices), self._begin_scenario)

    def action_guided(self) -> None:
        stem, _ = shipped_scenarios()[GUIDED]
        begun = next((saved for saved in self._saved if saved.name.startswith(stem)), None)
        if begun is None:
            self._begin_scenario(GUIDED)
            return
        resume, again = partial(show_campaign, self.app, begun.path), partial(self._begin_scenario, GUIDED)
        choices: list[Choice[Callable[[], None]]] = [
            Choice(resume, "Continue", _where(begun), "From where you left it.", key="c"),
            Choice(again, "Start again", "", "In a new campaign. The other is kept.", key="s"),
        ]
        self.app.push_screen(Menu("Guided campaign", choices), lambda chosen: chosen() if chosen else None)

    def action_hall_of_fame(self) -> None:
        from tui.screens.hall_of_fame import HallScreen

        self.app.push_screen(HallScreen())

    def action_look_up(self) -> None:
        self.call_later(self.app.run_action, "encyclopedia")

    def _open_settings(self) -> None:
        self.call_later(self.app.run_action, "settings")

    def action_leave(self) -> None:
        self.app.exit()

    def _begin(self, game: GameState) -> None:
        self._play(lambda: folder.create(game))

    def _begin_scenario(self, key: str | None) -> None:
        if key is not None:
            name, _ = shipped_scenarios()[key]
            self._play(lambda: folder.create(scenario_game(key, free_name(name), fresh_seed())))

    def _play(self, create: Callable[[], Path]) -> None:
        try:
            show_campaign(self.app, create(), loaded=False)
        except FileProblem as problem:
            self.app.push_screen(Reader("The campaign cannot be opened", problem_lines(problem)))


class TitleScreen(FooterScreen, Helped):
    SUBJECT = "Farlanes"
    INTRO = (
        "Lead an empire among the stars: explore, settle, work the land with MULEs, trade and fight. "
        "The guided campaign teaches the game as you play. Every order is kept as you give it."
    )

    def compose(self) -> ComposeResult:
        yield TitleMenu()
        yield KeyFooter()
