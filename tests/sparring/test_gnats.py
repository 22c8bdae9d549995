"""The recipe `gnats` spends what it can spare on hulls of one credit, and opens planets for Exchanges."""

import pytest

import engine
from sparring.gnats.exchanges import build_exchanges
from sparring.gnats.hives import GNAT, Hives
from sparring.one_stack.building import TROOPS, TROOPSHIP, units_left
from sparring.seat import Seat

# Everyone can build these, so they stand in for the designs that the recipe would research.
KEYS = {GNAT: "macedon", TROOPSHIP: "argo", TROOPS: "militia"}


@pytest.fixture
def seat():
    return Seat(engine.new_game("Bout", seed=1, size=20, rivals=1, skill="idle", race="korrum"))


def on_order(seat, name):
    return sum(units_left(project["name"]) for project in seat.look()["projects"] if name in project["name"])


def test_it_spends_on_gnats_all_but_a_turn_of_upkeep(seat):
    money = seat.game.books()["ledger"]["credits"]
    Hives().build(seat, KEYS, None, landing=0)
    assert on_order(seat, "Macedon") == int(money["closing"] - money["upkeep"]) > 0


def test_an_ample_swarm_gets_loaded_ferries_and_no_more_gnats(seat):
    Hives().build(seat, KEYS, {"strength": 1000}, landing=50)
    assert on_order(seat, "Militia") == TROOPSHIP.carries * on_order(seat, "Argo") > 0
    assert not on_order(seat, "Macedon")


def test_it_keeps_one_exchange_or_outpost_in_hand_at_a_rich_colony(seat):
    for _ in range(2):
        build_exchanges(seat)
        assert on_order(seat, "Exchange") + on_order(seat, "Outpost") == 1
