"""The governor of war lifts a small blockade with ships from a patrol, or says whose fleet could."""

from engine.ai.governors import govern
from engine.base.records import replace
from engine.fleets.sight import update_sightings
from engine.rules.minds import Layer
from engine.state.fleet import Task
from engine.units.squads import size
from tests.builders.governors import by_hand, calm, handed
from tests.builders.states import charted, empire, passed, settled, view, with_empire
from tests.builders.wars import besieged, fleet, with_fleets

COLONY = 1


def governed(*fleets, keep=frozenset()):
    """One raider holds a colony that is a jump from the home."""
    game = besieged(with_fleets(charted(settled(calm(), COLONY, census=2, productivity=2)), *fleets), COLONY)
    game = by_hand(update_sightings(game), handed(Layer.WAR))
    return govern(with_empire(game, governing=replace(empire(game).governing, player_fleets=keep)))


def holdups(game):
    return " ".join(holdup.reason for holdup in empire(game).governing.holdups)


def test_part_of_a_patrol_drives_a_raider_off_and_is_sent_only_once():
    game = governed(fleet(1, 0, "12 macedon", task=Task.PATROL))
    for state in game, govern(game):
        patrol, relief = empire(state).fleets
        assert (patrol.goal, relief.goal) == (0, COLONY)
        assert size(patrol.squads) >= size(relief.squads) >= 3
    assert "blockade" not in holdups(game)
    assert not empire(passed(game)).colony(COLONY).blockaded


def test_a_patrol_that_is_too_weak_stays():
    game = governed(fleet(1, 0, "2 macedon", task=Task.PATROL))
    assert [force.goal for force in empire(game).fleets] == [0]
    assert "It needs more warships" in holdups(game)


def test_it_points_to_the_players_fleet_that_could_lift_the_blockade_and_leaves_it_alone():
    own = fleet(1, 0, "8 crete", task=Task.PATROL)
    game = governed(own, keep=frozenset([1]))
    assert empire(game).fleets == (own,)
    assert f"your own fleet at {view(game).chart.systems[0].name} could" in holdups(game)
    assert "It needs more warships" not in holdups(game)
