"""Ends the game from outside its event loop: on a signal, a hang-up or an internal error.

The loop cannot be asked, since a terminal that has stopped reading blocks it. Nor need it be:
every order is in the journal already.
"""

import os
import platform
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from platformdirs import user_log_path

from engine.version import VERSION
from tui.system import native

DISPLAY = 2  # Textual draws on standard error
PATIENCE = 0.5  # seconds, for a terminal to take the last words
# Undoes synchronised output, mouse and focus reports, bracketed paste and the alternate screen,
# then brings back wrapping, the cursor and plain colours.
RESTORE = (
    "".join(f"\x1b[?{mode}l" for mode in (2026, 1000, 1003, 1006, 1004, 2004))
    + "\x1b[?1049l\x1b[?7h\x1b[?25h\x1b[0m"
)


class EmergencyExit:
    """The way out on a signal or an error. Make it in the main thread, before the terminal's modes change."""

    def __init__(self) -> None:
        self._terminal = native.Terminal()
        self._ending = threading.Lock()
        self.farewell: Callable[[], str] = str  # said when a signal ends the game
        threading.excepthook = lambda failure: self.fail(failure.exc_value or failure.exc_type())
        threading.Thread(target=self._watch, name="lifeline", daemon=True).start()

    def _watch(self) -> None:
        number = self._terminal.wait_for_end()
        self._ending.acquire()
        self._leave(128 + number, self.farewell())

    def fail(self, error: BaseException) -> NoReturn:
        """Ends the game with a message about the error. Any thread may call it."""
        self._ending.acquire()
        if not native.is_terminal(DISPLAY):
            # Drawing on a terminal that has hung up is no fault of the game's.
            self._leave(128 + native.HANG_UP)
        self._leave(1, error_report(error))

    def _leave(self, status: int, words: str = "") -> NoReturn:
        try:
            restoring = threading.Thread(target=self._restore, args=(words,), daemon=True)
            restoring.start()
            restoring.join(PATIENCE)
        finally:
            os._exit(status)

    def _restore(self, words: str) -> None:
        with suppress(OSError):
            # Whatever Textual still draws must not land on the shell's screen.
            display = os.dup(DISPLAY)
            os.dup2(os.open(os.devnull, os.O_WRONLY), DISPLAY)
            self._terminal.hand_back(display, RESTORE + words)


def error_report(error: BaseException) -> str:
    """Logs an internal error, and says where."""
    try:
        details = f"The details are in {_write_log(error)}"
    except OSError as problem:
        details = f"Its log could not be written: {problem}"
    return f"Farlanes stopped on an internal error. Your campaign is kept.\n{details}\n"


def _write_log(error: BaseException) -> Path:
    from importlib.metadata import version  # slow to import

    home = os.environ.get("FARLANES_HOME")
    folder = Path(home).expanduser() / "logs" if home else user_log_path("farlanes", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"error-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.log"
    versions = f"farlanes {VERSION}, textual {version('textual')}"
    heading = f"{versions}, Python {platform.python_version()}, {platform.platform()}\n\n"
    path.write_text(heading + "".join(traceback.format_exception(error)), "utf-8", "backslashreplace")
    return path
