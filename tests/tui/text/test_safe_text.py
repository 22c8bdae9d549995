"""Names are text: never markup, never a command to the terminal, and measured in cells."""

import json
import os
import subprocess
import sys

import pytest
from rich.cells import cell_len
from textual import events

from engine.base.errors import BadData
from engine.base.field_types import CONTROLS, NAME
from engine.base.records import Frozen, replace
from engine.view.own import view_of
from saves import folder
from tests.builders.commands import farlanes
from tests.builders.late_start import CINDER, eve
from tests.builders.odd_names import EMOJI, FAMILY, FLAG, HEART, MARKUP, WAVE, WIDEST, odd_game
from tests.builders.playing import playing
from tests.builders.states import empire, fresh, with_empire
from tests.builders.terminal import ROOT, Terminal
from tui.look.inks import Ink
from tui.screens.system.facts import foreign_facts, ruler_facts
from tui.text.safe_text import cells_of, drawn, elided

ESCAPES = "a\x1b]0;x\x07\x9b31m\u202eb"
# Keys from each page to its tabs and dialogs. Whatever is open is closed at each comma.
TOUR = (
    "1 v v z, slash, at, colon, question_mark, 2 x, b, g, r, 3 a, d, 4 t t, 5 o enter, 6 d, right right, "
    "7 o, 8 t t t, 9 p, g, 0 b, t"
)


def assert_sound(player):
    for line in player.lines:
        assert not CONTROLS.search(line) and line == drawn(line), ascii(line)
        assert cell_len(line) == player.app.size.width, player.text


async def paste(player, text):
    player.app.post_message(events.Paste(text))
    await player.pilot.pause()
    await player.pilot.pause()


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("星a", ("星", "", "a")),
        (FAMILY, ("👩", "", "👩", "", "👧", "")),
        (HEART + WAVE + FLAG, ("❤", "👋", "", "J", "P")),
        ("q\u0323\u200d│", ("q\u0323", "│")),
        ("\x1b\u202e\udcff", (" ", " ", " ")),
    ],
)
def test_only_what_terminals_measure_alike_is_drawn(text, cells):
    assert cells_of(text) == cells


def test_a_name_is_cut_between_characters():
    assert [elided("星星星", width) for width in (4, 5, 6)] == ["星…", "星星…", "星星星"]


@pytest.mark.parametrize("name", ["a\x1bb", "a\x9bb", "a\u202eb", "a\u2066b", "a\udcffb", "\u200b", "\u0301"])
def test_a_name_that_steers_the_terminal_or_shows_nothing_is_refused(name):
    with pytest.raises(BadData, match=r"control characters|something visible") as refusal:
        NAME.read(name, {})
    assert str(refusal.value).isascii()


@pytest.mark.parametrize(
    ("size", "tour"), [((80, 24), TOUR), ((120, 36), "2 3 4 5 6 7 8 9 0")], ids=["small", "large"]
)
async def test_every_page_and_dialog_keeps_its_shape(size, tour):
    async with playing(odd_game(), size=size) as player:
        assert "[/][@c" in player.text and "星星" in player.text
        for visit in tour.split(","):
            for key in visit.split():
                await player.pilot.press(key)
                assert_sound(player)
            while not hasattr(player.app.screen, "session"):
                await player.press("escape")


async def test_long_names_and_prose_leave_room_for_choices_and_figures():
    game = with_empire(odd_game(), names=Frozen({empire(odd_game()).home: WIDEST}))
    async with playing(game) as player:
        await player.press("2", "g")
        assert player.text.count(", RAW ") == len(player.empire.colonies) - 1
        await player.press("escape", "3")
        assert "… II planet queue · room for " in player.text
        await player.press("a")
        assert "Productivity" in player.text


@pytest.mark.parametrize("keys", ["2 r", "slash", "colon", "0 slash"])
async def test_pasted_text_loses_its_control_characters(keys):
    async with playing() as player:
        await player.press(*keys.split())
        await paste(player, f"{ESCAPES}[/]")
        await player.app.workers.wait_for_complete()
        assert "a]0;x31mb[/]" in player.text
        assert_sound(player)


@pytest.mark.quick
async def test_a_pasted_name_is_kept_as_it_was_given():
    async with playing() as player:
        await player.press("2", "r")
        await paste(player, MARKUP + EMOJI)
        assert_sound(player)
        await player.press("enter")
        assert list(player.empire.names.values()) == [MARKUP + EMOJI]


def test_a_conquered_colony_is_described_as_its_owner():
    view = view_of(eve(), 0)
    held = view.foreign[CINDER]
    owner = view.rules.races[eve().empires[held.seat].race]
    people = next(key for key, race in view.rules.races.items() if race.hue != owner.hue)
    name, _, census, *_ = foreign_facts(view, replace(held, race=people))
    *_, about = ruler_facts(view, replace(held, race=people))
    assert name.label.ink == Ink(owner.hue) and about.label.text == owner.about
    assert census.label == f"{view.rules.races[people].name} Census"


