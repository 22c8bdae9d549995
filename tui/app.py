"""The Textual application."""

import sys
from pathlib import Path
from typing import Any

from textual import events
from textual.screen import Screen
from textual.widgets import Input, LoadingIndicator

from engine.base.field_types import CONTROLS
from saves.open_campaign import OpenCampaign
from saves.settings import Settings
from tui.dialogs.reader import Reader
from tui.internals.bindings import RebindingApp, rebind
from tui.internals.palette import CommandPalette
from tui.internals.window import WindowedApp
from tui.keys import IN_FORCE, bindings, pressed
from tui.look import Depth, Look
from tui.look.apply_theme import terminal_depth, wear
from tui.palette import ActionProvider
from tui.preferences import Preferences
from tui.screens.game import GameScreen
from tui.screens.helped import Helped
from tui.screens.opening import open_campaign
from tui.screens.turns import quitting_keys
from tui.session import Session
from tui.widgets.footer import FooterScreen
from tui.widgets.live_panel import LivePanel


def _title_screen() -> Screen[None]:
    """Imported late: it brings in all that makes a galaxy, which a campaign does not need."""
    from tui.screens.title import TitleScreen

    return TitleScreen()


# A key passes through three threads, and each waits this long for a turn or a save to give way.
SWITCH_SECONDS = 0.0005
BAD_SETTINGS = (
    "The game is using its defaults, and has left the file as it is. Mend it and open the settings (,) to "
    "read it again. If you change a setting there instead, the file is kept under another name."
)


class Farlanes(WindowedApp, RebindingApp):
    """Opens on the title screen, or on the campaign that it is given."""

    TITLE = "Farlanes"
    CSS_PATH = "farlanes.tcss"
    COMMANDS = {ActionProvider}
    BINDINGS = bindings("anywhere")

    def __init__(
        self, first: Session | Path | None = None, *, ascii_flag: bool = False, utf8: bool = True
    ) -> None:
        super().__init__()
        self.preferences, self.ascii_flag, self._utf8 = Preferences(), ascii_flag, utf8
        self._take_keys()
        self._first = GameScreen(first) if isinstance(first, Session) else _title_screen()
        self._wanted = first if isinstance(first, Path) else None
        self._keeper: OpenCampaign | None = None
        self.parting = ""  # for the shell, once a campaign is saved and the game closes
        self._settings_screen: Screen[None] | None = None
        self.animation_level = "none"
        wear(self, self._wanted_look())

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def _wanted_look(self) -> Look:
        """The flag, then a setting, then what the terminal and the locale say."""
        settings = self.settings
        depth = terminal_depth() if settings.colours == "auto" else Depth(settings.colours)
        is_plain = not self._utf8 if settings.ascii == "auto" else settings.ascii == "on"
        return Look(settings.theme, depth, self.ascii_flag or is_plain)

    def _take_keys(self) -> None:
        IN_FORCE.clear()
        if self.settings.keys:
            from tui.keys.rebinding import changed_keys

            IN_FORCE.update({name: tuple(map(pressed, keys)) for name, keys in changed_keys(self.settings)})

    def change_settings(self, **changes: Any) -> None:
        self.preferences.change(**changes)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self._take_keys()
        nodes = [node for screen in self.screen_stack for node in screen.walk_children(with_self=True)]
        for node in (self, *nodes):
            rebind(node)
        if (look := self._wanted_look()) != self.look:
            wear(self, look)
        for node in nodes:
            if isinstance(node, LivePanel):
                node.redraw()

    def on_mount(self) -> None:
        sys.setswitchinterval(SWITCH_SECONDS)
        self.push_screen(self._first)
        if fault := self.preferences.fault:
            lines = [fault, "", BAD_SETTINGS]
            self.push_screen(Reader("The settings file cannot be read", lines), self._open_wanted)
        else:
            self._open_wanted()

    def _open_wanted(self, _: object = None) -> None:
        if self._wanted:
            open_campaign(self, self._wanted)

    def on_unmount(self) -> None:
        IN_FORCE.clear()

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
        from tui.encyclopedia import open_encyclopedia

        if self.check_action("encyclopedia", ()):
            open_encyclopedia(self)

    async def show_title(self) -> None:
        """In place of the campaign, which another login may then open."""
        while self._game and self.screen is not self._game:
            await self.pop_screen()
        self._keeper = None
        await self.switch_screen(_title_screen())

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
        return self._game.typeahead.holds(event)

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
