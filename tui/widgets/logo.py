"""The title picture: the game's name over stars, lanes and the limb of a planet."""

from hashlib import blake2b
from itertools import pairwise
from math import hypot, sin, sqrt

from tui.look.inks import Blend, Colour, Ink
from tui.widgets.canvas import Canvas

LETTERS = {
    "F": (".#######", "########", "##......", "######..", "######..", "##......", "##......", "##......"),
    "A": ("..####..", ".######.", "##....##", "##....##", "########", "########", "##....##", "##....##"),
    "R": ("#######.", "########", "##....##", "##....##", "#######.", "######..", "##...##.", "##....##"),
    "L": ("##.....", "##.....", "##.....", "##.....", "##.....", "##.....", "#######", ".######"),
    "N": ("##....##", "###...##", "####..##", "#####.##", "##.#####", "##..####", "##...###", "##....##"),
    "E": (".#######", "########", "##......", "######..", "######..", "##......", "########", ".#######"),
    "S": (".#######", "########", "##......", "#######.", ".#######", "......##", "########", "#######."),
}
GRADIENT = (Ink.TEAL, Ink.CYAN, Ink.BLUE, Ink.VIOLET, Ink.PINK)
# Stars joined by lanes, placed in hundredths of the picture.
ROUTES = (
    ((3, 42, Ink.ICE), (13, 54, Ink.AMBER), (6, 70, Ink.RED), (19, 82, Ink.CYAN)),
    ((97, 38, Ink.ORANGE), (92, 58, Ink.ICE), (83, 47, Ink.VIOLET)),
)
TAGLINE = "One star. A hundred lanes. Your empire."
DOUBLE_AT = 160, 40  # the least columns and rows for letters of twice the size


def _stars(canvas: Canvas) -> None:
    kinds = (("·", Ink.BORDER), ("·", Ink.FAINT), (".", Ink.FAINT), ("·", Ink.DIM), (".", Ink.BORDER))
    for star in range(canvas.width * canvas.height // 26):
        x, y, kind = blake2b(str(star).encode(), digest_size=3).digest()
        glyph, ink = ("+", Ink.DIM) if kind < 12 else kinds[kind % len(kinds)]
        canvas.glyphs(x * canvas.width // 256, y * canvas.height // 256, glyph, ink)


def _lanes(canvas: Canvas) -> None:
    for route in ROUTES:
        stops = [(x * canvas.width // 100, y * canvas.height // 100, ink) for x, y, ink in route]
        for (x1, y1, _), (x2, y2, _) in pairwise(stops):
            steps = max(abs(x2 - x1), abs(y2 - y1))
            for step in range(1, steps):
                y, third = divmod(round(3 * (y1 + (y2 - y1) * step / steps)) + 1, 3)
                canvas.glyphs(round(x1 + (x2 - x1) * step / steps), y, "˙·."[third], Ink.FOCUS)
        for x, y, ink in stops:
            canvas.glyphs(x, y, "★" if canvas.look.ascii else "✦", ink, bold=True)


def _planet(canvas: Canvas) -> None:
    radius = canvas.width * 0.55
    centre_x, centre_y = canvas.width * 0.95, canvas.height * 1.5 + radius

    def is_land(x: int, y: int) -> bool:
        return sin(x * 0.23 + 2 * sin(y * 0.45)) + sin(y * 0.6 + x * 0.11 + sin(x * 0.4)) > 0.7

    def shade(x: int, y: int) -> Colour | None:
        depth = radius - hypot(x - centre_x, y - centre_y)
        if depth < -1:
            return None
        if depth < 0:
            return Blend(Ink.PAPER, Ink.CYAN, round(1 + depth, 1) * 0.9)
        ground = Blend(Ink.TEAL if is_land(x, y) else Ink.BLUE, Ink.ICE, round(max(0, 1 - depth / 2.5), 1))
        return Blend(ground, Ink.PAPER, round(min(0.85, depth / (canvas.height * 0.62)), 2))

    if canvas.look.has_pixels:
        canvas.pixels(shade)
        return
    for x in range(canvas.width):
        if abs(x - centre_x) < radius:
            limb, third = divmod(int(1.5 * (centre_y - sqrt(radius**2 - (x - centre_x) ** 2))), 3)
            canvas.glyphs(x, limb, "'-."[third], Ink.CYAN, bold=True)
            for y in range(limb + 1, canvas.height):
                sea = "~" if (x + 2 * y) % 4 < 2 else " "
                canvas.glyphs(x, y, *(("#", Ink.TEAL) if is_land(x, 2 * y) else (sea, Ink.BLUE)))


def _name(canvas: Canvas, top: int) -> int:
    gap = ".." if canvas.width >= 96 else "."
    rows = [gap.join(LETTERS[letter][y] for letter in "FARLANES") for y in range(8)]
    scale = 2 if canvas.width >= DOUBLE_AT[0] and canvas.height >= DOUBLE_AT[1] else 1
    rows = ["".join(dot * scale for dot in row) for row in rows for _ in range(scale)]
    width = len(rows[0])

    def shade(x: int, y: int) -> Colour | None:
        if rows[y][x] != "#":
            return None
        stop, along = divmod(x * (len(GRADIENT) - 1), width)
        shine = max(0, 3 - y / scale) / 8
        return Blend(Blend(GRADIENT[stop], GRADIENT[stop + 1], along / width), Ink.BRIGHT, shine)

    plate = canvas.sub((canvas.width - width) // 2, top, width, len(rows) // 2)
    plate.fill()
    plate.pixels(shade)
    return top + plate.height


def paint_logo(canvas: Canvas) -> int:
    """Paints the whole canvas, and returns the row at which a menu can begin."""
    _stars(canvas)
    _lanes(canvas)
    y = _name(canvas, canvas.height // 4 - 3)
    canvas.text(0, y + 1, f"  {TAGLINE}  ", Ink.DIM, align="center")
    _planet(canvas)
    return y + 3
