"""The plainest terminal there is: 80x24, LANG=C, TERM=xterm and NO_COLOR."""

import hashlib
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from engine.base.records import replace
from saves import folder
from tests.builders.states import fresh
from tests.builders.terminal import FARLANES, RIGHT, ROOT, Place, Terminal, open_sliders, place_on

pytestmark = pytest.mark.slow

PLAIN = {"LANG": "C", "TERM": "xterm", "NO_COLOR": "1"}
SCREENS = {
    "1": ("Galaxy", "systems known"),
    "2": ("System", "Morale"),
    "3": ("Projects", "queue"),
    "4": ("Economy", "Commerce"),
    "5": ("Surface", "STORE"),
    "6": ("Fleets", "Orders"),
    "7": ("Store", "Smithore"),
    "8": ("Kitchen", "Larder"),
    "9": ("Diplomacy", "Tension"),
    "0t": ("Empire", "News of turn"),
}
# A frame begins at the left edge, and one ends at the right. They need not begin on one row.
FRAME = re.compile(r"^(\+=|\.-)(?s:.*)(=\+|-\.)$", re.MULTILINE)


def printed(*arguments):
    with Terminal(*arguments, env=PLAIN) as terminal:
        terminal.exit_status()
    return terminal.output


def test_all_ten_screens_work_in_pure_ascii():
    folder.saves_folder().mkdir(parents=True)
    path = shutil.copy(ROOT / "saves/samples/middle.toml", folder.saves_folder())
    with Terminal("play", path, size=(80, 24), env=PLAIN) as game:
        game.wait_for("Turn")
        for key, (name, words) in SCREENS.items():
            game.type(key)
            game.wait_for(f"[{key[0]} {name}]")
            game.wait_for(words)
            game.wait_until(lambda: FRAME.search(game.text), "No frame spans the window")
            # A glyph without a stand-in would be a question mark.
            assert not re.search(r"^\?|\?\?", game.text, re.MULTILINE)
        game.type("5")
        game.wait_for("[F]>|")
        assert not re.search(r"`-+\d", game.text), "A yield reads as negative"
        turn, share = open_sliders(game)
        game.type(RIGHT)
        game.wait_until(lambda: place_on(game) == Place(turn, share + 1))
        # Textual draws the palette's frame and scrollbar itself.
        game.type(":")
        game.wait_for("H  Lower this share by 10%")
        game.type("\x11")
        assert game.exit_status() == 0
    assert game.output.isascii()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (("generate", "foods", "--seed", "1"), rb"\d+ foods \| wildlife.*\n.*out of 8(?s:.*) \S*[1-8]{8}\r"),
        (("report", "Zoë"), rb"^Zoe: Turn 1"),
        (("report", "Chloë"), rb"no campaign or file called 'Chloe'"),
        (("--café",), rb"No such option\W+--cafe"),
    ],
    ids=["drawing", "name", "error", "usage"],
)
def test_commands_print_ascii(arguments, expected):
    folder.save(replace(fresh(), name="Zoë"), folder.path_for("Zoë"))
    output = printed(*arguments)
    assert output.isascii() and re.search(expected, output)


def test_a_listed_name_and_path_can_still_be_opened():
    folder.save(replace(fresh(), name="Zoë"), folder.path_for("Zoë"))
    name, _, path = printed("saves").decode().strip().split("\t")
    assert folder.find(name) == Path(path) == folder.path_for("Zoë")


@pytest.mark.parametrize(
    ("locale", "is_plain"),
    [({}, True), ({"LANG": "C.UTF-8", "LC_CTYPE": "C"}, True), ({"LC_CTYPE": "C.UTF-8"}, False)],
)
def test_the_run_script_hands_the_players_locale_on_to_the_game(tmp_path, locale, is_plain):
    clone = tmp_path.resolve() / "clone"
    (clone / ".venv/bin").mkdir(parents=True)
    for name in ("run", "pyproject.toml"):
        shutil.copy(ROOT / name, clone)
    # Set up already, with this copy of the game.
    stamp = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(clone)).hexdigest()
    (clone / ".venv/installed-game").write_text(stamp)
    (clone / ".venv/bin/farlanes").write_text(f"#!/bin/sh\nexec {shlex.join(FARLANES)}\n")
    (clone / ".venv/bin/farlanes").chmod(0o755)
    with Terminal(command=[sys.executable, clone / "run"], env=PLAIN | locale) as game:
        game.wait_for("New campaign")
        assert game.output.isascii() == is_plain
