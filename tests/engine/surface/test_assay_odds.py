"""Inferring crystite from readings."""

from collections import defaultdict
from math import log2
from random import Random

import pytest

from engine.forecast.finishing_turns import finishing_turns
from engine.orders.plots import Assay, PlaceMule
from engine.rules.surface import Blooms
from engine.state.colony import Site
from engine.state.projects import Queue
from engine.surface.assay_odds import infer
from engine.surface.best_assay import best_assay, high_chance
from engine.surface.generate import generate_surface
from engine.surface.yields import plot_yield
from tests.builders.bloom_layouts import STEPS, enumerated, sample
from tests.builders.states import (
    PLAINS,
    ahead,
    fresh,
    give,
    grid,
    queued,
    rules_with,
    view,
    with_crystite,
    with_plenty,
    with_site,
)

RULES = fresh().rules
NO_CRATERS = frozenset()


def ways(blooms, readings, craters=NO_CRATERS):
    return [odds.ways for odds in infer(blooms, readings, craters)]


@pytest.mark.slow
@pytest.mark.parametrize("level", [1, 2, 3, 4])
@pytest.mark.parametrize(("count", "fewest"), [(0, 0), (1, 0), (2, 0), (3, 0), (4, 12)])
def test_the_odds_are_those_of_trying_every_layout(count, fewest, level):
    dice, blooms = Random(10 * count + level), Blooms(count, level)
    for assays in (fewest, fewest + 4, fewest + 9, 30):
        levels, readings = sample(dice, blooms, assays)
        poor = [square for square in range(45) if levels[square] < 3]
        craters = frozenset(dice.sample(poor, assays % 3))
        # Conquest has wiped the readings of the odd craters.
        readings = "".join("4?"[at % 2] if at in craters else old for at, old in enumerate(readings))
        assert ways(blooms, readings, craters) == enumerated(blooms, readings, craters)


def test_eight_blooms_match_every_layout_on_a_well_assayed_planet():
    # On five free squares, each Low reading needs a bloom next to it.
    free = [0, 2, 10, 22, 44]
    readings = "".join("?" if at in free else str(int(STEPS[at, free].min() == 1)) for at in range(45))
    assert ways(Blooms(8, 2), readings) == enumerated(Blooms(8, 2), readings)


def test_eight_blooms_do_not_overflow():
    # 4 points of the 45 are within a step of an edge square.
    assert ways(Blooms(8, 2), grid("?"))[4] == (41**8, 44**8 - 41**8, 45**8 - 44**8, 0, 0)


@pytest.mark.slow
def test_the_odds_are_calibrated_on_generated_maps():
    dice, bins = Random(1), defaultdict(list)
    # The squares of one map err together, so it takes many maps.
    for seed in range(2000):
        site, deposit = generate_surface(RULES, seed, 0, 0)
        read = dice.sample(range(45), seed % 16)
        readings = "".join(level if at in read else "?" for at, level in enumerate(deposit.crystite))
        for at, odds in enumerate(infer(site.blooms, readings, NO_CRATERS)):
            assert odds.ways[int(deposit.crystite[at])]
            for level in () if at in read else (1, 2, 3):
                chance = odds.at_least(level) / 1e6
                bins[int(chance * 5)].append(chance - (int(deposit.crystite[at]) >= level))
    assert len(bins) == 6
    for errors in bins.values():
        assert abs(sum(errors)) / len(errors) < 0.03


def test_a_crater_is_very_high_but_says_nothing_of_its_neighbours_but_that_it_was_not_a_bloom():
    for readings in (grid("?"), grid("?", **{"4": [20]})):
        assert infer(Blooms(1, 3), readings, frozenset({20}))[20].expected == 400
        assert ways(Blooms(1, 3), readings, frozenset({20}))[21][2:] == (3, 1, 0)


def test_readings_that_no_layout_explains_stand_and_leave_odds_elsewhere():
    dice = Random(2)
    for _ in range(150):
        blooms = Blooms(dice.randint(0, 8), dice.randint(1, 4))
        readings = "".join(dice.choices("01234" + "?" * dice.randint(0, 30), k=45))
        for reading, odds in zip(readings, infer(blooms, readings, NO_CRATERS), strict=True):
            assert min(odds.ways) >= 0 and sum(odds.ways) > 0
            assert reading == "?" or odds.expected == 100 * int(reading)


def test_one_impossible_reading_does_not_spoil_the_others():
    site = Site(0, PLAINS, readings=grid("?", **{"3": [0, 44], "0": [1]}))
    assert infer(site.blooms, site.readings, NO_CRATERS)[43].at_least(2) == 1_000_000
    assert high_chance(site, 2).value == 0


def test_the_best_assay_is_the_minable_plot_of_greatest_entropy():
    def entropy(counts):
        return -sum(n / sum(counts) * log2(n / sum(counts)) for n in counts if n)

    dice, terrain = Random(3), grid(PLAINS, **{"~": [4, 13, 31, 40]})
    for assays in range(12):
        readings = sample(dice, Blooms(3, 3), assays)[1]
        bits = [entropy(counts) for counts in enumerated(Blooms(3, 3), readings)]
        best = best_assay(RULES, Site(0, terrain, readings=readings, blooms=Blooms(3, 3)))
        assert best % 9 != 4
        assert bits[best] == pytest.approx(max(bits[at] for at in range(45) if at % 9 != 4), abs=1e-5)


def test_no_assay_is_best_where_nothing_is_left_to_learn_or_a_crew_is_at_work():
    assert best_assay(RULES, Site(0, PLAINS, readings=grid("?", **{"3": [0]}), blooms=Blooms(1, 3))) is None
    best = best_assay(RULES, Site(0, PLAINS))
    assert best_assay(RULES, Site(0, PLAINS), {best}) != best


@pytest.mark.parametrize(("readings", "made"), [({"0": [0]}, 0), ({"2": [0]}, 300), ({"1": [1]}, 66 + 33)])
def test_a_terrains_bonus_counts_as_far_as_there_is_a_deposit(readings, made):
    # A Low at square 1 leaves the one bloom 3 points, and only square 0 itself gives that square anything.
    rules = rules_with("[terrains.plains]\ndeposit_bonus = 1")
    site = Site(0, PLAINS, readings=grid("?", **readings), blooms=Blooms(1, 2))
    assert plot_yield(rules, site, 0, "crystite").value == made


def test_an_unassayed_deposit_changes_no_view_forecast_or_finishing_turn():
    start = with_plenty(with_site(fresh(), terrain=PLAINS, plots=grid(".")))
    start = queued(start, Queue(0), "unit", "convoy")
    orders = Assay(0, 0, 21), PlaceMule(0, 0, 20, "crystite")
    rich, poor = (give(with_crystite(start, grid(level, **{"2": [21]})), *orders) for level in "31")
    assert view(rich) == view(poor)
    assert ahead(rich).ledger == ahead(poor).ledger
    assert finishing_turns(ahead(rich)) == finishing_turns(ahead(poor)) != {}
