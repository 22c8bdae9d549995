"""The make-up of planets, and the options for MULEs and the ways to win."""

from collections import Counter
from itertools import product

import pytest

from engine.base.dice import Dice
from engine.base.records import replace
from engine.rules.loading import changed_rules, default_rules
from engine.store.prices import next_market
from engine.surface.assay_odds import site_odds
from engine.surface.generate import generate_surface
from engine.surface.grid import NEIGHBOURS, SQUARES, STORE, marked, steps
from tests.builders.states import fresh, rule_file, with_stall


def ground(rules, seed, kind="terrestrial"):
    return generate_surface(rules, seed, 0, 0, kind)[0].terrain


@pytest.mark.parametrize(
    ("option", "river", "mountains", "peaks", "desert"),
    [
        ("long_rivers", 7, 10, 20, 0),
        ("great_rivers", 11, 10, 20, 0),
        ("more_mountains", 4, 15, 30, 0),
        ("many_mountains", 4, 20, 40, 0),
        ("few_mountains", 4, 5, 10, 0),
        ("high_mountains", 4, 10, 27, 0),
        ("low_mountains", 4, 10, 13, 0),
        ("more_desert", 4, 10, 20, 6),
        ("dust_bowls", 4, 10, 20, 15),
    ],
)
def test_an_option_changes_the_classic_map_by_its_amount(option, river, mountains, peaks, desert):
    rules = changed_rules({}, [option])
    for seed in range(10):
        land = ground(rules, seed)
        heights = [int(letter) for letter in land if letter in "123"]
        assert (land.count("~"), len(heights), sum(heights), land.count(":")) == (
            river,
            mountains,
            peaks,
            desert,
        )
        assert all(any(land[n] == "~" for n in NEIGHBOURS[s]) for s in SQUARES if land[s] == "~")


@pytest.mark.parametrize(
    "makeup",
    [
        "river = 20, mountains = 1000, height = 1000, desert = 100, blooms = 8, bloom_level = 3",
        "river = 20, mountains = 0, height = 0, desert = 99, blooms = -8, bloom_level = -3",
    ],
)
def test_every_type_of_planet_can_be_made_at_the_extremes(makeup):
    rules = rule_file(f"makeup = {{ {makeup} }}")
    for kind, seed in product(rules.planet_types, range(3)):
        land = ground(rules, seed, kind)
        assert len(land) == 45 and land.index("S") == STORE
        assert ("~" in land) == ("~" in ground(default_rules(), seed, kind))


def test_the_odds_of_larger_blooms_are_those_of_counting_every_layout():
    site, deposit = generate_surface(rule_file("makeup = { blooms = -2, bloom_level = 1 }"), 1, 0, 0)
    assert (site.blooms.count, site.blooms.level, max(deposit.crystite)) == (2, 4, "4")
    read = {square: int(deposit.crystite[square]) for square in (11, 33)}
    for square, level in read.items():
        site = replace(site, readings=marked(site.readings, square, str(level)))

    def level_at(square, points):
        return max(0, *(4 - steps(square, point) for point in points))

    fitting = [p for p in product(SQUARES, repeat=2) if all(level_at(s, p) == n for s, n in read.items())]
    for square in SQUARES:
        counts = Counter(level_at(square, points) for points in fitting)
        assert site_odds(site)[square].ways == tuple(counts[level] for level in range(5))


@pytest.mark.parametrize(
    ("options", "ready"), [([], [0, 5, 5]), (["quick_mules"], [5, 5, 5]), (["slow_mules"], [0, 2, 3])]
)
def test_an_empty_corral_fills_at_the_chosen_pace(options, ready):
    game = with_stall(replace(fresh(), rules=changed_rules({}, options)), "smithore", stock=50)
    game, found = replace(game, market=replace(game.market, mules=0)), []
    for _ in ready:
        game = replace(game, market=next_market(game, [{}], Dice(1)))
        found.append(game.market.mules)
        assert game.market.mules + game.market.building == 5
    assert found == ready
