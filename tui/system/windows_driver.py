"""Textual's driver for Windows, with its reading replaced.

Textual's own wakes ten times a second, hides errors, and parses keys without the game's reader.
"""

import codecs
import ctypes
import os
import sys
from ctypes.wintypes import DWORD, HANDLE
from threading import Event, Thread
from typing import Any

assert sys.platform == "win32"

from textual import events
from textual.app import App
from textual.drivers import win32
from textual.drivers._writer_thread import WriterThread
from textual.drivers.windows_driver import WindowsDriver
from textual.geometry import Size

from tui.system.windows import DISPLAY, FOREVER, HANG_UP, KEYBOARD, handle_of, kernel

_KEY, _RESIZE = 0x1, 0x4
_MOST_RECORDS = 1024


class _Bell(Event):
    """An event that Windows can wait for, beside the console."""

    def __init__(self) -> None:
        super().__init__()
        self.handle = HANDLE(kernel.CreateEventW(None, True, False, None))

    def set(self) -> None:
        super().set()
        kernel.SetEvent(self.handle)

    def clear(self) -> None:
        super().clear()
        kernel.ResetEvent(self.handle)


class NativeDriver(WindowsDriver):
    exit_event: _Bell

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.exit_event = _Bell()
        # An emoji comes as two records.
        self._decode = codecs.getincrementaldecoder("utf-16-le")(errors="ignore").decode

    def start_application_mode(self) -> None:
        self._restore_console = win32.enable_application_mode()
        assert self._file
        self._writer_thread = WriterThread(self._file)
        self._writer_thread.start()
        # The alternate screen, no cursor, reports of the focus, and no wrapping.
        self.write("\x1b[?1049h\x1b[?25l\x1b[?1004h\x1b[?7l")
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self._send_size()
        self._event_thread = Thread(target=self._run_input_thread, name="textual-input")
        self._event_thread.start()

    def stop_application_mode(self) -> None:
        self.write("\x1b[?7h")
        super().stop_application_mode()

    def close(self) -> None:
        super().close()
        # Reports of the mouse that were not read would be typed at the shell.
        kernel.FlushConsoleInputBuffer(handle_of(KEYBOARD))

    def _run_input_thread(self) -> None:
        raise NotImplementedError

    def _send_size(self) -> None:
        """Reports the window's size. A console's record gives its buffer's, which may be far taller."""
        size = Size(*os.get_terminal_size(DISPLAY))
        self.send_message(events.Resize(size, size))

    def read_input(self, patience: float | None) -> bytes | None:
        """Returns what was typed, no bytes after a silence of `patience`, or None once input has ended."""
        handles = (HANDLE * 2)(self.exit_event.handle, handle_of(KEYBOARD))
        wait = FOREVER if patience is None else DWORD(round(patience * 1000))
        while kernel.WaitForMultipleObjects(len(handles), handles, False, wait) != win32.WAIT_TIMEOUT:
            if self.exit_event.is_set():
                return None
            if typed := self._read_records():
                return typed.encode()
        return b""

    def _read_records(self) -> str:
        records, count = (win32.INPUT_RECORD * _MOST_RECORDS)(), DWORD()
        if not kernel.ReadConsoleInputW(handle_of(KEYBOARD), records, len(records), ctypes.byref(count)):
            os._exit(128 + HANG_UP)  # the console is gone, and every order is in the journal
        read = records[: count.value]
        if any(record.EventType == _RESIZE for record in read):
            self._send_size()
        keys = (record.Event.KeyEvent for record in read if record.EventType == _KEY)
        # Shift and its like come by themselves too, with no character.
        typed = "".join(key.uChar.UnicodeChar for key in keys if key.bKeyDown).replace("\0", "")
        return self._decode(typed.encode("utf-16-le", "surrogatepass"))
