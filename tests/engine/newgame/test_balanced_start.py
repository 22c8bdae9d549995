"""The map and the balanced start, checked on finished galaxies."""

from collections import Counter
from functools import cache
from statistics import mean, pstdev

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import replace
from engine.galaxy.hexes import heading_between
from engine.galaxy.worth import capacity, raw, worth, worth_points
from engine.newgame.balanced_start import balanced, distribute
from engine.newgame.galaxy import make_galaxy
from engine.newgame.setup import Setup, StartMode, entrants, playable_races
from engine.newgame.system_rolls import SystemRoller
from engine.rules.galaxy import LaneClass
from engine.rules.loading import default_rules
from engine.state.galaxy import Galaxy, System
from tests.builders.galaxies import CONSTANTS, jumps, ring_spread, varied
from tests.builders.states import rules_with

pytestmark = pytest.mark.slow

RULES = default_rules()
PLAIN = System(0, "Plain", 0, 0, "minor", ("steppes",))


@cache
def many():
    return [(varied(seed), make_galaxy(varied(seed))) for seed in range(200)]


def in_range(galaxy, home):
    return [galaxy.systems[id] for id, far in jumps(galaxy, home).items() if 1 <= far <= 2]


def received(rules, creation, start):
    return sum(worth_points(rules, start.race, system) for system in in_range(creation.galaxy, start.home))


def test_every_seat_of_the_finished_galaxy_is_within_one_percent_of_its_constant():
    for _, creation in many():
        for start in creation.starts:
            assert received(RULES, creation, start) == start.worth
            assert abs(start.worth - start.constant) * 100 <= start.constant


def test_a_home_has_three_lanes_and_four_to_eight_systems_in_range_that_are_its_alone():
    counts = set()
    for _, creation in many():
        ranges = [
            {start.home, *(s.id for s in in_range(creation.galaxy, start.home))} for start in creation.starts
        ]
        assert len(set().union(*ranges)) == sum(map(len, ranges))
        assert not set(creation.natives) & set().union(*ranges)
        assert all(Counter(jumps(creation.galaxy, start.home).values())[1] == 3 for start in creation.starts)
        counts |= {len(ids) - 1 for ids in ranges}
    assert counts == {4, 5, 6, 7, 8}


def test_the_map_is_whole_and_homes_reach_each_other_without_a_restricted_lane():
    for setup, creation in many():
        galaxy, homes = creation.galaxy, [start.home for start in creation.starts]
        assert (
            len(jumps(galaxy, 0))
            == len({s.name for s in galaxy.systems})
            == len({(s.q, s.r) for s in galaxy.systems})
            == setup.size
        )
        assert all(heading_between(galaxy.systems[lane.a], galaxy.systems[lane.b]) for lane in galaxy.lanes)
        open_lanes = tuple(lane for lane in galaxy.lanes if lane.kind is not LaneClass.RESTRICTED)
        assert set(homes) <= jumps(Galaxy(galaxy.systems, open_lanes), homes[0]).keys()


