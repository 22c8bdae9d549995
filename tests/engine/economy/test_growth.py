"""The yearly roll for growth, and where a full colony's gain goes."""

import pytest

from engine.base.records import Frozen
from engine.economy.growth import growth_chance
from engine.orders.colonies import SetHeir
from engine.state.news import Grew
from tests.builders.colonies import ALIENS, with_minor_colony, with_system, year_end
from tests.builders.states import (
    empire,
    fresh,
    give,
    news,
    passed,
    rules_with,
    settled,
    view,
    with_colony,
    with_plenty,
)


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
