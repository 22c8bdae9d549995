"""The secrets that a scenario places."""

import pytest

from engine.base.errors import BadData
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from engine.state.secrets import Secret, Stage

MAP = {
    "name": "Three stars",
    "about": "",
    "systems": [{"name": name, "hex": [place, 0]} for place, name in enumerate(("Sol", "Vega", "Mira"))],
    "lanes": [{"ends": ["Sol", "Vega"]}, {"ends": ["Vega", "Mira"]}],
    "empires": [{"home": "Sol"}],
}


def built(*secrets):
    return build(read_scenario({**MAP, "secrets": list(secrets)}).seeded(1), "Test")


def test_a_scenario_has_only_the_secrets_that_it_lists():
    assert built().secrets == ()
    game = built(
        {"system": "Vega", "kind": "probe", "clue": "Mira"},
        {"system": "Mira", "kind": "foundry", "vault": "1,2"},
    )
    assert game.secrets == (Secret(1, "probe", clue=2), Secret(2, "foundry", Stage.BURIED, True, vault=1))


@pytest.mark.parametrize(
    ("secret", "problem"),
    [
        ({"system": "Vega", "kind": "wormhole"}, "a wormhole needs"),
        ({"system": "Sol", "kind": "haven"}, "no colony"),
        ({"system": "Vega", "kind": "probe", "clue": "Mira"}, "has a secret"),
        ({"system": "Vega", "kind": "foundry", "vault": "3,5"}, "the Store"),
        ({"system": "Vega", "kind": "prob"}, "unknown secret"),
    ],
)
def test_a_secret_that_could_not_work_is_refused(secret, problem):
    with pytest.raises(BadData, match=problem):
        built(secret)
