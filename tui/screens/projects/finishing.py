"""Finishing turns are slow to work out, so pages paint without them and again when they are ready."""

from asyncio import sleep, to_thread
from functools import partial
from time import monotonic
from weakref import WeakKeyDictionary

from engine.campaign import Moment
from engine.forecast.finishing_turns import Finish, last_foreseen
from engine.view.own import View
from tui.widgets.live_panel import LivePanel

PATIENCE = 0.2  # seconds; dimming the old turns for every shorter wait would flicker
REST = 0.25  # seconds without a step of a slider, so that a drag or a held key pays only for its last


class FinishingTurns:
    """Works in a thread, on one moment at a time, and gives up those that the player has left.

    It begins once the same moments have been wanted for `rest` seconds. With `only_next`, it finds just
    what each colony finishes next.
    """

    def __init__(self, page: LivePanel, rest: float = 0, only_next: bool = False) -> None:
        self._page, self._rest = page, rest
        self._find = Moment.next_finishes_while if only_next else Moment.finishing_while
        self._known: WeakKeyDictionary[Moment, dict[int, Finish]] = WeakKeyDictionary()
        self._wanted: list[Moment] = []
        self._wanted_since = 0.0
        self._working = False
        self.overdue = False

    def of(self, *moments: Moment) -> list[dict[int, Finish]] | None:
        """Returns each moment's finishing turns, or None and then redraws the page when they are known."""
        wanted = [moment for moment in moments if moment not in self._known]
        if wanted != self._wanted:
            self._wanted, self._wanted_since = wanted, monotonic()
        if not self._wanted:
            return [self._known[moment] for moment in moments]
        if not self._working:
            self._working = True
            self._page.run_worker(self._work(), group="finishing")
        return None

    async def _work(self) -> None:
        # Started at once, the thread would slow the painting that does not need it.
        await self._page.wait_for_refresh()
        timer = self._page.set_timer(self._rest + PATIENCE, self._lose_patience)
        while self._wanted and self._page.is_attached:
            if (left := self._wanted_since + self._rest - monotonic()) > 0:
                await sleep(left)
                continue
            moment = self._wanted[-1]
            if (turns := await to_thread(self._find, moment, partial(self._wants, moment))) is not None:
                self._known[moment] = turns
                self._wanted = [other for other in self._wanted if other is not moment]
        timer.stop()
        self._working = self.overdue = False
        self._page.redraw()

    def _wants(self, moment: Moment) -> bool:
        return moment in self._wanted and self._page.is_attached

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
