"""Finishing turns are slow to work out, so pages paint without them and again when they are ready."""

from asyncio import to_thread
from weakref import WeakKeyDictionary

from engine.campaign import Moment
from engine.forecast.finishing_turns import Finish, last_foreseen
from engine.view.own import View
from tui.widgets.live_panel import LivePanel

PATIENCE = 0.2  # seconds; dimming the old turns for every shorter wait would flicker


class FinishingTurns:
    """Works in a thread, on one moment at a time, and skips those that the player has already left."""

    def __init__(self, page: LivePanel) -> None:
        self._page = page
        self._known: WeakKeyDictionary[Moment, dict[int, Finish]] = WeakKeyDictionary()
        self._wanted: list[Moment] = []
        self._working = False
        self.overdue = False

    def of(self, *moments: Moment) -> list[dict[int, Finish]] | None:
        """Returns each moment's finishing turns, or None and then redraws the page when they are known."""
        self._wanted = [moment for moment in moments if moment not in self._known]
        if not self._wanted:
            return [self._known[moment] for moment in moments]
        if not self._working:
            self._working = True
            self._page.run_worker(self._work(), group="finishing")
        return None

    async def _work(self) -> None:
        # Started at once, the thread would slow the painting that does not need it.
        await self._page.wait_for_refresh()
        timer = self._page.set_timer(PATIENCE, self._lose_patience)
        while self._wanted:
            moment = self._wanted.pop()
            if moment not in self._known:
                self._known[moment] = await to_thread(getattr, moment, "finishing")
        timer.stop()
        self._working = self.overdue = False
        self._page.redraw()

    def _lose_patience(self) -> None:
        self.overdue = self._working
        self._page.redraw()


def when(view: View, finish: Finish) -> str:
    if finish.turn is None:
        return f"after turn {last_foreseen(view)}"
    return "this turn" if finish.turn == view.turn else f"turn {finish.turn}"


def when_and_why(view: View, finish: Finish) -> str:
    if finish.waits_for is None:
        return when(view, finish)
    return f"{when(view, finish)}, needs {view.rules.resources[finish.waits_for].name.lower()}"
