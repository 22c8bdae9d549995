"""Output, sliders, growth and Morale."""

import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen, put, replace
from engine.colonies.output import in_good_order, output, utilized
from engine.colonies.sliders import factor
from engine.economy.growth import growth_chance
from engine.orders.colonies import SetHeir
from engine.orders.fleets import Colonise
from engine.orders.sliders import LockShare, SetShare, SetShares
from engine.state.colony import Built
from engine.state.news import BrokeAway, Disorder, Grew
from tests.builders.states import (
    ahead,
    colony_view,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    rules_with,
    settled,
    view,
    with_colony,
    with_plenty,
    with_stock,
)

ALIENS = """
races.moth = { name = "Moth", diet = { energy = 1 }, size = 50, effects.regions.industry = 40 }
"""


def made(game):
    return {line.key: line.made / 100 for line in ahead(with_plenty(game)).regions(empire(game).home)}


def with_system(game, id, **changes):
    systems = put(game.galaxy.systems, id, replace(game.galaxy.systems[id], **changes))
    return replace(game, galaxy=replace(game.galaxy, systems=systems))


def with_minor_colony(game, system=1, **changes):
    """Of Capacity 4 and RAW 2."""
    return settled(with_system(game, system, importance="minor", traits=()), system, **changes)


def year_end(game, **faces):
    return passed(replace(with_plenty(game), turn=game.rules.colonies.year), **faces)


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


def test_raising_a_share_lowers_the_unlocked_others_in_proportion():
    game = with_colony(fresh(), shares=Frozen(commerce=20, industry=40, research=20, agriculture=20))
    game = give(game, LockShare(0, "agriculture"), SetShare(0, "commerce", 50))
    assert list(home(game).shares.values()) == [50, 20, 10, 20]
    with pytest.raises(Refused, match="0% to 80%"):
        give(game, SetShare(0, "commerce", 81))


@pytest.mark.parametrize(
    ("preset", "region", "doubled"),
    [
        ("mining", "commerce", 48),
        ("industry", "industry", 48),
        ("research", "research", 12),
        ("agriculture", "agriculture", 16),
    ],
)
def test_a_preset_doubles_one_thing_and_gives_up_the_rest(preset, region, doubled):
    game = give(fresh(), SetShares((0,), fresh().rules.presets[preset].weights))
    assert {key: amount for key, amount in made(game).items() if amount} == {region: doubled}
    assert give(game, SetShares((0,), game.rules.presets["balanced"].weights)) == fresh()


def test_ruins_bring_a_second_point_of_research_free():
    game = with_system(fresh(), 0, traits=("ruins",))
    assert made(game)["research"] == 12 and ahead(game).supply()["credits"].need == 600


def test_a_colony_on_ruins_starts_with_one_productivity():
    game = with_system(fresh(), 1, traits=("ruins",))
    game = game.with_empire(replace(empire(game), explored=frozenset([0, 1])))
    assert empire(passed(give(game, Colonise(2, 1)))).colony(1).productivity == 1


def test_a_laboratory_raises_research_and_a_bio_factory_runs_at_factor_one():
    game = with_colony(fresh(), buildings=(Built("laboratory", 0), Built("bio_factory", 0)))
    assert (made(game)["research"], made(game)["bio_factory"]) == (9, 10)
    assert made(give(game, SetShare(0, "commerce", 100)))["bio_factory"] == 10


def test_races_average_their_bonuses_by_census_and_eat_their_own_diets():
    game = with_colony(fresh(1, rules_with(ALIENS)), people=Frozen(human=6, moth=2))
    ledger = ahead(with_plenty(game)).ledger
    assert made(game)["industry"] == 26.4
    assert (ledger["food"].eaten, ledger["energy"].eaten) == (1200, 200)


def test_a_small_race_fits_more_census_into_a_system():
    game = with_colony(fresh(1, rules_with(ALIENS)), people=Frozen(moth=15))
    assert home(year_end(year_end(game, growth=10), growth=10)).census == 16


@pytest.mark.parametrize(("roll", "census"), [(6, 2), (7, 3)])
def test_a_roll_plus_capacity_above_ten_adds_census_and_morale(roll, census):
    game = with_minor_colony(with_colony(fresh(), blockaded=True), census=2, troubled=True)
    colony = empire(year_end(game, growth=roll, starvation=100)).colony(1)
    assert (colony.census, colony.morale) == (census, census)


