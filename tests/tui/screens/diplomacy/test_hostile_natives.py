from tests.builders.hostile_natives import GATE, at_the_den
from tests.builders.playing import playing
from tests.builders.wars import fleet


async def test_they_show_on_the_map_and_in_the_odds_and_a_click_pays_their_toll():
    async with playing(at_the_den(fleet(1, GATE, "2 zeus"))) as player:
        await player.press("1", "right", "right")
        assert "⊗ hostile" in player.text and "Hostile: bars lanes" in player.text
        await player.press("a", "enter")
        await player.wait_for("Yours, at equal cost: Good against light hulls")
        await player.press("escape", "escape", "9")
        assert "buy peace to turn 22" in player.text
        await player.click("Pay their toll")
        assert "Toll paid to turn 22" in player.text and not player.campaign.view.barred
