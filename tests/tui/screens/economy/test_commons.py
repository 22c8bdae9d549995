"""Setting the commons on the Economy page, and a cantina's share of the meal on the Kitchen page."""

import pytest

from engine.base.records import Frozen
from engine.rules.commons import Commons
from engine.rules.minds import Layer
from tests.builders.kitchens import SALAD, with_plums_and_eels
from tests.builders.playing import playing, row_with
from tests.builders.states import fresh, home, rules_with, settled, with_colony, with_plenty, with_stall

RULES = rules_with("""
commons = { short.meal = 50, feast.meal = 200 }
kitchens = { meal = 20, most_meal = 33 }
races.human.diet = { food = 2 }
""")


def priced(**stock):
    """Eight humans, who eat 16 food at half a credit each."""
    game = with_colony(with_plenty(fresh(1, RULES), **stock), people=Frozen(human=8))
    return with_stall(game, "food", price=500_000)


def settings(player):
    return [colony.commons for colony in player.empire.colonies]


async def test_the_switch_prices_each_setting_and_takes_a_click():
    async with playing(priced()) as player:
        await player.press("4")
        player.find("Short saves 4 ")
        await player.click("Feast costs 8")
        assert settings(player) == [Commons.FEAST]
        player.find("eats 32")


async def test_the_menu_sets_the_marked_colonies():
    async with playing(settled(settled(priced(), 1), 2)) as player:
        await player.press("4", "t", "t", "space", "down", "space", "f")
        player.find("Commons for 2 colonies")
        player.find("saves 4.5 credits · eats 9 food")
        await player.press("1")
        assert settings(player) == [Commons.SHORT, Commons.SHORT, Commons.FULL]
        assert player.text.count("short commons") == 2


@pytest.mark.parametrize("width", [80, 100, 112, 120])
async def test_the_table_shows_a_colonys_meals_once_under_a_heading_that_names_them(width):
    async with playing(with_colony(priced(), commons=Commons.FEAST), (width, 24)) as player:
        await player.press("4", "t", "t")
        heading, row = row_with(player, "[ ] #"), row_with(player, "[ ] 1")
        assert row.count("feast") == 1
        assert heading[row.index("feast") :].startswith(("Meals", "Trouble or meals"))


async def test_a_feast_that_cannot_be_served_says_so():
    async with playing(priced(food=25)) as player:
        await player.press("4", "f", "3")
        player.find("No feast this turn")


async def test_the_kitchen_shows_what_the_menu_saves():
    game = with_colony(priced(), kitchen=home(with_plums_and_eels(menu=(SALAD,))).kitchen)
    async with playing(game) as player:
        await player.press("8")
        await player.click("Menu")
        player.find("Saves 3.2 food a turn")


async def test_short_commons_that_a_governor_leaves_behind_are_pointed_out():
    game = with_colony(priced(), commons=Commons.SHORT, governed=frozenset({Layer.SLIDERS}))
    async with playing(game, (120, 36)) as player:
        await player.press("4")
        assert "Short commons lower" not in player.text
        await player.press("right")
        player.find("Short commons lower")
