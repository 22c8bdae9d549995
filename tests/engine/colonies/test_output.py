"""A colony's output, and what ruins, buildings and races add to it."""

import pytest

from engine.base.records import Frozen, replace
from engine.colonies.output import output, utilized
from engine.colonies.sliders import factor
from engine.orders.fleets import Colonise
from engine.orders.sliders import SetShare
from engine.state.colony import Built
from tests.builders.colonies import ALIENS, made, with_system, year_end
from tests.builders.states import (
    ahead,
    colony_view,
    empire,
    fresh,
    give,
    home,
    passed,
    rules_with,
    with_colony,
    with_plenty,
)


@pytest.mark.parametrize(("productivity", "census", "used"), [(6, 8, 6), (8, 5, 5), (0, 3, 0)])
def test_output_is_raw_times_the_lower_of_productivity_and_census(productivity, census, used):
    game = with_colony(fresh(), productivity=productivity, people=Frozen(human=census), morale=census)
    assert (utilized(colony_view(game)).value, output(colony_view(game)).value) == (used, 4 * used)


@pytest.mark.parametrize(
    ("share", "millionths"), [(0, 0), (25, 1_000_000), (100, 2_000_000), (64, 1_600_000)]
)
def test_the_factor_is_the_root_of_the_share_over_a_quarter(share, millionths):
    assert factor(fresh().rules, share) == millionths


def test_the_four_regions_at_an_even_split():
    assert made(fresh()) == {"commerce": 24, "industry": 24, "research": 6, "agriculture": 8}
    need = {good: supply.need / 100 for good, supply in ahead(fresh()).supply().items()}
    mules = sum(letter in "FSC" for letter in home(fresh()).sites[0].plots)
    assert need == {
        "credits": 6,
        "food": 2,
        "smithore": 9.6,
        "energy": pytest.approx(2.4 + 2.4 + 1.5 + 0.8 + mules),
    }


def test_ruins_bring_a_second_point_of_research_free():
    game = with_system(fresh(), 0, traits=("ruins",))
    assert made(game)["research"] == 12 and ahead(game).supply()["credits"].need == 600


def test_a_colony_on_ruins_starts_with_one_productivity():
    game = with_system(fresh(), 1, traits=("ruins",))
    game = game.with_empire(replace(empire(game), explored=frozenset([0, 1])))
    assert empire(passed(give(game, Colonise(2, 1)))).colony(1).productivity == 1


def test_a_laboratory_raises_research_and_a_bio_factory_runs_at_factor_one():
    game = with_colony(fresh(), buildings=(Built("laboratory", 0), Built("bio_factory", 0)))
    assert (made(game)["research"], made(game)["bio_factory"]) == (6.9, 10)  # 15% more than 6
    assert made(give(game, SetShare(0, "commerce", 100)))["bio_factory"] == 10


def test_races_average_their_bonuses_by_census_and_eat_their_own_diets():
    game = with_colony(fresh(1, rules_with(ALIENS)), people=Frozen(human=6, moth=2))
    ledger = ahead(with_plenty(game)).ledger
    assert made(game)["industry"] == 26.4
    assert (ledger["food"].eaten, ledger["energy"].eaten) == (1200, 200)


def test_a_small_race_fits_more_census_into_a_system():
    game = with_colony(fresh(1, rules_with(ALIENS)), people=Frozen(moth=15))
    assert home(year_end(year_end(game, growth=10), growth=10)).census == 16
