"""A food that stays on the menu palls."""

from engine.base.records import replace
from engine.explain.kitchens import meal
from engine.food.automatic_kitchens import under_policy
from engine.orders.kitchens import SetMenu
from engine.state.food import Palled, Service
from tests.builders.kitchens import STEW, food, kitchen
from tests.builders.states import give, home, passed, rules_with, view, with_colony


def remembering(*servings):
    """The home, with one rich food for each count of servings that its diners remember."""
    game = kitchen(*(food(n, nutrients=1000 - n) for n in range(len(servings))), practice=800)
    finds = (replace(find, familiar=n) for find, n in zip(home(game).kitchen.finds, servings, strict=True))
    return with_colony(game, kitchen=replace(home(game).kitchen, finds=tuple(finds)))


def stew(game):
    return meal(view(game).at(home(game)), [STEW], Service.CANTINA)


def test_each_serving_of_a_familiar_food_takes_a_tenth_off_its_stamina_and_its_meal():
    meals = [stew(remembering(servings)) for servings in (0, 12, 17, 22)]
    # A fresh stew gives 30 × 110% and stands in for 30%. A stale one costs 10%.
    assert [(each.stamina.value, each.stands_in.value) for each in meals] == [
        (33, 30),
        (33, 30),
        (17, 15),
        (-10, 0),
    ]
    assert [(part.label, part.value) for part in meals[2].stamina.parts[0].parts][-1] == (
        "Still relished",
        50,
    )


def test_diners_remember_twenty_two_servings_and_forget_one_a_turn():
    game = passed(give(remembering(21, 21), SetMenu(0, (STEW,))), 2)
    assert [find.familiar for find in home(game).kitchen.finds] == [22, 19]


def test_the_news_names_a_food_once_as_it_begins_to_pall():
    def warnings(servings, rules=""):
        game = replace(remembering(servings), rules=rules_with(rules))
        news = passed(give(game, SetMenu(0, (STEW,))), 1).empires[0].news
        return sum(isinstance(event, Palled) for event in news)

    assert [warnings(servings) for servings in (11, 12, 13)] == [0, 1, 0]
    assert warnings(12, "kitchens.pall = 0") == 0


def test_the_rules_can_keep_foods_from_palling():
    assert stew(replace(remembering(20), rules=rules_with("kitchens.pall = 0"))).stamina.value == 33


def test_an_automatic_kitchen_rests_a_food_before_it_palls():
    def menu(servings):
        game = remembering(servings, 0, 0, 0)
        game = replace(game, rules=rules_with("kitchens = { exotism = 0, monotony = 0, most_stamina = 100 }"))
        return {dish.food for dish in under_policy(view(game), home(game), afresh=True).kitchen.menu}

    assert (menu(0), menu(12)) == ({0, 1, 2}, {1, 2, 3})


def after_a_meal(game, rules="", **settings):
    game = with_colony(game, kitchen=replace(home(game).kitchen, **settings))
    return home(passed(replace(game, rules=rules_with(rules)), 1))


def test_each_dish_that_is_stale_or_has_run_out_costs_a_tenth_of_stamina():
    menu = STEW, replace(STEW, food=1)
    stale, bare = remembering(22, 22), kitchen(food(0), food(1), larder=0)
    assert [after_a_meal(game, menu=menu).stamina for game in (stale, bare)] == [-20, -20]
    assert after_a_meal(remembering(0, 22), menu=menu).stamina == 33 - 10
    assert [(part.label, part.value) for part in stew(stale).stamina.parts][-1] == ("Stale dishes", -1000)
    assert after_a_meal(bare, "kitchens.letdown = 100", menu=menu).stamina == -100


def test_nobody_is_let_down_by_no_menu_by_rations_or_without_the_rule():
    bare = kitchen(food(0), larder=0)
    assert after_a_meal(bare).stamina == 0
    assert after_a_meal(bare, menu=(STEW,), service=Service.RATIONS).stamina == 0
    assert after_a_meal(bare, "kitchens.letdown = 0", menu=(STEW,)).stamina == 0


def test_an_automatic_kitchen_takes_off_a_dish_that_would_let_the_diners_down():
    game = replace(remembering(22, 0, 0), turn=1)
    stale, fresh, last = home(game).kitchen.finds
    menu = tuple(replace(STEW, food=number) for number in range(3))
    cooks = replace(home(game).kitchen, finds=(stale, fresh, replace(last, larder=0)), menu=menu)
    assert under_policy(view(game), replace(home(game), kitchen=cooks)).kitchen.menu == (menu[1],)
