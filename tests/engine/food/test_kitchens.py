"""Away teams and kitchens, on foods made to measure."""

import pytest

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.economy.books import Book
from engine.explain.economy import entry, production
from engine.explain.kitchens import meal
from engine.food import suggested_menus
from engine.food.cooking import run_kitchens
from engine.food.suggested_menus import suggest_menu
from engine.food.surplus import kind_price, portion_price, sell_surplus
from engine.orders.kitchens import SellSurplus, SetFocus, SetMenu, SetPolicy, SpareFood
from engine.orders.sliders import SetShare
from engine.orders.war import Bombard
from engine.plots.allowances import field_time
from engine.rules.kitchens import FoodKind, Form
from engine.state.fleet import Target
from engine.state.food import (
    Biota,
    Cheered,
    Dish,
    Find,
    Focus,
    FoodFound,
    FoodScarce,
    Kitchen,
    MealUpset,
    Policy,
    Service,
    Upset,
)
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.kitchens import KINDS, food, kitchen
from tests.builders.states import (
    ahead,
    blockaded,
    charted,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    rules_with,
    view,
    with_colony,
    with_empire,
    with_plenty,
)
from tests.builders.wars import fleet, with_fleets, with_rival


def stew(number=0, method="grill"):
    return Dish(0, number, Form.COOKED, "stew", method)


def served(game, service=Service.CANTINA):
    return meal(view(game).at(home(game)), [stew(f.food.number) for f in home(game).kitchen.finds], service)


def larder(game):
    return [find.larder / 100 for find in home(game).kitchen.finds]


@pytest.mark.parametrize(
    ("attribute", "value", "outcome", "rises"),
    [
        ("nutrients", 900, lambda m: m.stamina.value, True),
        ("looks", 1000, lambda m: m.happiness.value, True),
        ("exotism", 1000, lambda m: m.happiness.value, True),
        ("fragility", 900, lambda m: m.stamina.value, False),
        ("texture", 1000, lambda m: m.stamina.value, False),
        ("toxicity", 900, lambda m: m.sickness.value, True),
        ("toxicity", 500, lambda m: m.upset.value, True),
        ("heaviness", 900, lambda m: m.stamina.value, False),
        ("heaviness", 600, lambda m: m.courses[0].portions, False),
    ],
)
def test_changing_one_attribute_alone_changes_an_outcome(attribute, value, outcome, rises):
    plain, changed = (
        outcome(served(kitchen(*(food(n, **change) for n in range(3)))))
        for change in ({}, {attribute: value})
    )
    assert changed > plain if rises else changed < plain


@pytest.mark.parametrize(("size", "reason"), [(199, "too small"), (751, "too large")])
def test_size_decides_which_dishes_a_food_fits(size, reason):
    assert home(give(kitchen(food(size=750)), SetMenu(0, (stew(),)))).kitchen.menu
    with pytest.raises(Refused, match=reason):
        give(kitchen(food(size=size)), SetMenu(0, (stew(),)))


def test_looks_are_ignored_in_rations_and_nutrients_are_not():
    plain, pretty, rich = (
        served(kitchen(food(**c)), Service.RATIONS) for c in ({}, {"looks": 1000}, {"nutrients": 1000})
    )
    assert plain.rations.value == pretty.rations.value < rich.rations.value
    assert plain.stamina.value == plain.happiness.value == 0


def test_exotism_pleases_only_while_it_is_new_and_always_raises_the_price():
    game = give(kitchen(food(exotism=1000, looks=1), larder=60, practice=800), SetMenu(0, (stew(),)))
    novel = served(game).happiness.value
    for _ in range(12):
        game = passed(with_plenty(game), meal=10**6)
    assert novel > 0 == served(game).happiness.value
    dull, exotic = (
        portion_price(game.rules, game.market, Find(0, food(exotism=e), 0)).value for e in (500, 1000)
    )
    assert (dull, exotic) == (400_000, 600_000)


def test_a_good_cook_with_poor_foods_can_beat_a_poor_cook_with_rich_ones():
    good = kitchen(*(food(n, nutrients=400, fragility=700) for n in range(3)), practice=800)
    poor = kitchen(*(food(n, nutrients=900, fragility=700) for n in range(3)))
    assert served(good).stamina.value > served(poor).stamina.value > 0


