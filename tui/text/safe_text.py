"""A player's text, made fit for a terminal: on the screens and from the command line alike."""

import json
import re
from functools import lru_cache
from string import ascii_uppercase
from unicodedata import category, combining, normalize

from rich.cells import split_graphemes

from engine.base.field_types import CONTROLS

NAME_ROOM = 24  # cells for a name that shares its row
# Variation selectors, skin tones and Hangul fillers. Terminals disagree on their width, as on a joiner's.
_DISPUTED = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\u115f\u3164\uffa0]")
# They disagree on flags too, so a flag is drawn as its two letters.
_FLAG_LETTERS = {0x1F1E6 + place: letter for place, letter in enumerate(ascii_uppercase)}


def escaped(text: str) -> str:
    """Returns the text with each control character spelt out as an escape."""
    return CONTROLS.sub(lambda match: ascii(match[0])[1:-1], text)


@lru_cache(maxsize=8192)
def cells_of(text: str) -> tuple[str, ...]:
    """Returns one string per cell; the second cell of a wide character is empty. Joined emoji come apart."""
    text = CONTROLS.sub(" ", text)
    if text.isascii():
        return tuple(text)
    text = _DISPUTED.sub("", text).translate(_FLAG_LETTERS)
    if not text.isprintable():
        text = "".join(letter for letter in text if category(letter) != "Cf")
    cells: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        if size:
            cells += [text[start:end], *[""] * (size - 1)]
    return tuple(cells)


def json_escaped(encoded: bytes) -> str:
    """Returns the JSON in ASCII alone, so that it means the same in every locale."""
    return encoded.decode() if encoded.isascii() else json.dumps(json.loads(encoded), separators=(",", ":"))


def drawn(text: str) -> str:
    """Returns the text as it is drawn, which is what `cells_of` measures."""
    return "".join(cells_of(text))


def shortened(text: str, width: int) -> str:
    """Returns the whole characters that fit in `width` cells."""
    cells = cells_of(text)
    halved = len(cells) > width and not cells[width]
    return "".join(cells[: width - halved])


def elided(text: str, width: int) -> str:
    """Cuts the text short with …, so that what follows a long name still shows."""
    return text if len(cells_of(text)) <= width else f"{shortened(text, max(0, width - 1))}…"


def padded(text: str, width: int, fill: str = " ") -> str:
    return drawn(text) + fill * (width - len(cells_of(text)))


def plain(text: str) -> str:
    """Returns the text without capitals or accents, for a search."""
    return "".join(letter for letter in normalize("NFKD", drawn(text).casefold()) if not combining(letter))
