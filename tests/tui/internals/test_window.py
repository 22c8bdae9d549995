"""What a real terminal can do to a running game: odd bytes, resizing, job control and tmux."""

import os
import re
import shlex
import shutil
import signal
import subprocess
from pathlib import Path
from random import Random

import pytest

from saves import folder
from tests.builders.market_days import market_day, seal, staying_out
from tests.builders.states import fresh, give, passed
from tests.builders.terminal import (
    FARLANES,
    RIGHT,
    Place,
    Terminal,
    open_sliders,
    place_on,
    processes_in_session,
)
from tui.internals.slow_link import ESCAPE
from tui.screens import thinking_ahead

pytestmark = pytest.mark.slow

PLAY = shlex.join([*FARLANES, "play", "Test"])
CTRL_Z = "\x1a"


@pytest.fixture(autouse=True)
def campaign(home):
    folder.create(fresh())


def settled(game):
    while game.watch(0.4):
        pass
    return game.text


def check_at_rest(game):
    """Checks that the game, once it has settled, sends nothing and wakes no thread."""

    def wakings():
        statuses = [task.read_text() for task in Path(f"/proc/{game.process.pid}/task").glob("*/status")]
        return re.findall(r"ctxt_switches:\s*(\d+)", "".join(statuses))

    game.watch(thinking_ahead.REST + 0.1)
    settled(game)
    before, tries = None, 0
    while before != (before := wakings()):  # the turn is played ahead, once
        assert (tries := tries + 1) < 50, "The game never came to rest"
        game.watch(0.3)
    assert game.watch(1.2) == b""
    assert wakings() == before != []


def wait_for_width(game, width):
    """Until a frame's corner stands in the last column."""
    game.wait_until(lambda: any(line[width - 1 :].rstrip() == "╮" for line in game.text.splitlines()))


def test_bytes_that_are_not_utf8_do_nothing():
    with Terminal("play", "Test") as game:
        open_sliders(game)
        # A Latin-1 key, rubbish, and an old-style mouse report from past column 95.
        game.type(b"\xe9\xff\xfe\x1b[M \xc8\x30" + RIGHT.encode())
        game.wait_until(lambda: place_on(game) == Place(1, 26))
        game.type("q")
        assert game.exit_status() == 0
        assert game.is_restored


def test_a_key_in_pieces_is_one_key_and_escape_alone_still_works():
    with Terminal("play", "Test") as game:
        open_sliders(game)
        game.type("\x1b[")
        game.watch(0.3)
        game.type("C")
        game.wait_until(lambda: place_on(game) == Place(1, 26))
        game.type("?")
        game.wait_for("This screen")
        game.type("\x1b")
        game.wait_until(lambda: "This screen" not in game.text)
        # Read as keys, the rest of this mouse report would open other screens.
        game.type("[<35;12;7Mn")
        game.wait_until(lambda: place_on(game) == Place(2, 26))


@pytest.mark.parametrize("keys", ["", "/", ":"])
def test_an_idle_game_sends_nothing_and_no_thread_wakes(keys):
    with Terminal("play", "Test") as game:
        open_sliders(game)
        game.type(keys)
        check_at_rest(game)


def test_the_auction_floor_comes_to_rest_once_its_figures_have_walked():
    state = give(staying_out(market_day(), 0, 1, 2), seal("buy", 20, 1))
    folder.save(passed(seal("sell", 30, 0.9).apply(state, 1)), folder.path_for("Test"))
    with Terminal("play", "Test") as game:
        game.wait_for("Turn ")
        game.type("7jjm")
        game.wait_for("·☻│")
        check_at_rest(game)


def test_exported_sizes_do_not_override_the_real_one():
    with Terminal("play", "Test", size=(100, 30), env={"COLUMNS": "60", "LINES": "20"}) as game:
        open_sliders(game)
        wait_for_width(game, 100)
        game.resize(120, 36)
        wait_for_width(game, 120)


