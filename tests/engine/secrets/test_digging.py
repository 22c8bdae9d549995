"""Digging in a ruin."""

import pytest

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.orders.secrets import Dig
from engine.secrets.digging import PLOTS, best_trench, possible_vaults, reading_at
from engine.state.secrets import Stage, Trench
from engine.surface.grid import STORE
from tests.builders.secrets import HERE, VAULT, hiding, known, surveyed, visited
from tests.builders.states import credits, empire, give, with_colony


def dug(game, *squares):
    for square in squares:
        game = give(with_colony(game, HERE, ticks_used=0), Dig(HERE, 0, square))
    return game


def test_a_trench_costs_its_fee_and_field_time_and_reads_the_steps_to_the_vault():
    game = dug(before := surveyed(), STORE + 1)
    assert credits(before) - credits(game) == 4 * UNIT
    assert empire(game).colony(HERE).ticks_used == 2 + 8
    assert known(game).trenches == (Trench(STORE + 1, 4 - 3),)
    assert VAULT in possible_vaults(known(game).trenches)


def test_the_fifth_trench_can_find_the_vault_and_a_fifth_miss_caves_it_in():
    four = dug(surveyed(), 0, 1, 2, 3)
    assert known(dug(four, VAULT)).stage is Stage.CLAIMED
    lost = dug(four, 4)
    assert known(lost).stage is Stage.LOST
    with pytest.raises(Refused, match="no ruin"):
        dug(lost, VAULT)


def test_a_dig_needs_a_colony_a_fresh_plot_and_the_time():
    game = dug(surveyed(), 0)
    for order, reason in (
        (Dig(HERE, 0, 0), "been dug"),
        (Dig(HERE, 0, STORE), "a plot"),
        (Dig(HERE, 0, 1), "field time"),
    ):
        with pytest.raises(Refused, match=reason):
            give(game, order)
    with pytest.raises(Refused, match="no colony"):
        give(visited(hiding("foundry")), Dig(HERE, 0, 0))


def test_the_best_trenches_find_nineteen_vaults_in_twenty():
    found = 0
    for vault in PLOTS:
        trenches = ()
        while (square := best_trench(trenches)) != vault:
            trenches += (Trench(square, reading_at(square, vault)),)
        found += len(trenches) < 5
    assert 20 * found >= 19 * len(PLOTS)