def test_variety_counts_and_stamina_stops_at_fifty():
    def stamina(nutrients, kind=None):
        return served(
            kitchen(*(food(n, kind=kind, nutrients=nutrients) for n in range(3)), practice=800)
        ).stamina.value

    # Each dish gives 30 × 0.4 × 110%, and two repeats of a kind cost 30%.
    assert (stamina(400), stamina(400, FoodKind.FISH), stamina(1000)) == (40, 28, 50)


@pytest.mark.parametrize(
    ("menu", "reason"),
    [
        ([stew(7)], "not found"),
        ([stew(), stew()], "only once"),
        ([stew(n) for n in range(4)], "at most 3"),
        ([replace(stew(), form=Form.STEEPED)], "no steeped form"),
        ([replace(stew(), recipe="salad")], "takes raw or prepared"),
        ([stew(method="ferment")], "study of Fermentation"),
    ],
)
def test_a_menu_that_cannot_be_cooked_is_refused_with_its_reason(menu, reason):
    with pytest.raises(Refused, match=reason):
        give(kitchen(*map(food, range(4))), SetMenu(0, tuple(menu)))


def test_a_study_unlocks_a_method_that_draws_poison():
    game = with_empire(kitchen(food(toxicity=1000)), studies=("field_kitchens", "fermentation"))
    game = give(game, SetMenu(0, (stew(method="ferment"),)))
    assert meal(view(game).at(home(game)), home(game).kitchen.menu, Service.CANTINA).sickness.value == 0


def test_a_meal_gives_its_preview_on_output_and_field_time_and_the_forecast_explains_it():
    game = give(
        kitchen(*(food(n, nutrients=1000) for n in range(3)), practice=800),
        SetMenu(0, tuple(map(stew, range(3)))),
    )
    game = with_plenty(passed(game))
    commerce = ahead(game).regions(0)[0]
    assert (home(game).stamina, commerce.made, larder(game)) == (50, 3600, [38, 38, 38])
    assert field_time(view(game).at(home(game))).value == 36  # 24 and half as much again
    bonus = production(ahead(game), 0, commerce).unfolded()[0].parts[-1]
    assert [part.label for part in bonus.parts] == ["Stamina"]
    assert empire(passed(game)).stock["credits"] == ahead(game).ledger["credits"].closing
    assert ahead(game).needs == ahead(with_colony(game, stamina=0)).needs


def test_happiness_raises_morale_and_sickness_costs_stamina():
    game = passed(give(kitchen(food(toxicity=1000), practice=800), SetMenu(0, (stew(),))), meal=1)
    assert news(game, Cheered) == [Cheered(0, 8)] and news(game, MealUpset) == [
        MealUpset(0, Upset.SICKNESS, -10)
    ]


def test_cooks_improve_with_practice_and_need_care():
    game = give(kitchen(food()), SetMenu(0, (stew(),)))
    assert home(passed(game, 5)).kitchen.practice > home(passed(game)).kitchen.practice > 0
    assert larder(passed(give(game, SetShare(0, "agriculture", 0)))) == [40]


def test_a_player_who_never_opens_the_kitchen_loses_nothing():
    game = passed(fresh(), 30)
    assert (home(game).kitchen, home(game).stamina, game.biotas) == (Kitchen(), 0, ())


@pytest.mark.parametrize(("roll", "found"), [(550, False), (551, True)])
def test_finding_is_a_roll_against_stealth(roll, found):
    game = with_colony(kitchen(wild=[food(stealth=800)]), people=Frozen(human=2), morale=2)
    game = passed(give(game, SetFocus(0, Focus.FIND)), away=[1, 1, 1, roll])
    assert (
        bool(news(game, FoodFound)) == bool(home(game).kitchen.finds) == found != bool(game.biotas[0].foods)
    )


@pytest.mark.parametrize(("roll", "portions"), [(550, 0), (551, 16)])
def test_each_two_points_of_care_gather_by_a_roll_against_extraction(roll, portions):
    game = passed(give(kitchen(food(extraction=800), larder=0), SetFocus(0, Focus.GATHER)), away=roll)
    assert larder(game) == [portions]


