"""The verdict in tall letters, where there is room for them."""

from itertools import product

from tui.look.inks import Blend, Ink
from tui.widgets.canvas import Canvas

LETTERS = {
    "A": ".###. #...# ##### #...# #...#",
    "C": ".#### #.... #.... #.... .####",
    "D": "####. #...# #...# #...# ####.",
    "E": "##### #.... ####. #.... #####",
    "F": "##### #.... ####. #.... #....",
    "I": "### .#. .#. .#. ###",
    "L": "#.... #.... #.... #.... #####",
    "M": "#...# ##.## #.#.# #...# #...#",
    "O": ".###. #...# #...# #...# .###.",
    "P": "####. #...# ####. #.... #....",
    "R": "####. #...# ####. #..#. #...#",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "V": "#...# #...# #...# .#.#. ..#..",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
}
PIXELS = 5
GRAND, TALL, PLAIN = 8, 5, 2


def banner_height(spare: int) -> int:
    return GRAND if spare >= 2 * GRAND - 2 else TALL if spare >= TALL - 1 else PLAIN


def paint_banner(canvas: Canvas, word: str, reason: str, won: bool) -> None:
    start, end = (Ink.AMBER, Ink.GOOD) if won else (Ink.BAD, Ink.VIOLET)
    if canvas.height < TALL:
        canvas.text(0, 0, " ".join(word.upper()), start, bold=True, align="center")
    else:
        scale = 2 if canvas.height >= GRAND else 1
        rows = [".".join(LETTERS[letter].split()[y] for letter in word.upper()) for y in range(PIXELS)]
        width = len(rows[0]) * scale

        def shade(x: int, y: int) -> Blend | None:
            row = (y - 2 + scale) // scale
            lit = 0 <= row < PIXELS and rows[row][x // scale] == "#"
            return Blend(start, end, x / width) if lit else None

        plate = canvas.sub((canvas.width - width) // 2, scale - 1, width, PIXELS * scale // 2 + 1)
        if canvas.look.has_pixels or scale == 1:
            plate.pixels(shade)
        else:
            for x, y in product(range(width), range(PIXELS)):
                if ink := shade(x, 2 * y):
                    plate.glyphs(x, y, "#", ink, bold=True)
    y = {GRAND: GRAND - 1, TALL: TALL - 1}.get(canvas.height, 1)
    canvas.text(0, y, reason, Ink.BRIGHT, align="center")
