"""Each way in which the game can end without being asked to, in a real pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from saves import folder
from tests.builders.states import fresh
from tests.builders.terminal import RIGHT, Place, Terminal, open_sliders, place_on

pytestmark = pytest.mark.slow

# Each goes wrong when the player asks for help.
FAULTS = {
    "an action": "fault()",
    "a worker": "self.run_worker(asyncio.to_thread(fault))",
    "a thread worker": "self.run_worker(fault, thread=True)",
    "a thread": "threading.Thread(target=fault).start()",
}
FAULTY = """
import asyncio, threading
from tui.cli import main
from tui.screens.game import GameScreen
def fault(): raise RuntimeError("a planted fault")
GameScreen.action_help = lambda self: {}
main()
"""


@pytest.fixture(autouse=True)
def campaign(home):
    folder.create(fresh())


def give_an_order(game):
    open_sliders(game)
    game.type(RIGHT)
    game.wait_until(lambda: place_on(game) == Place(1, 26))


def faulty_game(where):
    return Terminal("play", "Test", command=[sys.executable, "-c", FAULTY.format(FAULTS[where])])


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_a_signal_ends_the_game_and_restores_the_terminal(number):
    with Terminal("play", "Test") as game:
        game.wait_for("Turn 1")
        assert not game.is_restored
        game.process.send_signal(number)
        assert game.exit_status() == 128 + number
        assert game.is_restored


@pytest.mark.parametrize("controlling", [True, False])
def test_a_closed_terminal_ends_the_game_with_or_without_a_signal(controlling, home):
    with Terminal("play", "Test", controlling=controlling) as game:
        game.wait_for("Turn 1")
        game.hang_up()
        assert game.exit_status() == 128 + signal.SIGHUP
    assert not (home / "logs").exists()


def test_a_terminal_that_closes_before_the_start_is_no_internal_error():
    with Terminal("play", "Test", controlling=False) as game:
        game.hang_up()
        assert game.exit_status() == 2


def test_a_signal_ends_a_game_whose_terminal_has_stopped_reading():
    with Terminal("play", "Test") as game:
        game.wait_for("Turn 1")
        game.stop_reading()
        # More frames than Textual's queue holds, so that the event loop blocks as well.
        for key in "41" * 25:
            game.type(key)
            game.watch(0.03)
        game.process.terminate()
        assert game.process.wait(timeout=10) == 128 + signal.SIGTERM
        assert game.has_first_modes


@pytest.mark.parametrize(
    "lack",
    [
        {"stdin": subprocess.DEVNULL},
        {"stdin": subprocess.PIPE},
        {"stdout": subprocess.DEVNULL},
        {"env": {"TERM": "dumb"}},
    ],
)
def test_without_a_terminal_it_says_what_to_do(lack):
    with Terminal(**lack) as game:
        assert game.exit_status() == 2
        assert b"ssh -t" in game.output and b"\x1b" not in game.output


def test_it_does_not_draw_into_a_file(tmp_path):
    with (tmp_path / "errors").open("wb") as errors, Terminal(stderr=errors) as game:
        assert game.exit_status() == 2
    assert (tmp_path / "errors").read_text().startswith("Farlanes needs a terminal.")


@pytest.mark.parametrize("where", FAULTS)
def test_an_internal_error_restores_the_terminal_and_names_its_log(where, home):
    with faulty_game(where) as game:
        game.wait_for("Turn 1")
        game.type("?")
        assert game.exit_status() == 1
        assert game.is_restored
    [log] = (home / "logs").iterdir()
    assert game.output.endswith(os.fsencode(f"{log}\r\n"))
    assert b"Traceback" not in game.output and b"planted" not in game.output
    # From Python 3.13 the traceback quotes the source of a `-c` program too.
    assert re.search(r"in fault\n(    .*\n)*RuntimeError: a planted fault", log.read_text())


def test_an_internal_error_keeps_the_campaign_even_with_no_room_for_a_log(home):
    (home / "logs").write_text("not a folder")
    with faulty_game("an action") as game:
        give_an_order(game)
        game.type("?")
        assert game.exit_status() == 1
        assert b"log could not be written" in game.output
    with Terminal("play", "Test") as game:
        assert open_sliders(game) == Place(1, 26)


def test_a_command_that_meets_an_internal_error_names_its_log(home):
    faulty = "import saves.folder, tui.cli; saves.folder.decode = lambda table: 1 // 0; tui.cli.main()"
    with Terminal("report", "Test", command=[sys.executable, "-c", faulty]) as command:
        assert command.exit_status() == 1
    [log] = (home / "logs").iterdir()
    assert os.fsencode(log) in command.output and b"Traceback" not in command.output
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.parametrize("arguments", [["--help"], ["saves"], ["report", "Test", "--json"]])
def test_output_to_a_full_disk_gets_one_message(arguments, home):
    with Path("/dev/full").open("wb") as full, Terminal(*arguments, stdout=full) as command:
        assert command.exit_status() == 1
    [message] = command.output.splitlines()
    assert b"No space left on device" in message and not (home / "logs").exists()
