"""How often a player who leaves everything to governors is stopped, or shown a great moment."""

from collections.abc import Callable

from engine.attention.stopping import KnownConcerns, accepted_by_running, reasons_to_stop
from engine.campaign import Moment
from engine.orders.governors import Govern
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from engine.state.game import PLAYER, GameState
from engine.view.own import View


def with_all_governed(game: GameState) -> GameState:
    systems = tuple(colony.system for colony in game.empires[PLAYER].colonies)
    return Govern(COLONY_LAYERS | EMPIRE_LAYERS, systems).apply(game, PLAYER)


class Pace:
    """Follows a player who answers nothing, and runs on whenever a run stops. No market day stops one.

    `gaps` has the turns from each stop or card to the next, and last those since the latest.
    """

    def __init__(self, game: GameState, has_card: Callable[[View], bool]) -> None:
        now = Moment(game)
        self._has_card, self._known = has_card, KnownConcerns(now.view)
        self._accepted = accepted_by_running(now.concerns)
        self.gaps: list[int] = []
        self._is_fresh = True

    def open_turn(self, game: GameState) -> None:
        if self._is_fresh:
            self.gaps.append(0)
        self.gaps[-1] += 1
        now = Moment(game)
        self._known.open_turn(now.view)
        if stops := bool(reasons_to_stop(now.concerns, self._accepted, self._known)):
            self._accepted = accepted_by_running(now.concerns)
        self._is_fresh = stops or self._has_card(now.view)
