"""The part of the application that screens may use: the settings in force, and the parting words."""

from pathlib import Path
from typing import Any

from saves import folder
from saves.settings import Settings
from tui.internals.bindings import RebindingApp, rebind
from tui.internals.theme import apply_look, terminal_depth
from tui.internals.window import WindowedApp
from tui.keys import IN_FORCE, pressed
from tui.look import Depth, Look
from tui.preferences import Preferences
from tui.system import native
from tui.text.safe_text import escaped
from tui.widgets.live_panel import LivePanel


class BaseApp(WindowedApp, RebindingApp):
    """Keeps the look and the keys of every open screen in step with the settings."""

    def __init__(self, ascii_flag: bool, utf8: bool) -> None:
        super().__init__()
        self.preferences, self.ascii_flag, self._utf8 = Preferences(), ascii_flag, utf8
        self.parting = ""  # for the shell, once a campaign is saved and the game closes
        self.animation_level = "none"
        self._take_keys()
        apply_look(self, self._wanted_look())

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def _wanted_look(self) -> Look:
        """Returns the look to use: by the flag, then the settings, then the terminal and the locale."""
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
            apply_look(self, look)
        for node in nodes:
            if isinstance(node, LivePanel):
                node.redraw()

    def read_about(self, topic: str | None) -> None:
        """Opens the encyclopedia. The help calls this, since the encyclopedia itself imports the help."""
        raise NotImplementedError

    def on_unmount(self) -> None:
        IN_FORCE.clear()


def parting_words(name: str, turn: int, path: Path) -> str:
    """Returns what the shell shows after a campaign closes, with its path if its name would not find it."""
    is_listed = path == folder.path_for(name) and not name.startswith("-")
    command = f"farlanes play {native.quoted(name if is_listed else str(path.absolute()))}"
    way = f"choose Continue on the title screen, or run: {command}" if is_listed else f"run: {command}"
    return f"{escaped(name)} is saved at turn {turn}.\nTo go on, {escaped(way)}\n"
