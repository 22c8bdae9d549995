"""Plots and colony sites show the engine's gain and turns to repay."""

import pytest

from engine.economy.colony_sites import site_payback
from engine.plots.payback import mule_payback
from tests.builders.galaxies import with_nearest_explored
from tests.builders.playing import playing
from tests.builders.states import home, view
from tests.builders.surface_page import WEST, homestead
from tui.text.numbers import signed

SIZES = [(80, 24), (120, 36)]


@pytest.mark.parametrize("size", SIZES)
async def test_each_mule_on_offer_shows_its_gain_and_its_turns(size):
    game = homestead()
    async with playing(game, size) as player:
        await player.press("5")
        for good in "food", "energy", "smithore", "crystite":
            payback = mule_payback(view(game), home(game), home(game).sites[0], WEST, good)
            x, y = player.find(f"+ {good.title()}")
            row = player.lines[y + 1][x:]
            assert signed(payback.gain.value) in row
            assert (f"repays in {payback.turns}" if payback.turns else "never repays") in row


@pytest.mark.parametrize("size", SIZES)
async def test_a_site_shows_its_gain_when_chosen_as_a_target_and_on_system(size):
    game = with_nearest_explored(4)
    async with playing(game, size) as player:
        await player.press("s")
        payback = site_payback(view(game), player.page.session.system)
        assert f"{signed(payback.gain.value)} Cr a turn" in player.text
        assert f"repays in {payback.turns} turn" in player.text
        await player.press("escape", "2")
        assert f"{signed(payback.gain.value)} Cr" in player.lines[player.find("Gain a turn")[1]]
        assert f" {payback.turns} │" in player.lines[player.find("Turns to repay")[1]]
