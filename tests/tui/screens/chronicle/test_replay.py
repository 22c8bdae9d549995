from tests.builders.chronicles import decided
from tests.builders.playing import playing
from tui.screens.chronicle import replay


def is_still(player):
    return not any(
        timer._task for timer in player.app.screen._timers if timer._interval == replay.STEP_SECONDS
    )


async def test_the_replay_plays_to_the_end_and_stops_and_steps_by_key_and_mouse(monkeypatch):
    monkeypatch.setattr(replay, "STEP_SECONDS", 0.001)
    async with playing(decided()) as player:
        await player.press("0", "v", "r")
        await player.wait_for("again")
        assert "Turn 120, year 10" in player.text and "The campaign was ours." in player.text
        assert "kept from turn 114" in player.text and is_still(player)
        await player.press("home")
        assert "Turn 113, year 10" in player.text and "No record was kept" in player.text
        await player.click("→ on")
        assert "Turn 114, year 10" in player.text
        await player.press("end", "left", "left", "left", "up")
        assert "Turn 116, year 10" in player.text and "We met" in player.text
        await player.drag((2, track := player.find("┼")[1]), (77, track))
        assert "Turn 120, year 10" in player.text
        monkeypatch.setattr(replay, "STEP_SECONDS", 60)
        await player.press("space")
        assert "Turn 113, year 10" in player.text and not is_still(player)
        await player.press("space")
        assert is_still(player)
        await player.press("escape")
        assert "Standings" in player.text
