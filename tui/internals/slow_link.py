"""Splits what a terminal sends into whole keys, however the link has joined or parted them.

An arrow key is Escape, `[` and `A`. Read apart, those would be three keys with actions of their own.
No action takes Alt, so an Escape that begins no key's code is the Escape key, whatever follows it.
"""

import codecs
import re

ESCAPE = "\x1b"
PASTE_START, PASTE_END = "\x1b[200~", "\x1b[201~"
OLD_MOUSE = "\x1b[M"  # begins a mouse report of three raw bytes, from a terminal that has no other kind
ESCAPE_SECONDS = 0.1
STRAGGLER_SECONDS = 1.0

# What follows the Escape in a whole code, and in the beginning of one.
_REST = re.compile(
    rb"""\[M[^\x1b]{3}                # an old mouse report
       | \[\[[A-E]                    # a function key of the Linux console
       | \[[A-IOPQSZa-d]
       | \[\d+\$                      # a shifted key of rxvt
       | \[[\d<?>][0-?]*\$?[@-~]
       | O\d?[A-FHMP-SXa-dj-y]""",
    re.VERBOSE,
)
_START_OF_REST = re.compile(rb"(\[M[^\x1b]{0,2}|\[\[|\[([\d<?>][0-?]{0,32}\$?)?|O\d?|)\Z")
# What can follow an Escape both as a key of its own and as the beginning of a code.
_AMBIGUOUS = (b"[", b"[[", b"O")
# The codes whose rest is known without their Escape. A player might well type the others.
_LATE_REST = re.compile(rb"\[([\d;]*[A-DFHIOZ~]|<[\d;]+[Mm])|O[A-DFHP-S]")
_START_OF_LATE_REST = re.compile(rb"(\[<?[\d;]{0,32}|O)\Z")


class SlowKeys:
    """Each key that it returns is one character, one code or one whole paste."""

    def __init__(self) -> None:
        self._held = b""
        self._given_up: bytes | None = None  # what followed an Escape that was just taken for the key
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="ignore").decode

    @property
    def patience(self) -> float | None:
        """Returns the seconds of silence after which to call `give_up`, or None for never."""
        if self._given_up is not None:
            return STRAGGLER_SECONDS
        if self._held == ESCAPE.encode():
            return ESCAPE_SECONDS
        # The rest of any longer code is on its way, however long it takes.
        return STRAGGLER_SECONDS if self._held[1:] in _AMBIGUOUS else None

    def feed(self, data: bytes) -> list[str]:
        """Returns the keys that can be acted on now."""
        self._held += data
        if self._given_up is not None:
            rest = self._given_up + self._held
            if _START_OF_LATE_REST.match(rest):
                return []
            # The Escape may have closed a dialog, so the key that it began would go to the wrong place.
            if late := _LATE_REST.match(rest):
                self._held = rest[late.end() :]
            self._given_up = None
        keys: list[str] = []
        while self._held and (length := self._take(keys)):
            self._held = self._held[length:]
        return keys

    def _take(self, keys: list[str]) -> int:
        """Adds what comes first to `keys`. Returns its length in bytes, or 0 if it is not whole yet."""
        held = self._held
        if text := held.partition(ESCAPE.encode())[0]:
            keys += self._decode(text)
            return len(text)
        if held.startswith(PASTE_START.encode()):
            pasted, end, _ = held.partition(PASTE_END.encode())
            if not end:
                return 0
            keys.append(pasted.decode(errors="ignore") + PASTE_END)
            return len(pasted + end)
        if code := _REST.match(held, 1):
            keys.append(held[: code.end()].decode("latin-1"))
            return code.end()
        if _START_OF_REST.match(held, 1):
            return 0
        keys.append(ESCAPE)
        return 1

    def give_up(self) -> list[str]:
        """Returns the keys that the held bytes were, now that nothing has followed them."""
        held, self._held = self._held, b""
        self._given_up = held[1:] if held.startswith(ESCAPE.encode()) else None
        return list(held.decode())
