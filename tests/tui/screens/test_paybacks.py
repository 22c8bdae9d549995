"""Plots and colony sites show the engine's gain and turns to repay."""

import re

import pytest

from engine.base.records import replace
from engine.economy.colony_sites import site_payback
from engine.plots.payback import mule_payback
from tests.builders.galaxies import with_nearest_explored
from tests.builders.playing import playing
from tests.builders.states import home, rules_with, view, with_stall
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


@pytest.mark.parametrize("size", SIZES)
async def test_an_odd_price_stays_clear_of_the_yield_and_a_long_wait_is_not_cut(size):
    # At these prices a MULE costs 10.91 with its outfit, and an energy MULE gains a few hundredths.
    game = replace(homestead(), rules=rules_with("outfits.energy.fee = 10"))
    game = with_stall(with_stall(game, "smithore", price=455_000), "energy", price=10_000)
    async with playing(game, size) as player:
        await player.press("5")
        payback = mule_payback(view(game), home(game), home(game).sites[0], WEST, "energy")
        x, y = player.find("× Energy")  # ten credits are too few
        assert re.match(r"× Energy +\+\d+ +10\.9 ", player.lines[y][x:])
        assert payback.turns > 99 and f" in {payback.turns} " in player.lines[y + 1][x:]
