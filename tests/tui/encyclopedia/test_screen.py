from pathlib import Path
from random import Random

import pytest

from engine.rules.loading import default_rules
from saves import folder
from tests.builders.playing import playing
from tests.builders.states import fresh, rules_with
from tui.encyclopedia import open_encyclopedia, rules_in_force, topic_of
from tui.encyclopedia.book import book_of
from tui.encyclopedia.screen import Encyclopedia

LATE = Path(__file__).parents[3] / "saves/samples/late.toml"


def opened(player):
    return player.app.screen.library.page.entry.key


async def test_the_keys_step_follow_go_back_and_search():
    async with playing(title=True) as player:
        open_encyclopedia(player.app, "growth")
        await player.press("tab")
        assert f"Every {default_rules().colonies.year} turns" in player.text and "▸Capacity" in player.text
        await player.press("enter")
        assert opened(player) == "capacity"
        await player.press("b")
        assert opened(player) == "growth" and "▸Capacity" in player.text
        await player.press("down")
        assert opened(player) == "commons"
        await player.press("right", "end", "home")
        assert opened(player) == "farlanes"
        await player.press("slash", *"korrum")
        assert opened(player) == "races.korrum" and "in the text" in player.text and "↑↓ entry" in player.text
        await player.press("q")
        assert "No entry has" in player.text
        await player.press("escape", "b")
        assert opened(player) == "farlanes"
        await player.press("colon")
        await player.wait_for("Go to the next shelf.")
        await player.press("escape")
        await player.press("escape")
        assert not isinstance(player.app.screen, Encyclopedia)


async def test_the_mouse_opens_a_campaign_s_own_entries_and_a_long_one_scrolls():
    async with playing(fresh(rules=rules_with("buildings.forum.name = '[/] Agora'")), (120, 24)) as player:
        await player.press("E")
        await player.click("Buildings")
        await player.click("[/] Agora")
        assert opened(player) == "buildings.forum"
        await player.click("Morale     Morale runs")
        assert opened(player) == "morale"
        await player.pilot.resize_terminal(80, 24)
        await player.press("slash", *"energy", "enter")
        assert "Shared by the whole" in player.text and "more" in player.lines[-2]
        await player.press("pagedown")
        assert "Shared by the whole" not in player.text and "Lean seasons" in player.lines[-3]


@pytest.mark.quick
async def test_an_explanation_leads_to_the_entry_and_back():
    async with playing() as player:
        await player.press("4", "x")
        player.find("Encyclopedia: Commerce")
        assert "[] figure" in player.text and "Makes credits, with a share" in player.text
        await player.press("e")
        assert opened(player) == "regions.commerce"
        await player.press("escape")
        y = player.find("Output")[1]
        await player.click((player.lines[y].rindex("[e]") + 1, y))
        assert opened(player) == "output"


async def test_nearly_every_figure_of_a_late_campaign_has_an_entry():
    game = folder.load(LATE)
    async with playing(game, (120, 36)) as player:
        marks = []
        for key in "1234t567890t":
            await player.press(key)
            marks += player.app.screen._marks
        labels = {mark.figure().label for mark in marks}
        lost = [label for label in labels if not topic_of(player.app, label)]
        assert len(labels) > 100 and len(lost) <= len(labels) // 50, lost

        known = player.empire.known_designs
        entries = book_of(rules_in_force(player.app)).entries
        assert known and known < game.designs.keys()
        assert {key for key in game.designs if f"designs.{key}" in entries} == known


async def test_random_keys_clicks_and_sizes_never_break_it():
    dice = Random(3)
    keys = [*"bazJ", "up", "down", "left", "right", "tab", "shift+tab", "enter", "slash", "end", "escape"]
    async with playing(title=True) as player:
        visited = set()
        for step in range(40):
            open_encyclopedia(player.app)
            await player.pilot.pause()
            visited.add(opened(player))
            if step % 20 == 0:
                await player.pilot.resize_terminal(*dice.choice([(80, 24), (120, 36), (200, 50)]))
            elif step % 5 == 0:
                await player.pilot.click(offset=(dice.randrange(80), dice.randrange(22)))
            else:
                await player.pilot.press(dice.choice(keys))
        assert len(visited) > 5
