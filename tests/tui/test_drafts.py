"""Escape gives no order and loses no work."""

from engine.state.market import StandingOrder
from tests.builders.kitchens import SALAD, home_kitchen, with_plums_and_eels
from tests.builders.large_war import at_war
from tests.builders.met_rivals import partners
from tests.builders.playing import playing


async def test_a_transfer_waits_with_its_fleets_and_its_counts():
    async with playing(at_war()) as player:
        await player.press("6", "d", "t", "s", "right", "right", "escape")
        assert player.empire.fleet(2).count("crete") == 6
        await player.press("d", "enter")
        assert [player.empire.fleet(id).count("crete") for id in (1, 2)] == [2, 4]
        await player.press("u", "d")
        player.find("Choose how many go")


async def test_a_transfer_lapses_once_the_fleets_have_changed():
    async with playing(at_war()) as player:
        await player.press("6", "d", "right", "escape", "G", "d")
        player.find("Choose how many go")


async def test_a_standing_order_waits_and_says_that_it_is_not_in_force():
    async with playing() as player:
        await player.press("7", "o", "4", "0", "escape")
        assert not player.empire.standing
        await player.press("o")
        player.find("Not in force until you press Enter")
        await player.press("enter")
        assert player.empire.standing["food"] == StandingOrder(sell_above=4000)


async def test_a_dish_waits_at_its_place_on_the_menu():
    async with playing(with_plums_and_eels(menu=(SALAD,))) as player:
        await player.press("8", "t", "t", "enter", "down", "escape", "down", "up")
        assert home_kitchen(player).menu == (SALAD,)
        await player.press("enter", "enter")
        assert [dish.food for dish in home_kitchen(player).menu] == [1]


async def test_the_terms_of_a_deal_wait():
    async with playing(partners(50)) as player:
        await player.press("9", "d", "1", "0", "right", "escape", "d")
        player.find("[-]  11   [+]")