def test_colonies_roll_only_every_twelfth_turn():
    game, grew_on = with_minor_colony(with_colony(fresh(), people=Frozen(human=7))), []
    while game.turn < 26:
        game = passed(with_plenty(game), growth=10)
        grew_on += [game.turn - 1] * bool(news(game, Grew))
    assert grew_on == [12, 24]


@pytest.mark.parametrize(("care", "chance"), [(0, 20), (100, 30), (200, 40), (300, 50), (400, 60), (900, 60)])
def test_care_shifts_the_roll_from_minus_two_to_plus_two(care, chance):
    game = with_minor_colony(fresh(), census=2)
    assert growth_chance(view(game), empire(game).colony(1), care).value == chance


def test_a_natural_ten_always_grows():
    game = settled(with_system(fresh(), 1, importance="unimportant", traits=()), 1)
    assert growth_chance(view(game), empire(game).colony(1), 0).value == 10


def test_the_growth_options():
    rules = rules_with('colonies = { year = 10, growth_adds = "census", growth_morale = false }')
    game = with_minor_colony(with_colony(fresh(1, rules), people=Frozen(human=7)), census=2, troubled=True)
    assert growth_chance(view(game), empire(game).colony(1), 200).value == 20
    colony = empire(year_end(game, growth=9)).colony(1)
    assert (colony.census, colony.morale) == (3, 2)


def test_a_full_colonys_gain_goes_to_its_heir_or_else_the_richest_with_room():
    game = settled(with_system(with_minor_colony(fresh()), 2, importance="major", traits=()), 2)
    # A 3 is enough only with the home's Capacity of 8.
    assert news(year_end(game, growth=3), Grew) == [Grew(2, 2, source=0)]
    assert news(year_end(give(game, SetHeir(0, 1)), growth=3), Grew) == [Grew(1, 2, source=0)]


def test_moved_growth_puts_several_races_in_one_colony():
    game = with_minor_colony(fresh(1, rules_with(ALIENS)), people=Frozen(moth=1))
    assert empire(year_end(game, growth=3)).colony(1).people == {"human": 1, "moth": 1}


@pytest.mark.parametrize(("morale", "orderly", "used"), [(4, True, 6), (3, False, 3), (0, False, 0)])
def test_out_of_good_order_utilized_productivity_is_halved(morale, orderly, used):
    game = with_colony(fresh(), morale=morale)
    assert (in_good_order(game.rules, home(game)), utilized(colony_view(game)).value) == (orderly, used)


def test_at_morale_zero_a_colony_makes_nothing():
    ledger = ahead(with_plenty(with_colony(fresh(), morale=0))).ledger
    assert not any(ledger[good].made for good in ledger if good != "credits")


def test_hunger_lowers_morale_but_never_below_one():
    hungry = [passed(with_stock(with_colony(fresh(), morale=m), credits=50), starvation=100) for m in (4, 1)]
    assert [home(game).morale for game in hungry] == [3, 1]
    assert news(hungry[0], Disorder) == [Disorder(0, 3)]


def test_a_year_fed_and_unraided_raises_morale():
    assert [home(year_end(with_colony(fresh(), troubled=troubled))).morale for troubled in (False, True)] == [
        8,
        7,
    ]


@pytest.mark.parametrize(("roll", "gone"), [(20, True), (21, False)])
def test_a_colony_at_morale_zero_may_break_away(roll, gone):
    game = passed(with_plenty(with_minor_colony(fresh(), census=3, morale=0)), breakaway=roll)
    assert (
        (empire(game).colony(1) is None) == (1 in view(game).foreign) == bool(news(game, BrokeAway)) == gone
    )


def test_an_empires_last_colony_stays_and_recovers():
    assert home(year_end(with_colony(fresh(), morale=0, troubled=True), breakaway=1)).morale == 1


def test_the_rules_set_the_morale_of_a_quiet_year():
    game = fresh(1, rules_with("colonies.quiet_morale = 3"))
    assert [home(year_end(with_colony(game, morale=4, troubled=t))).morale for t in (False, True)] == [7, 4]


@pytest.mark.parametrize(("asked", "morale"), [(2, 2), (9, 3)])
def test_the_rules_set_a_new_colonys_census_and_its_morale_up_to_that(asked, morale):
    game = fresh(1, rules_with(f"colonies = {{ first_census = 3, first_morale = {asked} }}"))
    game = game.with_empire(replace(empire(game), explored=frozenset([0, 1])))
    colony = empire(passed(give(with_plenty(game), Colonise(2, 1)))).colony(1)
    assert (colony.census, colony.morale) == (3, morale)
