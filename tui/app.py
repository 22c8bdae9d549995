"""The Textual application."""

import sys
from pathlib import Path

from textual import events
from textual.screen import Screen
from textual.widgets import Input, LoadingIndicator

from engine.kinds import CONTROLS
from saves.files import FileProblem
from saves.keeper import Keeper
from saves.settings import Settings, load_settings
from tui.internals.window import WindowedApp
from tui.opening import open_campaign
from tui.palette import ActionProvider
from tui.screens.game import GameScreen
from tui.screens.turns import QUITTING
from tui.session import Session
from tui.theme import wear


def _title_screen() -> Screen[None]:
    """Imported late: it brings in all that makes a galaxy, which a campaign does not need."""
    from tui.screens.title import TitleScreen

    return TitleScreen()


# A key passes through three threads, and each waits this long for a turn or a save to give way.
SWITCH_SECONDS = 0.0005


class Farlanes(WindowedApp):
    """Opens on the title screen, or on the campaign that it is given."""

    TITLE = "Farlanes"
    CSS_PATH = "farlanes.tcss"
    COMMANDS = {ActionProvider}

    def __init__(self, first: Session | Path | None = None) -> None:
        super().__init__()
        try:
            self.settings = load_settings(lambda _: None)
        except FileProblem:
            self.settings = Settings()
        self._first = GameScreen(first) if isinstance(first, Session) else _title_screen()
        self._wanted = first if isinstance(first, Path) else None
        self._keeper: Keeper | None = None
        self.animation_level = "none"
        wear(self)

    def on_mount(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self.push_screen(self._first)
        if self._wanted:
            open_campaign(self, self._wanted)

    def on_game_screen_opened(self, message: GameScreen.Opened) -> None:
        self._keeper = message.keeper

    @property
    def was_taken_over(self) -> bool:
        """Any thread may ask, even after the screens have closed."""
        return self._keeper is not None and self._keeper.is_lost

    @property
    def _game(self) -> GameScreen | None:
        return next((screen for screen in self.screen_stack if isinstance(screen, GameScreen)), None)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            event.text = CONTROLS.sub("", " ".join(event.text.split()))
        key = event.key if isinstance(event, events.Key) else None
        if key == "ctrl+z":
            self.action_suspend_process()
        elif key == "ctrl+l":
            self.draw_afresh()
        elif self.is_cramped and isinstance(event, events.InputEvent | events.Paste):
            if key in QUITTING:
                await self.action_quit()
        elif not (isinstance(event, events.InputEvent) and self._game and self._game.typeahead.holds(event)):
            await super().on_event(event)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """A blinking cursor would keep an idle link busy, and the palette's hidden spinner the CPU."""
        if isinstance(event.widget, Input):
            event.widget.cursor_blink = False
            for spinner in self.screen.query(LoadingIndicator):
                spinner.auto_refresh = None

    async def action_quit(self) -> None:
        """Ctrl+Q and Ctrl+C save first, as `q` does."""
        if self._game:
            self._game.action_leave()
        else:
            self.exit()

    def action_help_quit(self) -> None:
        self.call_later(self.action_quit)
