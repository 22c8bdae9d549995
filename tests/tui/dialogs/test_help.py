"""Help lists a screen's keys, including those that must wait."""

from tests.builders.playing import playing


async def test_help_lines_up_sets_apart_what_must_wait_and_leads_to_the_rules():
    async with playing(size=(200, 50)) as player:
        await player.press("4", "question_mark")
        column, waiting = player.find("Lower this share by 1%.")[0], player.find("When they apply")[1]
        assert player.find("Raise this share by 10%.")[0] == column
        assert player.find("Mark every colony.")[1] > waiting < player.find("Undo the last order.")[1]
        assert "Open the guide" not in player.text
        assert player.find("End the turn.")[0] > column + 50
        await player.click("encyclopedia  : commands")
        assert player.app.screen.library.page.entry.key == "sliders"
