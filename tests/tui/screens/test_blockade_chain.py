"""A blockade, followed through the screens."""

from tests.builders.playing import playing, row_with
from tests.builders.smithore_world import threatened


async def test_a_blockade_is_reported_and_x_traces_the_late_ship_and_the_slow_industry_to_it():
    async with playing(threatened(), size=(120, 36)) as player:
        await player.press("3", "]")
        assert "turn 4" in row_with(player, "Icarus frigate")
        await player.press("n", "0", "t")
        assert "Quarry is blockaded" in player.text
        await player.press("7")
        assert "▲" in row_with(player, "Smithore  ")
        await player.press("3")
        assert "turn 6" in row_with(player, "Icarus frigate")
        await player.click("Icarus frigate")
        await player.press("x")
        assert "Icarus frigate finishes on turn" in player.text and "Quarry, blockaded" in player.text
        await player.press("escape", "4", "down", "x")
        assert "62%" in row_with(player, "held back by smithore") and "Quarry, blockaded" in player.text
