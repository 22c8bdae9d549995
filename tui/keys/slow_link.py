"""Puts together again the keys that a slow link delivers in pieces.

An arrow key is Escape, `[` and `A`. Read apart, those would be three keys with actions of their own.
"""

import re

ESCAPE = "\x1b"
ESCAPE_KEY = "\x1b[27u"  # says "the Escape key" and cannot begin anything else
ESCAPE_SECONDS = 0.1
STRAGGLER_SECONDS = 1.0

_UNFINISHED = re.compile(r"\x1b(\[[0-?]{0,32}\$?|O)?\Z")
_TAIL = re.compile(r"\[([\d;]*[A-DFHIOZ~]|[\d;:]+u|<[\d;]+[Mm])|O[A-DFHP-S]")
_START_OF_TAIL = re.compile(r"(\[<?[\d;:]{0,32}|O)\Z")


class SlowKeys:
    def __init__(self) -> None:
        self._held = ""
        self._after_escape = False

    @property
    def patience(self) -> float | None:
        """The seconds of silence after which to call `give_up`; None for never."""
        if self._held == ESCAPE:
            return ESCAPE_SECONDS
        if self._held.startswith(ESCAPE):
            return None  # no key ends here, so the rest is on its way however long it takes
        return STRAGGLER_SECONDS if self._held or self._after_escape else None

    def feed(self, text: str) -> str:
        """What can be acted on now."""
        text, self._held = self._held + text, ""
        if self._after_escape:
            if _START_OF_TAIL.match(text):
                self._held = text
                return ""
            self._after_escape = False
            # The Escape may have closed a dialog, so the key that it began would go to the wrong place.
            if tail := _TAIL.match(text):
                text = text[tail.end() :]
        if unfinished := _UNFINISHED.search(text):
            text, self._held = text[: unfinished.start()], unfinished[0]
        return text

    def give_up(self) -> str:
        """What the held text meant, now that nothing has followed it."""
        held, self._held = self._held, ""
        self._after_escape = held == ESCAPE
        return ESCAPE_KEY if held == ESCAPE else held
