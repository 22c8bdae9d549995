import pytest

from engine.base.errors import BadData, Refused
from engine.colonies.room import room_on
from engine.explain.funds import most_lacking
from engine.newgame.game_checks import check_game
from engine.orders.colonies import Demolish, SwitchBuilding
from engine.projects.queue_listings import listings
from engine.rules.upgrading import released_defaults
from engine.state.colony import Built, Site
from engine.state.news import Finished
from engine.state.projects import Queue
from tests.builders.levels import PLANET, with_mill
from tests.builders.states import (
    PLAINS,
    ahead,
    give,
    goods,
    home,
    news,
    passed,
    queued,
    view,
    with_colony,
    with_plenty,
    with_stock,
)


def more(game, times=1, what="mill", queue=PLANET):
    for _ in range(times):
        game = queued(game, queue, "building", what)
    return game


def test_each_level_costs_more_and_the_high_ones_take_crystite():
    listed = listings(view(more(with_mill(1), 3)), PLANET)
    assert {each.name: each.cost for each in listed} == {
        "Mill 2": goods(credits=17, industry=34, smithore=7),  # 6.8, rounded up
        "Mill 3": goods(credits=29, industry=58, smithore=12, crystite=5),
        "Mill 4": goods(credits=50, industry=99, smithore=20, crystite=9),
    }


def test_queued_levels_are_paid_for_and_raise_one_building():
    game = with_colony(more(with_plenty(with_mill(1), crystite=5), 2), stock=goods(industry=92))
    ledger, after = ahead(game).ledger, passed(game)
    assert (ledger["credits"].invested, ledger["crystite"].invested) == (1700 + 2900, 500)
    assert home(after).buildings == (Built("mill", 0, level=3),)
    assert [event.name for event in news(after, Finished)] == ["Mill 2", "Mill 3"]


def test_a_level_waits_for_the_resource_that_it_lacks_most():
    game = with_colony(more(with_mill(2)), stock=goods(industry=50))
    assert most_lacking(ahead(game), listings(view(game), PLANET)[0]) == "crystite"
    game = with_plenty(game, crystite=5)
    assert most_lacking(ahead(game), listings(view(game), PLANET)[0]) == "industry"


def test_effects_and_upkeep_add_up_by_level():
    off, on = ahead(give(with_mill(3), SwitchBuilding(0, "mill", 0))).ledger, ahead(with_mill(3)).ledger
    assert on["credits"].made - off["credits"].made == 3 * 500
    assert on["food"].upkeep - off["food"].upkeep == 3 * 200


def test_no_level_can_be_queued_past_the_last():
    for game in with_mill(5), more(with_mill(4)):
        with pytest.raises(Refused, match="level"):
            more(game)


def test_built_and_queued_levels_share_a_planets_room():
    game = more(more(with_mill(4)), what="laboratory")
    assert room_on(view(game).at(home(game)), 0).left == 0
    with pytest.raises(Refused, match="room for 6 levels"):
        more(game, what="granary")
    assert len(home(passed(game)).sites[0].queue) == 2, "a full planet keeps what it has queued"
    more(give(game, Demolish(0, "mill", 0)), what="granary")


def test_another_planet_starts_at_the_first_level():
    game = with_mill(4)
    game = with_colony(game, sites=(*home(game).sites, Site(1, PLAINS)))
    (listed,) = listings(view(more(game, queue=Queue(0, 1))), Queue(0, 1))
    assert listed.cost == goods(credits=10, industry=20, smithore=4)


def test_demolishing_takes_the_top_level():
    assert home(give(with_mill(2), Demolish(0, "mill", 0))).buildings == (Built("mill", 0),)
    bare = give(with_mill(1), Demolish(0, "mill", 0))
    assert home(bare).buildings == ()
    with pytest.raises(Refused):
        give(bare, Demolish(0, "mill", 0))


def test_the_ladder_scraps_no_more_levels_than_it_must():
    game = with_stock(with_mill(3), food=100, energy=100)
    assert 0 < ahead(with_plenty(game)).ledger["credits"].upkeep <= 1450  # half of the third level's 29
    assert home(passed(game)).buildings == (Built("mill", 0, level=2),)


def test_a_save_cannot_hold_a_level_past_the_last():
    with pytest.raises(BadData, match="at most 5"):
        check_game(with_mill(6))


def test_the_first_releases_buildings_have_one_level_and_no_limit_of_room():
    rules = released_defaults()
    assert rules["levels"]["room"] == 0
    assert {building.get("levels", 1) for building in rules["buildings"].values()} == {1}
