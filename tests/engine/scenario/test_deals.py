"""A scenario's standing supplies and embargoes."""

import pytest

from engine.base.errors import BadData
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from saves.files import parse
from tests.builders.deals import later, script, standing
from tests.builders.saved_games import reloaded

TEXT = """
name = "Lifeline"
about = ""
systems = [{ name = "Haven" }, { name = "Bastion" }]
lanes = [{ ends = ["Haven", "Bastion"] }]
empires = [{ name = "Us", home = "Haven" }, { name = "Them", home = "Bastion" }]

[[relations]]
between = ["Us", "Them"]
"""
SUPPLY = 'supplies = [{ giver = "Them", good = "food", amount = 2, turns = 8 }]\n'


def built(more):
    return build(read_scenario(parse((TEXT + more).encode())).seeded(1), "Test")


def test_a_scenario_can_begin_with_a_supply_or_an_embargo():
    game = built(SUPPLY)
    assert reloaded(game) == game
    (contract,) = standing(later(script(game)))["contracts"]
    assert contract["supplies"] == [{"giver": 1, "good": "food", "amount": 2, "turns": 7}]
    pledges = standing(script(built('embargo_by = "Them"')))["pledges"]
    assert pledges == [{"by": 1, "kind": "embargo", "last_turn": 10}]


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        (SUPPLY + "war = true", "at war"),
        (SUPPLY.replace("food", "research"), "credits or a ware"),
        (SUPPLY.replace("Them", "Nobody"), "giver"),
        (SUPPLY + 'embargo_by = "Us"', "an embargo allows no"),
    ],
)
def test_a_mistake_is_named(more, problem):
    with pytest.raises(BadData, match=problem):
        built(more)
