"""Where a new galaxy hides its secrets."""

import pytest

from engine.galaxy.chart import whole_chart
from engine.newgame.first_turn import new_game
from engine.newgame.galaxy import make_galaxy
from engine.newgame.setup import Setup
from engine.rules.loading import default_rules, whole_rules
from engine.rules.upgrading import released_defaults
from tests.builders.states import generated


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_one_system_in_six_hides_a_secret_and_every_home_has_the_same_nearby(seed):
    made = make_galaxy(setup := Setup(default_rules(), seed, 100))
    game = new_game("Test", setup, made)
    assert sum(not secret.sealed for secret in game.secrets) == 17
    assert [secret.kind for secret in game.secrets].count("guarded_world") == 1
    nearby = set()
    for empire in game.empires:
        jumps = whole_chart(game.galaxy).jumps_from(empire.home)
        nearby.add(tuple((s.kind, jumps[s.system]) for s in game.secrets if jumps[s.system] <= 2))
        assert all(game.galaxy.systems[s] == made.galaxy.systems[s] for s in jumps if jumps[s] <= 2)
        assert all(jumps[s.system] > game.rules.secrets[s.kind].reach for s in game.secrets)
    (world,) = (secret for secret in game.secrets if secret.kind == "guarded_world")
    ways = [whole_chart(game.galaxy).jumps_from(empire.home) for empire in game.empires]
    away = [min([jumps[world.system], *(jumps[gate] + 1 for gate in world.gates)]) for jumps in ways]
    assert max(away) - min(away) <= 1
    assert [len(each) for each in nearby] == [1]
    assert {s.clue for s in game.secrets} - {None} == {s.system for s in game.secrets if s.sealed} != set()


def test_the_rules_of_the_first_release_hide_nothing():
    assert generated(systems=40, rules=whole_rules(released_defaults())).secrets == ()
