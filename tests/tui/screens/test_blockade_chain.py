"""A blockade, followed through the screens."""

from tests.builders.playing import playing
from tests.engine.turn.test_blockade_chain import threatened


def row(player, text):
    return player.lines[player.find(text)[1]]


async def test_a_blockade_is_reported_and_x_traces_the_late_ship_and_the_slow_industry_to_it():
    async with playing(threatened(), size=(120, 36)) as player:
        await player.press("3", "]")
        assert "turn 4" in row(player, "Icarus frigate")
        await player.press("n", "0")
        assert "Quarry is blockaded" in player.text
        await player.press("7")
        assert "▲" in row(player, "Smithore  ")
        await player.press("3")
        assert "turn 6" in row(player, "Icarus frigate")
        await player.click("Icarus frigate")
        await player.press("x")
        assert "Icarus frigate finishes on turn" in player.text and "Quarry, blockaded" in player.text
        await player.press("escape", "4", "down", "x")
        assert "62%" in row(player, "held back by smithore") and "Quarry, blockaded" in player.text
