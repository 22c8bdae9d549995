"""Planet events in the report and on the grid."""

import pytest

from engine.rules.minds import Layer
from engine.state.planet_news import CardDrawn
from tests.builders.planet_events import drawing, farm, weathered
from tests.builders.playing import playing
from tests.builders.states import news, passed, view, with_colony
from tui.news import Tone
from tui.news.story import tell

SIZES = [(80, 24), (120, 36)]


def rows_with(player, glyph):
    return [line for line in player.lines if glyph in line]


@pytest.mark.parametrize("size", SIZES)
async def test_the_report_leads_to_the_row_that_was_rained_on(size):
    async with playing(drawing(farm(), "acid_rain", strike=1), size) as player:
        await player.press("0", "t")
        assert "+5 food, −3 energy. It fell hardest on row 1." in player.text
        await player.press("enter")
        row, banner = rows_with(player, "┆")
        assert row.count("┆") == 2 * 9
        assert "Acid rain last turn: +5 food, −3 energy" in banner


@pytest.mark.parametrize(("turns", "signs"), [(0, 3), (1, 0)])
async def test_a_meteors_sign_passes_and_its_crater_stays(turns, signs):
    async with playing(passed(drawing(farm(), "meteor", strike=2), turns)) as player:
        await player.press("5")
        assert player.text.count("✶") == signs
        assert "(◎)" in player.text and "◎ crater" in player.text


@pytest.mark.quick
async def test_weather_marks_the_square_that_it_took():
    async with playing(passed(weathered("ice", "glacier"), weather=1, front=1)) as player:
        await player.press("5")
        square, banner = rows_with(player, "≋")
        assert square.count("≋") == 2 and "Advancing ice last turn: −1 smithore" in banner


@pytest.mark.parametrize(("governed", "tone"), [(set(), Tone.BAD), ({Layer.PLOTS}, Tone.PLAIN)])
def test_a_lost_mule_is_routine_where_a_governor_keeps_the_plots(governed, tone):
    game = with_colony(drawing(farm(), "radiation", strike=1), governed=frozenset(governed))
    (event,) = news(game, CardDrawn)
    assert event.wrecked and tell(event, view(game)).tone is tone
