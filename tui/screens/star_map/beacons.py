"""Beacons on the map: their marks, the legend's entries, and a line for the panel beside it."""

from collections.abc import Iterator

from engine.state.beacon import Beacon, is_finished
from engine.view.own import View
from tui.look.inks import Ink
from tui.text.beacons import progress_text
from tui.widgets.spans import Line, Span

UNLIT_MARK = Span("¡", Ink.SAND, bold=True, stand_in="i")
LIT_MARK = Span("☼", Ink.AMBER, bold=True, stand_in="Y")
BEACON_SIGNS = (UNLIT_MARK, "a Beacon that is unfinished or dark"), (LIT_MARK, "a Beacon that shines")


def _mark(view: View, beacon: Beacon) -> Span:
    return LIT_MARK if is_finished(view.rules, beacon) and not beacon.dark else UNLIT_MARK


def beacon_marks(view: View) -> dict[int, Span]:
    """Returns the sign that stands in place of the star, for each system that has a Beacon."""
    return {beacon.system: _mark(view, beacon) for beacon in view.foreign_view.beacons.values()}


def beacon_groups(view: View) -> list[list[tuple[Span, str]]]:
    shown = beacon_marks(view).values()
    return [[sign] for sign in ((LIT_MARK, "lit Beacon"), (UNLIT_MARK, "Beacon")) if sign[0] in shown]


def beacon_lines(view: View, system: int) -> Iterator[Line]:
    for beacon in view.foreign_view.beacons.values():
        if beacon.system == system:
            mark = _mark(view, beacon)
            yield [mark, Span(" Beacon", mark.ink, bold=True)]
            yield Span(f"  {progress_text(view, beacon, in_full=False)}", Ink.DIM)
