"""The news of the last few turns, without its routine items."""

from engine.base.records import replace
from engine.state import food, governing, market, news, planet_news, war
from engine.state.chronicle import TurnNews
from engine.state.game import PLAYER, GameState
from engine.view.own import View

MOST_TURNS, LEAST_TURNS = 12, 2
MOST_ITEMS = 500  # in all the turns together, which take about 50 kB of a save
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
    recent = [old for old in game.earlier_news if turn - MOST_TURNS < old.turn < turn]
    recent += [TurnNews(turn, kept)] * bool(kept)
    while len(recent) > LEAST_TURNS and sum(map(_items, recent)) > MOST_ITEMS:
        del recent[0]
    return replace(game, earlier_news=tuple(recent))


def _items(earlier: TurnNews) -> int:
    """Counts a turn's news. Each side's round of a battle takes as much room as a story."""
    battles = (event for event in earlier.news if isinstance(event, war.Battle))
    return len(earlier.news) + sum(len(one.ours.volleys) + len(one.theirs.volleys) for one in battles)


def as_it_was_read(view: View, earlier: TurnNews) -> View:
    """Returns the present view with an earlier turn's news, for wording them."""
    return view.of(replace(view.empire, news=earlier.news))
