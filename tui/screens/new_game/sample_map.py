"""A sample planet, made as the settings on the form would make it."""

from engine.rules.model import Rules
from engine.rules.surface import PEAKS, RIVER
from engine.surface.generate import generate_surface
from engine.surface.makeup import DESERT
from tui.look.inks import Ink
from tui.screens.surface.ascii_art import draw_ground
from tui.screens.surface.land import LEVEL_INKS
from tui.screens.surface.tiles import DARKER_SOIL, is_large, tiles
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span
from tui.widgets.surface_art import SOIL, Patch, art_of, paint_pixels

NOWHERE = -1  # the sample's system, so that it gives away no real planet's crystite
LEGEND_ROWS = 2


def paint_sample(canvas: Canvas, rules: Rules, seed: int) -> None:
    """Paints a standard home's type of planet, which has some of everything that can be changed."""
    kind = rules.home.planet
    site, deposit = generate_surface(rules, seed, NOWHERE, 0, kind)
    box = canvas.box("Sample map", rules.planet_types[kind].name, pad=0)
    grid, legend = box.split_y(-LEGEND_ROWS)
    for square, tile in tiles(grid):
        art = art_of(site.terrain[square])
        ground = art.floor(DARKER_SOIL if square % 2 else SOIL)
        patch = Patch(square, tile.width, 2 * tile.height, site.terrain)
        if not tile.look.has_pixels:
            draw_ground(tile, art, patch, ground)
        elif is_large(tile):
            paint_pixels(tile, art.pixels(patch), ground)
        else:
            art.sketch(tile, patch, ground)
        if level := int(deposit.crystite[square]):
            tile.text(0, 0, str(level), LEVEL_INKS[level], bold=True)
    heights = [int(letter) for letter in site.terrain if letter in PEAKS]
    facts = (
        f"{site.terrain.count(RIVER)} river",
        f"{counted(len(heights), 'mountain')}, {counted(sum(heights), 'peak')}",
        f"{site.terrain.count(rules.terrains[DESERT].letter)} desert",
    )
    legend.text(0, 0, " · ".join(facts), align="center")
    blooms = f"{counted(site.blooms.count, 'bloom')} of level {site.blooms.level}"
    legend.text(0, 1, [Span("Digits are crystite: ", Ink.DIM), Span(blooms, Ink.PINK)], align="center")
