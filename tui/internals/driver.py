"""Textual's terminal driver, with its reading and its job control replaced."""

import codecs
import os
import select
import signal
import termios
from contextlib import suppress
from threading import Event
from typing import Any

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from tui.keys.slow_link import SlowKeys

NOT_UTF8 = "\N{REPLACEMENT CHARACTER}"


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

    def _run_input_thread(self) -> None:
        """Unlike Textual's, it sleeps while no key comes, survives any bytes, and notices a hang-up."""
        parser, keys = XTermParser(), SlowKeys()
        decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        while True:
            parsing = parser._timeout_time is not None
            patience = constants.ESCAPE_DELAY if parsing else keys.patience
            ready, _, _ = select.select([self.fileno, self.exit_event], [], [], patience)
            if self.exit_event.is_set():
                return
            if not ready:
                text = "" if parsing else keys.give_up()
            elif data := self._read():
                text = keys.feed(decode(data))
            else:
                os.kill(os.getpid(), signal.SIGHUP)
                return
            for message in [*(parser.feed(text) if text else ()), *parser.tick()]:
                if not (isinstance(message, events.Key) and message.character == NOT_UTF8):
                    self.process_message(message)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
