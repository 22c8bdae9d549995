"""What the governors did as the turn opened, and what holds them up."""

from collections.abc import Collection

from engine.ai.governor_news import current_holdups
from engine.rules.minds import Layer
from engine.state.governing import Governed
from engine.view.own import View
from tui.look.inks import Ink
from tui.news.story import system_name
from tui.widgets.canvas import Canvas
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, wrap


class GovernorNews:
    def __init__(self, view: View) -> None:
        self._view, self.scroll = view, Scroll()
        done = [event for event in view.empire.news if isinstance(event, Governed) and not event.held_up]
        self._all = [*current_holdups(view), *done]

    def height(self, most: int) -> int:
        return max(1, min(most, sum(1 + deed.held_up for deed in self._all)))

    def paint(self, canvas: Canvas, layers: Collection[Layer], home: int | None) -> None:
        """Paints what the governors of some layers did, at one colony or else anywhere."""
        deeds = [d for d in self._all if d.layer in layers and (d.held_up or home in (None, d.system))]
        canvas.rule(0, f"This turn: {len(deeds)} of {len(self._all)}" if self._all else "This turn")
        body, rows = canvas.sub(0, 1), []
        for deed in deeds:
            place = deed.system if home is None else None
            who = deed.layer if place is None else system_name(self._view, place)
            rows += wrap(
                [Span(f"{who}: ", Ink.WARN if deed.held_up else Ink.TEAL), f"{deed.deed}."], body.width
            )
        sheet = self.scroll.sheet(body, len(rows))
        for y, row in list(enumerate(rows))[self.scroll.top :][: body.height]:
            sheet.text(0, y, row)
        self.scroll.paint_hint(canvas.sub(0, 0, height=1))
        if not deeds:
            body.text(0, 0, "No governor acted here.", Ink.DIM)
