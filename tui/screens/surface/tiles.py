"""The grid: each square's ground, frame, MULE and label."""

from collections.abc import Iterator

from engine.base.field_types import COLUMNS, ROWS
from engine.surface.grid import SQUARES, STORE
from tui.look import Depth, Look
from tui.look.inks import Blend, Colour, Ink
from tui.look.themes import THEMES
from tui.screens.surface.ascii_art import draw_ground, draw_mule
from tui.screens.surface.events import crater_pixels, letter_sign, sign_on, sign_pixels, sketch_crater
from tui.screens.surface.heat import COLD, glow, glows, shade
from tui.screens.surface.land import Land
from tui.screens.surface.mule import mule_pixels, sketch_mule
from tui.screens.surface.overlays import Mark
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of
from tui.widgets.surface_art import SOIL, Patch, Pixels, art_of, paint_pixels

# In cells. A tile smaller than this is drawn in characters.
PIXEL_WIDTH, PIXEL_HEIGHT = 9, 5
# Pixels are square, so a tile stays close to twice as wide as it is tall.
WIDEST, TALLEST = 2.4, 0.67
NARROWEST = 6  # for a MULE in its frame, however low the tile
DARKER_SOIL = Blend(SOIL, Ink.PAPER, 0.16)
MOST_HEAT = 0.5
STRUCK_HEAT = 0.18
SIGN = Span("STORE", Ink.AMBER, bold=True)


def tiles(canvas: Canvas) -> Iterator[tuple[int, Canvas]]:
    """Yields each square's part of the canvas, as large as fits."""
    width, height = canvas.width // COLUMNS, canvas.height // ROWS
    width, height = min(width, max(NARROWEST, int(height * WIDEST))), min(height, int(width * TALLEST))
    left, top = (canvas.width - width * COLUMNS) // 2, (canvas.height - height * ROWS) // 2
    for square in SQUARES:
        row, column = divmod(square, COLUMNS)
        yield square, canvas.sub(left + column * width, top + row * height, width, height)


def is_large(tile: Canvas) -> bool:
    return tile.width >= PIXEL_WIDTH and tile.height >= PIXEL_HEIGHT


def paint_tile(tile: Canvas, land: Land, square: int, mark: Mark | None, selected: bool) -> None:
    ground: Colour = DARKER_SOIL if square % 2 else SOIL
    # Among 16 colours there is no shade between bare ground and a flood.
    if mark and mark.heat and mark.label.ink and tile.look.depth is not Depth.FEW:
        ground = Blend(ground, mark.label.ink, mark.heat * MOST_HEAT)
    if sign := sign_on(land, square):
        ground = Blend(ground, sign.ink, STRUCK_HEAT)
    ground = art_of(land.site.terrain[square]).floor(ground)
    if is_large(tile) and tile.look.has_pixels:
        _paint_large(tile, land, square, ground, selected)
    else:
        _paint_small(tile, land, square, ground, selected)
    _paint_label(tile, land, square, mark)


def paint_heat_tile(tile: Canvas, land: Land, square: int, mark: Mark | None, selected: bool) -> None:
    """Paints a plot's heat under whatever stands there. Its terrain shows only as a badge."""
    heat = land.heat.get(square, COLD)
    if square == STORE:
        paint_tile(tile, land, square, mark, selected)
        return
    if glows(tile.look) and is_large(tile):
        _paint_large(tile, land, square, glow(heat, tile.look), selected, bare=True)
    elif glows(tile.look):
        tile.fill(glow(heat, tile.look))
        if square in land.mules or square in land.site.craters:  # or it could be lost in its own colour
            tile.sub(1, 0, tile.width - 2, tile.height - 1).fill(Ink.PAPER)
        _paint_holding(tile, land, square, selected)
    else:
        tile.fill(Ink.PAPER, *shade(heat))
        _paint_holding(tile, land, square, selected, badge=shade(heat))
    art = art_of(land.site.terrain[square])
    if square not in land.mules and square not in land.site.craters:
        tile.text(0, 0, art.badge, art.ink, on=Ink.PAPER, align="center")
    _paint_label(tile, land, square, mark)


def _paint_label(tile: Canvas, land: Land, square: int, mark: Mark | None) -> None:
    label = [SIGN] if square == STORE else [mark.label] if mark else []
    if is_large(tile):
        if label and width_of(label) + 4 <= tile.width:
            label = [Span(" "), *label, Span(" ")]
    elif label and tile.look.ascii:  # or the frame would pass for a minus sign
        tile.sub(1, tile.height - 1, tile.width - 2).fill()
    if sign := sign_on(land, square):
        letter_sign(tile, sign)
    tile.text(0, tile.height - 1, label, on=Ink.PAPER, align="center")


