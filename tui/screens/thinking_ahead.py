"""Rivals think while the player does: the turn is played ahead whenever the player stops giving orders."""

from asyncio import Future, TimerHandle, get_running_loop
from functools import partial

from engine.ai.whole_turn import play_turn
from engine.campaign import Moment
from engine.state.game import GameState
from tui.session import Session

REST = 1.0  # seconds without an order; the screen's own slow work is over by then


class _Outdated(Exception):
    """The orders have changed, so nobody wants the turn that was being played."""


class ThinkingAhead:
    """Plays the turn in a thread as the orders stand, and gives it up as soon as they change.

    A turn depends on nothing but the game that it starts from, so the result is the very one that ending
    the turn would give. Nothing of it is shown or saved until then, and that goes for a crash too.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._moment: Moment | None = None
        self._timer: TimerHandle | None = None
        self._turn: Future[GameState] | None = None

    def follow(self) -> None:
        """Starts afresh after a rest, if the game has changed."""
        now = self._session.campaign.now
        if now is not self._moment:
            self.stop()
            self._moment, self._timer = now, get_running_loop().call_later(REST, self._begin, now)

    def take(self) -> Future[GameState] | None:
        """Returns the next turn, if it is ready or under way for the orders that now stand."""
        self.follow()
        if self._timer:
            self._timer.cancel()
        turn, self._turn = self._turn, None
        return turn

    def stop(self) -> None:
        for pending in self._timer, self._turn:
            if pending:
                pending.cancel()
        self._moment = self._timer = self._turn = None

    def _begin(self, moment: Moment) -> None:
        play = partial(play_turn, moment.game, between=partial(self._check_wanted, moment))
        self._turn = get_running_loop().run_in_executor(None, play)

    def _check_wanted(self, moment: Moment) -> None:
        if moment is not self._moment:
            raise _Outdated
