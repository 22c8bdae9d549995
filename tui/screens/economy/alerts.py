"""The box of what is going wrong: a blockade, hunger, the shortfall ladder and lean seasons."""

from collections.abc import Iterator
from itertools import chain, islice

from engine.campaign import Moment
from engine.economy.books import Books
from engine.explain.commons import served
from engine.rules.commons import Commons
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.news import Hungry, Setback
from engine.view.own import View
from tui.dialogs.reader import MARK, wrap_marked
from tui.look.inks import Ink
from tui.news import warning
from tui.text.stocks import lacks_text
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

FRAME = 2
MARGIN = 4  # the frame and its padding
_NO_FEAST = "No feast this turn: the stock cannot cover it."
_SHORT_COMMONS = "Short commons lower Morale until you end them."


def season_alerts(view: View) -> Iterator[Span]:
    for season in view.seasons:
        name = view.rules.resources[season.good].name.lower()
        when = "until turn" if season.first <= view.turn else f"on turns {season.first} to"
        yield Span(f"Lean season: {name} MULEs yield {view.lean_yield}% {when} {season.last}.", Ink.WARN)


def _blockade_alerts(books: Books, system: int) -> Iterator[Span]:
    for book in books.blockaded:
        if book.short and book.holder != system:
            yield Span(f"{book.name}, blockaded, lacks {lacks_text(book)}.", Ink.BAD)


def _short_commons_alert(view: View, colony: Colony) -> list[Span]:
    """A governor may leave short commons behind, and nobody ends them once the sliders are taken over."""
    is_left = colony.commons is Commons.SHORT and Layer.SLIDERS not in colony.governed
    return [Span(_SHORT_COMMONS, Ink.WARN)] * (is_left and view.rules.commons.short.morale < 0)


def paint_alerts(canvas: Canvas, now: Moment, colony: Colony) -> Canvas:
    """Takes the rows that it needs, two thirds at most, and returns the rest."""
    forecast = now.forecast
    view, most = forecast.view, canvas.height * 2 // 3 - FRAME
    harms: list[Hungry | Setback] = [*forecast.hungry, *forecast.setbacks]
    cut_off = [Span("Blockaded: this colony lives on its own stock.", Ink.BAD)] * colony.blockaded
    here = cut_off + [Span(_NO_FEAST, Ink.WARN)] * (served(forecast, colony.system).commons != colony.commons)
    here += _short_commons_alert(view, colony)
    apart = list(_blockade_alerts(now.books, colony.system))
    if not (count := len(here) + len(apart) + len(harms) + len(view.seasons)):
        return canvas
    # Where room is short, this colony's hunger comes before that of the others.
    harms.sort(key=lambda harm: isinstance(harm, Hungry) and harm.system != colony.system)
    alerts = chain(here, (Span(warning(view, harm), Ink.BAD) for harm in harms), apart, season_alerts(view))
    rows: list[list[Span]] = []
    shown = 0
    for alert in islice(alerts, max(0, most)):
        lines = wrap_marked([Span(MARK, alert.ink, bold=True), alert], canvas.width - MARGIN)
        if rows and len(rows) + len(lines) > most:
            break
        rows += lines
        shown += 1
    box, rest = canvas.split_y(len(rows) + FRAME)
    inside = box.box(Span("Warnings", Ink.BAD), f"{count - shown} more" * (shown < count))
    for y, row in enumerate(rows):
        inside.text(0, y, row)
    return rest
