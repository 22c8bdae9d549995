"""How each terrain looks: a few characters on a small tile, and pixels on a large one."""

from dataclasses import dataclass
from math import pi, sin
from zlib import crc32

from engine.kinds import COLUMNS
from tui.theme import Blend, Colour, Ink
from tui.widgets.canvas import Canvas

SOIL = Ink.SAND.tint
WATER = Blend(Ink.BLUE.tint, Ink.BLUE, 0.4)
GRASS = Blend(SOIL, Ink.GREEN, 0.4)
STONE = Blend(SOIL, Ink.SAND, 0.25)
SHADOW = Blend(SOIL, Ink.BROWN, 0.5)

Sprite = tuple[str, ...]
Pixels = dict[tuple[int, int], Colour]


@dataclass(frozen=True)
class Patch:
    """One square's ground, measured in pixels."""

    square: int
    width: int
    height: int

    def scatter(self, count: int, salt: str) -> list[tuple[int, int]]:
        """Points that look random and never move."""
        rolls = (crc32(f"{salt}{n * 7919}{self.square}".encode()) for n in range(count))
        return [(roll % 251 % self.width, roll % 241 % self.height) for roll in rolls]


def stamp(sprite: Sprite, inks: dict[str, Colour], left: int, top: int) -> Pixels:
    return {
        (left + x, top + y): inks[letter]
        for y, row in enumerate(sprite)
        for x, letter in enumerate(row)
        if letter in inks
    }


def paint_pixels(canvas: Canvas, pixels: Pixels, ground: Colour) -> None:
    canvas.pixels(lambda x, y: pixels.get((x, y), ground))


class Art:
    """Open ground. `badge` is two cells that still tell the terrain when a MULE hides the rest."""

    badge = ""
    ink: Colour = Ink.SAND
    wash: Colour | None = None  # the ground of a small tile under a MULE
    fade = 0.6  # how far a large picture recedes behind a MULE

    def pixels(self, patch: Patch) -> Pixels:
        area = patch.width * patch.height
        pixels: Pixels = dict.fromkeys(patch.scatter(area // 36, "stone"), STONE)
        for x, y in patch.scatter(area // 80, "grass"):
            pixels |= stamp(("g g", " g ") if area > 150 else ("gg",), {"g": GRASS}, x - 1, y)
        return pixels

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        tile.fill(ground)
        for glyph, ink in (("·", Ink.FAINT), ('"', GRASS)):
            for x, y in patch.scatter(1, glyph):
                tile.glyphs(x, y // 2, glyph, ink)


class Unfamiliar(Art):
    """A terrain with no picture of its own is a field of its letter."""

    def __init__(self, letter: str) -> None:
        self.badge = letter

    def pixels(self, patch: Patch) -> Pixels:
        stride = 3 + ord(self.badge) % 4
        return {
            (x, y): STONE for x in range(patch.width) for y in range(patch.height) if (x + y) % stride == 0
        }

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        tile.fill(ground)
        tile.text(0, tile.height // 2, " ".join(self.badge * 2), self.ink, align="center")


class River(Art):
    badge = "≈≈"
    ink = Ink.ICE
    wash = Blend(Ink.BLUE.tint, Ink.BLUE, 0.2)
    fade = 0.15

    def pixels(self, patch: Patch) -> Pixels:
        pixels: Pixels = {}
        for y in range(patch.height):
            # The bends follow the distance down the whole map, so the squares join up.
            downstream = patch.square // COLUMNS + (y + 0.5) / patch.height
            middle = patch.width * (0.5 + 0.17 * sin(downstream * pi * 1.2))
            for x in range(patch.width):
                inland = abs(x + 0.5 - middle) - patch.width * 0.25
                if inland < 0.9:
                    pixels[x, y] = WATER if inland < 0 else GRASS
        ripples = patch.scatter(patch.width * patch.height // 20, "ripple")
        return pixels | {point: Ink.BLUE for point in ripples if pixels.get(point) == WATER}

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        water: Pixels = {point: WATER for point, colour in self.pixels(patch).items() if colour != GRASS}
        paint_pixels(tile, water, ground)
        for y in range(tile.height):
            deep = [x for x in range(tile.width) if (x, 2 * y) in water and (x, 2 * y + 1) in water]
            if deep:
                tile.glyphs(deep[(y + patch.square) % len(deep)], y, "≈", Ink.ICE)


class Mountain(Art):
    # Each peak's place across the tile, its summit and its foot, as shares of the tile; the farthest first.
    RANGES = (
        ((0.5, 0.2, 0.75),),
        ((0.25, 0.1, 0.7), (0.75, 0.3, 0.8)),
        ((0.5, 0.1, 0.55), (0.2, 0.35, 0.8), (0.8, 0.35, 0.8)),
    )

    def __init__(self, peaks: int) -> None:
        self.peaks = peaks
        self.badge = f"▲{peaks}"

    def pixels(self, patch: Patch) -> Pixels:
        pixels: Pixels = {}
        for across, summit, foot in self.RANGES[self.peaks - 1]:
            middle, top = round(across * (patch.width - 1)), round(summit * patch.height)
            rise = round(foot * patch.height) - top
            room = min(middle, patch.width - 1 - middle)
            for down in range(rise):
                reach = min(down, round(room * (down + 1) / rise + 0.3))
                for aside in range(-reach, reach + 1):
                    snowy = down + aside % 2 < rise * 0.42
                    lit, shaded = (Ink.BRIGHT, Ink.GREY) if snowy else (Ink.BROWN, SHADOW)
                    pixels[middle + aside, top + down] = lit if aside <= 0 else shaded
        return pixels

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        tile.fill(ground)
        left, y = tile.width // 2 - 1, (tile.height - 1) // 2
        for x, lift in (((0, 0),), ((-1, 0), (1, 0)), ((0, 1), (-1, 0), (1, 0)))[self.peaks - 1]:
            tile.glyphs(left + x, y - lift, "╱╲", Ink.BRIGHT if lift else Ink.SAND, bold=True)


class Town(Art):
    """The Store. Its sign is lettered by whoever draws the tile."""

    INKS: dict[str, Colour] = {"r": Ink.RED, "w": Ink.BRIGHT, "s": Ink.SAND, "d": Ink.PAPER, "l": Ink.CYAN}
    SPRITES: tuple[Sprite, ...] = (
        (
            "      wrr     ",
            "      wr      ",
            "      w       ",
            "   rrrrrrrr   ",
            " rrrrrrrrrrrr ",
            "rwwrrwwrrwwrrw",
            " ssssssssssss ",
            " sllssddsslls ",
            " sllssddsslls ",
            " sssssddsssss ",
            " sssssddsssss ",
        ),
        ("  rrrr  ", " rrrrrr ", "rwrwrwrw", " ssssss ", " lsddsl ", " ssddss "),
        (" rrrr ", "rrrrrr", " sdds ", " sdds "),
    )

    def pixels(self, patch: Patch) -> Pixels:
        floor = patch.height - 2
        fitting = (s for s in self.SPRITES if len(s[0]) <= patch.width and len(s) <= floor)
        sprite = next(fitting, self.SPRITES[-1])
        return stamp(sprite, self.INKS, (patch.width - len(sprite[0])) // 2, floor - len(sprite))

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        paint_pixels(tile, self.pixels(patch), ground)


ARTS = {".": Art(), "~": River(), "1": Mountain(1), "2": Mountain(2), "3": Mountain(3), "S": Town()}


def art_of(letter: str) -> Art:
    return ARTS.get(letter) or Unfamiliar(letter)
