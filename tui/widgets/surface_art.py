"""How each terrain looks: a few characters on a small tile, and pixels on a large one."""

from dataclasses import dataclass
from math import hypot, pi, sin
from zlib import crc32

from engine.base.field_types import COLUMNS, ROWS
from tui.look.inks import Blend, Colour, Ink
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
    terrain: str  # the whole planet's

    def beside(self, across: int, down: int) -> str:
        """Returns the letter of a neighbouring square, or "" beyond the map."""
        row, column = self.square // COLUMNS + down, self.square % COLUMNS + across
        return self.terrain[row * COLUMNS + column] if 0 <= row < ROWS and 0 <= column < COLUMNS else ""

    def scatter(self, count: int, salt: str) -> list[tuple[int, int]]:
        """Returns points that look random and never move."""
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
    """The look of open ground.

    `badge` is two cells that still tell the terrain when a MULE hides the rest.
    """

    badge = ""
    ink: Colour = Ink.SAND
    wash: Colour | None = None  # the ground of a small tile under a MULE
    fade = 0.6  # how far a large picture recedes behind a MULE

    def floor(self, soil: Colour) -> Colour:
        """Returns the ground's colour. An overlay's heat is in the soil, and must show through."""
        return soil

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
        shore = self._channel if self._is_channel(patch) else self._lake
        pixels: Pixels = {
            (x, y): WATER if inland < 0 else GRASS
            for y in range(patch.height)
            for x in range(patch.width)
            if (inland := shore(patch, x + 0.5, y + 0.5)) < 0.9
        }
        ripples = patch.scatter(patch.width * patch.height // 20, "ripple")
        return pixels | {point: Ink.BLUE for point in ripples if pixels.get(point) == WATER}

    def _is_channel(self, patch: Patch) -> bool:
        alone = "~" not in (patch.beside(-1, 0), patch.beside(1, 0))
        return alone and any(patch.beside(0, way) in ("~", "S", "") for way in (-1, 1))

    def _channel(self, patch: Patch, x: float, y: float) -> float:
        """Returns how far inland a point is.

        Where no water lies above or below, the river ends in a round pool.
        """
        # The bends follow the distance down the whole map, so the squares join up.
        downstream = patch.square // COLUMNS + y / patch.height
        middle = patch.width * (0.5 + 0.17 * sin(downstream * pi * 1.2))
        beyond = y - patch.height / 2
        flows_on = patch.beside(0, 1 if beyond > 0 else -1) in ("~", "S", "")
        return hypot(x - middle, 0 if flows_on else beyond * 0.7) - patch.width * 0.25

    def _lake(self, patch: Patch, x: float, y: float) -> float:
        """Returns how far inland a point is.

        Open water fills its square, but for a beach on each dry side.
        """
        across, down = 2 * x / patch.width - 1, 2 * y / patch.height - 1
        if patch.beside(1 if across > 0 else -1, 0) in ("~", ""):
            across = 0
        if patch.beside(0, 1 if down > 0 else -1) in ("~", ""):
            down = 0
        return (hypot(across, down) - 0.8) * patch.height / 2

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        water: Pixels = {point: WATER for point, colour in self.pixels(patch).items() if colour != GRASS}
        paint_pixels(tile, water, ground)
        for y in range(tile.height):
            deep = [x for x in range(tile.width) if (x, 2 * y) in water and (x, 2 * y + 1) in water]
            if deep:
                tile.glyphs(deep[(y + patch.square) % len(deep)], y, "≈", Ink.ICE)


class Cover(Art):
    """The look of flat ground with its own colour and motif, in characters and as sprites in two inks."""

    def __init__(
        self,
        badge: str,
        ink: Ink,
        motif: tuple[str, str],
        sprites: tuple[Sprite, ...],
        second: Ink,
        depth: float,
    ) -> None:
        """Makes the look. `depth` is how strongly the ground takes the ink."""
        self.badge, self.ink, self.second, self.depth = badge, ink, second, depth
        self.motif, self.sprites = motif, sprites

    def floor(self, soil: Colour) -> Colour:
        return Blend(soil, self.ink, self.depth)

    def pixels(self, patch: Patch) -> Pixels:
        pixels: Pixels = {}
        inks: dict[str, Colour] = {"a": Blend(SOIL, self.ink, 0.75), "b": self.second}
        wide = max(len(sprite[0]) for sprite in self.sprites) + 2
        tall = max(map(len, self.sprites)) + 1
        for row, top in enumerate(range(1, patch.height - tall + 2, tall)):
            for column, left in enumerate(range(-((row + patch.square) % 2) * wide // 2, patch.width, wide)):
                sprite = self.sprites[(row + column + patch.square // 2) % len(self.sprites)]
                pixels |= stamp(sprite, inks, left + 1, top)
        return pixels

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        tile.fill(ground)
        for y in range(tile.height - 1):  # the last row is the label's
            row = self.motif[(y + patch.square) % 2] * tile.width
            tile.glyphs(1, y, row[: tile.width - 2], Blend(ground, self.ink, 0.8))


DESERT = Cover("∴∴", Ink.AMBER, ("∴  ", " ∴ "), (("  aab ", "aa  bb"), (" aab  ", "a   bb")), Ink.BROWN, 0.25)
SWAMP = Cover("ψψ", Ink.TEAL, ("ψ_ ", " _ψ"), (("b b", "b b", "aaa"), (" b ", " b ", "aaa")), Ink.GREEN, 0.12)
TUNDRA = Cover("--", Ink.GREY, ("- .", " - "), (("bbb", "   "), ("   ", " aa")), Ink.ICE, 0.15)
GLACIER = Cover(
    "**", Ink.ICE, ("* ╲", "╲* "), (("b   ", " ba ", "  b "), ("  a ", " aaa", "  a ")), Ink.BLUE, 0.35
)
WASTELAND = Cover("××", Ink.RED, ("× ", " ×"), (("a a", " a ", "a a"), ("   ", " b ", "   ")), Ink.GREY, 0.12)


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
        ("rrrrrr", " sdds "),
    )

    def pixels(self, patch: Patch) -> Pixels:
        floor = patch.height - 2
        fitting = (s for s in self.SPRITES if len(s[0]) <= patch.width and len(s) <= floor)
        sprite = next(fitting, self.SPRITES[-1])
        return stamp(sprite, self.INKS, (patch.width - len(sprite[0])) // 2, floor - len(sprite))

    def sketch(self, tile: Canvas, patch: Patch, ground: Colour) -> None:
        paint_pixels(tile, self.pixels(patch), ground)


ARTS = {".": Art(), "~": River(), "1": Mountain(1), "2": Mountain(2), "3": Mountain(3), "S": Town()}
ARTS |= {":": DESERT, "%": SWAMP, "-": TUNDRA, "#": GLACIER, "x": WASTELAND}


def art_of(letter: str) -> Art:
    return ARTS.get(letter) or Unfamiliar(letter)
