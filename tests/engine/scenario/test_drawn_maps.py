from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product
from statistics import mean

import pytest

from engine.base.errors import BadData
from engine.state.colony import Site
from engine.surface.generate import generate_surface
from engine.surface.grid import SQUARES, STORE, steps, terrains_by_letter
from engine.surface.yields import can_make, plot_yield
from tests.builders.states import fresh, generated, grid, rules_with

RULES = fresh().rules
TYPES = RULES.planet_types


@cache
def maps(kind, count=40, rules=RULES):
    surveys = (generate_surface(rules, seed, 0, 0, kind) for seed in range(count))
    return [(site.terrain, deposit.crystite) for site, deposit in surveys]


def with_blooms(count):
    return rules_with(f"planet_types.terrestrial.blooms.count = {count}")


def bloomed(*points):
    return "".join(str(max(0, *(3 - steps(point, square) for point in points))) for square in SQUARES)


def test_the_48_classic_rows_come_at_their_odds_in_every_row():
    odds = {}
    for left, right, (peaks, chance) in product(range(4), range(4), {1: 5, 2: 6, 3: 5}.items()):
        banks = f"{'.' * left}{peaks}".ljust(4, "."), f"{'.' * right}{4 - peaks}".ljust(4, ".")
        odds[banks] = chance / 16 / 16
    rows = Counter()
    for terrain, _ in maps("terrestrial", 3000):
        assert terrain[4::9] == "~~S~~"
        rows.update(
            (start, terrain[start : start + 4], terrain[start + 5 : start + 9]) for start in SQUARES[::9]
        )
    assert {row[1:] for row in rows} == odds.keys() and len(odds) == 48
    misfit = sum(
        (rows[s, *row] - 3000 * p) ** 2 / (3000 * p) for s in SQUARES[::9] for row, p in odds.items()
    )
    assert misfit < 308  # chi-squared with 235 degrees of freedom, at 0.1%
    even = sum(count for (_, left, _), count in rows.items() if "2" in left)
    assert even / 15000 == pytest.approx(0.375, abs=0.012)


def test_a_bloom_is_a_diamond_on_any_square_the_river_and_store_included():
    assert {crystite for _, crystite in maps("terrestrial", 500, with_blooms(1))} == set(
        map(bloomed, SQUARES)
    )


def test_where_blooms_overlap_the_highest_counts():
    possible = {bloomed(*points) for points in combinations_with_replacement(SQUARES, 2)}
    assert {crystite for _, crystite in maps("terrestrial", 300, with_blooms(2))} <= possible


def test_the_four_classic_blooms_may_coincide():
    points = Counter(crystite.count("3") for _, crystite in maps("terrestrial", 3000))
    assert max(points) == 4 and points[4] / 3000 == pytest.approx(44 * 43 * 42 / 45**3, abs=0.02)


@pytest.mark.parametrize(
    ("letter", "made", "travel"),
    [
        (".", [2, 3, 1, 2], 1),
        ("~", [4, 2, None, None], 2),
        ("1", [1, 1, 2, 2], 2),
        ("2", [1, 1, 3, 2], 2),
        ("3", [1, 1, 4, 2], 2),
        (":", [0, 4, 1, 2], 1),
        ("%", [3, 1, 0, 2], 3),
        ("-", [1, 2, 2, 2], 1),
        ("#", [0, 3, None, 3], 2),
        ("x", [None] * 4, 2),
    ],
)
def test_the_terrain_table_over_a_medium_deposit(letter, made, travel):
    assert yields(RULES, letter, "2") == made
    assert terrains_by_letter(RULES)[letter].travel == travel


def yields(rules, letter, level):
    site = Site(0, grid(letter), readings=grid(level))
    return [
        plot_yield(rules, site, 0, good).value / 100 if can_make(rules, site, 0, good) else None
        for good in ("food", "energy", "smithore", "crystite")
    ]


def test_a_glacier_adds_nothing_where_there_is_no_crystite():
    assert yields(RULES, "#", "0")[3] == 0


def test_river_mining_is_at_base_0():
    assert yields(rules_with("options = ['river_mining']"), "~", "2") == [4, 2, 0, 2]


