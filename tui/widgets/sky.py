"""The backdrop of space: far stars and thin dust, the same wherever it is seen from."""

from functools import lru_cache
from math import sin

from textual.geometry import Offset

from tui.look.inks import Blend, Colour, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.stars import variety

PATCH = 24  # columns that hold one far star at most
DUST = 0.03  # of a hue; one shade, since each change of colour has to be sent
SPECKS = (("·", Ink.BORDER), (".", Ink.BORDER), ("·", Ink.FAINT), ("˙", Ink.FAINT), (".", Ink.FAINT))


@lru_cache(maxsize=4096)
def _speck(patch: int, y: int, sparse: bool) -> tuple[int, str, Ink] | None:
    kind, x = divmod(variety(patch, y, patch * y), PATCH)
    return (x, *SPECKS[kind % len(SPECKS)]) if kind % 8 < (2 if sparse else 5) else None


@lru_cache(maxsize=4096)
def _dust(patch: int, y: int) -> list[tuple[int, Colour]]:
    """Returns each column of a patch at which the dust changes, with the colour from there on."""
    changes: list[tuple[int, Colour]] = []
    for column in range(PATCH):
        x = patch * PATCH + column
        cloud = sin(x * 0.047 + 1.5 * sin(y * 0.13) + 2) + sin(y * 0.19 - x * 0.031 + sin(x * 0.09))
        colour = (
            Blend(Ink.PAPER, Ink.VIOLET if cloud > 0 else Ink.BLUE, DUST) if abs(cloud) > 1.1 else Ink.PAPER
        )
        if not changes or changes[-1][1] != colour:
            changes.append((column, colour))
    return changes


def paint_sky(canvas: Canvas, corner: Offset, *, dust: bool = False, sparse: bool = False) -> None:
    """Paints the backdrop. `corner` is the place in the sky of the canvas's top left cell."""
    for y in range(canvas.height):
        for patch in range(corner.x // PATCH, (corner.x + canvas.width) // PATCH + 1):
            left = patch * PATCH - corner.x
            for x, colour in _dust(patch, corner.y + y) if dust and canvas.look.has_pixels else ():
                canvas.glyphs(left + x, y, " " * (PATCH - x), on=colour)
            if speck := _speck(patch, corner.y + y, sparse):
                canvas.glyphs(left + speck[0], y, *speck[1:])


def room_in_sky(canvas: Canvas, width: int, height: int) -> Canvas:
    """Paints the backdrop, and returns a clear space in its middle, of this size or as much as fits."""
    width, height = min(canvas.width, width), min(canvas.height, height)
    room = canvas.sub((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
    paint_sky(canvas, Offset(), dust=canvas.look.has_gradients)
    room.fill(Ink.PAPER)
    return room
