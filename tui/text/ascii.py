"""The ASCII character that stands in for each glyph, cell for cell, where a terminal shows nothing else."""

import codecs
import re
import sys
from functools import lru_cache
from io import TextIOWrapper
from unicodedata import normalize

from tui.text.safe_text import cells_of

# A Braille cell is a grid of dots, two across and four down.
BRAILLE = 0x2800
DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, then row

UNKNOWN = "?"
SEPARATOR = re.compile("(?<! ) · (?! )")  # between phrases, where a full stop would mislead
_FOREIGN = re.compile(r"[^\x00-\x7f]+")
# Glyphs, and under each its stand-in. A `Span` may name another, where this one would be mistaken.
_ROWS = (
    # Frames and rules
    ("─━═│┃┄╌┊┆╵╸╺╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝║╱╲",
     "-==|#-.:!'--..`'+++++++++####++++|/\\"),
    # Bars, sparklines and scrollbars
    ("█▉▊▋▌▍▎▏▐■□▁▂▃▄▅▆▇▔",
     "####||||##o_.--~\"^-"),
    # Heat
    ("░▒▓",
     ":+%"),
    # The corners of small pictures
    ("▀▗▖▝▘▛▜▙▞▚",
     "\"..`'/\\>/\\"),
    # Arrows and pointers
    ("←→↑↓↖↙↗↘↕↻▸◂▾▲▼▴△▵►▻«»⏎",
     "<>^v<<>>|R><v^v^^^>><><"),
    # Prose and arithmetic
    ("·∙˙…×÷−–—±≈≡‘’“”„°¬",
     "..'.x/---~~=''\"\"\"'-"),
    # Marks
    ("●○•▪◆◇◉◎★✦♥✓⌂†‼☻✚◐◈▣◧⊗",
     "Oo*,*o@O*+++@+X@+DGHLX"),
    # Terrain, and what befalls a planet
    ("∴ψ☼ж↯✶☢☠♨≋",
     ":Y*%Z@&X^="),
    # Foods
    ("♞§¤∝Ω∩◗♠♣◓◒∪◘¡",
     "hS%<AnDV&mUuBi"),
    # Letters that are no plain letter with an accent
    ("ßÆæØøŒœÐðĐđÞþŁłı",
     "sAaOoOoDdDdTtLli"),
)  # fmt: skip
STAND_INS = {glyph: plain for row in _ROWS for glyph, plain in zip(*row, strict=True)}


def _stroke(bits: int) -> str:
    """Returns the character most like a line through these braille dots."""
    left, right = ([row for row, dot in enumerate(column) if bits & dot] for column in DOTS)
    rows = left + right
    if not rows:
        return " "
    if max(rows) - min(rows) < 2:
        return "'--._"[(min(rows) + max(rows) + 2) * 5 // 10] if max(rows) else '"'
    fall = left and right and sum(right) / len(right) - sum(left) / len(left)
    return "|" if not fall else "\\" if fall > 0 else "/"


@lru_cache(maxsize=1024)
def stand_in(cell: str) -> str:
    """Returns the ASCII for one cell.

    A letter loses its accents, and both halves of a wide one are unknown.
    """
    if not cell:
        return UNKNOWN
    if 0 <= (bits := ord(cell[0]) - BRAILLE) < 256:
        return _stroke(bits)
    bare = STAND_INS.get(cell[0]) or normalize("NFKD", cell)[0]
    return bare if bare.isascii() else STAND_INS.get(bare, UNKNOWN)


def in_ascii(text: str) -> str:
    """Returns the text in ASCII, as wide as it was. Control characters stay, so that lines and colours do."""
    if text.isascii():
        return text
    return _FOREIGN.sub(lambda run: "".join(map(stand_in, cells_of(run[0]))), SEPARATOR.sub(" | ", text))


class _Encoder(codecs.IncrementalEncoder):
    def encode(self, input: str, final: bool = False) -> bytes:
        return in_ascii(input).encode("ascii")


def print_in_ascii() -> None:
    """Makes the process's own output and errors ASCII from now on."""
    # Click swaps a stream whose encoding is called ASCII for one in UTF-8, so this has a name of its own.
    plain = codecs.lookup("ascii")
    codec = codecs.CodecInfo(plain.encode, plain.decode, incrementalencoder=_Encoder, name="stand_ins")
    codecs.register({codec.name: codec}.get)
    for stream in (sys.__stdout__, sys.__stderr__):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=codec.name)
