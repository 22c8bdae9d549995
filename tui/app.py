"""The Textual application."""

import sys
from pathlib import Path

from textual import events
from textual.screen import Screen
from textual.widgets import Input, LoadingIndicator

from engine.base.field_types import CONTROLS
from saves.open_campaign import OpenCampaign
from tui.base_app import BaseApp
from tui.dialogs.helped import Helped
from tui.encyclopedia import open_encyclopedia
from tui.internals.palette import CommandPalette
from tui.keys import bindings
from tui.palette import ActionProvider
from tui.screens.game import GameScreen
from tui.screens.turns import quitting_keys
from tui.session import Session
from tui.widgets.footer import FooterScreen


def _title_screen() -> Screen[None]:
    """Makes the title screen. It is imported late, since it brings in all that makes a galaxy."""
    from tui.screens.title import TitleScreen

    return TitleScreen()


# A key passes through three threads, and each waits this long for a turn or a save to give way.
SWITCH_SECONDS = 0.0005
BAD_SETTINGS = (
    "The game is using its defaults, and has left the file as it is. Mend it and open the settings (,) to "
    "read it again. If you change a setting there instead, the file is kept under another name."
)


class Farlanes(BaseApp):
    """Opens on the title screen, or on the campaign that it is given."""

    TITLE = "Farlanes"
    CSS_PATH = "farlanes.tcss"
    COMMANDS = {ActionProvider}
    BINDINGS = bindings("anywhere")

    def __init__(
        self, first: Session | Path | None = None, *, ascii_flag: bool = False, utf8: bool = True
    ) -> None:
        super().__init__(ascii_flag, utf8)
        self._first = GameScreen(first) if isinstance(first, Session) else _title_screen()
        self._wanted = first if isinstance(first, Path) else None
        self._open_campaign: OpenCampaign | None = None
        self._settings_screen: Screen[None] | None = None

    def on_mount(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self.push_screen(self._first)
        if fault := self.preferences.fault:
            from tui.dialogs.reader import Reader, problem_lines

            lines = [*problem_lines(fault), "", BAD_SETTINGS]
            self.push_screen(Reader("The settings file cannot be read", lines), self._open_wanted)
        else:
            self._open_wanted()

    def _open_wanted(self, _: object = None) -> None:
        if self._wanted:
            from tui.screens.opening import show_campaign

            show_campaign(self, self._wanted)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("settings", "encyclopedia"):
            # The palette lists the actions of the screen beneath it.
            screen = self.screen_stack[-2 if isinstance(self.screen, CommandPalette) else -1]
            if action == "encyclopedia" and isinstance(screen, Helped) and screen.SUBJECT == "Encyclopedia":
                return False
            return isinstance(screen, FooterScreen) and self._settings_screen not in self.screen_stack
        # The palette's key goes ahead of a dialog's, yet any key must stop a run.
        return action != "command_palette" or not (self._game and self._game.session.ending)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, CommandPalette):
            self.push_screen(CommandPalette(id="--command-palette"))

    def action_settings(self) -> None:
        from tui.screens.settings.screen import SettingsScreen

        if self.check_action("settings", ()):
            self.preferences.read()
            self._apply_settings()
            self._settings_screen = SettingsScreen()
            self.push_screen(self._settings_screen)

    def action_encyclopedia(self) -> None:
        if self.check_action("encyclopedia", ()):
            open_encyclopedia(self)

    def read_about(self, topic: str | None) -> None:
        open_encyclopedia(self, topic)

    async def on_game_screen_closed(self) -> None:
        """Closes the campaign, so that another login can open it, and shows the title screen."""
        while self._game and self.screen is not self._game:
            await self.pop_screen()
        self._open_campaign = None
        await self.switch_screen(_title_screen())

    def on_game_screen_opened(self, message: GameScreen.Opened) -> None:
        self._open_campaign = message.open_campaign

    @property
    def was_taken_over(self) -> bool:
        """Returns whether another login has taken the campaign. Any thread may ask, at any time."""
        return self._open_campaign is not None and self._open_campaign.is_lost

    @property
    def _game(self) -> GameScreen | None:
        return next((screen for screen in self.screen_stack if isinstance(screen, GameScreen)), None)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Paste):
            event.text = CONTROLS.sub("", " ".join(event.text.split()))
        if isinstance(event, events.MouseDown) and not self.size.contains(*event.screen_offset):
            return  # Textual would take the focus from the page, and so its keys
        key = event.key if isinstance(event, events.Key) else None
        if key:
            self.capture_mouse(None)  # the key may change what is being dragged
        if key == "ctrl+z":
            self.action_suspend_process()
        elif key == "ctrl+l":
            self.draw_afresh()
        elif self.is_cramped and isinstance(event, events.InputEvent | events.Paste):
            if key == "q" or key in quitting_keys():  # the notice names q
                await self.action_quit()
        elif not (isinstance(event, events.InputEvent) and self._keeps_back(event, key)):
            await super().on_event(event)

    def _keeps_back(self, event: events.InputEvent, key: str | None) -> bool:
        if self._game is None:
            return False
        if self._game.typeahead.is_blind(event):
            if key in quitting_keys():
                self._game.action_leave()
            return True
        return self._game.typeahead.holds(event) or self._game.cards.takes(event, key in quitting_keys())

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        """Stops the cursor blinking and the palette's spinner, which would keep an idle link busy."""
        if isinstance(event.widget, Input):
            event.widget.cursor_blink = False
            for spinner in self.screen.query(LoadingIndicator):
                spinner.auto_refresh = None

    async def action_quit(self) -> None:
        """Saves and quits, so that Ctrl+Q and Ctrl+C do as `q` does."""
        if self._game:
            self._game.action_leave()
        else:
            self.exit()

    def action_help_quit(self) -> None:
        self.call_later(self.action_quit)
