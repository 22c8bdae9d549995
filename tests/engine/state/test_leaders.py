import pytest

from engine.ai.planning_context import PlanningContext
from engine.base.errors import BadData
from engine.base.records import replace
from engine.rules.leaders import NEUTRAL, Character, combined
from engine.rules.loading import default_rules, whole_rules
from engine.rules.upgrading import released_defaults
from engine.state.empire import ChosenLeader
from engine.state.leaders import character_of, leader_of
from engine.view.names import known_leader
from tests.builders.met_rivals import changed
from tests.builders.quarrels import next_door
from tests.builders.states import generated, rule_file, view


def leaders(game):
    return [leader_of(game, empire.seat) for empire in game.empires]


def context(game, seat, **more):
    return PlanningContext(game, seat, game.rules.minds["standard"], **more)


def test_no_two_of_six_empires_share_a_personality_an_ambition_or_a_name():
    six = leaders(generated(rivals=5))
    for field in ("personality_key", "ambition_key", "name"):
        assert len({getattr(leader, field) for leader in six}) == 6


def test_the_seed_decides_the_leaders_and_the_turn_does_not():
    game = generated(rivals=5)
    assert leaders(replace(game, turn=90)) == leaders(game) != leaders(replace(game, seed=2))


def test_a_name_is_made_of_its_races_parts():
    game = generated(rivals=5)
    for leader in leaders(game):
        names = game.rules.leader_names[leader.race]
        assert leader.name.startswith(names.titles) and leader.name.endswith(names.last)


def test_what_a_scenario_leaves_out_is_still_drawn():
    game = generated(rivals=5)
    leader = leader_of(changed(game, 1, leader=ChosenLeader("Old Grim", "wary")), 1)
    assert (leader.name, leader.personality_key) == ("Old Grim", "wary")
    assert (leader.ambition, leader.face) == (leader_of(game, 1).ambition, leader_of(game, 1).face)


def test_a_stranger_has_no_known_leader():
    assert known_leader(view(generated(rivals=5)), 1) is None
    assert known_leader(view(next_door("wary")), 1).personality_key == "wary"


def test_percents_multiply_and_either_side_throws_a_switch():
    both = combined(Character(arms=120, warns=False), Character(arms=150, courts_natives=True))
    assert both == Character(arms=180, warns=False, courts_natives=True)


def test_a_leader_bends_its_rivals_planners_and_never_the_players_governors():
    rules = rule_file("personalities.wary.character = { defences = 300, research = 150, expansion = 200 }")
    game = replace(next_door("wary"), rules=rules)
    game = changed(game, 0, leader=game.empires[1].leader)
    rival, governor, usual = context(game, 1), context(game, 0, governing=True), rules.planners
    assert rival.planners.defences.home == 3 * usual.defences.home
    assert rival.planners.expansion.payback == 2 * usual.expansion.payback
    assert rival.temper.research == rules.tempers["human"].research * 3 // 2
    assert (governor.planners, governor.temper) == (usual, rules.tempers["human"])
    assert character_of(game, 0) == NEUTRAL


def test_a_campaign_of_the_first_release_gets_leaders():
    old, now = whole_rules(released_defaults()), default_rules()
    assert (old.personalities, old.ambitions) == (now.personalities, now.ambitions)


@pytest.mark.parametrize(
    ("toml", "problem"),
    [
        ('personalities.wary.lines.plea = ["Spare {place}!"]', "unknown fact 'place'"),
        ('personalities.wary.lines.plea = [""]', "expected some words"),
        ('personalities.wary.lines.sneeze = ["Bless you."]', "sneeze"),
        (
            "".join(f"ambitions.{key}.drawn = false\n" for key in default_rules().ambitions),
            "one that is drawn",
        ),
    ],
)
def test_a_rule_file_that_would_leave_a_leader_speechless_or_undrawn_is_refused(toml, problem):
    with pytest.raises(BadData, match=problem):
        rule_file(toml)
