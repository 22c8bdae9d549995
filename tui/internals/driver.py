"""The system's terminal driver, with the game's own modes and its own reading of keys."""

import sys
from typing import Any

from textual import constants
from textual.app import App
from textual.message import Message

from tui.internals.key_reader import KeyReader
from tui.internals.pacing import Pacer
from tui.internals.slow_link import SlowKeys

if sys.platform == "win32":
    from tui.system.windows_driver import NativeDriver
else:
    from tui.system.posix_driver import NativeDriver

# Textual writes each of these by itself, and the game leaves them out.
UNWANTED = {
    # It cannot read urxvt's mouse reports.
    "\x1b[?1015h",
    "\x1b[?1015l",
    # A terminal that answers this is asked for the mouse in pixels, whose size it may not know.
    "\x1b[?2048$p",
    # This ends the kitty keyboard protocol, which the game never begins.
    "\x1b[<u",
}


class TerminalDriver(NativeDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        # The look decides what is drawn, whatever the locale has made of the standard streams.
        self._file = open(2, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        self._pacer = Pacer(app)
        # No action needs the kitty protocol, and it takes layouts and input methods from the terminal.
        constants.DISABLE_KITTY_KEY = True  # type: ignore[misc]

    def write(self, data: str) -> None:
        if data not in UNWANTED:
            super().write(data)

    def send_message(self, message: Message) -> None:
        self._loop.call_soon_threadsafe(self._pacer.add, message)

    def _run_input_thread(self) -> None:
        """Reads keys. Unlike Textual's, it sleeps while none come, survives any bytes and sees a hang-up."""
        keys, reader = SlowKeys(), KeyReader()
        while (data := self.read_input(keys.patience)) is not None:
            for key in keys.feed(data) if data else keys.give_up():
                for message in reader.read(key):
                    self.process_message(message)
