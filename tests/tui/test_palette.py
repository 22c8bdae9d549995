"""Every action that works is in the palette, and runs from it."""

import pytest

from tests.builders.playing import playing
from tui.keys import actions_of
from tui.palette import ActionProvider, match
from tui.screens.pages import PAGES

TABS = {"Economy": "ttt", "Fleets": "ll", "Kitchen": "ttt", "Empire": "tt"}


async def test_each_live_binding_of_each_page_and_tab_is_found_and_dispatched(monkeypatch):
    async with playing() as player:
        screen, ran = player.app.screen, []

        async def note(action, node):
            ran.append((action, node))

        for digit, title in PAGES.items():
            for key in digit + TABS.get(title, ""):
                await player.pilot.press(key)
                live = {
                    a.binding.id: a for a in screen.active_bindings.values() if a.enabled and a.binding.id
                }
                for node, binding, *_ in live.values():
                    ran.clear()
                    with monkeypatch.context() as patch:
                        patch.setattr(player.app, "run_action", note)
                        async for hit in ActionProvider(screen).search(binding.tooltip):
                            await hit.command()
                    assert (binding.action, node) in ran, binding.id


async def test_a_newcomers_word_finds_its_action_and_runs_it():
    async with playing() as player:
        actions = actions_of(player.app.screen)
        wishes = {
            "exit": "quit",
            "next turn": "end_turn",
            "to do": "attention",
            "build": "open_projects",
            "how do I build a ship": "open_projects",
            "buy food": "open_store",
        }
        for word, name in wishes.items():
            assert max(actions, key=lambda action: match(action, word)).name == f"game.{name}"
        await player.press("colon", *"shop")
        await player.wait_for("Open Store")
        await player.press("enter")
        await player.wait_for("[7 Store]")


async def test_a_word_that_no_action_has_is_looked_up_in_the_encyclopedia():
    async with playing() as player:
        await player.press("colon", *"stamina")
        await player.wait_for("Read in the encyclopedia: Stamina")
        await player.press("enter")
        await player.wait_for("╭─ Stamina ─")


@pytest.mark.quick
async def test_the_title_has_help_and_the_palette():
    async with playing(title=True) as player:
        await player.press("question_mark")
        assert "Lead an empire" in player.text and "Start a new campaign." in player.text
        await player.press("escape", "colon")
        await player.wait_for("Start a new campaign.")


@pytest.mark.parametrize("title", [False, True])
async def test_opening_the_palette_hides_no_action_from_it(title):
    async with playing(title=title) as player:
        screen = player.app.screen
        before = [action.name for action in actions_of(screen)]
        await player.press("colon", *"theme")
        assert [action.name for action in actions_of(screen)] == before
        await player.wait_for("Open the settings")
        await player.press("enter")
        await player.wait_for("ASCII only")
