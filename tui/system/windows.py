"""The console, its shells and its closing on Windows."""

import ctypes
import re
import signal
import sys
import time
from ctypes.wintypes import BOOL, DWORD, HANDLE

assert sys.platform == "win32"

import msvcrt

from saves.system import ending_event

KEYBOARD, DISPLAY = 0, 2
HANG_UP = 1  # the number of SIGHUP elsewhere, so that the exit status is the same
MOST_WORKERS = 61  # a process pool cannot wait for more
FOREVER = DWORD(0xFFFFFFFF)
_CTRL_C, _CTRL_BREAK = 0, 1
_OBEYS_CODES = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_GRACE = 4.0  # seconds, of the five that Windows gives a process whose console has closed

kernel = ctypes.WinDLL("kernel32")
kernel.CreateEventW.restype = HANDLE


def handle_of(descriptor: int) -> HANDLE:
    return HANDLE(msvcrt.get_osfhandle(descriptor))


def _mode_of(descriptor: int) -> int | None:
    mode = DWORD()
    return mode.value if kernel.GetConsoleMode(handle_of(descriptor), ctypes.byref(mode)) else None


def speaks_utf8() -> bool:
    """Returns whether the output takes any character. A console does, and a pipe has the code page."""
    return sys.__stdout__ is not None and sys.__stdout__.encoding.lower() in ("utf-8", "cp65001")


def is_terminal(descriptor: int) -> bool:
    """Returns whether this is a console. `os.isatty` says so of NUL too."""
    try:
        return _mode_of(descriptor) is not None
    except OSError:
        return False


def colour_system(detected: str | None) -> str | None:
    """Ignores Rich, which looks before escape codes are turned on and so finds a console of 16 colours."""
    return "truecolor"


def quoted(word: str) -> str:
    """Returns the word in the quotes that both cmd and PowerShell know."""
    return word if re.fullmatch(r"[\w.:\\-]+", word) else '"' + word.replace('"', '""') + '"'


class Terminal:
    """The console as the shell left it."""

    def __init__(self) -> None:
        self._keyboard_mode, self._display_mode = _mode_of(KEYBOARD) or 0, _mode_of(DISPLAY) or 0
        self._ending = HANDLE(ending_event())
        self._number: int = signal.SIGTERM  # unless the console sets the event, another game has
        self._handler = ctypes.WINFUNCTYPE(BOOL, DWORD)(self._hear)
        kernel.SetConsoleCtrlHandler(self._handler, True)

    def _hear(self, event: int) -> bool:
        """Runs in a thread of the console's. Windows may end the process as soon as this returns."""
        self._number = signal.SIGINT if event in (_CTRL_C, _CTRL_BREAK) else HANG_UP
        kernel.SetEvent(self._ending)
        time.sleep(_GRACE)
        return True

    def wait_for_end(self) -> int:
        """Sleeps until the game must end, and returns the number of the signal that would say so."""
        if kernel.WaitForSingleObject(self._ending, FOREVER):
            raise ctypes.WinError()
        return self._number

    def hand_back(self, display: int, words: str) -> None:
        """Writes the last words, restores the modes, and drops the keys that were not read."""
        kernel.SetConsoleMode(handle_of(display), self._display_mode | _OBEYS_CODES)
        with open(display, "w", encoding="utf-8", errors="replace", closefd=False) as console:
            console.write(words)
        kernel.SetConsoleMode(handle_of(display), self._display_mode)
        kernel.SetConsoleMode(handle_of(KEYBOARD), self._keyboard_mode)
        kernel.FlushConsoleInputBuffer(handle_of(KEYBOARD))
