"""What a player with only a mouse must be able to do, and must not do by accident."""

from tests.builders.playing import playing
from tests.builders.states import fresh, neighbours, settled

SIZE = (120, 36)


async def test_a_click_on_a_message_does_not_take_the_hint_that_it_hides():
    async with playing(size=SIZE) as player:
        hidden = player.find("/ find")
        player.app.screen.say("Some words. " * 7)
        await player.click(hidden)
        assert len(player.app.screen_stack) == 2 and player.find("/ find") == hidden


async def test_the_top_story_leaves_end_turn_in_sight_and_leads_to_reports():
    async with playing(size=SIZE) as player:
        await player.press("e", "enter", "8", "enter", "1")
        for _ in range(2):
            await player.click("n end turn")
        assert player.campaign.view.turn == 3 and "/ find" not in player.lines[-1]
        await player.click((4, SIZE[1] - 1))
        assert player.page.TITLE == "Empire"


async def test_a_dialog_with_a_full_row_of_keys_still_shows_the_way_back():
    async with playing(size=SIZE) as player:
        await player.press("3", "d")
        await player.click("esc back")
        assert "Designer" not in player.text


async def test_the_top_bar_steps_through_colonies_and_names_the_one_on_show():
    game = fresh()
    home, other = game.empires[0].home, neighbours(game)[0]
    async with playing(settled(game, other), size=SIZE) as player:
        assert "◂" not in player.lines[0]  # the Galaxy is no one colony's page
        await player.press("4")
        await player.click("▸")
        assert player.page.session.colony.system == other
        assert game.galaxy.systems[other].name in player.lines[0]
        await player.press("t", "t", "up")
        assert player.page.session.colony.system == home
        assert game.galaxy.systems[home].name in player.lines[0]
