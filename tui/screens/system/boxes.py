"""A framed list of facts, which scrolls when it is too long."""

from collections.abc import Iterable, Sequence
from functools import partial

from engine.base.records import replace
from tui.look.inks import Ink
from tui.screens.system.facts import Fact
from tui.widgets.canvas import Canvas
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Line, spans_of, thin_bar, width_of, wrap

METER_START, METER_END = 14, 9
FRAME_WIDTH = 4


def fitted(facts: Iterable[Fact], width: int) -> list[Fact]:
    """Returns one fact for each row. A label too long for the box goes on below, so that nothing is cut."""
    rows = []
    for fact in facts:
        inside = width - FRAME_WIDTH
        room = max(inside // 2, inside - (width_of(fact.value) + 1 if fact.value else 0))
        if width_of(fact.label) <= room:
            rows.append(fact)
            continue
        if fact.aside:
            rows += fitted([fact._replace(value="", aside=False)], width)
            continue
        first, *rest = wrap(fact.label, max(1, room - len(fact.hang)))
        rows += [
            fact._replace(label=first),
            *(Fact([fact.hang, *spans_of(row)], click=fact.click) for row in rest),
        ]
    return rows


def paint_box(canvas: Canvas, title: str, rows: Sequence[Fact], scroll: Scroll, note: Line = "") -> None:
    sheet = scroll.sheet(canvas.box(title, note), len(rows))
    for y, fact in enumerate(rows):
        if fact.heading:
            sheet.rule(y)
            sheet.text(0, y, [*spans_of(fact.label), " "], Ink.TEXT, bold=True)
            if width_of(fact.value):
                sheet.text(0, y, [" ", *spans_of(fact.value)], Ink.DIM, align="right")
            continue
        sheet.pair(0, y, fact.label, fact.value, Ink.TEXT, Ink.TEXT)
        if fact.figure:
            sheet.explains((0, y, sheet.width, 1), partial(replace, fact.figure), current=fact.leading)
        if fact.click:
            sheet.hotspot((0, y, sheet.width, 1), fact.click)
        if fact.share is not None and (room := sheet.width - METER_START - METER_END) >= 4:
            sheet.text(METER_START, y, thin_bar(fact.share, room, Ink.ACCENT))
    scroll.paint_hint(canvas)
