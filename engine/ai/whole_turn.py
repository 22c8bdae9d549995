"""A whole turn, with everyone who gives orders in it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.base.records import replace
from engine.economy.running import EconomyRun
from engine.rules.minds import IDLE
from engine.state.game import PLAYER, GameState
from engine.turn.phases import end_turn

if TYPE_CHECKING:
    from engine.ai.planning_context import GivenOrder


def play_turn(
    game: GameState,
    stand_in: str | None = None,
    log: "list[GivenOrder] | None" = None,
    books: list[EconomyRun] | None = None,
    between: Callable[[], None] = lambda: None,
) -> GameState:
    """Gives the rivals' orders, runs the phases, and then lets the player's governors act.

    A `stand_in` is a mind that plays the player's seat as a rival would, and is treated as one. `log`
    collects the rivals' orders. `between` is called between the steps, and can give the turn up by raising.
    """
    # The first screen needs no planner, so they are imported when first wanted.
    from engine.ai.governors import govern
    from engine.ai.rivals import play_rivals

    minds = {
        empire.seat: empire.mind for empire in game.empires if empire.mind != IDLE and empire.seat != PLAYER
    }
    minds |= {PLAYER: stand_in} if stand_in else {}
    game = end_turn(
        _played_by(game, stand_in or IDLE),
        rivals=lambda game: play_rivals(game, minds, [] if log is None else log, between),
        books=books,
        between=between,
    )
    return _played_by(game, IDLE) if stand_in else govern(game)


def _played_by(game: GameState, mind: str) -> GameState:
    return game.with_empire(replace(game.empires[PLAYER], mind=mind))
