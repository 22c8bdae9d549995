import re

import pytest

from tests.tui.charted import charted
from tests.tui.playing import playing


@pytest.mark.parametrize("size", [(80, 24), (200, 50)])
async def test_the_standard_home_shows_its_figures(size):
    async with playing(size=size) as player:
        await player.press("enter")
        for fact in (
            "Capacity 8",
            "Native Biosphere +2",
            "RAW 4",
            "Census 8 of 8",
            "Human 8",
            "Morale 7",
            "Utilized Productivity 6",
            "Output 24",
            "Shipyard",
            "6 Icarus",
        ):
            assert fact in re.sub("[ ━─]+", " ", player.text)


async def test_an_unsettled_system_says_how_to_settle_it_and_has_no_surface():
    game = charted(4)
    async with playing(game) as player:
        await player.click(game.galaxy.systems[1].name, times=2)
        await player.press("enter")
        assert player.page.TITLE == "System"
        assert f"{game.galaxy.systems[1].name} I" in player.text and "Nobody lives here" in player.text


async def test_an_opened_planet_leads_to_its_surface():
    async with playing() as player:
        await player.press("2", "right", "enter")
        assert player.page.TITLE == "System"
        await player.click("plots")
        assert player.page.TITLE == "Surface"
