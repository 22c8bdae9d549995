"""The best moves and the free plots, as they are played."""

import pytest

from engine.base.records import Frozen, replace
from engine.surface.grid import STORE
from tests.builders.playing import playing, row_with
from tests.builders.states import grid, home, with_stall
from tests.builders.surface_page import WEST, homestead, site

RIVER = STORE - 9


def crossed(credits=100_00, planets=1):
    """Energy on the river and food on the plains, at 1 credit each, with nothing else worth making."""
    game = homestead(grid(".", E=[RIVER], F=[WEST]), planets=planets)
    for ware, price in {
        "food": 1_000_000,
        "energy": 1_000_000,
        "smithore": 10_000,
        "crystite": 10_000,
    }.items():
        game = with_stall(game, ware, price=price)
    empire = game.empires[0].with_colony(replace(home(game), claimed=True))
    return game.with_empire(replace(empire, stock=Frozen({**empire.stock, "credits": credits})))


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
async def test_a_swap_is_made_by_a_key_or_a_click_and_undone_in_one_step(size):
    async with playing(crossed(), size) as player:
        await player.press("5")
        assert "+3" in row_with(player, "w Swap")
        await player.press("w")
        assert site(player).plots[RIVER] + site(player).plots[WEST] == "FE"
        assert "MULEs swapped" in player.lines[-1] and "No move here" in player.text
        await player.press("u")
        assert site(player).plots[RIVER] + site(player).plots[WEST] == "EF"
        await player.click("w Swap")
        assert site(player).plots[RIVER] + site(player).plots[WEST] == "FE"


async def test_a_move_that_cannot_be_made_says_why():
    async with playing(crossed(credits=1)) as player:
        await player.press("5", "w")
        assert "× Swap" in player.text and "That costs" in player.lines[-1]
        await player.press("e")
        assert "No further move" in player.lines[-1]


async def test_the_list_of_free_plots_goes_to_the_plot_on_its_own_planet():
    async with playing(crossed(planets=2)) as player:
        await player.press("5", "f")
        assert "next turn" in player.text
        await player.click("II, row 3, column 6")
        assert "planet 2 of 2" in player.text and player.page.square == STORE + 1
