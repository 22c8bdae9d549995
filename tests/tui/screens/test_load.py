import pytest

from saves import folder
from saves.lock import held
from tests.builders.playing import playing
from tests.builders.saved_games import cut_off, names, played
from tui.screens.load import ago


@pytest.mark.parametrize(
    ("seconds", "words"),
    [(-5, "just now"), (59, "just now"), (60, "1 min ago"), (7200, "2 h ago"), (86400, "1 day ago")],
)
def test_times_are_told_from_now(seconds, words):
    assert ago(10**9 - seconds, 10**9) == words


async def test_the_list_shows_what_state_each_campaign_is_in():
    busy, cut, newer = (played(2, name) for name in ("[b]Busy[/b]", "Cut", "a/b"))
    cut_off(cut)
    newer.write_text("format = 99\n")
    with held(busy):
        async with playing(title=True) as player:
            await player.press("o")
            for name, state in (("[b]Busy[/b]", "in use"), ("Cut", "damaged"), ("a/b", "newer format")):
                assert state in player.lines[player.find(name)[1]]


async def test_going_back_asks_first_and_then_plays_that_turn():
    path = played()
    async with playing(title=True) as player:
        await player.press("o", "tab", "down", "enter")
        player.find("Go back to turn 3?")
        await player.press("escape")
        assert folder.load(path).turn == 4
        await player.press("enter", "enter")
        await player.wait_for("Galaxy")
        assert player.campaign.game.turn == 3
    assert sorted(names()) == ["Test", "Test (turn 4)"]


async def test_copying_renaming_and_deleting_down_to_nothing():
    played(1)
    async with playing(title=True) as player:
        await player.press("o", "c", "enter", "r", *"test", "enter")
        player.find("already")
        await player.press("ctrl+u", *"a/b", "enter")
        assert names() == ["Test", "a/b"]
        await player.press("d", "escape")
        assert len(names()) == 2
        await player.press("d", "y")
        assert names() == ["Test"]
        await player.press("d", "y", "enter", "d", "down")
        player.find("no campaigns")
        await player.press("escape")
        assert "New campaign" in player.text and "Continue" not in player.text


async def test_a_double_click_opens_a_campaign():
    played(1, "First"), played(2, "Second")
    async with playing(title=True) as player:
        await player.click("Load")
        await player.click("First", times=2)
        assert player.campaign.game.name == "First"


@pytest.mark.parametrize("keys", [["c"], ["o", "enter"]])
async def test_a_damaged_save_offers_its_backup(keys):
    path = played(3)
    damaged = cut_off(path)
    async with playing(title=True) as player:
        await player.press(*keys)
        player.find("restore turn 3")
        assert path.read_bytes() == damaged
        await player.press("enter")
        assert player.campaign.game.turn == 3


async def test_a_filter_narrows_the_list_and_keys_then_act_on_what_is_left():
    for name in ("Ember", "Dawn", "Cinder"):
        played(1, name)
    async with playing(title=True) as player:
        await player.press("o", "/", *"dawnx")
        player.find("Nothing matches the filter.")
        await player.press("backspace", "escape")
        assert "Ember" not in player.text
        await player.press("enter")
        await player.wait_for("Galaxy")
        assert player.campaign.game.name == "Dawn"
