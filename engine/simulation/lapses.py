"""What an empire leaves behind when it stops attending to a layer."""

from engine.base.records import replace
from engine.rules.minds import Layer
from engine.state.food import Policy
from engine.state.game import GameState


def lapsed(game: GameState, seat: int, mind: str) -> GameState:
    """Returns the game as a neglectful mind takes over the seat.

    Its sliders, MULEs, standing orders and menus stay as they are. An automatic kitchen is a planner of its
    own, which would go on choosing menus, so that is switched off.
    """
    if Layer.KITCHEN not in game.rules.minds[mind].ignores:
        return game
    empire = game.empires[seat]
    colonies = tuple(replace(c, kitchen=replace(c.kitchen, automatic=False)) for c in empire.colonies)
    return game.with_empire(replace(empire, colonies=colonies, policy=Policy()))
