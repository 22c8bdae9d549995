"""No run of keys, clicks and resizes crashes a screen, and every figure on a page can be explained."""

import random
import secrets
import string
from pathlib import Path

import pytest

from saves import folder
from tests.builders.playing import playing
from tests.builders.random_empires import random_empire
from tests.builders.states import fresh, with_empire
from tui.internals.palette import CommandPalette
from tui.screens.pages import PAGES, page_class

SAMPLES = Path(__file__).parents[1] / "saves" / "formats" / "1"
EMPIRES = {
    "modded": lambda: random_empire(3),
    "plain": lambda: random_empire(5, modded=False),
    "no colony": lambda: with_empire(fresh(), colonies=()),
    "at war": lambda: folder.load(SAMPLES / "war.toml"),
}
# A screen that is not a page: the sample to play (None for the title screen), and the keys that open it.
OTHERS = [
    ("TitleScreen", None, ""),
    ("NewGameScreen", None, "n"),
    ("LoadScreen", None, "o"),
    ("Menu", None, "s"),
    ("SettingsScreen", None, ","),
    ("Encyclopedia", "modded", "E"),
    ("Menu", "guided", "I"),
    ("Menu", "early", "M"),
    ("Ending", "fallen", "0 v"),
    ("AttentionList", "war", "A"),
    ("Governors", "war", "@"),
    ("Adviser", "early", "!"),
    ("DealDialog", "war", "9 down d"),
    ("Designer", "war", "6 left d"),
    ("Explanation", "early", "4 x"),
    ("Search", "early", "/"),
    ("Help", "early", "?"),
    ("CommandPalette", "early", ":"),
]
SIZES = [(80, 24), (81, 25), (120, 36), (200, 50)]
STEPS = 8
WAYS_OUT = ("game.open", "game.end", "game.quit", "game.title_screen", "game.menu")


@pytest.fixture(autouse=True)
def same_galaxies(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 7)


def live_keys(screen, but=()):
    """A run of turns is left out, since it may last a whole campaign."""
    live = (each.binding for each in screen.active_bindings.values() if each.enabled)
    names = {binding.key: binding.id for binding in live if binding.id}
    return sorted(key for key, name in names.items() if not (name.startswith(but) or name.endswith(".run")))


async def blunder(player, dice, but=()):
    """One thing that a player might do. `but` are the starts of the actions whose keys are left alone."""
    width, height = player.app.size
    here, there = ((dice.randrange(width), dice.randrange(2, height - 1)) for _ in range(2))
    keys, roll = live_keys(player.app.screen, but), dice.random()
    if keys and roll < 0.65:
        await player.press(dice.choice(keys))
    elif roll < 0.72 and not but:
        await player.press(dice.choice(string.ascii_letters + string.digits + "[]\\'\"é星"))
    elif roll < 0.88:
        await player.click(here)
    elif roll < 0.92:
        await player.pilot.click(offset=here, button=3)
    elif roll < 0.97:
        await player.drag(here, there)
    else:
        await player.pilot.resize_terminal(*dice.choice(SIZES))


async def wander_the_pages(game, dice, steps):
    """Returns how many figures were explained on the way."""
    explained = 0
    async with playing(game) as player:
        for tab, title in PAGES.items():
            await player.press(tab)
            assert isinstance(player.page, page_class(title))
            for _ in range(steps):
                await blunder(player, dice, WAYS_OUT)
                if isinstance(player.app.screen, CommandPalette):  # a click there could be a way out
                    await player.press("escape")
                assert all(mark.figure().text for mark in player.page.canvas.painting.marks)
                explained += len(player.page.canvas.painting.marks)
            while not hasattr(player.app.screen, "session"):
                await player.press("escape")
            if "stop typing" in player.text:  # or the next page's digit would go into a filter
                await player.press("escape")
    return explained


async def wander_from(screen, sample, keys, dice, steps):
    """Starts again whenever a key has closed the screen. Whatever was done, every campaign still opens."""
    while steps:
        game = folder.load(SAMPLES / f"{sample or 'early'}.toml")
        if not sample and not folder.campaigns():
            folder.create(game)
        async with playing(game, title=not sample) as player:
            app = player.app
            await player.press(*keys.split())
            opened = app.screen
            assert type(opened).__name__ == screen
            while steps and opened in app.screen_stack and app.return_code is None:
                await blunder(player, dice)
                steps -= 1
        assert all(folder.load(saved.path).empires for saved in folder.campaigns())


@pytest.mark.parametrize("name", EMPIRES)
async def test_random_play_crashes_no_page(name):
    assert await wander_the_pages(EMPIRES[name](), random.Random(name), STEPS) >= 50


@pytest.mark.parametrize(("screen", "sample", "keys"), OTHERS)
async def test_random_play_crashes_no_other_screen(screen, sample, keys):
    await wander_from(screen, sample, keys, random.Random(screen), STEPS)
