"""The names that the frozen saves of format 1 happen not to hold."""

import pytest

from saves.format_1_news import with_news_by_seat


def migrated(event, empires=("Us", "Salt", "Salt and Iron"), **own):
    first, *rest = ({"name": name, "explored": [0, 1]} for name in empires)
    systems = [{"name": name} for name in ("Vigil", "New Pearl", "Slag")]
    return with_news_by_seat({"empires": [first | own | {"news": [event]}, *rest], "systems": systems})[0]


@pytest.mark.parametrize(
    ("name", "owners"),
    [
        ("Salt and Iron and Salt", [2, 1]),
        ("Salt and Us", [1, 0]),
        ("Raiders", [-1]),
        ("Natives of Vigil", [-2]),
    ],
)
def test_a_side_in_a_battle_becomes_its_owners(name, owners):
    battle = {"Event": "Battle", "system": 0, "ours": {"name": "Us"}, "Theirs": {"Name": name}}
    (event,) = migrated(battle)["news"]
    assert (event["ours"], event["theirs"]) == ({"owners": [0]}, {"owners": owners})


def test_a_rival_with_the_players_name_is_not_taken_for_the_player():
    assert migrated({"event": "met", "other": "Us"}, empires=("Us", "Us"))["news"][0]["other"] == 1


def test_a_name_that_no_empire_has_is_kept():
    empire = migrated({"event": "capitulated", "loser": "Old", "victor": "Older"})
    assert (empire["news"][0]["loser"], empire["news"][0]["victor"]) == (-3, -4)
    assert empire["stray_names"] == ["Old", "Older"]


@pytest.mark.parametrize(
    ("place", "keys"),
    [("New Pearl II", {"system": 1, "planet": 1}), ("Haven I", {"system": 0}), ("an uncharted planet", {})],
)
def test_an_assayed_planet_is_found_on_the_hearers_own_charts(place, keys):
    empire = migrated({"event": "foreign_assay", "empire": "Salt", "place": place}, names={"0": "Haven"})
    assert empire["news"] == [{"event": "foreign_assay", "empire": 1, **keys}]


def test_a_courted_colony_is_called_after_its_system():
    (event,) = migrated({"event": "courted", "system": 1, "other": "Free New Pearl"})["news"]
    assert event["other"] == "Free {place}"