@pytest.mark.parametrize(
    ("home_of", "focus", "portions"),
    [
        ({"season": 0}, Focus.GATHER, 16),
        ({"season": 1}, Focus.GATHER, 3.2),
        ({"terrain": "3"}, Focus.GATHER, 3.2),
        ({"terrain": "3"}, Focus.RANGE, 8),
    ],
)
def test_little_is_found_outside_a_foods_season_or_terrain(home_of, focus, portions):
    assert (
        larder(passed(give(kitchen(food(**home_of), larder=0), SetFocus(0, focus)), away=1000))[0] == portions
    )


def test_ranging_surveys_the_systems_other_planets():
    game = passed(give(with_plenty(fresh()), SetFocus(0, Focus.RANGE)), 8)
    assert {biota.planet for biota in game.biotas} == set(range(len(game.galaxy.systems[0].planets)))


def test_a_rare_variant_is_found_only_by_seeking_it_after_its_parent():
    def rares(focus, parent):
        game = give(kitchen(food(), wild=[food(30, parent=parent)]), SetFocus(0, focus))
        return [event.rare for event in news(passed(game, away=1), FoodFound)]

    assert (rares(Focus.RARE, 0), rares(Focus.FIND, 0), rares(Focus.RARE, 5)) == ([True], [], [])


def test_a_food_can_be_picked_to_extinction_after_a_warning_or_be_spared_and_regrow():
    game = give(kitchen(food(reserves=20), larder=0), SetFocus(0, Focus.GATHER))
    assert not ahead(game).harms
    game = passed(game)
    assert news(game, FoodScarce) == [FoodScarce(0, "Food 0")]
    assert FoodScarce(0, "Food 0", extinct=True) in ahead(game).harms
    assert home(passed(game, 9)).kitchen.finds[0].wild == 0
    assert home(passed(give(game, SpareFood(0, 0, 0)), 10)).kitchen.finds[0].wild == 420 + 10 * 20


def test_rations_let_a_fleet_go_extra_turns_out_of_supply():
    game = charted(fresh())
    far = list(view(game).chart.jumps_from(0))[-1]
    game = with_empire(with_fleets(with_plenty(game), fleet(1, far, "7 crete")), rations=500)
    assert empire(passed(game)).rations == 300
    assert [empire(passed(game, turns)).fleet(1).squads[0].supply_level for turns in (1, 2, 3)] == [0, 0, 1]


def test_a_kitchen_packs_rations():
    game = give(kitchen(food(), practice=800), SetMenu(0, (stew(),), Service.RATIONS))
    assert empire(passed(game)).rations == served(game, Service.RATIONS).rations.value == 100


@pytest.mark.parametrize(("service", "cooks"), [(Service.RATIONS, False), (Service.CANTINA, True)])
def test_a_blockaded_kitchen_spares_its_larder_unless_it_serves_its_own_people(service, cooks):
    game = blockaded(give(kitchen(food()), SetMenu(0, (stew(),), service)), 0)
    game = run_kitchens(game, [{0: 800}], Dice(1))
    assert (larder(game) < [40], empire(game).rations, home(game).kitchen.menu) == (cooks, 0, (stew(),))


@pytest.mark.parametrize("independent", [False, True])
def test_a_razed_colonys_foods_return_to_their_planet_unless_they_are_extinct(independent):
    finds = Find(0, food(2), 100), Find(0, food(0), 100), Find(0, food(3), 0)
    game = with_rival(systems=(4, 1), census=1, kitchen=Kitchen(finds=finds))
    if independent:
        kept, free = game.empires[1].colonies
        game = replace(game.with_empire(replace(game.empires[1], colonies=(kept,))), independents=(free,))
    elsewhere = Biota(4, 0, 1, 1, 2, (food(1),))
    game = replace(game, biotas=(replace(elsewhere, system=1), elsewhere))
    game = passed(give(with_fleets(game, fleet(1, 1, "3 zeus")), Bombard(1, 1, Target.CENSUS)))
    assert game.biotas == (Biota(1, 0, 1, 1, 2, (food(0), food(1), food(2))), elsewhere)