@pytest.mark.slow
def test_the_commands_print_names_as_they_are():
    game = odd_game()
    path = folder.create(game)
    assert folder.load(path).name == game.name
    for command in (["saves"], ["check", path], ["report", game.name], ["turn", game.name]):
        result = farlanes(*command)
        assert result.exit_code == 0 and game.name in result.stdout
    assert json.loads(farlanes("report", game.name, "--json").stdout)["name"] == game.name


def test_columns_are_measured_in_cells(tmp_path):
    names = (WIDEST, EMOJI, MARKUP)
    regions = "".join(f"[[regions]]\nname = '{name}'\nneeds = {{ore = 1}}\n" for name in names)
    (path := tmp_path / "case.toml").write_text(f"[stock]\nore = 9\n{regions}", encoding="utf-8")
    rows = farlanes("solve", path).stdout.splitlines()[1:4]
    assert [len(cells_of(row)) for row in rows] == [len(WIDEST) * 2 + len("  100%")] * 3


def test_prose_is_wrapped_in_cells(tmp_path, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    (path := tmp_path / "rules.toml").write_text(f"planet_types.terrestrial.about = '{WIDEST}'", "utf-8")
    assert farlanes("generate", "surface", "--rules", path).stdout.splitlines()[1:3] == ["星" * 40, "星" * 20]


def test_a_campaign_can_have_the_name_with_the_most_bytes():
    name = "😀" * 60
    assert farlanes("new", name, "--size", "small").exit_code == 0
    assert f"{name} is now at turn 3" in farlanes("turn", name, "--turns", 2).stdout


@pytest.mark.parametrize(
    "command",
    [
        "new {}", "report {}", "play {}", "check {}", "solve {}", "saves {}", "{}", "saves --{}",
        "new x --race {}", "new x --size {}", "new x --seed {}", "new x --scenario {}", "new x --rules {}",
        "new x --option {}", "new x --skill {}", "simulate --skills {}", "generate surface --type {}",
        "battle --attacker {} --defender crete",
    ],
)  # fmt: skip
def test_an_error_spells_out_the_control_characters_that_it_repeats(command):
    result = farlanes(*(word.format(ESCAPES + "\udcff") for word in command.split()))
    assert result.exit_code in (1, 2) and not CONTROLS.search(result.output.replace("\n", ""))


def test_a_file_name_cannot_steer_the_terminal():
    odd = folder.create(fresh()).rename(folder.saves_folder() / f"{ESCAPES}\udcff.toml")
    (folder.saves_folder() / f"{ESCAPES}.toml").write_text("?")
    for output in (farlanes("saves").output, farlanes("check", odd).output):
        assert r"\x07\x9b31m\u202eb\udcff.toml" in output
        assert not CONTROLS.search("".join(output.split()))


def run(*arguments, stdout=subprocess.PIPE, **settings):
    command = [sys.executable, "-m", "tui", *arguments]
    environment = {**os.environ, **settings}
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, cwd=ROOT, env=environment)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "latin-1"])
def test_a_narrow_encoding_still_gets_the_report(encoding):
    done = run("report", str(folder.create(odd_game())), PYTHONIOENCODING=encoding)
    assert (done.returncode, done.stderr) == (0, b"") and done.stdout.startswith(MARKUP.encode())


@pytest.mark.slow
def test_a_closed_pipe_is_no_error_to_report():
    near, far = os.pipe()
    os.close(near)
    done = run("generate", "foods", stdout=far)
    os.close(far)
    assert done.stderr == b""


@pytest.mark.slow
def test_a_real_terminal_shows_a_pasted_name_inside_its_frame():
    game = fresh()
    home = game.empires[0].colonies[0].system
    path = folder.create(game.with_empire(replace(game.empires[0], names=Frozen({home: WIDEST}))))
    with Terminal("play", str(path)) as terminal:
        terminal.wait_for("星星星")
        terminal.type("2")
        terminal.wait_for("rename")
        terminal.type("r")
        terminal.wait_for("accept")
        terminal.type(f"\x1b[200~{MARKUP}\x07\u202e{FAMILY}{WAVE}{FLAG}{HEART}星\x1b[201~")
        terminal.wait_for(f"{MARKUP}👩👩👧👋JP❤星")
        terminal.type("\r")
        terminal.wait_for(f"{MARKUP}👩👩👧👋JP❤星 ─")
        terminal.wait_for("rename")
        title = terminal.text.splitlines()[2]
        assert MARKUP in title and title.endswith("╮")
