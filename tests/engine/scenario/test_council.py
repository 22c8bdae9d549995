import pytest

from engine.base.errors import BadData
from engine.scenario.council import with_scenario_council
from engine.scenario.model import FixedCouncil, FixedMotion
from engine.state.council import Council, Motion
from tests.builders.council import MEETS, seated

GAME = seated()
NAMES = [empire.name for empire in GAME.empires]


def test_a_scenario_begins_with_a_council_and_its_agenda():
    motions = FixedMotion(NAMES[1], "embargo", NAMES[2]), FixedMotion(NAMES[0])
    game = with_scenario_council(GAME, FixedCouncil(MEETS, (NAMES[1],), motions))
    assert game.council == Council(MEETS, MEETS - 8, (1,), (Motion(0), Motion(1, "embargo", 2)))


@pytest.mark.parametrize(
    ("fixed", "words"),
    [
        (FixedCouncil(GAME.turn - 1), "or later"),
        (FixedCouncil(MEETS, motions=(FixedMotion(NAMES[1], "embargo"),)), "needs another empire"),
    ],
)
def test_a_council_that_could_not_be_is_refused(fixed, words):
    with pytest.raises(BadData, match=words):
        with_scenario_council(GAME, fixed)
