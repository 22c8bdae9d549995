"""The Kitchen page, by key and by mouse."""

import pytest

from engine.base.records import replace
from engine.campaign import Campaign
from engine.rules.kitchens import FoodKind
from engine.state.food import Focus, Policy, Service
from tests.builders.kitchens import SALAD, STEW, food, home_kitchen, kitchen, with_plums_and_eels
from tests.builders.playing import playing
from tests.builders.states import blockaded, fresh, home, with_colony, with_empire, with_plenty
from tui.commands.report import report_json, report_text


def salad():
    return replace(SALAD, planet=home(fresh()).sites[0].planet)


async def test_a_new_colony_is_told_what_to_press_and_that_it_need_not():
    async with playing() as player:
        await player.press("8")
        assert "optional" in player.text
        assert all(f"{digit} " in player.lines[1] for digit in "1234567890")
        await player.press("enter")
        assert home_kitchen(player).focus is Focus.FIND
        await player.press("u")
        await player.click("run themselves")
        assert player.empire.policy == Policy(Service.CANTINA)
        assert "runs itself" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_the_guide_shows_a_food_and_its_variants(size):
    async with playing(with_plums_and_eels(), size) as player:
        await player.press("8")
        assert "Gather 50%" in player.text  # d1000 + 250 beats 750 half of the time
        assert " 15 │" in player.lines[-3]  # 10 + 3 + 4, less two found
        await player.press("right")
        assert " 400 stamina" in player.text
        await player.click("Mudeel")
        assert " 300 stamina" in player.text


async def test_sorting_keeps_to_the_selected_food():
    async with playing(with_plums_and_eels()) as player:
        await player.press("8", "s", "space")  # by kind, the fish comes first
        assert player.find(" Mudeel")[1] == 5
        assert [find.spared for find in home_kitchen(player).finds] == [True, False]
        await player.click("gather it again")
        assert not home_kitchen(player).finds[0].spared


@pytest.mark.parametrize(
    ("wild", "focus", "warning"),
    [(24, None, "! scarce"), (1, Focus.GATHER, "‼ may die out"), (0, None, "† extinct")],
)
async def test_a_food_in_danger_is_flagged_in_words(wild, focus, warning):
    async with playing(with_plums_and_eels(wild, focus=focus)) as player:
        await player.press("8")
        assert warning in player.text


async def test_a_focus_is_set_by_key_or_click_unless_it_is_refused():
    async with playing() as player:
        await player.press("8", "t", "down", "enter")
        assert "The teams must find some foods first." in player.text
        assert home_kitchen(player).focus is None
        await player.click("Range farther")
        assert home_kitchen(player).focus is Focus.RANGE
        await player.press("end", "enter")
        assert home_kitchen(player).focus is None


async def test_a_dish_is_previewed_as_it_is_built_and_ordered_only_when_served():
    async with playing(with_plums_and_eels()) as player:
        await player.press("8", "t", "t", "enter", "right", "home", "right", "home")
        assert f"Stamina {player.campaign.view.rules.kitchens.stamina:8}%" in player.text  # a perfect dish
        await player.press("down")
        assert "Ashplum is too small for platter." in player.text
        await player.press("enter", "up")
        assert home_kitchen(player).menu == ()
        await player.press("enter")
        assert home_kitchen(player).menu == (salad(),)
        await player.press("x")
        assert "added up and rounded" in player.text


async def test_escape_leaves_the_menu_as_it_was():
    async with playing(with_plums_and_eels(menu=(salad(),))) as player:
        await player.press("8", "t", "t", "enter", "down")
        assert "Salad of Mudeel, tossed" in player.text
        await player.press("escape")
        assert "Salad of Ashplum, tossed" in player.text
        await player.press("d")
        assert home_kitchen(player).menu == ()


async def test_a_menu_is_built_by_mouse():
    async with playing(with_plums_and_eels()) as player:
        await player.press("8")
        for text in ("Menu", "Mudeel", "Grilled", "enter serve", "Rations"):
            await player.click(text)
        assert home_kitchen(player).menu == (replace(salad(), food=1, method="grill"),)
        assert home_kitchen(player).service is Service.RATIONS


