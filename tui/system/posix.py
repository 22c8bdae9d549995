"""The terminal, its shell and its signals on Linux and macOS."""

import locale
import os
import shlex
import signal
import sys
from contextlib import suppress

assert sys.platform != "win32"

import termios

KEYBOARD = 0
ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
HANG_UP: int = signal.SIGHUP
MOST_WORKERS = sys.maxsize


def speaks_utf8() -> bool:
    """Returns whether the locale that the player chose is UTF-8. One that is not installed counts as C."""
    # In the C locale Python turns on its UTF-8 mode, and sets LC_CTYPE to one of these (PEP 538 and 540).
    coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in ("C.UTF-8", "C.utf8", "UTF-8")
    return not coerced and locale.getencoding().upper() == "UTF-8"


def is_terminal(descriptor: int) -> bool:
    return os.isatty(descriptor)


def colour_system(detected: str | None) -> str | None:
    return detected


def quoted(word: str) -> str:
    return shlex.quote(word)


class Terminal:
    """The terminal as the shell left it. Make it in the main thread."""

    def __init__(self) -> None:
        self._modes = termios.tcgetattr(KEYBOARD)
        self._signals, wakeup = os.pipe()
        os.set_blocking(wakeup, False)
        # Python's own handlers wait for the main thread. The wake-up pipe does not.
        signal.set_wakeup_fd(wakeup)
        for number in ENDING_SIGNALS:
            signal.signal(number, lambda *_: None)

    def wait_for_end(self) -> int:
        """Sleeps until a signal ends the game, and returns its number."""
        while (number := os.read(self._signals, 1)[0]) not in ENDING_SIGNALS:
            pass
        return number

    def hand_back(self, display: int, words: str) -> None:
        """Restores the modes, writes the last words, and drops the keys that were not read."""
        # In the background, touching the terminal would stop the process short of its exit.
        with suppress(OSError):
            if os.tcgetpgrp(KEYBOARD) != os.getpgrp():
                return
        with suppress(termios.error):
            termios.tcsetattr(KEYBOARD, termios.TCSANOW, self._modes)
            os.write(display, os.fsencode(words))
            termios.tcflush(KEYBOARD, termios.TCIFLUSH)
