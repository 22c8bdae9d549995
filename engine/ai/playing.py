"""A whole turn, with everyone who gives orders in it."""

from engine.ai.desk import Deed
from engine.ai.governors import govern
from engine.ai.rivals import play_rivals
from engine.forecast import Forecast
from engine.rules.minds import IDLE
from engine.state.game import PLAYER, Game
from engine.turn import end_turn


def play_turn(
    game: Game,
    stand_in: str | None = None,
    log: list[Deed] | None = None,
    books: list[Forecast] | None = None,
) -> Game:
    """The rivals' orders, the phases, and then the player's governors.

    A `stand_in` is a mind that plays the player's seat as a rival would. `log` collects the rivals' orders.
    """
    minds = {
        empire.seat: empire.mind for empire in game.empires if empire.mind != IDLE and empire.seat != PLAYER
    }
    minds |= {PLAYER: stand_in} if stand_in else {}
    game = end_turn(
        game, rivals=lambda game: play_rivals(game, minds, [] if log is None else log), books=books
    )
    return game if stand_in else govern(game)