def cursor_ink(look: Look) -> Colour:
    """Returns the cursor's colour. On light paper BRIGHT is white, and would be lost on pale ground."""
    return Ink.BRIGHT if THEMES[look.theme].is_dark else Blend(Ink.ACCENT, Ink.PAPER, 0.5)


def _frame_ink(land: Land, square: int) -> Colour:
    return land.ink(land.mules[square]) if square in land.mules else Ink.TEXT


def _paint_small(tile: Canvas, land: Land, square: int, ground: Colour, selected: bool) -> None:
    art, good = art_of(land.site.terrain[square]), land.mules.get(square)
    patch, pixels = Patch(square, tile.width, 2 * tile.height, land.site.terrain), tile.look.has_pixels
    if good:
        tile.fill(art.wash or ground)
    elif pixels:
        art.sketch(tile, patch, ground)
    else:
        draw_ground(tile, art, patch, ground)
    if is_large(tile) and (struck := sign_on(land, square)):
        for x, y in patch.scatter(tile.width * tile.height // 12, struck.glyph):
            tile.glyphs(x, y // 2, struck.glyph, struck.ink)
    _paint_holding(tile, land, square, selected)


def _paint_holding(
    tile: Canvas, land: Land, square: int, selected: bool, badge: tuple[str, Ink] | None = None
) -> None:
    """Paints the frame, MULE, crater and cursor. Above a MULE, `badge` stands in for the terrain's."""
    art, good = art_of(land.site.terrain[square]), land.mules.get(square)
    right, bottom = tile.width - 1, tile.height - 1
    if land.owns(square):
        ink = _frame_ink(land, square)
        rule = "─" * (tile.width - 2)
        # A summit on the top row shows through the frame.
        top = tile.lines()[0] if tile.clip else ""
        summit = [(x, glyph) for x, glyph in enumerate(top) if glyph in "╱╲/\\"]
        tile.glyphs(0, 0, f"╭{rule}╮", ink)
        tile.glyphs(0, bottom, f"╰{rule}╯", ink)
        for x, glyph in summit:
            tile.glyphs(x, 0, glyph, Ink.BRIGHT, bold=True)
        for y in range(1, bottom):
            tile.glyphs(0, y, "│", ink)
            tile.glyphs(right, y, "│", ink)
    if good:
        if badge:
            tile.glyphs(1, 0, badge[0] * (tile.width - 2), badge[1])
        elif tile.height > 2:
            tile.glyphs(1, 0, art.badge, art.ink)
        (sketch_mule if tile.look.has_pixels else draw_mule)(tile, land.letter(good), land.ink(good))
    if square in land.site.craters:
        sketch_crater(tile, under_mule=bool(good))
    if selected:
        for x, side in ((0, "┏┃┗"), (right, "┓┃┛")):
            for y, glyph in enumerate(side[0] + side[1] * (bottom - 1) + side[2]):
                tile.glyphs(x, y, glyph, Ink.BRIGHT, on=Ink.FOCUS, bold=True)


def _paint_large(
    tile: Canvas, land: Land, square: int, ground: Colour, selected: bool, bare: bool = False
) -> None:
    patch = Patch(square, tile.width, 2 * tile.height, land.site.terrain)
    art, good = art_of(land.site.terrain[square]), land.mules.get(square)
    pixels = {} if bare else art.pixels(patch)
    if square in land.site.craters:
        pixels |= crater_pixels(patch)
    if good:
        pixels = {point: Blend(colour, ground, art.fade) for point, colour in pixels.items()}
    if struck := sign_on(land, square):
        pixels |= sign_pixels(patch, struck, ground, under_mule=bool(good))
    if land.owns(square):
        pixels |= _border(patch, Blend(_frame_ink(land, square), ground, 0.55), patch.width + patch.height)
    if good:
        mule = mule_pixels(patch, land.ink(good))
        pixels |= (_outline(mule) if bare else {}) | mule
    if selected:
        pixels |= _border(patch, cursor_ink(tile.look), patch.width // 3)
    paint_pixels(tile, pixels, ground)
    if good:
        sign = [Span(land.letter(good), land.ink(good), bold=True), Span(f" {art.badge}".rstrip(), art.ink)]
        tile.text(0, 0, sign if art.badge else [" ", *sign, " "], on=Ink.PAPER, align="center")


def _outline(sprite: Pixels) -> Pixels:
    """Returns paper around a sprite, which sets it off from ground of its own colour."""
    return {(x + dx, y + dy): Ink.PAPER for x, y in sprite for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1))}


def _border(patch: Patch, ink: Colour, reach: int) -> Pixels:
    """Returns the edge of a patch, as far as `reach` from each corner."""
    insets = {
        (x, y): sorted((min(x, patch.width - 1 - x), min(y, patch.height - 1 - y)))
        for x in range(patch.width)
        for y in range(patch.height)
    }
    return {point: ink for point, (near, far) in insets.items() if near == 0 and far < reach}
