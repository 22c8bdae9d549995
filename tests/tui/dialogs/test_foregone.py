"""The offer to end a decided campaign, on screen."""

from tests.builders.met_rivals import racing
from tests.builders.playing import playing


async def test_the_offer_comes_up_once_and_then_waits_in_the_menu():
    async with playing(racing(2000, 100)) as player:
        await player.press("n")
        if "y end" in player.text:
            await player.press("y")
        assert "Your rivals are ready to concede" in player.text and "Play on" in player.text
        await player.press("enter")
        assert player.campaign.view.verdict is None
        await player.press("M")
        await player.click("End the decided campaign")
        await player.click("End the campaign now, in victory")
        assert "your rivals conceded" in player.text
