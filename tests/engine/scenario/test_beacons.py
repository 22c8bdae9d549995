import pytest

from engine.state.beacon import Beacon
from saves.files import FileProblem
from saves.player_files import scenario_game

SCRIPT = """
name = "The light"
about = "A rival is about to win."
systems = [{ name = "Here" }, { name = "Between" }, { name = "Further" }, { name = "There" }]
lanes = [
    { ends = ["Here", "Between"], direction = "east" },
    { ends = ["Between", "Further"], direction = "east" },
    { ends = ["Further", "There"], direction = "east" },
]
empires = [{ home = "Here" }, { home = "There", beacon = { KEYS } }]
"""


def built(folder, keys):
    (path := folder / "light.toml").write_text(SCRIPT.replace("KEYS", keys))
    return scenario_game(path, "Light", 1)


def test_a_scenario_begins_with_a_beacon_that_is_on_every_chart(tmp_path):
    game = built(tmp_path, "stages = 3, held = 4")
    player, rival = game.empires
    assert (player.beacon, rival.beacon) == (None, Beacon(rival.home, 3, held=4))
    assert len(player.explored) == 4


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("stages = 4", "stages: expected at most 3"),
        ("stages = 2, held = 1", "held: it needs all 3 stages"),
        ("stages = 3, held = 10", "held: expected less than the 10 turns"),
        ('stages = 1, system = "Here"', "system: expected one of this empire's colonies"),
    ],
)
def test_a_beacon_that_could_not_be_is_refused(tmp_path, keys, words):
    with pytest.raises(FileProblem, match=words):
        built(tmp_path, keys)
