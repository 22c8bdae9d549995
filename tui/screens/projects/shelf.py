"""The projects on offer, beneath a colony's queues in a large window."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.explain.offers import WeighedOffer
from engine.projects.queue_listings import ProjectChoice
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.projects.gains import gain_figure, gain_text
from tui.screens.projects.rows import cost_brief
from tui.widgets.abridging import abridged, whole_sentences
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, width_of


def paint_offers(
    canvas: Canvas,
    view: View,
    weighed: Sequence[WeighedOffer],
    scroll: Scroll,
    add: Callable[[ProjectChoice], object],
) -> None:
    """Paints all but the obsolete, by group. Those that can be added come first."""
    shown = sorted(
        (each for each in weighed if not each.successor), key=lambda each: bool(each.offer.obstacle)
    )
    offers = [each.offer for each in shown]

    def gain(each: WeighedOffer, cell: Canvas) -> None:
        if each.offer.brings != each.offer.about or each.level or each.unobtainable:
            words = gain_text(view, each)
            cell.text(0, 0, Span(words.text, Ink.FAINT) if each.offer.obstacle else words)
        if each.level:
            cell.explains(cell.rect, partial(gain_figure, view, each))

    def name(offer: ProjectChoice, cell: Canvas) -> None:
        if offer.obstacle:
            cell.text(0, 0, f"× {offer.name}", Ink.FAINT)
        else:
            cell.text(0, 0, [Span("+ ", Ink.ACCENT), offer.name])
            cell.hotspot(cell.rect, partial(add, offer))

    columns = (
        Column("", max((width_of(o.heading) for o in offers), default=0)),
        Column("", max((width_of(o.name) for o in offers), default=0) + 2),
        Column("cost", max((width_of(cost_brief(view.rules, o)) for o in offers), default=0)),
        Column("gain, credits a turn" if any(each.level for each in shown) else "gain", 22),
        Column("", 10, stretch=True),
    )
    rows: list[Sequence[Cell]] = [
        (
            Span("" if place and offers[place - 1].heading == o.heading else o.heading, Ink.DIM, bold=True),
            partial(name, o),
            Span(cost_brief(view.rules, o), Ink.FAINT if o.obstacle else Ink.TEXT),
            partial(gain, shown[place]),
            partial(_paint_about, o),
        )
        for place, o in enumerate(offers)
    ]
    note = keyed("click a name, or press {projects.add} for limits and finishing turns")
    scroll.table(canvas.box("Could be added", note), columns, rows)


def _paint_about(offer: ProjectChoice, cell: Canvas) -> None:
    """Says what stands in an offer's way. A description is left out unless a sentence of it fits."""
    words = (
        abridged(offer.obstacle, cell.width) if offer.obstacle else whole_sentences(offer.about, cell.width)
    )
    cell.text(0, 0, words, Ink.DIM)
