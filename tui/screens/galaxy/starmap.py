"""Paints the map: sky, lanes, a route, stars and their names, then fleets."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from textual.geometry import Offset, Region

from engine.galaxy.chart import Stub
from engine.rules.galaxy import LaneClass
from engine.rules.model import Rules
from engine.state.fleet import Fleet
from tui.screens.galaxy.atlas import Atlas, Label
from tui.screens.galaxy.lanes import INKS, SAMPLES, UNKNOWN, Dab
from tui.screens.galaxy.roster import CONVOY_MARK, FOREIGN_MARK, SHIPS_MARK, Roster, fleet_mark
from tui.theme import Blend, Ink
from tui.widgets.canvas import Canvas
from tui.widgets.sky import paint_sky
from tui.widgets.spans import Span, width_of
from tui.widgets.stars import importance_glyph, star_ink, star_mark

COLONY_MARK = Span("⌂", Ink.GOOD, bold=True)
MOST_MARKS = 3


@dataclass(frozen=True)
class Pointers:
    """What a click on each thing does."""

    star: Callable[[int], object]
    open: Callable[[int], object]
    fleet: Callable[[Fleet], object]
    stub: Callable[[Stub], object]


@dataclass(frozen=True)
class StarMap:
    canvas: Canvas
    window: Region
    atlas: Atlas
    roster: Roster
    pointers: Pointers

    def paint_lanes(self, *, dust: bool) -> None:
        paint_sky(self.canvas, self.window.offset, dust=dust)
        left, top, right, bottom = self.window.corners
        for (x, y), (glyph, ink) in self.atlas.lanes_in(self.window):
            if left <= x < right and top <= y < bottom:
                self.canvas.glyphs(x - left, y - top, glyph, ink)

    def paint_route(self, stops: Sequence[int], stub: Stub | None, ink: Ink) -> None:
        for start, end in pairwise(stops):
            lane = next(lane for lane in self.atlas.chart.exits[start] if lane.beyond(start) == end)
            dabs = list(self.atlas.lane(lane))
            self._trace(dabs, ink)
            way = self.atlas.place(end) - self.atlas.place(start)
            arrow = ("↖←↙", "↗→↘")[way.x > 0][1 + (way.y > 0) - (way.y < 0)]
            self._trace([dab._replace(glyph=arrow) for dab in dabs[len(dabs) // 2 :][:1]], ink)
        if stub:
            self._trace(self.atlas.stub(stub), ink)

    def paint_stars(self, selected: int, picked: Fleet | None) -> None:
        labels = list(self.atlas.labels_in(self.window))
        for label in labels:
            for stub in self.atlas.chart.frontier.get(label.system.id, ()):
                x, y = self._seen(list(self.atlas.stub(stub))[-1].cell)
                self.canvas.hotspot((x - 1, y, 3, 1), partial(self.pointers.stub, stub))
        for label in labels:
            self._star(label, label.system.id == selected)
            self._fleets(label, picked)

    def _seen(self, cell: Offset) -> Offset:
        return cell - self.window.offset

    def _trace(self, dabs: Iterable[Dab], ink: Ink) -> None:
        for dab in dabs:
            self.canvas.glyphs(*self._seen(dab.cell), dab.glyph, ink, on=ink.tint, bold=True)

    def _star(self, label: Label, selected: bool) -> None:
        canvas, system, view = self.canvas, label.system, self.roster.view
        (x, y), name = self._seen(label.star), label.name.translate(-self.window.offset)
        settled = system.id in self.roster.settled
        canvas.glyphs(x - 1, y, "[ ]" if selected else "   ", Ink.BRIGHT, bold=True)
        canvas.text(x, y, star_mark(view.rules, system), width=1)
        if settled:
            canvas.text(x - 2, y, COLONY_MARK, width=1)
        elif system.id in view.foreign:
            canvas.text(x - 2, y, FOREIGN_MARK, width=1)
        ink = Ink.BRIGHT if selected else Ink.GOOD if settled else Blend(star_ink(system), Ink.DIM, 0.55)
        paper = Ink.SELECTED if selected else None
        canvas.text(name.x, name.y, system.name, ink, on=paper, bold=selected or settled, width=name.width)
        click, double = partial(self.pointers.star, system.id), partial(self.pointers.open, system.id)
        for rect in ((x - 2, y - 1, 5, 3), name):
            canvas.hotspot(rect, click, double=double)

    def _fleets(self, label: Label, picked: Fleet | None) -> None:
        (x, y), here = self._seen(label.star), self.roster.at.get(label.system.id, [])
        for place, fleet in enumerate(here[:MOST_MARKS], 2):
            paper = Ink.SELECTED if fleet == picked else None
            self.canvas.text(x + place, y, fleet_mark(fleet), on=paper, width=1)
            self.canvas.hotspot((x + place, y, 1, 1), partial(self.pointers.fleet, fleet))
        if here:
            self.canvas.glyphs(x + 2 + min(len(here), MOST_MARKS), y, "+" if here[MOST_MARKS:] else " ")


def legend(rules: Rules, width: int, *, foreign: bool = False) -> list[list[Span]]:
    """The map's signs, in as few rows as will hold them."""
    groups = [
        [
            (Span(importance_glyph(rules, key), Ink.AMBER), kind.name)
            for key, kind in rules.importances.items()
        ][::-1],
        [(COLONY_MARK, "colony"), *[(FOREIGN_MARK, "foreign")] * foreign],
        [(SHIPS_MARK, "ships"), (CONVOY_MARK, "convoy"), (UNKNOWN, "unexplored")],
        [
            (Span(SAMPLES[kind], INKS[kind]), f"{kind} lane" if kind is LaneClass.MAJOR else kind.value)
            for kind in SAMPLES
        ],
    ]
    rows: list[list[Span]] = [[]]
    for group in groups:
        spans = [span for sign, word in group for span in (sign, Span(f" {word.lower()}  ", Ink.DIM))]
        if rows[-1] and width_of(rows[-1] + spans) - 2 > width:
            rows.append([])
        rows[-1] += spans
    return rows
