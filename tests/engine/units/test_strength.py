import pytest

from engine import new_game
from engine.rules.loading import default_rules
from engine.state.fleet import Squad
from engine.units.strength import strength


@pytest.mark.parametrize(
    ("squads", "in_space", "ashore"),
    [
        ([Squad("macedon", 10)], 10, 0),
        ([Squad("crete", 10), Squad("convoy", 5), Squad("marines", 4)], 40, 12),
        ([Squad("crete", 8, unsupplied=True)], 23, 0),  # the root of 16 × 32
        ([Squad("crete", 10, crippled=True)], 15, 0),  # the root of 20 × 12
        ([Squad("macedon", 1, crippled=True)], 1, 0),
        ([Squad("crete", 10, stripped=True), Squad("argo", 9)], 0, 0),
    ],
)
def test_strength_is_the_root_of_guns_times_defence(squads, in_space, ashore):
    designs = default_rules().designs
    assert (strength(designs, squads), strength(designs, squads, troops=True)) == (in_space, ashore)


def test_a_script_reads_each_fleets_strength():
    fleets = new_game("Test", seed=1, size=20, rivals=1).view()["fleets"]
    garrison = next(fleet for fleet in fleets if "marines" in fleet["units"])
    assert garrison["routine"] == "garrison"
    assert garrison["troop_strength"] == 3 * garrison["units"]["marines"]  # AS 3 and DV 3