@pytest.mark.parametrize("keys", ["", "?"])
def test_a_small_window_gets_a_notice_and_ignores_keys_until_it_grows(keys):
    with Terminal("play", "Test") as game:
        open_sliders(game)
        game.type(keys)
        before = settled(game)
        for width, height in ((79, 24), (80, 23)):
            game.resize(width, height)
            game.wait_for(f"{width}x{height}; needs 80x24")
        game.type(f"{RIGHT}n1{ESCAPE}")
        assert "Turn" not in settled(game)
        game.resize(1, 1)
        game.watch(0.1)
        game.resize(80, 24)
        game.wait_until(lambda: game.text == before)
        assert settled(game) == before


def test_resizing_at_any_moment_on_any_screen_does_no_harm():
    dice = Random(1)
    steps = [
        *((key, f"[{key}", True) for key in "1235678904"),
        ("n", "Turn 2", True),
        ("?", "This screen", True),
        (ESCAPE, "This screen", False),
        (":", "Search for commands", True),
        (ESCAPE, "Search for commands", False),
    ]
    widths = iter(dice.sample(range(90, 130), 2 * len(steps)))

    def resize_and_wait_for(text, shown):
        # No width comes twice, so the place of the bar's last stock shows which size the game has reached.
        width = next(widths)
        game.resize(width, 30)
        game.wait_until(lambda: game.text.splitlines()[0].endswith(" 0 +0 ") and (text in game.text) == shown)

    with Terminal("play", "Test") as game:
        game.wait_for("Turn 1")
        for key, text, shown in steps:
            # A small window ignores keys, so each key must have arrived before the window shrinks.
            game.type(key)
            game.watch(dice.uniform(0, 0.05))
            resize_and_wait_for(text, shown)
            game.resize(*dice.choice([(1, 1), (200, 5), (30, 60)]))
            game.watch(dice.uniform(0.02, 0.1))
            resize_and_wait_for(text, shown)
        game.type("\x11")
        assert game.exit_status() == 0


def test_a_game_can_start_and_quit_in_a_small_window():
    with Terminal("play", "Test", size=(40, 10)) as game:
        game.wait_for("q saves and quits")
        game.type("q")
        assert game.exit_status() == 0


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_redraws():
    with Terminal(command=["bash", "--norc", "--noediting", "-ib"], env={"HISTFILE": ""}) as shell:
        shell.type(f"{PLAY}\n")
        open_sliders(shell)
        before = settled(shell)
        shell.type(CTRL_Z)
        shell.wait_for("Stopped")
        assert shell.is_restored
        shell.type("clear; bg\n")
        shell.wait_until(lambda: "Turn" not in shell.text and "Stopped" in shell.text)
        shell.type("fg\n")
        shell.wait_until(lambda: shell.text == before)
        shell.type(RIGHT)
        shell.wait_until(lambda: place_on(shell) == Place(1, 26))
        shell.type(CTRL_Z)
        shell.wait_for("Stopped")
        shell.type("kill %1\n")
        shell.wait_until(lambda: processes_in_session(shell.process.pid) == [shell.process.pid])


def test_ctrl_z_with_no_shell_to_return_to_does_not_hang():
    with Terminal("play", "Test") as game:
        open_sliders(game)
        game.type(CTRL_Z)
        game.wait_until(lambda: game.output.count(b"\x1b[?2004h") == 2)
        game.type("n")
        game.wait_for("Turn 2")
        os.kill(game.process.pid, signal.SIGTERM)
        game.exit_status()
        assert game.is_restored


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_under_tmux_the_game_outlives_its_terminal(tmp_path):
    tmux = ["tmux", "-u", "-f", os.devnull, "-S", str(tmp_path / "tmux")]
    try:
        with Terminal("new", PLAY, command=tmux, size=(80, 25)) as first:
            open_sliders(first)
            first.type(RIGHT)
            first.wait_for("26%")
        with Terminal("attach", command=tmux, size=(100, 30)) as second:
            second.wait_for("26%")
            second.type("n")
            second.wait_for("Turn 2")
            wait_for_width(second, 100)
            second.type("q")
            assert second.exit_status() == 0
    finally:
        subprocess.run([*tmux, "kill-server"], capture_output=True)


def test_ctrl_l_draws_over_what_another_program_wrote():
    with Terminal("play", "Test") as game:
        open_sliders(game)
        picture = settled(game)
        game.scribble("\x1b[5;1HThe system is going down")
        game.wait_for("going down")
        game.type("\x0c")
        game.wait_until(lambda: game.text == picture)