def test_a_large_galaxy_has_the_stated_odds():
    creation = make_galaxy(Setup(RULES, 1, 2000))
    systems, lanes = creation.galaxy.systems, creation.galaxy.lanes

    def shares(values):
        return {key: 100 * count / len(values) for key, count in Counter(values).items()}

    assert shares([s.importance for s in systems]) == pytest.approx(
        {"unimportant": 45, "minor": 35, "major": 20}, abs=3
    )
    assert shares([lane.kind for lane in lanes]) == pytest.approx(
        {"major": 35, "minor": 50, "restricted": 15}, abs=3
    )
    assert shares([len(s.traits) for s in systems])[1] > 50
    assert {len(s.planets) for s in systems} == {1, 2, 3, 4} and {len(s.belts) for s in systems} == {0, 1, 2}
    assert {size for s in systems for size in s.belts} == {1, 2, 3}
    assert len(creation.natives) in (2000 // 36, 2000 // 36 + 1)
    degree = Counter(end for lane in lanes for end in (lane.a, lane.b))
    assert set(degree.values()) == {1, 2, 3, 4, 5, 6}
    by_rank = [
        mean(degree[s.id] for s in systems if s.importance == rank)
        for rank in ("unimportant", "minor", "major")
    ]
    assert by_rank == sorted(by_rank)
    assert any(heading_between(systems[lane.a], systems[lane.b]).far for lane in lanes)


@pytest.mark.parametrize("difficulty", CONSTANTS)
def test_constants_by_difficulty_with_rivals_unequal_on_purpose(difficulty):
    player, rivals = CONSTANTS[difficulty]
    first, *others = (e.constant for e in entrants(Setup(RULES, 1, difficulty=difficulty)))
    assert first == player and len(others) == 5 and len(set(others)) > 1
    assert mean(others) == pytest.approx(rivals, abs=1) and all(
        abs(c - rivals) <= rivals * 0.15 + 1 for c in others
    )
    assert {
        e.constant for e in entrants(Setup(RULES, 1, difficulty=difficulty, start=StartMode.EQUAL))[1:]
    } == {rivals}


def test_there_are_five_rivals_by_default_and_three_on_a_small_map():
    assert [len(entrants(Setup(RULES, 1, size))) - 1 for size in (None, 40, 20)] == [5, 3, 3]


@given(st.integers(0, 999), st.integers(2, 8), st.integers(0, 100))
def test_targets_sum_exactly_to_the_constant_and_none_is_above_100(seed, count, percent):
    targets = distribute(Dice(seed).rolls("test"), count * percent, count, 0, 100)
    assert (
        sum(targets) == count * percent and len(targets) == count and 0 <= min(targets) <= max(targets) <= 100
    )


def test_a_constant_that_needs_more_systems_gets_more():
    creation = make_galaxy(Setup(rules_with("difficulties.normal.player = 640"), 3))
    assert len(creation.starts[0].scores) >= 7 and abs(creation.starts[0].worth - 640) <= 6


@pytest.mark.parametrize(
    ("toml", "allowed"), [("", [4, 3, 1, 1, 2]), ("balance.least_tolerance = 3", [4, 3, 3, 3, 2])]
)
def test_a_system_may_miss_by_five_percent_or_one_point_and_the_last_by_one_percent_of_all(toml, allowed):
    asked = []

    class Noting(SystemRoller):
        def aimed(self, system, race, target, tolerance):
            asked.append(tolerance)
            return super().aimed(system, race, target, 0)

    roller = Noting(rules_with(toml), Dice(1).rolls("test"))
    balanced(roller, "human", [PLAIN] * 5, [85, 65, 30, 10, 70], 260)
    assert asked == allowed


def test_each_system_is_rolled_to_within_its_tolerance():
    roller = SystemRoller(RULES, Dice(1).rolls("test"))
    for target in range(6, 96):
        allowed = max(1, target * 5 // 100)
        assert (
            abs(worth_points(RULES, "human", roller.aimed(PLAIN, "human", target, allowed)) - target)
            <= allowed
        )


@pytest.mark.parametrize(
    ("trait", "more_capacity", "more_raw"),
    [
        ("native_biosphere", 2, 0),
        ("adaptable_climate", 1, 0),
        ("nebula", 1, 0),
        ("rare_metals", 0, 1),
        ("precious_minerals", 0, 2),
        ("strategic_resources", 0, 3),
        ("ruins", 0, 1),
    ],
)
def test_a_trait_adds_to_a_minor_systems_capacity_4_and_raw_2(trait, more_capacity, more_raw):
    system = replace(PLAIN, traits=(trait,))
    assert (capacity(RULES, system).value, raw(RULES, system).value) == (4 + more_capacity, 2 + more_raw)


def test_the_named_sizes_run_from_40_systems_to_1000():
    assert dict(RULES.galaxy.sizes) == {"small": 40, "medium": 100, "large": 250, "huge": 1000}


def test_rolling_is_bounded_and_then_the_closest_roll_is_nudged():
    roller = SystemRoller(rules_with("balance.most_rolls = 1"), Dice(1).rolls("test"))
    for target in range(8, 96, 3):
        assert abs(worth_points(RULES, "human", roller.aimed(PLAIN, "human", target, 2)) - target) <= 2


def test_the_evaluator_runs_from_0_to_100_and_each_part_counts():
    def points(**changes):
        return worth_points(RULES, "human", replace(PLAIN, **changes))

    for better in (
        {"importance": "major"},
        {"traits": ("nebula",)},
        {"traits": ("rare_metals",)},
        {"belts": (1,)},
        {"planets": ("steppes", "steppes")},
        {"planets": ("terrestrial",)},
    ):
        assert points(**better) > points()
    assert points(traits=("ruins",)) > points(traits=("rare_metals",)) and points(belts=(3,)) > points(
        belts=(1,)
    )
    assert points(importance="unimportant", planets=("deadlands",)) < 5
    assert (
        points(
            importance="major", traits=("strategic_resources",), planets=("terrestrial",) * 4, belts=(3, 3)
        )
        == 100
    )
    figure = worth(RULES, "human", replace(PLAIN, belts=(2,)))
    assert figure.value == sum(part.value for part in figure.parts) == points(belts=(2,))


def test_races_score_a_system_by_their_own_tastes():
    for key in playable_races(RULES):
        race = RULES.races[key]
        for liked, hated in zip(race.likes, race.hates, strict=False):
            assert worth_points(RULES, key, replace(PLAIN, planets=(liked,))) > worth_points(
                RULES, key, replace(PLAIN, planets=(hated,))
            )
    assert (
        len(
            {
                worth_points(RULES, key, replace(PLAIN, planets=("lava", "oceanic", "ice")))
                for key in playable_races(RULES)
            }
        )
        > 2
    )


def test_random_starts_are_not_balanced():
    starts = [
        start
        for seed in range(20)
        for start in make_galaxy(Setup(RULES, seed, start=StartMode.RANDOM)).starts
    ]
    assert pstdev(start.worth / start.constant for start in starts) > 0.15


def test_the_count_weight_gives_a_home_with_few_systems_richer_ones_still():
    rules = rules_with('options = ["count_systems"]')
    for seed in range(14):
        creation = make_galaxy(varied(seed, rules))
        for start in creation.starts:
            counted = received(rules, creation, start) + 8 * (len(start.scores) - 6)
            assert abs(counted - start.constant) * 100 <= start.constant


def test_the_home_weight_rolls_the_home_and_counts_it_double():
    rules, traits = rules_with('options = ["rolled_homes"]'), set()
    for seed in range(14):
        creation = make_galaxy(varied(seed, rules))
        for start in creation.starts:
            home = creation.galaxy.systems[start.home]
            standard = replace(
                home,
                traits=rules.home.traits,
                planets=home.planets[: 1 + len(rules.races[start.race].sisters)],
                belts=(),
            )
            edge = worth_points(rules, start.race, home) - worth_points(rules, start.race, standard)
            assert abs(received(rules, creation, start) + 2 * edge - start.constant) * 100 <= start.constant
            traits.add(home.traits)
    assert len(traits) > 4


def test_shells_even_out_the_rings_beyond_the_range():
    assert ring_spread(StartMode.SHELLS) < 0.7 * ring_spread(StartMode.BALANCED)


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        (
            Setup(RULES, 1, 20, 11),
            "12 empires do not fit in 20 systems. Use at least 60 systems, or at most 3 rivals",
        ),
        (Setup(RULES, 1, 100, 12), "0 to 11 rivals"),
        (Setup(RULES, 1, 2001), "20 to 2,000"),
        (Setup(rules_with("difficulties.normal.player = 900"), 1), "900.*cannot be met.*24 to 760"),
        (Setup(rules_with("difficulties.normal.rivals = 10"), 1), "cannot be met"),
        (
            Setup(
                rules_with(
                    "worth = { census = 0, raw = 0, output = 0, belt = 0 }\ndifficulties.normal.player = 700"
                ),
                1,
            ),
            "make no",
        ),
    ],
)
def test_impossible_settings_are_refused_with_what_would_work(setup, message):
    with pytest.raises(Refused, match=message):
        make_galaxy(setup)


def test_the_same_setup_gives_the_same_galaxy():
    assert make_galaxy(varied(2)) == many()[2][1] != make_galaxy(replace(varied(2), seed=3))
