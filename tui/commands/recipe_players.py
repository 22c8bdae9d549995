"""The sparring recipes, seated in a simulated game. It is imported only when one is to play."""

from engine.api.game import Game
from engine.campaign import Campaign
from engine.state.game import GameState
from sparring.recipes import RECIPES
from sparring.seat import Seat


def recipe_races() -> dict[str, str | None]:
    """Returns each recipe's name, with its player's `race` if it chooses one."""
    return {name: getattr(make(), "race", None) for name, make in RECIPES.items()}


class RecipePlayer:
    """Gives a recipe's orders each turn. The recipe sees the game as any script does."""

    def __init__(self, recipe: str) -> None:
        self._player = RECIPES[recipe]()
        self._seated: tuple[Campaign, Seat] | None = None

    def __call__(self, game: GameState) -> GameState:
        if self._seated:
            campaign, seat = self._seated
            campaign.open(game)
            seat.look()
        else:
            seat = Seat(Game(campaign := Campaign(game)))
            self._seated = campaign, seat
        self._player(seat)
        return campaign.game
