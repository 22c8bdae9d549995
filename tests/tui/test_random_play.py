"""No run of keys and clicks crashes a page, and every figure on it can be explained."""

import random

import pytest

from tests.engine.economy.random_empires import random_empire
from tests.engine.states import fresh, with_empire
from tests.tui.playing import playing
from tui.screens.pages import PAGES, page_class

EMPIRES = {
    "modded": lambda: random_empire(3),
    "plain": lambda: random_empire(5, modded=False),
    "no colony": lambda: with_empire(fresh(), colonies=()),
}
STEPS = 8


@pytest.mark.parametrize("name", EMPIRES)
async def test_random_keys_and_clicks_crash_no_page(name):
    dice = random.Random(name)
    async with playing(EMPIRES[name]()) as player:
        for tab, title in PAGES.items():
            page = page_class(title)
            await player.press(tab)
            assert isinstance(player.page, page)
            keys = [*(binding.key.split(",")[0] for binding in page.BINDINGS), "x", "u", "]"]
            for _ in range(STEPS):
                if dice.random() < 0.25:
                    await player.click((dice.randrange(80), dice.randrange(2, 23)))
                else:
                    await player.pilot.press(dice.choice(keys))
                assert all(mark.figure().text for mark in player.page.canvas.painting.marks)
            while not hasattr(player.app.screen, "session"):
                await player.press("escape")
