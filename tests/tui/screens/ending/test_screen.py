import json

import pytest
from click.testing import CliRunner

from engine.base.records import replace
from saves import folder
from tests.builders.endings import LAST_TURN
from tests.builders.playing import end_turn, playing
from tests.builders.states import passed, with_empire
from tui.cli import main
from tui.dialogs.dialog import Sheet
from tui.screens.ending.screen import MARKS


async def test_the_end_screen_opens_once_and_again_from_reports():
    async with playing(with_empire(LAST_TURN, name="[/]Us")) as player:
        await end_turn(player)
        assert "On turn 120, you had the best score" in player.text and "★ ● [/]Us" in player.text
        await player.press("right")
        assert "Census by turn" in player.text
        await player.click("play on")
        await end_turn(player)
        assert "Turn 122" in player.text and "Standings" not in player.text
        await player.press("0", "v")
        assert "points on turn 120" in player.text
        await player.press("q")
        assert player.app.return_code == 0


async def test_being_out_is_defeat_and_every_page_still_opens():
    async with playing(with_empire(replace(LAST_TURN, turn=5), colonies=(), fleets=())) as player:
        await end_turn(player)
        assert "you were left with no colony and no convoy" in player.text and "out 5" in player.text
        await player.press("enter", *"1234567890", "t", "t")
        assert "Defeat." in player.text
        await player.press("N")
        assert "a run would never stop" in player.text and player.campaign.view.turn == 6


def test_the_command_line_plays_on_and_reports_the_verdict():
    path = str(folder.create(passed(LAST_TURN)))
    assert "turn 123" in CliRunner().invoke(main, ["turn", path, "--turns", "2"]).output
    assert "Victory. On turn 120" in CliRunner().invoke(main, ["report", path]).output
    report = json.loads(CliRunner().invoke(main, ["report", path, "--json"]).output)
    assert (report["verdict"]["won"], report["verdict"]["way"]) == (True, "score") and report["score"] > 900


@pytest.mark.quick
async def test_each_empire_has_the_hue_of_its_race():
    async with playing(LAST_TURN) as player:
        await end_turn(player)
        pens = player.app.screen.query_one(Sheet).canvas.painting.pens
        for empire in LAST_TURN.empires:
            x, y = player.find(f"{MARKS[empire.seat]} {empire.name}")
            assert pens[y][x][0] == LAST_TURN.rules.races[empire.race].hue
