"""The recipe `bluff` threatens colonies that it never lands on, in a war that nobody declared."""

from pathlib import Path

import pytest

from engine.api.game import Game
from engine.campaign import Campaign
from saves.player_files import scenario_game
from sparring.bluff.threats import Threat, find_threats, provoke, share_out
from sparring.debtor.boats import launch
from sparring.debtor.prizes import Chart
from sparring.seat import Seat


@pytest.fixture
def seat():
    return Seat(Game(Campaign(scenario_game(str(Path(__file__).with_name("border.toml")), "Test", 1))))


def test_a_threat_needs_both_the_ships_and_the_troops():
    boat = {"strength": 4, "troop_strength": 6}
    assert Threat(strength=7, troops=12, points=12).made_by([boat, boat])
    assert not Threat(strength=8, troops=12, points=12).made_by([boat, boat])
    assert not Threat(strength=7, troops=13, points=12).made_by([boat, boat])


def test_it_posts_enough_boats_at_each_colony_that_it_counts(seat):
    launch(seat, "reiver")
    boats = [fleet for fleet in seat.look()["fleets"] if "reiver" in fleet["units"]]
    threats = find_threats(seat, 1)
    plan = share_out(threats, boats, Chart(seat, boats))
    sought = set(plan.posts.values())
    assert len(sought) > 1
    assert plan.points == sum(threats[system].points for system in sought)
    for system in sought:
        assert threats[system].made_by([boat for boat in boats if plan.posts[boat["id"]] == system])


def test_its_demands_raise_the_tension_and_declare_nothing(seat):
    before = seat.view["relations"][0]
    provoke(seat, before)
    after = seat.look()["relations"][0]
    assert after["tension"] > before["tension"] and not after["war"]
