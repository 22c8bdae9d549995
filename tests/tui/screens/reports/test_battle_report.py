import pytest

from engine.api.stakes import battles_table
from tests.builders.battles import fought
from tests.builders.playing import playing
from tests.builders.states import fresh, view, with_empire
from tui.look import Look
from tui.news import tell
from tui.screens.reports.battle_picture import lay_out, paint_round
from tui.widgets.canvas import Canvas

WHY = "You won because their light guns did only"


def after_battle():
    return with_empire(fresh(), news=(fought("12 titan, 2 lance, 1 nest, 4 wasp, 2 convoy", "200 dart"),))


def test_the_news_and_scripts_give_the_sentence():
    seen = view(after_battle())
    (told,) = battles_table(seen)
    assert told["cause"] == "armour" and told["why"].startswith(WHY)
    assert tell(seen.empire.news[0], seen).text.endswith(told["why"])


async def test_keys_and_clicks_step_through_the_rounds_to_the_account():
    async with playing(after_battle()) as player:
        await player.press("0", "t")
        await player.click("ictory at")
        await player.press("b", "left")
        # A line holds 150 credits' worth, so 50 of the Darts wait.
        assert all(text in player.text for text in (WHY, "[1]", "150+50 Dart", "Wasp", "0+2 "))
        await player.press("right")
        assert "[2]" in player.text and "150+50" not in player.text
        await player.click("Account")
        assert "200 Dart" in player.text


@pytest.mark.parametrize(("ours", "line"), [("3 lance", "=> => xx"), ("300000 lance", ".. .. ..")])
def test_the_picture_tells_fates_apart_in_ascii_at_any_size_of_fleet(ours, line):
    battle, canvas = fought(ours, "3 lance"), Canvas.blank(74, 6, look=Look(ascii=True))
    paint_round(canvas, battle, 0, lay_out(canvas, battle))
    assert line in "\n".join(canvas.lines())
