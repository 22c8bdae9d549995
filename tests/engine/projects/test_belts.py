import pytest

from engine.base.errors import BadData, Refused
from engine.base.records import put, replace
from engine.colonies.lean_seasons import LeanSeason
from engine.economy.books import Book
from engine.explain import economy
from engine.forecast.this_turn import forecast
from engine.newgame.game_checks import check_game
from engine.projects.queue_listings import offers
from engine.state.projects import Queue
from tests.builders.states import ahead, fresh, goods, home, passed, queued, view, with_colony, with_plenty


def belted(*mined):
    game = with_plenty(fresh())
    systems = put(game.galaxy.systems, 0, replace(game.galaxy.systems[0], belts=(1, 3)))
    game = replace(game, galaxy=replace(game.galaxy, systems=systems))
    return with_colony(game, belt_mines=frozenset(mined), stock=goods(industry=100))


def mines(statement):
    return next(line for line in statement.regions(0) if line.key == "belt_mine")


def test_each_belt_takes_one_mine():
    game = queued(belted(), Queue(0), "belt_mine", belt=1)
    assert home(passed(game)).belt_mines == {1}
    for state, belt in (game, 1), (passed(game), 1), (game, 2):
        with pytest.raises(Refused):
            queued(state, Queue(0), "belt_mine", belt=belt)


@pytest.mark.parametrize(("mined", "size"), [((0,), 1), ((1,), 3), ((0, 1), 4)])
def test_a_mine_makes_three_smithore_for_each_step_of_size(mined, size):
    without, mining = ahead(belted()).ledger, ahead(belted(*mined)).ledger
    assert mining["smithore"].made - without["smithore"].made == 300 * size
    assert mining["energy"].used - without["energy"].used == 30 * size


@pytest.mark.parametrize(("good", "made"), [("smithore", 450), ("energy", 900)])
def test_only_a_lean_season_for_smithore_halves_a_mine(good, made):
    lean = forecast(replace(view(belted(1)), seasons=(LeanSeason(good, 1, 3),)))
    assert mines(lean).made == made
    labels = [part.label for part in economy.production(lean, 0, mines(lean)).unfolded()]
    assert ("Lean season: Belt Mines yield" in labels) == (good == "smithore")


def test_the_ledger_explains_a_mines_share():
    parts = economy.entry(Book(ahead(belted(1)), None), "smithore", "made").unfolded()
    assert {part.label: part.value for part in parts}["Belt Mines"] == 900


def test_a_saved_mine_needs_its_belt():
    with pytest.raises(BadData, match="belt_mines"):
        check_game(belted(2))


def test_a_saved_project_needs_its_belt():
    game = replace(queued(belted(), Queue(0), "belt_mine", belt=1), galaxy=fresh().galaxy)
    with pytest.raises(BadData, match="no such belt"):
        check_game(game)


def test_the_offer_of_a_mine_says_what_that_belt_yields():
    mines = [offer for offer in offers(view(belted()), Queue(0), 0) if offer.plan.belt is not None]
    assert [offer.brings for offer in mines] == ["+3 smithore a turn", "+9 smithore a turn"]
