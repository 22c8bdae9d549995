"""The odds of defending a colony, fought out on a thread so that the keys never wait."""

from functools import partial

from engine.view.own import View
from engine.war.odds import BattleOdds, defence_odds
from tui.look.inks import Ink
from tui.screens.fleet_orders.odds import chance_span
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span


class DefenceOdds:
    """Works out one colony's odds at a time, and redraws the page when they are known."""

    def __init__(self, page: LivePanel) -> None:
        self._page, self._busy = page, False
        self._view: View | None = None
        self._known: dict[int, BattleOdds | None] = {}

    def chance(self, view: View, system: int) -> Span:
        if view is not self._view:
            self._view, self._known = view, {}
        if system in self._known:
            odds = self._known[system]
            return chance_span(odds) if odds else Span("-", Ink.DIM)
        if not self._busy:
            self._busy = True
            self._page.run_worker(partial(self._reckon, view, system, self._known), thread=True)
        return Span("…", Ink.FAINT)

    def _reckon(self, view: View, system: int, known: dict[int, BattleOdds | None]) -> None:
        known[system] = defence_odds(view, system)
        self._busy = False
        self._page.call_later(self._page.redraw)
