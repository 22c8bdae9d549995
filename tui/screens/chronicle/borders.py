"""A small map of who holds what."""

from collections.abc import Collection

from engine.chronicle.replay import Territories
from engine.view.foreign import KnownEmpire
from engine.view.own import View
from tui.chronicle.small_map import SHADINGS, small_map
from tui.look import Depth
from tui.look.inks import Blend, Ink
from tui.screens.star_map.holders import EMBLEMS, LETTERS
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of

# By seat, since two empires may be of one race, and so of one hue.
MARKS, STAND_INS = "●" + EMBLEMS, "@" + LETTERS
WASH = 0.32


def hue_of(view: View, empire: KnownEmpire) -> Ink:
    return Ink(view.rules.races[empire.race].hue)


def emblem(view: View, empire: KnownEmpire) -> Span:
    return Span(MARKS[empire.seat], hue_of(view, empire), bold=True, stand_in=STAND_INS[empire.seat])


def paint_borders(canvas: Canvas, view: View, territories: Territories, named: Collection[int] = ()) -> None:
    """Paints the map, with the names of a few systems."""
    if canvas.width < 2 or canvas.height < 2:
        return
    layout, holders = small_map(territories.chart, canvas.width, canvas.height), territories.holders
    empires = {empire.seat: empire for empire in territories.empires}
    hues = {seat: hue_of(view, empire) for seat, empire in empires.items()}
    # With fewer colours, the washes of different hues come out alike. So do two empires of one race.
    washed = canvas.look.has_pixels and canvas.look.depth is Depth.TRUECOLOR
    twins = {seat for seat, hue in hues.items() if hue in [hues[other] for other in hues if other < seat]}
    for (x, y), system in layout.claims.items():
        if (seat := holders.get(system)) is not None:
            glyph = " " if washed and seat not in twins else SHADINGS[seat]
            canvas.glyphs(x, y, glyph, hues[seat], on=Blend(Ink.PAPER, hues[seat], WASH) if washed else None)
    for system, (x, y) in sorted(layout.stars.items(), key=lambda star: star[0] in holders):
        star = emblem(view, empires[holders[system]]) if system in holders else Span("·", Ink.DIM)
        canvas.text(x, y, star, width=1)
    rows = set()
    for system in named:
        x, y = layout.stars[system]
        canvas.glyphs(x - 1, y, "[", Ink.BRIGHT, bold=True)
        canvas.glyphs(x + 1, y, "]", Ink.BRIGHT, bold=True)
        if y not in rows:
            rows.add(y)
            name = Span(territories.chart.systems[system].name, Ink.BRIGHT, bold=True, on=Ink.PANEL)
            fits = x + 2 + width_of(name) <= canvas.width
            canvas.text(x + 2 if fits else max(0, x - 1 - width_of(name)), y, name)