def test_surplus_sells_in_the_forecast_and_lowers_only_its_own_kinds_price():
    game = give(kitchen(food(), larder=12), SellSurplus(0))
    forecast, after = ahead(game), passed(game)
    assert forecast.ledger["credits"].bought == 8 * 20  # 8 unsold, against a demand of 1, halve 0.40
    assert empire(after).stock["credits"] == forecast.ledger["credits"].closing and larder(after) == [4]
    assert [part.label for part in entry(Book(forecast, None), "credits", "bought").parts] == [
        "Surplus meat, 8 portions"
    ]
    meat, fish = (kind_price(game.rules, after.market, kind).value for kind in KINDS[:2])
    assert meat < fish == 400_000 == kind_price(game.rules, passed(after, 8).market, FoodKind.MEAT).value


def test_a_suggestion_picks_well_without_trying_every_combination(monkeypatch):
    game = kitchen(
        *(food(n, nutrients=20 * n + 1, toxicity=1000 if n == 29 else 1) for n in range(30)), practice=800
    )
    tried, real = [], suggested_menus._merit
    monkeypatch.setattr(suggested_menus, "_merit", lambda *arguments: tried.append(1) or real(*arguments))
    menu = suggest_menu(view(game), view(game).at(home(game)), Service.CANTINA)
    assert {dish.food for dish in menu} == {26, 27, 28}
    assert 0 < len(tried) < 200  # of 4,060 sets of three foods
    assert home(give(game, SetMenu(0, menu))).kitchen.menu == menu


@pytest.mark.parametrize("seed", range(3))
def test_one_policy_runs_every_kitchen_and_wipes_nothing_out(seed):
    game, stamina = give(fresh(seed), SetPolicy(Policy(Service.CANTINA, selling=True))), []
    for _ in range(36):
        game = passed(with_plenty(game))
        stamina.append(home(game).stamina)
    assert sum(stamina[-12:]) >= 12 * 5 and all(find.wild for find in home(game).kitchen.finds)
    assert decode(parse(encode(game))) == game
    assert not home(give(game, SetFocus(0, Focus.FIND))).kitchen.automatic


def test_a_suggestion_needs_a_whole_serving_in_the_larder():
    for portions, dishes in ((1, 0), (2, 1)):
        game = kitchen(food(), larder=portions)
        assert len(suggest_menu(view(game), view(game).at(home(game)), Service.CANTINA)) == dishes


@pytest.mark.parametrize(
    ("changes", "success", "fit"),
    [
        ("", 80 - 200 // 8, 100 - 100 // 5),
        ("kitchens = { success = 90, skill_step = 4, texture_step = 10 }", 90 - 200 // 4, 100 - 100 // 10),
        ("kitchens = { skill_step = 1, least_success = 25 }", 25, 80),
    ],
)
def test_waste_follows_skill_less_fragility_and_fit_the_gap_in_texture(changes, success, fit):
    """New cooks have a skill of 200, and grilling suits a texture of 500."""
    game = replace(kitchen(food(fragility=400, texture=600)), rules=rules_with(changes))
    (course,) = served(game).courses
    assert (course.success, course.fit) == (success, fit)


@pytest.mark.parametrize("glut", [8, 3])
def test_a_glut_of_so_many_turns_demand_halves_a_price(glut):
    market = replace(fresh().market, appetite=5, delicacies=Frozen({FoodKind.FISH: 5 * glut}))
    assert kind_price(rules_with(f"kitchens.glut = {glut}"), market, FoodKind.FISH).value == 200_000


@pytest.mark.parametrize(("turns", "sold"), [(8, 24), (3, 34)])
def test_a_kitchen_keeps_so_many_turns_of_its_menu_back_from_sale(turns, sold):
    """Of 40 portions, 8 Census eat 2 a turn."""
    game = kitchen(food(), menu=(stew(),), selling=True)
    *_, sales = sell_surplus(view(replace(game, rules=rules_with(f"kitchens.turns_kept = {turns}"))))
    assert [sale.portions for sale in sales] == [sold]
