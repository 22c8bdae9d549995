"""The campaign's menu, and the ways out of a campaign."""

import shlex
from pathlib import Path

import pytest

from saves import folder
from saves.open_campaign import OpenCampaign
from tests.builders.endings import LAST_TURN
from tests.builders.playing import end_turn, playing
from tests.builders.states import fresh
from tests.builders.terminal import Terminal
from tui.base_app import parting_words
from tui.screens.game_menu import SECTIONS


async def test_a_mouse_goes_to_the_title_screen_and_back_with_its_orders_kept():
    async with playing(size=(120, 36)) as player:
        await player.press("4", "right")
        ordered, path = player.empire, folder.path_for(player.campaign.game.name)
        await player.click("M Menu")
        await player.click("Save and go to the title screen")
        await player.wait_for("New campaign")
        OpenCampaign(path).close()  # nobody holds it now
        await player.click("Continue")
        assert player.empire == ordered


async def test_the_menu_offers_what_a_full_footer_leaves_out():
    async with playing(size=(120, 36)) as player:
        before = player.empire
        await player.press("4", "right", "down", "right", "u", "1")
        await player.click("M Menu")
        labels = {label for section in SECTIONS.values() for label in section.values()}
        not_yet = {"The guide", "Next colony", "End the decided campaign"}
        assert {label for label in labels if label not in player.text} == not_yet
        await player.click("Undo")
        assert player.empire == before
        await player.click("M Menu")
        await player.click("Settings")
        await player.wait_for("Theme")


async def test_pointing_at_a_choice_shows_its_note_and_does_not_take_it():
    async with playing() as player:
        await player.press("M")
        await player.pilot.hover(offset=player.find("Encyclopedia"))
        await player.wait_for("Open the encyclopedia.")


async def test_the_end_screen_leads_to_the_title_screen():
    async with playing(LAST_TURN) as player:
        await end_turn(player)
        await player.click("title screen")
        await player.wait_for("turn 121")
        assert "New campaign" in player.text


@pytest.mark.slow
def test_quitting_says_that_the_campaign_is_saved_and_how_to_go_on():
    game = fresh()
    folder.create(game)
    with Terminal("play", game.name) as terminal:
        terminal.wait_for("Turn 1")
        terminal.type("q")
        terminal.wait_for(f"{game.name} is saved at turn 1.")
        terminal.wait_for("farlanes play")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize("name", ["Deep Tide", "It's $HOME", "--help"])
@pytest.mark.parametrize("is_moved", [False, True])
def test_the_command_given_on_quitting_finds_the_campaign(name, is_moved, tmp_path):
    path = tmp_path / "moved.toml" if is_moved else folder.path_for(name)
    folder.save(fresh(), path)
    *_, save = shlex.split(parting_words(name, 1, Path(path)).partition("run: ")[2])
    assert folder.find(save) == path and not save.startswith("-")


async def test_the_narrowest_window_has_a_button_for_the_menu():
    async with playing() as player:
        await player.click("≡ ")
        player.find("Save and go to the title screen")
