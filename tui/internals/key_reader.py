"""Turns whole keys and the terminal's reports into Textual's events."""

from textual import events
from textual._xterm_parser import _MAX_SEQUENCE_SEARCH_THRESHOLD, XTermParser
from textual.message import Message

from tui.internals.slow_link import ESCAPE, OLD_MOUSE, PASTE_END, PASTE_START

# An old mouse report adds 32 to each of its numbers, and gives any button's release as button 3.
_OLD_OFFSET, _RELEASE = 32, 3
_MOVE_OR_WHEEL = 32 | 64


class KeyReader:
    """Drops a code that it does not know. Textual would type each of its characters as a key."""

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._button = 0

    def read(self, key: str) -> list[Message]:
        if key == ESCAPE:
            return [events.Key("escape", ESCAPE)]
        if key.startswith(PASTE_START):
            text = key.removeprefix(PASTE_START).removesuffix(PASTE_END)
            return [events.Paste(text)] if text else []
        if key.startswith(OLD_MOUSE):
            key = self._modern_mouse(key)
        if len(key) > _MAX_SEQUENCE_SEARCH_THRESHOLD:
            return []
        messages = list(self._parser.feed(key))
        if self._parser._timeout_time is not None:  # it is waiting for more of a code that is whole
            self._parser = XTermParser()
        return messages

    def _modern_mouse(self, report: str) -> str:
        button, x, y = (max(0, ord(each) - _OLD_OFFSET) for each in report.removeprefix(OLD_MOUSE))
        if not button & _MOVE_OR_WHEEL:
            if button & _RELEASE == _RELEASE:
                return f"\x1b[<{self._button};{x};{y}m"
            self._button = button
        return f"\x1b[<{button};{x};{y}M"
