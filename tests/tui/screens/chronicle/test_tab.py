from engine.base.records import replace
from engine.state.chronicle import Entry, Kind, TurnNews
from engine.state.news import Founded, Starved
from tests.builders.chronicles import remembering
from tests.builders.playing import playing
from tests.builders.states import empire, fresh

HOME = empire(fresh()).home


async def test_the_chronicle_filters_and_its_passages_lead_to_their_places():
    entries = Entry(2, Kind.FAMINE, HOME), Entry(14, Kind.TECH_LEVEL, count=2)
    async with playing(remembering(replace(fresh(), turn=20), *entries)) as player:
        await player.press("0")
        await player.click("Chronicle")
        assert "Year 1: The famine at" in player.text and "Year 2" in player.text
        assert "replay" not in player.text
        await player.press("slash", "f", "a", "escape")
        assert "Famine came" in player.text and "Year 2" not in player.text
        await player.click("Famine came", times=2)
        assert player.page.TITLE == "Galaxy"


async def test_the_news_tab_steps_through_earlier_turns():
    earlier = TurnNews(16, (Founded(HOME),)), TurnNews(18, (Starved(HOME, 1),))
    async with playing(replace(fresh(), turn=20, earlier_news=earlier)) as player:
        await player.press("0", "tab", "left")
        assert "News of turn 18" in player.text and "starved" in player.text
        await player.press("f")
        await player.click("← earlier")
        assert "No story matches" in player.text
        await player.press("f")
        assert "News of turn 16" in player.text and "was founded" in player.text
        await player.press("right", "right")
        assert "News of turn 19" in player.text and "starved" not in player.text
