"""Blockades, bombardment and landings, through whole turns."""

import pytest

from engine.base.records import replace
from engine.newgame.game_checks import check_game
from engine.orders.fleets import MoveFleet
from engine.orders.war import Bombard, Invade
from engine.state.fleet import Target
from engine.state.projects import Queue
from engine.state.relations import Cause
from engine.state.war import (
    Battle,
    Blockaded,
    Bombarded,
    Conquered,
)
from engine.war.native_forces import raise_native_forces
from engine.war.sieges import bombardment
from tests.builders.states import (
    charted,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    queued,
    rules_with,
    settled,
    with_empire,
    with_plenty,
)
from tests.builders.wars import fleet, long_war, tension_from, theirs, with_fleets, with_rival


def test_a_blockade_lasts_while_an_enemy_holds_the_space():
    game = passed(with_fleets(with_rival(fleets=[fleet(1, 0, "2 crete")])))
    assert home(game).blockaded and news(game, Blockaded) == [Blockaded(0)]
    game = passed(MoveFleet(1, 1).apply(game, 1))
    assert not home(game).blockaded and news(game, Blockaded) == [Blockaded(0, lifted=True)]


def test_a_ship_launched_under_blockade_does_not_lift_it_before_it_has_fought():
    game = queued(with_fleets(with_rival(fleets=[fleet(1, 0, "9 crete")])), Queue(0), "unit", "macedon")
    game = passed(game)
    assert empire(game).fleets[0].count("macedon") == 1
    assert home(game).blockaded and news(game, Blockaded) == [Blockaded(0)]


@pytest.mark.parametrize(
    ("units", "points"), [("1 zeus", 26), ("2 crete, 9 hydra", 8), ("1 minotaur, 4 marines", 6)]
)
def test_ships_bombard_gunships_double_and_flights_never(units, points):
    assert bombardment(fresh().rules, fresh().rules.designs, [fleet(1, 0, units)]) == points


def test_a_point_costs_ten_times_its_value_and_tension_rises_by_what_was_spent():
    # A second colony keeps the rival in the game, and so its Tension on record.
    game = with_fleets(with_rival(systems=(1, 4), war=False, census=2), fleet(1, 1, "1 zeus"))
    game = passed(give(game, Bombard(1, 1, Target.CENSUS)))
    assert (theirs(game).census, theirs(game).morale, tension_from(game, Cause.BOMBARDMENT)) == (1, 1, 20)
    game = passed(game)
    assert (
        theirs(game) is None
        and tension_from(game, Cause.BOMBARDMENT) == 30
        and news(game, Bombarded)[0].razed
    )


def test_points_that_remove_nothing_are_kept_while_the_blockade_lasts():
    game = give(with_fleets(with_rival(), fleet(1, 1, "2 crete")), Bombard(1, 1))
    assert [theirs(passed(game, turns)).productivity for turns in (2, 3)] == [2, 1]
    assert theirs(passed(give(passed(game), MoveFleet(1, 0)))).shelled == 0


def test_nothing_is_bombarded_or_invaded_while_the_space_is_contested():
    game = with_fleets(with_rival(fleets=[fleet(1, 1, "9 demeter")]), fleet(1, 1, "9 demeter, 9 marines"))
    game = passed(give(game, Invade(1, 1)), battle=1)
    assert [battle.on_ground for battle in news(game, Battle)] == [False] and not theirs(game).blockaded


@pytest.mark.parametrize(("garrison", "taken"), [("2 militia", True), ("40 militia", False)])
def test_a_conquered_colony_keeps_its_people_plots_and_productivity_at_low_morale(garrison, taken):
    start = with_rival(systems=(2, 1), fleets=[fleet(1, 1, garrison)], census=8)
    game = passed(give(with_fleets(start, fleet(1, 1, "6 demeter, 18 marines")), Invade(1, 1)))
    assert bool(news(game, Conquered)) == (theirs(game) is None) == taken
    if taken:
        colony = empire(game).colony(1)
        assert (colony.census, colony.productivity, colony.morale, colony.sites) == (
            8,
            2,
            2,
            theirs(start).sites,
        )
        assert not colony.blockaded
    check_game(game)


def natives_at_one(game):
    game = with_plenty(charted(settled(game, 1, census=2)))
    own, free = empire(game).colonies
    return raise_native_forces(replace(with_empire(game, colonies=(own,)), independents=(free,)))


def test_natives_only_defend_themselves_and_can_be_conquered():
    game = with_fleets(natives_at_one(fresh()), fleet(1, 1, "4 minotaur, 4 marines"))
    assert not news(passed(game), Battle)
    game = passed(give(game, Invade(1, 1)))
    assert [battle.on_ground for battle in news(game, Battle)] == [False, True]
    assert empire(game).colony(1) and not game.independents and not game.native_forces


@pytest.mark.parametrize(
    ("changes", "each"),
    [("", {"macedon": 2, "militia": 1}), ("war = { native_fleet = 3, native_garrison = 0 }", {"macedon": 3})],
)
def test_natives_have_so_many_ships_and_troops_for_each_census(changes, each):
    game = natives_at_one(fresh(rules=rules_with(changes)))
    (forces,), census = game.native_forces, game.independents[0].census
    assert {s.design: s.count for s in forces.squads} == {key: n * census for key, n in each.items()}


def test_a_conquest_shows_the_systems_beside_it():
    game = with_fleets(long_war(with_rival(systems=(2, 1)), 0), fleet(1, 1, "2 demeter, 6 marines"))
    beside = {lane.beyond(1) for lane in game.galaxy.lanes if 1 in (lane.a, lane.b)}
    game = passed(give(with_empire(game, explored=frozenset({0, 1})), Invade(1, 1)))
    assert beside - {0} and empire(game).explored == {0, 1} | beside


def test_an_invader_leaves_alone_a_bystander_with_whom_it_is_at_peace():
    game = with_rival(with_rival(systems=(2, 1)), systems=(3,), fleets=[fleet(1, 1, "1 crete")], war=False)
    game = passed(give(with_fleets(game, fleet(1, 1, "2 demeter, 6 marines")), Invade(1, 1)))
    assert empire(game).colony(1) and game.empires[2].fleets[0].system == 1
    assert not any(isinstance(event, Battle) for event in game.empires[2].news)
