"""No run of keys and clicks crashes a page, and every figure on it can be explained."""

import random

import pytest

from tests.engine.economy.random_empires import random_empire
from tests.engine.states import fresh, with_empire
from tests.tui.playing import playing
from tui.keys.names import name_of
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
            for _ in range(STEPS):
                live = live_keys(player.app.screen).items()
                keys = sorted(key for name, key in live if not name.startswith(("game.open", "game.end")))
                if not keys or dice.random() < 0.25:
                    await player.click((dice.randrange(80), dice.randrange(2, 23)))
                else:
                    await player.press(dice.choice(keys))
                assert all(mark.figure().text for mark in player.page.canvas.painting.marks)
            while not hasattr(player.app.screen, "session"):
                await player.press("escape")


async def wander(player, dice, steps):
    """Random live keys and clicks, in whatever is on top, but nothing that quits or runs for long."""
    for _ in range(steps):
        keys = live_keys(player.app.screen)
        if not keys or dice.random() < 0.25:
            await player.click((dice.randrange(80), dice.randrange(2, 20)))
        else:
            await player.press(dice.choice(sorted(keys.values())))


def live_keys(screen):
    live = (each.binding for each in reversed(screen.active_bindings.values()) if each.enabled)
    return {b.id: b.key for b in live if b.id and not name_of(b.id).endswith((".quit", ".run"))}


@pytest.mark.parametrize(
    ("title", "wanted"),
    [
        (False, {"AttentionList", "Explanation", "Search", "Governors", "Help", "CommandPalette"}),
        (True, {"NewGameScreen", "Menu", "Help", "CommandPalette"}),
    ],
)
async def test_random_play_in_whatever_a_key_opens(title, wanted):
    dice, reached = random.Random(1), set()
    async with playing(title=title) as player:
        app = player.app
        base = app.screen
        for name, key in live_keys(base).items():
            if name_of(name).startswith(("galaxy.", "orders.", "lists.", "game.open_")):
                continue
            await player.press(key)
            if app.screen is not base:
                reached.add(type(app.screen).__name__)
                # A choice made from the title begins a campaign, and there is no way back.
                await wander(player, dice, 0 if title else 3)
            while app.screen is not base:
                await player.press("escape")
    assert wanted <= reached
