"""When a beaten empire gives up."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.newgame.game_checks import check_game
from engine.orders.war import Capitulate
from engine.state.relations import Relation
from engine.state.war import Capitulated, MayCapitulate
from engine.view.own import view_of
from engine.war.capitulation import capitulate, victor_over
from tests.builders.deals import script
from tests.builders.states import empire, fresh, give, news, passed
from tests.builders.wars import beaten, fleet, long_war, with_fleets, with_rival


@pytest.mark.parametrize(("lost", "gives_in"), [(2, True), (1, False)])
def test_a_rival_that_has_lost_its_home_and_a_third_of_its_census_capitulates(lost, gives_in):
    game = passed(beaten(1, lost))
    assert bool(empire(game).colony(1)) == bool(news(game, Capitulated)) == gives_in
    check_game(game)


@pytest.mark.parametrize(("restless", "victor"), [(10, None), (5, None), (4, 0)])
def test_an_empire_fights_on_for_six_turns_after_its_home_falls(restless, victor):
    game = beaten(1, 2)
    taken = replace(empire(game).colony(2), restless=restless, loyal_to=1)  # 10 as it falls
    assert victor_over(game.with_empire(empire(game).with_colony(taken)), 1) == victor


def test_the_player_is_asked_and_never_forced():
    game = passed(beaten(0, 8))
    assert news(game, MayCapitulate) and empire(game).colonies
    assert not empire(give(game, Capitulate())).colonies
    with pytest.raises(Refused, match="lost its home"):
        give(fresh(), Capitulate())


@pytest.mark.parametrize(("lost", "taken", "turns"), [(3, 0, 16), (10, 0, 10), (23, 0, 0), (5, 5, 16)])
def test_a_beaten_empire_fights_on_until_time_and_losses_have_worn_out_its_will(lost, taken, turns):
    game = beaten(1, 2)  # the will is 90, less 5 a turn and 4 a colony lost, and 2 more for each one taken
    game = replace(game, relations=(replace(game.relations[0], a_lost=taken, b_lost=lost),))
    assert victor_over(long_war(game, turns), 1) == 0
    assert not turns or victor_over(long_war(game, turns - 1), 1) is None


def test_a_beaten_player_may_capitulate_before_the_victor_demands_it():
    game = long_war(beaten(0, 8), 2)
    assert not news(passed(game), MayCapitulate)
    assert not empire(give(game, Capitulate())).colonies
    (war,) = script(game).view()["relations"]
    assert (war["will"], war["their_will"]) == (80, 80)


def test_an_empire_holds_out_while_its_fleets_are_a_match():
    game = with_fleets(beaten(1, 2), fleet(1, 0, "3 crete"))
    for ships, victor in ((2, 0), (3, None)):  # the victor needs a fifth more
        armed = game.with_empire(replace(game.empires[1], fleets=(fleet(1, 1, f"{ships} crete"),)))
        assert victor_over(armed, 1) == victor


@pytest.mark.parametrize(("corvettes", "peak", "victor"), [(71, 7, None), (72, 7, 0), (71, 14, 0)])
def test_an_empire_that_is_only_overrun_holds_out_against_a_swarm_that_cost_little_more(
    corvettes, peak, victor
):
    game = with_fleets(with_rival(census=7), fleet(1, 0, f"{corvettes} macedon"))
    # Ten Minotaurs cost 60 and have a strength of 55. Each corvette has 1 of both.
    rival = replace(game.empires[1], fleets=(fleet(1, 1, "10 minotaur"),), peak_census=peak)
    war = replace(game.relations[0], b_lost=2)
    assert victor_over(long_war(replace(game.with_empire(rival), relations=(war,)), 20), 1) == victor


@pytest.mark.parametrize(("peak", "victor"), [(7, None), (8, 0)])
def test_an_empire_that_still_holds_its_home_gives_in_only_when_it_has_lost_half(peak, victor):
    game = beaten(1, 0)
    assert victor_over(game.with_empire(replace(game.empires[1], home=1, peak_census=peak)), 1) == victor


@pytest.mark.parametrize(("taken_back", "census", "victor"), [(2, 7, 0), (3, 7, None), (2, 8, None)])
def test_an_overrun_empire_gives_in_only_to_110_percent_of_its_census(taken_back, census, victor):
    game = with_rival(census=census)  # against a Census of 8
    war = replace(game.relations[0], a_lost=taken_back, b_lost=4)
    assert victor_over(replace(game, relations=(war,)), 1) == victor


@pytest.mark.parametrize(("census", "victor"), [(7, 0), (8, None)])
def test_an_empire_overrun_by_several_gives_in_only_if_one_is_larger(census, victor):
    game = with_rival(with_rival(census=census), systems=(2,), war=False, census=6)  # and the player has 8
    wars = replace(game.relations[0], b_lost=3), Relation(1, 2, 100, True)
    assert victor_over(replace(game, relations=wars), 1) == victor


def test_the_victor_gets_half_the_stocks_and_colonies_that_are_restless_or_else_go_free():
    game, freed = beaten(1, 2), 0
    for seed in range(100):
        after = capitulate(replace(game, seed=seed), 1, 0)
        colony = empire(after).colony(1)
        assert colony.restless == 10 if colony else view_of(after, 0).foreign[1].seat is None
        freed += colony is None
    assert 1 <= freed <= 19  # 10%, within three standard deviations
    assert empire(after).stock["food"] == empire(game).stock["food"] + game.empires[1].stock["food"] // 2
    held = with_fleets(game, fleet(1, 1, "1 crete"))
    assert all(empire(capitulate(replace(held, seed=seed), 1, 0)).colony(1) for seed in range(20))


@pytest.mark.parametrize(("lost_to_largest", "victor"), [(0, 0), (1, 2)])
def test_an_empire_gives_in_to_the_largest_enemy_that_has_gained_on_it(lost_to_largest, victor):
    game = with_rival(with_rival(census=4), systems=(2,), war=False, census=9)  # and the player has 8
    wars = replace(game.relations[0], b_lost=3), Relation(1, 2, 100, True, a_lost=lost_to_largest)
    assert victor_over(replace(game, relations=wars), 1) == victor
