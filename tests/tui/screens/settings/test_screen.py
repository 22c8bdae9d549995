import errno
import os

import pytest

from engine.base.records import replace
from saves import folder
from saves.player_files import scenario_game
from saves.settings import settings_path
from tests.builders.playing import playing
from tests.builders.shortages import starving
from tests.builders.states import fresh
from tests.builders.terminal import Terminal
from tui.app import Farlanes
from tui.look import Depth


def written(text):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text)


@pytest.mark.parametrize(
    ("setting", "flag", "utf8", "is_plain"),
    [
        ("auto", False, True, False),
        ("auto", False, False, True),
        ("off", False, False, False),
        ("on", False, True, True),
        ("off", True, True, True),
    ],
)
def test_the_flag_comes_before_the_setting_and_that_before_the_locale(setting, flag, utf8, is_plain):
    written(f'ascii = "{setting}"')
    assert Farlanes(ascii_flag=flag, utf8=utf8).look.ascii is is_plain


def test_a_number_of_colours_overrules_no_color(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    assert Farlanes().look.depth is Depth.NONE
    written("colours = 16")
    assert Farlanes().look.depth is Depth.FEW


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [("--ascii", "play", "x"), ("play", "x", "--ascii")])
def test_the_flag_reaches_the_game_from_either_side_of_play(arguments):
    folder.save(fresh(), folder.path_for("x"))
    with Terminal(*arguments) as terminal:
        terminal.wait_for("Turn 1")
        terminal.type(",")
        terminal.wait_for("256 colours, ASCII")


async def test_a_change_by_key_or_mouse_applies_at_once_and_is_saved():
    async with playing(title=True) as player:
        await player.click("Settings")
        await player.press("right")
        assert player.app.look.theme == "light"
        await player.click("always")
        assert player.app.settings.attention == "always"
        await player.press("comma", "escape")
        assert "Guided campaign" in player.text
    assert settings_path().read_text() == 'theme = "light"\nattention = "always"\n'


async def test_a_bad_file_is_explained_and_outlives_a_change(home):
    written('theme = "ligth"')
    async with playing(title=True, size=(200, 24)) as player:
        assert "The settings file cannot be read" in player.text and "'light'?" in player.text
        await player.press("escape", "comma")
        assert settings_path().read_text() == 'theme = "ligth"'
        await player.press("right")
        assert "is kept as" in player.text
    assert (home / "settings.bad-1.toml").read_text() == 'theme = "ligth"'


async def test_a_read_only_folder_is_reported_and_the_change_still_holds(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr("saves.settings.write_atomically", refuse)
    async with playing(title=True, size=(200, 24)) as player:
        await player.press("comma", "right", "escape", "comma")
        assert "Not saved" in player.text and "Read-only" in player.text
        assert player.app.look.theme == "light"


@pytest.mark.quick
async def test_what_is_edited_by_hand_meanwhile_is_not_overwritten():
    async with playing(title=True) as player:
        await player.press("comma")
        written('attention = "always"')
        await player.press("right")
    assert settings_path().read_text() == 'theme = "light"\nattention = "always"\n'


async def test_a_swap_on_the_screen_changes_the_keys_and_the_hints_until_it_is_reset():
    async with playing() as player:
        await player.press("comma", "t", "enter", "e")
        assert "belongs to Explore (Orders)" in player.text and "is taken" in player.text
        await player.press("enter", "escape")
        assert "e end turn" in player.lines[-1] and "n explore" in player.lines[-1]
        await player.press("n")
        assert "n Nearest lane" in player.text
        await player.press("escape", "e")
        assert player.campaign.view.turn == 2
        await player.press("comma", "t", "slash", *"end_t", "down", "R", "enter", "escape", "escape", "n")
        assert player.campaign.view.turn == 3
    assert settings_path().read_text() == ""


async def test_the_files_keys_reach_pages_and_dialogs_and_an_action_left_without_is_in_the_palette():
    written('[keys]\ngame.end_turn = "e"\ngame.open_projects = "£"\nprojects.add = "f2"\nmenu.choose = "z"')
    async with playing() as player:
        await player.press("colon", *"unknown lane")
        await player.wait_for("·  Explore an unknown lane")
        await player.press("escape", "£")
        assert "Press f2 to add" in player.text and "[£ Projects]" in player.lines[1]
        await player.press("a", "f2")
        assert "z choose" in player.text


async def test_the_attention_list_obeys_the_games_rebound_keys_but_not_past_a_harm():
    written('[keys]\ngame.end_turn = "f5"\ngame.attention = "f6"')
    async with playing() as player:
        await player.press("f6", "f6")
        assert "needs attention" not in player.text
        await player.press("f6", "f5")
        assert player.campaign.view.turn == 2
    async with playing(replace(starving(fresh()), name="Starving")) as player:
        await player.press("f5", "f5")
        assert "End turn 1?" in player.text


async def test_a_guided_campaign_that_was_begun_is_offered_before_a_new_one():
    for keys, count in (["g"], 1), (["g", "enter"], 1), (["g", "s"], 2):
        async with playing(title=True) as player:
            await player.press(*keys)
            await player.wait_for("Guide 1/")
        assert len(folder.campaigns()) == count


async def test_the_title_leads_a_newcomer_to_the_guided_campaign():
    async with playing(title=True) as player:
        assert "▸ g  Guided campaign" in player.text
        await player.press("enter")
        await player.wait_for("Hearth")
    async with playing(title=True) as player:
        assert "▸ c  Continue" in player.text and "q  Quit" in player.text
        title = player.app.screen
        for key in "eE":
            await player.press(key)
            assert player.app.screen is not title and "Encyclopedia" in player.text
            await player.press("escape")
            assert player.app.screen is title


async def test_the_mouse_reaches_the_settings_from_a_game_in_the_smallest_window():
    async with playing() as player:
        await player.click("? help")
        await player.click(", settings")
        await player.click("Keys")
        await player.press("right", "right")
        assert "In the file: lists.up" in player.text
        await player.click("esc back")
        assert "Turn 1" in player.lines[0]


async def test_help_and_the_guide_speak_of_the_keys_in_force():
    written('[keys]\ngame.run = "f5"\nreports.go_there = "f6"\ngame.guide = "f7"')
    async with playing(scenario_game("first_campaign", "x", 1), size=(200, 50)) as player:
        assert "f7" in player.text and "I guide" not in player.text
        await player.press("0", "question_mark")
        assert {"(f5)", "f6"} <= set(player.text.partition("This screen")[0].split())


@pytest.mark.parametrize("keys", [("0", "slash"), ("slash",), ("E", "slash"), ("comma", "t", "slash")])
async def test_the_keys_that_work_anywhere_are_text_in_a_search(keys):
    async with playing() as player:
        await player.press(*keys, "comma", "E", "colon")
        assert ",E:" in player.text


async def test_dialogs_name_and_take_the_keys_that_the_game_was_given():
    written('[keys]\ngame.end_turn = "T"\ngame.run = "R"')
    async with playing() as player:
        await player.press("A")
        assert "n end turn" not in player.text and player.text.count("T end turn")
        await player.press("n")
        assert player.campaign.view.turn == 1
        await player.press("escape", "R")
        player.find("R Run on anyway")
        await player.press("escape", "A", "T")
        assert player.campaign.view.turn == 2
