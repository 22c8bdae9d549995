"""Short commons, feasts, and the share of the meal that a cantina stands in for."""

import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.colonies.output import in_good_order
from engine.economy.growth import growth_chance
from engine.explain.colonies import fed
from engine.explain.commons import quote, served
from engine.orders.colonies import SetCommons
from engine.rules.commons import Commons
from engine.rules.kitchens import Form
from engine.rules.upgrading import released_defaults
from engine.state.food import Dish, Service
from engine.state.news import Disorder
from tests.builders.colonies import with_minor_colony, year_end
from tests.builders.kitchens import SALAD, with_plums_and_eels
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    ahead,
    blockaded,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    rules_with,
    view,
    with_colony,
    with_plenty,
    with_stall,
)

SHORT, FULL, FEAST = Commons
RULES = rules_with("""
commons.short = { meal = 50, output = -10, growth = -3, morale = -25 }
commons.feast = { meal = 200, output = 10, growth = 2, morale = 20 }
kitchens = { meal = 20, most_meal = 22 }
races.human.diet = { food = 2 }
races.korrum.diet = { smithore = 1.5 }
""")


def eating(commons, **colony):
    """A home of 8 humans, whose usual meal is 16 food."""
    game = with_colony(with_plenty(fresh(1, RULES)), **{"people": Frozen(human=8), "morale": 8} | colony)
    return give(game, SetCommons((0,), commons))


def fed_for(game, turns):
    for _ in range(turns):
        game = passed(with_plenty(game))
    return game


@pytest.mark.parametrize(
    ("commons", "food", "ore"), [(SHORT, 400, 300), (FULL, 800, 600), (FEAST, 1600, 1200)]
)
def test_commons_scale_whatever_the_people_eat(commons, food, ore):
    ledger = ahead(eating(commons, people=Frozen(human=4, korrum=4))).ledger
    assert (ledger["food"].eaten, ledger["smithore"].eaten) == (food, ore)


@pytest.mark.parametrize(("commons", "percent"), [(SHORT, 90), (FEAST, 110)])
def test_commons_change_what_the_regions_make_and_not_what_they_use(commons, percent):
    usual, changed = ahead(eating(FULL)), ahead(eating(commons))
    assert [r.made for r in changed.regions(0)] == [r.made * percent // 100 for r in usual.regions(0)]
    assert changed.ledger["energy"].used == usual.ledger["energy"].used


@pytest.mark.parametrize(
    ("commons", "turns", "morale"), [(SHORT, 3, 4), (SHORT, 4, 3), (FEAST, 4, 4), (FEAST, 5, 5)]
)
def test_morale_moves_when_the_turns_add_up_to_a_point(commons, turns, morale):
    game = fed_for(eating(commons, morale=4), turns)
    assert home(game).morale == morale
    assert bool(news(game, Disorder)) == (morale == 3)


def test_short_commons_spare_the_last_point_and_full_morale_saves_no_cheer():
    assert home(fed_for(eating(SHORT, morale=1), 4)).morale == 1
    assert home(fed_for(eating(FEAST), 4)).cheer == 0


def minor(commons, turn=1, **colony):
    """A colony of Capacity 4, which grows 4 times in 10 with middling care."""
    game = with_minor_colony(replace(eating(FULL), turn=turn), census=2, **colony)
    return give(game, SetCommons((1,), commons))


@pytest.mark.parametrize(
    ("commons", "turn", "chance"),
    [(FULL, 1, 40), (FEAST, 1, 60), (SHORT, 1, 10), (FEAST, 7, 50), (FEAST, 12, 41)],
)
def test_each_turn_adds_a_twelfth_of_the_years_growth(commons, turn, chance):
    game = minor(commons, turn)
    assert growth_chance(view(game), empire(game).colony(1), 200).value == chance


@pytest.mark.parametrize(("face", "census"), [(2, 3), (3, 2)])
def test_a_feast_on_the_turn_of_the_roll_is_two_chances_in_twelve_of_a_point(face, census):
    game = minor(FEAST, care=1100, cared_turns=11, blockaded=False)
    game = with_colony(game, 0, people=Frozen(human=1), morale=1)
    colony = empire(year_end(game, growth=6, commons=face)).colony(1)
    assert (colony.census, colony.plenty) == (census, 0)


@pytest.mark.parametrize(("food", "commons", "eaten"), [(32, FEAST, 3200), (31, FULL, 1600)])
def test_a_feast_that_cannot_be_covered_is_full_commons_for_that_turn(food, commons, eaten):
    game = with_plenty(eating(FEAST, morale=4), food=food)
    game = game.with_empire(replace(empire(game), fleets=()))
    forecast, after = ahead(game), home(passed(game))
    assert (served(forecast, 0).commons, forecast.ledger["food"].eaten, forecast.hungry) == (
        commons,
        eaten,
        (),
    )
    assert (after.commons, after.cheer, after.plenty) == (FEAST, *((20, 2) if commons is FEAST else (0, 0)))


def test_an_order_that_names_a_strange_system_is_refused():
    with pytest.raises(Refused, match="no colony"):
        give(eating(FULL), SetCommons((0, 1), FEAST))


def test_commons_are_saved():
    game = fed_for(eating(SHORT, from_cantina=10), 2)
    assert home(reloaded(game)) == home(game)


@pytest.mark.parametrize(("commons", "cost"), [(SHORT, -400), (FULL, 0), (FEAST, 800)])
def test_a_quote_prices_the_difference_from_full_commons(commons, cost):
    game = with_stall(eating(SHORT), "food", price=500_000)
    assert quote(ahead(game), [home(game)], commons).cost == cost


def cooking(*menu, service=Service.CANTINA):
    return eating(FULL, kitchen=home(with_plums_and_eels(menu=menu, service=service)).kitchen)


EEL = Dish(0, 1, Form.RAW, "salad", "toss")


@pytest.mark.parametrize(("menu", "share"), [((EEL,), 6), ((SALAD,), 20), ((SALAD, EEL), 22)])
def test_a_menu_stands_in_for_the_next_meal_by_its_nutrients_up_to_the_limit(menu, share):
    game = with_plenty(passed(cooking(*menu)))
    assert ahead(game).ledger["food"].eaten == 16 * (100 - share)
    assert fed(ahead(game), 0).parts[-1].value == -16 * share
    assert ahead(blockaded(game, 0)).ledger["food"].eaten == 16 * (100 - share)


def test_rations_and_an_ended_menu_stand_in_for_nothing():
    assert home(passed(cooking(SALAD, service=Service.RATIONS))).from_cantina == 0
    game = eating(FULL, from_cantina=20)
    assert home(passed(game)).from_cantina == home_ahead(game).from_cantina == 0


def home_ahead(game):
    return ahead(game).closed.empire.colonies[0]


def test_the_first_releases_cantinas_and_planners_leave_the_meal_alone():
    rules = released_defaults()
    assert (rules["kitchens"]["most_meal"], rules["planners"]["commons"]["chooses"]) == (0, False)


def test_without_morale_from_growth_a_quiet_year_brings_none_either():
    game = with_minor_colony(fresh(1, rules_with('options = ["growth_without_morale"]')), census=2, morale=1)
    game = with_colony(game, 0, people=Frozen(human=1), morale=1)
    colony = empire(year_end(game, growth=10)).colony(1)
    assert (colony.census, colony.morale) == (3, 1)
    assert not in_good_order(game.rules, replace(colony, morale=2))
