"""How many natives there are, and how large."""

import pytest

from engine.newgame.game_checks import check_game
from engine.plots.allowances import plots_held
from engine.rules.loading import default_rules
from tests.builders.races import people, started
from tests.builders.states import generated, rules_with

RULES = default_rules()


@pytest.mark.parametrize(
    ("importance", "traits", "numbers"),
    [("minor", ("nebula",), (4, 3, 2)), ("unimportant", (), (2, 1, 1)), ("major", (), (4, 3, 2))],
)
def test_natives_are_sized_by_their_capacity(importance, traits, numbers):
    game = started(natives=[1], at1={"importance": importance, "traits": traits})
    check_game(game)
    (colony,) = game.independents
    assert people(colony) == numbers and plots_held(colony) and not RULES.races[colony.race].playable


def test_the_rules_say_how_natives_are_sized():
    rules = rules_with("galaxy = { native_morale = 60, native_census = 2, native_idle = 3 }")
    game = started(natives=[1], rules=rules, at1={"importance": "major", "traits": ()})
    assert people(game.independents[0]) == (6, 4, 1)


def test_one_system_in_36_has_natives():
    assert len(generated(systems=72).independents) == 2
