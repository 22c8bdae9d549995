"""Textual's terminal driver, with its reading, its modes and its job control replaced."""

import os
import select
import signal
import termios
from contextlib import suppress
from threading import Event
from typing import Any

from textual import constants
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui.internals.key_reader import KeyReader
from tui.internals.pacing import Pacer
from tui.internals.slow_link import SlowKeys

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


class TerminalDriver(LinuxDriver):
    exit_event: _Bell

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        # The look decides what is drawn, whatever the locale has made of the standard streams.
        self._file = open(2, "w", encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
        self.exit_event = _Bell()
        self._pacer = Pacer(app)
        # No action needs the kitty protocol, and it takes layouts and input methods from the terminal.
        constants.DISABLE_KITTY_KEY = True  # type: ignore[misc]
        signal.signal(signal.SIGTSTP, lambda *_: self._loop.call_soon_threadsafe(self._sleep))
        signal.signal(signal.SIGCONT, signal.SIG_DFL)

    def write(self, data: str) -> None:
        if data not in UNWANTED:
            super().write(data)

    def send_message(self, message: Message) -> None:
        self._loop.call_soon_threadsafe(self._pacer.add, message)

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

    def _run_input_thread(self) -> None:
        """Reads keys. Unlike Textual's, it sleeps while none come, survives any bytes and sees a hang-up."""
        keys, reader = SlowKeys(), KeyReader()
        while True:
            ready, _, _ = select.select([self.fileno, self.exit_event], [], [], keys.patience)
            if self.exit_event.is_set():
                return
            if not ready:
                whole = keys.give_up()
            elif data := self._read():
                whole = keys.feed(data)
            else:
                os.kill(os.getpid(), signal.SIGHUP)
                return
            for key in whole:
                for message in reader.read(key):
                    self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
