"""The line of battle, its reserves, and the length of great battles."""

import pytest

from engine.state.war import Outcome
from engine.war.battle import cost_destroyed
from tests.builders.sides import RULES, fought, side, state
from tests.builders.states import rules_with


def places(side, number=0):
    return {rank.name.split()[0]: (rank.in_line, rank.in_reserve) for rank in side.volleys[number].ranks}


def test_the_line_holds_150_credits_of_ships_and_flights_in_the_make_up_of_the_whole():
    ours = side("60 phalanx, 20 demeter, 60 hydra, 1 convoy")
    fought(ours, side("1 zeus"))
    assert places(ours) == {"Phalanx": (30, 30), "Demeter": (10, 10), "Hydra": (30, 30), "Convoy": (0, 1)}
    assert ours.volleys[0].anti_ship == (30 * 2 + 10 * 3 + 30) * 50


def test_bases_have_a_line_of_75_beside_that_of_the_ships():
    ours = side("100 phalanx, 30 aegis")
    fought(ours, side("1 zeus"))
    assert places(ours) == {"Phalanx": (75, 25), "Aegis": (18, 12)}


def test_unarmed_ships_take_only_the_room_that_is_left():
    ours = side("72 phalanx, 10 argo")
    fought(ours, side("1 zeus"))
    assert places(ours) == {"Phalanx": (72, 0), "Argo": (2, 8)}


def test_the_reserve_is_not_hit_and_fills_the_gaps():
    ours = side("400 macedon, 1 convoy", RULES)
    fought(ours, side("12 zeus, 12 bastion", RULES), roll=6)  # 80% of 240 is 128 corvettes
    assert places(ours, 1)["Macedon"] == (150, 400 - 128 - 150)
    narrow = rules_with("war = { line = 12, rounds = 1, most_rounds = 1 }")
    ours = side("40 macedon, 1 convoy", narrow)
    fought(ours, side("12 bastion", narrow))
    assert state(ours) == {"macedon": (28, 0), "convoy": (1, 0)}


def test_piling_on_past_the_line_saves_nothing():
    losses = []
    for count in (300, 3000):
        ours = side(f"{count} phalanx", RULES, can_retreat=True)
        assert fought(ours, side("75 phalanx", RULES, can_retreat=True)) is Outcome.WON
        losses.append(cost_destroyed(ours.stacks))
    assert losses[0] == losses[1] >= 75


@pytest.mark.parametrize(("count", "outcome"), [(300, Outcome.WON), (10**6, Outcome.DRAWN)])
def test_a_great_battle_runs_past_five_rounds_but_not_past_twenty(count, outcome):
    ours = side(f"{2 * count} phalanx", RULES, can_retreat=True)
    assert fought(ours, side(f"{count} phalanx", RULES, can_retreat=True)) is outcome
    assert len(ours.volleys) == (6 if count == 300 else 20)  # each round sinks 25


def test_flights_leave_the_fight_with_their_carriers_but_those_of_a_colony_need_none():
    carried, ashore = side("1 argo, 4 hydra", RULES), side("4 hydra", RULES)
    assert fought(carried, side("20 sparta", RULES)) is Outcome.LOST and len(carried.volleys) == 1
    assert fought(ashore, side("20 sparta", RULES)) is Outcome.DRAWN and len(ashore.volleys) == 5
