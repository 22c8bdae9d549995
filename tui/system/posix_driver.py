"""Textual's driver for Linux and macOS, with its reading and its job control replaced."""

import os
import select
import signal
import sys
from contextlib import suppress
from threading import Event
from typing import Any

assert sys.platform != "win32"

import termios

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver


class _Bell(Event):
    """An event that `select` can wait for."""

    def __init__(self) -> None:
        super().__init__()
        self._heard, self._rung = os.pipe()

    def fileno(self) -> int:
        return self._heard

    def set(self) -> None:
        super().set()
        os.write(self._rung, b".")

    def clear(self) -> None:
        super().clear()
        os.read(self._heard, 1)


class NativeDriver(LinuxDriver):
    exit_event: _Bell

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.exit_event = _Bell()
        signal.signal(signal.SIGTSTP, lambda *_: self._loop.call_soon_threadsafe(self._sleep))
        signal.signal(signal.SIGCONT, signal.SIG_DFL)

    def _sleep(self) -> None:
        """Hands the terminal to the shell until `fg`.

        Textual would use SIGSTOP, and so stop for good under `ssh -t` or tmux, where there is no shell
        to wake it. The system ignores SIGTSTP there.
        """
        self.suspend_application_mode()
        # A stopped process runs no handler, and has no terminal to restore.
        numbers = (signal.SIGTSTP, signal.SIGTERM, signal.SIGHUP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in numbers}
        os.killpg(0, signal.SIGTSTP)
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # after `bg`, this stops again until `fg`
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self.resume_application_mode()

    def read_input(self, patience: float | None) -> bytes | None:
        """Returns what was typed, no bytes after a silence of `patience`, or None once input has ended."""
        ready, _, _ = select.select([self.fileno, self.exit_event], [], [], patience)
        if self.exit_event.is_set():
            return None
        if not ready:
            return b""
        with suppress(OSError):
            if data := os.read(self.fileno, 4096):
                return data
        os.kill(os.getpid(), signal.SIGHUP)
        return None
