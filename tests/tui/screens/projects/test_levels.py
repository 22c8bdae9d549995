from engine.state.colony import Built
from tests.builders.levels import with_mill
from tests.builders.playing import playing, row_with
from tests.builders.states import with_plenty, with_stall


async def test_a_level_shows_its_gain_and_once_queued_takes_room_and_names_what_it_waits_for():
    game = with_plenty(with_mill(2), crystite=5)
    for good, price in ("food", 500_000), ("energy", 500_000), ("smithore", 10**6), ("crystite", 300_000):
        game = with_stall(game, good, price=price)
    async with playing(game, size=(120, 50)) as player:
        await player.press("3")
        assert "room for 4 of 6 levels" in player.text
        await player.press("end", "a")
        # 29 credits, 58 industry at 0.75, 12 smithore at 1 and 5 crystite at 0.3 make 86.
        assert "+4, repays in 22" in player.lines[player.find("Mill 3")[1]]
        await player.click("Mill 3")
        await player.app.workers.wait_for_complete()
        await player.pilot.pause()
        assert "room for 3 of 6 levels" in player.text
        assert "needs industry" in player.text


async def test_system_shows_levels_and_room_and_pulls_a_level_down():
    async with playing(with_mill(2), size=(120, 36)) as player:
        await player.press("2")
        assert "Mill 2" in player.text and "4 of 6" in player.lines[player.find("Room on I")[1]]
        await player.press("b")
        await player.click("pull down")
        assert player.empire.colonies[0].buildings == (Built("mill", 0),)


async def test_a_small_system_screen_shows_the_selected_planets_room_without_scrolling():
    async with playing(with_mill(2)) as player:
        await player.press("2")
        player.find("Room for 4 of 6 levels of buildings.")
        await player.press("right")
        assert "levels of buildings" not in player.text  # that planet is not opened


async def test_a_row_too_narrow_for_four_bars_keeps_the_one_that_lacks_most_and_cuts_none():
    async with playing(with_mill(2)) as player:
        await player.press("3", "end", "a", "pagedown", *["down"] * 5)
        await player.click("Mill 3")
        await player.wait_for_threads()
        row = row_with(player, "needs crystite")
        assert "Cry ···" in row and "…" not in row
        player.find("! It will wait until you get crystite")