@pytest.mark.parametrize("key", TYPES)
def test_every_map_keeps_to_its_types_settings(key):
    kind = TYPES[key]
    assert generate_surface(RULES, 1, 0, 0, key)[0].blooms == kind.blooms
    for terrain, crystite in maps(key):
        peaks = [int(letter) for letter in terrain if letter.isdigit()]
        assert (len(peaks), sum(peaks)) == (kind.mountains, kind.peaks) and set(peaks) <= {1, 2, 3}
        assert terrain[STORE] == "S" and max(crystite) == str(kind.blooms.level)
        for name, share in {"river": 0, **kind.shares}.items():
            found = terrain.count(RULES.terrains[name].letter) - kind.river * (name == "river")
            assert abs(found - share * (44 - kind.river - kind.mountains) / 100) <= (share > 0)


@pytest.mark.parametrize(
    ("key", "letters"),
    [
        ("terrestrial", "."),
        ("forest", "."),
        ("steppes", "."),
        ("ice", "#"),
        ("jungle", "%"),
        ("swamp", "%"),
        ("oceanic", "~"),
        ("desert", ":"),
        ("rocky", "123"),
        ("chasms", "123"),
        ("lava", "x"),
        ("deadlands", "x"),
    ],
)
def test_each_type_is_much_of_its_own_terrain(key, letters):
    assert all(sum(map(terrain.count, letters)) >= 15 for terrain, _ in maps(key))


def test_there_are_thirteen_types_with_all_mountain_and_riverless_worlds():
    assert len(TYPES) == 13
    assert all(set(terrain) <= set("123S") for terrain, _ in maps("rocky"))
    assert not any("~" in terrain for terrain, _ in maps("desert"))
    assert all(set(":%#x") <= set(terrain) and "4" in crystite for terrain, crystite in maps("exotic"))


def test_about_one_planet_in_four_mines_smithore_well():
    """Well: its twelve best plots have a mean base of 3 or more."""
    base = {terrain.letter: terrain.yields.get("smithore", 0) for terrain in RULES.terrains.values()}
    planets = [kind for system in generated(1, 500).galaxy.systems for kind in system.planets]
    terrains = (generate_surface(RULES, 1, number, 0, kind)[0].terrain for number, kind in enumerate(planets))
    assert 0.21 < mean(sum(sorted(map(base.get, terrain))[-12:]) >= 36 for terrain in terrains) < 0.29


def test_a_type_of_weight_0_never_appears():
    rules = rules_with("planet_types.rocky.weight = 0")
    found = {kind for system in generated(1, 200, rules, rivals=0).galaxy.systems for kind in system.planets}
    assert found == TYPES.keys() - {"rocky"}


@pytest.mark.parametrize(("river", "mountains", "peaks"), [(0, 44, 132), (0, 44, 44), (4, 40, 81), (1, 1, 3)])
def test_extreme_settings_are_met(river, mountains, peaks):
    rules = rules_with(f"[planet_types.rocky]\nriver = {river}\nmountains = {mountains}\npeaks = {peaks}")
    for terrain, _ in maps("rocky", 10, rules):
        found = [int(letter) for letter in terrain if letter in "123"]
        assert (terrain.count("~"), len(found), sum(found)) == (river, mountains, peaks)


@pytest.mark.parametrize(
    ("setting", "key"),
    [
        ("river = 5", "river"),
        ("mountains = 41", "mountains"),
        ("peaks = 9", "peaks"),
        ("peaks = 31", "peaks"),
        ("shares = { desert = 60, swamp = 41 }", "shares"),
        ("shares.store = 1", "shares.store"),
        ("shares.one_peak = 1", "shares.one_peak"),
        ("blooms.level = 5", "blooms.level"),
        ("becomes = 'terrestrial'", "becomes"),
    ],
)
def test_impossible_settings_are_refused_by_key(setting, key):
    with pytest.raises(BadData, match=f"planet_types.terrestrial.{key}: "):
        rules_with(f"[planet_types.terrestrial]\n{setting}")
