"""A scenario's defences, restless colonies and wars under way."""

import pytest

from engine.base.errors import BadData
from engine.colonies.levels import level_of
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from saves.codec import decode, encode
from saves.files import parse

TEXT = """
name = "Siege"
about = ""
turn = 40
systems = [{ name = "Haven" }, { name = "Quarry" }, { name = "Bastion" }]
lanes = [{ ends = ["Haven", "Quarry"] }, { ends = ["Quarry", "Bastion"] }]
relations = [{ between = ["Us", "Them"], war = true, attacker = "Them", began = 12 }]

[[empires]]
name = "Us"
home = "Haven"
colonies = [{ defences = 2 }, { system = "Quarry", restless = 7, taken_from = "Them" }]

[[empires]]
name = "Them"
home = "Bastion"
"""


def built(text):
    return build(read_scenario(parse(text.encode())).seeded(1), "Test")


def test_a_scenario_sets_them_and_a_save_keeps_them():
    game = built(TEXT)
    (home, taken), (war,) = game.empires[0].colonies, game.relations
    assert (level_of(home, "defences", None), taken.restless, taken.loyal_to) == (2, 7, 1)
    assert (war.began, war.aggressor) == (12, 1)
    assert decode(parse(encode(game))) == game


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("defences = 2", "defences = 5", "at most 4 levels"),
        ("restless = 7, ", "", "set `restless` too"),
        ('taken_from = "Them"', 'taken_from = "Us"', "another empire"),
        ('attacker = "Them"', 'attacker = "Thme"', "unknown empire"),
        ("began = 12", "began = 41", "at most 40"),
        ("war = true, ", "", "only a war"),
    ],
)
def test_a_mistake_is_named(old, new, problem):
    with pytest.raises(BadData, match=problem):
        built(TEXT.replace(old, new))
