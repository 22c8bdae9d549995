"""Secrets on the map: their marks, rumours in the fog, and open wormholes."""

from collections.abc import Iterator

from textual.geometry import Offset, Region

from engine.galaxy.chart import Chart
from engine.galaxy.hexes import heading_between
from engine.rules.secrets import Nature
from engine.state.galaxy import Lane
from engine.state.secrets import Stage, known_at
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.star_map.lanes import LaneCell
from tui.screens.star_map.map_tiles import MapTiles
from tui.text.secrets import STAGES
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.secret_marks import MARKS, is_live, secret_mark
from tui.widgets.spans import Line, Span

WORDS = {
    Nature.FIND: "find",
    Nature.WORMHOLE: "wormhole",
    Nature.RUIN: "ruin",
    Nature.HAVEN: "haven",
    Nature.WORLD: "prize",
}
SIGNS = (
    (MARKS[Nature.FIND], "a find, for the first fleet to reach it"),
    (MARKS[Nature.WORMHOLE], "a wormhole; ≈ joins the ends of an open one"),
    (MARKS[Nature.RUIN], "a ruin, which a colony can dig"),
    (MARKS[Nature.HAVEN], "a pirate haven"),
    (MARKS[Nature.WORLD], "the guarded world; a ? after any of these is a rumour"),
)


def wormholes_at(chart: Chart, system: int) -> list[Lane]:
    here = chart.systems[system]
    return [
        lane for lane in chart.exits[system] if not heading_between(here, chart.systems[lane.beyond(system)])
    ]


def mark_at(view: View, system: int) -> Span | None:
    """Returns the sign that stands in place of this star, if it has a secret or is a wormhole's end."""
    if (known := known_at(view.empire.secrets, system)) and is_live(view.rules, known):
        return secret_mark(view.rules, known)
    return MARKS[Nature.WORMHOLE] if wormholes_at(view.chart, system) else None


def secret_groups(view: View) -> list[list[tuple[Span, str]]]:
    """Returns the legend's entries for the natures of secret that are on the map."""
    shown = {view.rules.secrets[k.kind].nature for k in view.empire.secrets if is_live(view.rules, k)}
    return [[(MARKS[nature], word)] for nature, word in WORDS.items() if nature in shown]


def secret_lines(view: View, system: int) -> Iterator[Line]:
    if (known := known_at(view.empire.secrets, system)) and is_live(view.rules, known):
        stage = Span(f" {STAGES[known.stage]}" * (known.stage is not Stage.SPENT), Ink.DIM)
        mark = secret_mark(view.rules, known)
        yield [mark, Span(f" {view.rules.secrets[known.kind].name}", mark.ink), stage]
    for lane in wormholes_at(view.chart, system):
        yield [MARKS[Nature.WORMHOLE], f" Wormhole to {view.chart.systems[lane.beyond(system)].name}"]


def wormhole_cells(map_tiles: MapTiles, lane: Lane) -> list[LaneCell]:
    start, way = map_tiles.place(lane.a), map_tiles.place(lane.b) - map_tiles.place(lane.a)
    dots = max(abs(way.x) // 3, abs(way.y), 1)
    return [
        LaneCell(start + Offset(round(way.x * dot / dots), round(way.y * dot / dots)), "≈", dot / dots)
        for dot in range(1, dots)
    ]


def paint_wormholes(canvas: Canvas, window: Region, map_tiles: MapTiles) -> None:
    for lane in map_tiles.wormholes:
        for dab in wormhole_cells(map_tiles, lane):
            if not map_tiles.lane_at(dab.cell):
                canvas.glyphs(*(dab.cell - window.offset), dab.glyph, Ink.VIOLET, bold=True)


def paint_rumours(canvas: Canvas, window: Region, map_tiles: MapTiles, view: View, click: Handler) -> None:
    """Marks where each rumour points. One that is out of the window stands on its edge, that way."""
    for known in view.empire.secrets:
        if known.stage is Stage.RUMOURED:
            x, y = map_tiles.projection.cell(known.q, known.r) - window.offset
            x, y = max(0, min(canvas.width - 2, x)), max(0, min(canvas.height - 1, y))
            mark = secret_mark(view.rules, known)
            canvas.text(x, y, [mark, Span("?", mark.ink)], width=2)
            canvas.hotspot((x, y, 2, 1), click)
