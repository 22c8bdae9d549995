"""The news of the last few turns, without its routine items."""

from engine.base.records import replace
from engine.state import food, governing, market, news, planet_news
from engine.state.chronicle import TurnNews
from engine.state.game import PLAYER, GameState

KEPT_TURNS = 12
# These come by the dozen every turn, and would make up most of a save's growth.
ROUTINE = (
    news.Arrived,
    news.Assayed,
    news.DidNotGrow,
    news.ForeignAssay,
    news.FoundNothing,
    news.Installed,
    food.FoodSold,
    governing.Governed,
    market.Traded,
    planet_news.Varied,
    planet_news.Weathered,
)


def file_news(game: GameState) -> GameState:
    """Adds the player's present news to the earlier turns', and forgets the oldest."""
    turn = game.turn - 1
    kept = tuple(event for event in game.empires[PLAYER].news if not isinstance(event, ROUTINE))
    recent = [old for old in game.earlier_news if turn - KEPT_TURNS < old.turn < turn]
    return replace(game, earlier_news=(*recent, *[TurnNews(turn, kept)] * bool(kept)))
