"""The adviser's dialog, by keys and by mouse."""

from engine.adviser.choosing import advise
from tests.builders.governors import all_governed
from tests.builders.playing import playing
from tests.builders.states import fresh


async def test_advice_is_followed_undone_and_visited():
    async with playing(fresh()) as player:
        start, items = player.campaign.game, advise(player.campaign)
        await player.press("!")
        assert all(advice.deed in player.text for advice in items)
        await player.press("y")
        assert player.campaign.game != start and f"Done: {items[0].deed}" in player.text
        await player.press("u")
        assert player.campaign.game == start and "Done:" not in player.text

        place, labour = next((i, advice) for i, advice in enumerate(items) if advice.kind == "sliders")
        await player.press(*["down"] * place, "enter")
        assert player.page.TITLE == "Economy" and player.campaign.game == start
        await player.press("right")
        before, after = (game.empires[0].colonies[0].shares for game in (start, player.campaign.game))
        assert after[labour.where.what] > before[labour.where.what]

        await player.press("M")
        await player.click("Ask the adviser")
        moved = player.campaign.game
        await player.click("do it")
        assert player.campaign.game != moved
        first = advise(player.campaign)[0]
        await player.click(first.deed)
        assert first.where.page == player.page.TITLE and "your adviser" not in player.text


async def test_with_nothing_to_say_it_points_to_the_governors():
    async with playing(all_governed(fresh())) as player:
        await player.press("!")
        assert "Nothing more is worth doing" in player.text and "@ shows their work" in player.text
