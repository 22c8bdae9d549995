import json
from itertools import combinations

import pytest

from engine.rules.loading import default_rules
from tests.builders.commands import farlanes
from tui.widgets.planet_faces import FACES
from tui.widgets.surface_art import ARTS, Patch, River


def surfaces(*flags):
    return json.loads(farlanes("generate", "surface", "--seed", 1, "--json", *flags).stdout)


def test_json_has_five_rows_of_nine_and_no_crystite_where_it_cannot_be_mined():
    maps = surfaces("--count", 50)
    assert maps == surfaces("--count", 50, "--type", " Terrestrial") and len(set(map(str, maps))) == 50
    for drawn in maps:
        assert [len(row) for row in drawn["terrain"] + drawn["crystite"]] == [9] * 10
        assert ["".join(row[4] for row in drawn[key]) for key in ("terrain", "crystite")] == [
            "~~S~~",
            "00000",
        ]


def test_a_rule_file_changes_the_maps(tmp_path):
    (file := tmp_path / "rules.toml").write_text(
        "options = ['river_mining']\nplanet_types.terrestrial.river = 1"
    )
    maps = surfaces("--count", 20, "--rules", file)
    assert {"".join(drawn["terrain"]).count("~") for drawn in maps} == {1}
    assert any(drawn["terrain"][0][4] == "~" and drawn["crystite"][0][4] != "0" for drawn in maps)


def test_the_drawing_shows_the_same_map_with_a_legend():
    text = farlanes("generate", "surface", "--seed", 1, "--type", "ice").stdout
    assert all(" ".join(row) in text for row in surfaces("--type", "ice")[0]["terrain"])
    assert "#  Glacier" in text and "Swamp" not in text


def test_a_misspelt_type_gets_a_suggestion():
    result = farlanes("generate", "surface", "--type", "dessert")
    assert result.exit_code == 2 and "did you mean 'desert'" in result.stderr


def test_every_terrain_and_planet_type_has_a_look_of_its_own():
    rules = default_rules()
    assert FACES.keys() == rules.planet_types.keys() and len(set(FACES.values())) == len(FACES)
    arts = [
        ARTS[terrain.letter] for terrain in rules.terrains.values() if terrain.yields or terrain.travel > 1
    ]
    assert all(one.badge != other.badge for one, other in combinations(arts, 2))


@pytest.mark.parametrize(("below", "flows_on"), [("~", True), (".", False)])
def test_a_river_reaches_the_next_square_only_if_that_is_water(below, flows_on):
    terrain = f"....~........{below}".ljust(45, ".")
    rows = {y for _, y in River().pixels(Patch(4, 12, 14, terrain))}
    assert 0 in rows and (13 in rows) == flows_on