async def test_one_key_serves_the_suggestion():
    async with playing(with_plums_and_eels()) as player:
        await player.press("8", "t", "t", "s")
        assert [dish.food for dish in home_kitchen(player).menu] == [0, 1]
        assert home_kitchen(player).focus is Focus.GATHER and "now gather for it" in player.text


async def test_the_policy_is_for_all_and_a_kitchen_has_its_own_selling_switch():
    async with playing(with_plums_and_eels()) as player:
        await player.press("8", "T", "down", "down", "enter", "down", "enter")
        assert player.empire.policy == Policy(Service.RATIONS, selling=True)
        await player.click("This kitchen sells")
        assert player.empire.policy.selling and not home_kitchen(player).selling


async def test_a_blockaded_kitchen_says_that_it_packs_no_rations():
    game = with_plums_and_eels(menu=(salad(),), service=Service.RATIONS)
    async with playing(blockaded(with_plenty(game), home(game).system)) as player:
        await player.press("8", "t", "t")
        assert "No rations are packed" in player.text


@pytest.mark.quick
async def test_the_store_prices_native_foods_and_fleets_count_rations():
    async with playing(with_empire(fresh(), rations=700)) as player:
        await player.press("7")
        assert all(f"{kind} 0.40" in player.text for kind in FoodKind)
        await player.press("6")
        assert "7 rations" in player.text


def test_the_report_gives_each_kitchen_in_use():
    assert report_json(Campaign(fresh()))["kitchens"] == []
    lines = [line.strip() for line in report_text(Campaign(with_plums_and_eels(24, menu=(salad(),))))]
    assert {
        "Menu, for cantina: Salad of Ashplum, tossed.",
        "Larder: 10 Ashplum, 20 Mudeel.",
        "Scarce: Ashplum.",
    } <= set(lines)


async def test_a_filter_narrows_the_guide_and_keys_act_on_what_is_left():
    async with playing(with_plums_and_eels()) as player:
        await player.press("8", "/", *"eelx")
        player.find("Nothing matches the filter.")
        await player.press("backspace", "escape", "space")
        assert [find.spared for find in home_kitchen(player).finds] == [False, True]


def served_plums(times, eels=True):
    game = with_plums_and_eels(menu=(salad(),))
    plums, *others = (cantina := home(game).kitchen).finds
    return with_colony(game, kitchen=replace(cantina, finds=(replace(plums, familiar=times), *others * eels)))


async def test_a_palling_dish_that_the_cooks_would_keep_is_no_warning():
    async with playing(served_plums(15)) as player:
        await player.press("8")
        await player.click("Menu")
        await player.press("s")
        player.find("Palling, but worth serving: Ashplum. Press a to automate the menu.")


async def test_a_palling_dish_is_a_warning_until_the_suggestion_replaces_it():
    game = kitchen(*map(food, range(4)), menu=(STEW,))
    tired, *others = (cantina := home(game).kitchen).finds
    game = with_colony(game, kitchen=replace(cantina, finds=(replace(tired, familiar=20), *others)))
    async with playing(game) as player:
        await player.press("8")
        await player.click("Menu")
        player.find("The diners tire of Food 0. Press a to automate the menu.")
        await player.press("s")
        assert {dish.food for dish in home_kitchen(player).menu} == {1, 2, 3}
        assert "tire of" not in player.text


async def test_a_stale_dish_is_taken_off_by_the_suggestion_and_by_the_automatic_kitchen_on_offer():
    async with playing(served_plums(22, eels=False)) as player:
        await player.press("8")
        await player.click("Menu")
        player.find("Stale, -10% stamina each: Ashplum. Press a to automate the menu.")
        await player.press("s")
        assert not home_kitchen(player).menu
        await player.press("u", "a")
        assert home_kitchen(player).automatic and not home_kitchen(player).menu
        assert player.empire.policy.service is None
