from collections import Counter

import pytest

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.forecast.this_turn import forecast
from engine.galaxy.chart import whole_chart
from engine.galaxy.worth import worth_points
from engine.newgame.game_checks import check_game
from engine.newgame.setup import Setup, StartMode
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from engine.view.own import view_of
from tests.builders.states import generated, rules_with

AHEAD = "difficulties.normal.head_start = { colonies = 2, census = 2, credits = 70 }"
MIXED = "difficulties.normal = { novices = 40, experts = 25 }"


def ahead(text=AHEAD, difficulty="normal", **settings):
    return generated(3, 24, rules_with(text), rivals=2, difficulty=difficulty, **settings)


def skills(text, **settings):
    return Counter(Setup(rules_with(text), 1, **settings).rival_minds)


def test_each_rival_begins_in_the_best_systems_beside_its_home():
    game = ahead()
    check_game(game)
    for rival in game.empires[1:]:
        beside = whole_chart(game.galaxy).neighbours[rival.home]
        worth = {id: worth_points(game.rules, rival.race, game.galaxy.systems[id]) for id in beside}
        _, *settled = rival.colonies
        assert [worth[colony.system] for colony in settled] == sorted(worth.values(), reverse=True)[:2]
        assert all((c.census, c.morale, c.productivity) == (2, 2, 2) for c in settled)
        assert {colony.system for colony in settled} <= rival.explored
        first_turn = forecast(view_of(game, rival.seat))
        assert all(rival.stock[good] >= first_turn.needs[good] for good in ("food", "energy"))


def test_credits_go_to_the_rivals_and_the_player_begins_as_ever():
    usual, rich = ahead(""), ahead("difficulties.normal.head_start.credits = 70")
    gains = [
        a.stock["credits"] - b.stock["credits"] for a, b in zip(rich.empires, usual.empires, strict=True)
    ]
    assert gains == [0, 70 * UNIT, 70 * UNIT]
    assert ahead().empires[0] == usual.empires[0]


def test_a_head_start_takes_no_more_than_fits():
    game = ahead("difficulties.normal.head_start = { colonies = 6, census = 100 }")
    check_game(game)
    for rival in game.empires[1:]:
        assert len(rival.colonies) == 1 + game.rules.home.lanes
        assert all(colony.census < 20 for colony in rival.colonies)


def test_equal_starts_and_scenarios_have_one_skill_and_no_head_start():
    text = f"{AHEAD}\ndifficulties.normal.novices = 50"
    file = {"name": "Plain", "about": "A test.", "setup": {"seed": 3, "size": 24, "rivals": 2}}
    for game in (
        ahead(text, start=StartMode.EQUAL),
        build(read_scenario(file, rules=rules_with(text)), "Test"),
    ):
        assert [(rival.mind, len(rival.colonies)) for rival in game.empires[1:]] == [("standard", 1)] * 2


@pytest.mark.parametrize(("rivals", "novices", "experts"), [(0, 0, 0), (2, 0, 0), (3, 1, 0), (5, 2, 1)])
def test_the_shares_of_novices_and_experts_are_rounded_down(rivals, novices, experts):
    expected = Counter(standard=rivals - novices - experts, novice=novices, expert=experts)
    assert skills(MIXED, rivals=rivals) == expected


def test_novices_come_first_when_the_shares_add_up_to_more_than_all():
    assert skills("difficulties.normal = { novices = 60, experts = 100 }") == Counter(novice=3, expert=2)


def test_a_skill_from_the_player_or_a_rule_file_is_every_rivals():
    assert skills(MIXED, skill="standard") == Counter(standard=5)
    assert skills("difficulties.normal.skill = 'expert'") == Counter(expert=5)
    mixed = Setup(rules_with(MIXED), 1, skill="standard")
    assert (mixed.chosen_skill, replace(mixed, rivals=1).chosen_skill) == ("standard", None)


def test_a_new_difficulty_needs_only_its_name_and_constants():
    game = ahead("difficulties.even = { name = 'Even', player = 200, rivals = 200 }", difficulty="even")
    assert [(rival.mind, len(rival.colonies)) for rival in game.empires[1:]] == [("standard", 1)] * 2
