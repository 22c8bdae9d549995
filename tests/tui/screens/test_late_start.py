"""The late start, played on screen."""

import pytest

from tests.builders.late_start import CINDER, eve
from tests.builders.playing import playing


@pytest.mark.quick
async def test_a_rival_is_named_for_its_own_race_and_not_for_a_people_that_it_holds():
    async with playing(eve()) as player:
        await player.press("0")
        assert "◆ Korrum" in player.text


async def test_the_grand_fleet_takes_cinder_and_the_war_begins():
    async with playing(eve(), size=(120, 36)) as player:
        await player.press("6", "home", "i", "enter")
        assert "Invade Cinder?" in player.text and "raises Tension from 88" in player.text
        await player.press("enter", "n", "0", "t")
        assert "Cinder is yours" in player.text and "boiled over into war" in player.text
        assert player.empire.colony(CINDER)


async def test_a_landing_warns_of_what_is_unseen_and_a_fleet_that_cannot_land_says_why():
    async with playing(eve()) as player:
        await player.press("6", "home", "i", "enter")
        await player.wait_for("A garrison may be hidden")
        assert "any allies of theirs" in player.text
        await player.press("escape", "down", "i")
        assert "That order needs troops." in player.text
