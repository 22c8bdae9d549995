"""Keys as a real terminal sends them: in bursts, close to an Escape, and in the modes that were asked for."""

import re
from contextlib import contextmanager

import pytest

from saves import folder
from tests.builders.states import fresh
from tests.builders.terminal import Terminal

pytestmark = pytest.mark.slow

ESCAPE, RIGHT = "\x1b", "\x1b[C"


@contextmanager
def campaign(**options):
    game = fresh()
    folder.save(game, folder.path_for(game.name))
    with Terminal("play", game.name, **options) as terminal:
        terminal.wait_for("Turn 1")
        yield terminal


def open_palette(game):
    game.type(":")
    game.wait_for("Search for commands")


def test_three_enters_run_the_palettes_choice_once():
    with campaign() as game:
        open_palette(game)
        game.type("end the turn")
        game.wait_for("End the turn.")
        game.watch(1)
        game.type("\r\r\r")
        game.wait_for("Turn 2")
        game.type("\x03")
        assert game.exit_status() == 0
        assert b"turn 2" in game.output.rpartition(b"\x1b[?1049l")[2].lower()


def test_enter_in_the_palette_waits_for_the_words_before_it():
    with campaign() as game:
        game.type(":open economy\r")
        game.wait_for("Commerce")
        assert "Turn 1" in game.text


def test_escapes_close_each_dialog_and_the_keys_behind_them_reach_the_page():
    with campaign() as game:
        for opener in (":", "?", "/", "@", "M", "A", "x", ",", "E", "?:", "E/", ",?"):
            game.type(f"{opener}{ESCAPE * 4}4")
            game.wait_for("Commerce")
            game.type("1")
            game.wait_until(lambda: "Commerce" not in game.text)
        game.type("q")
        assert game.exit_status() == 0


@pytest.mark.parametrize("pause", [0, 0.5])
def test_escape_after_a_slider_step_keeps_the_step(pause):
    with campaign(env={"TEXTUAL_DISABLE_KITTY_KEY": "1"}) as game:
        game.type("4")
        game.wait_for("Commerce")
        game.type(RIGHT)
        game.wait_for("undoes it")
        game.watch(0.5)
        shares = re.findall(r"(\d+)% +\[ \]", game.text)
        game.type(ESCAPE)
        game.watch(pause)
        game.type("?")
        game.wait_for("Galaxy ─")
        game.type(f"{ESCAPE}4")
        game.wait_for("Commerce")
        game.watch(0.5)
        assert shares
        assert re.findall(r"(\d+)% +\[ \]", game.text) == shares


def test_a_long_entry_in_one_burst_is_kept_as_text():
    name = "новая надежда галактики"
    with campaign() as game:
        game.type(f"2r{name}\r")
        game.wait_until(lambda: name in game.text and "accept" not in game.text)
        game.type("q")
        assert game.exit_status() == 0
    assert name in folder.path_for(fresh().name).read_text("utf-8")


def test_the_game_asks_only_for_modes_that_it_reads_and_ends_them_all():
    """The kitty protocol would take the keypad, the layout, input methods and Shift from the terminal."""
    with campaign() as game:
        game.type("q")
        assert game.exit_status() == 0
    assert not re.search(rb"\x1b\[[<>=][\d;]*u", game.output)
    # Wrapping, the cursor, the mouse in cells, focus, the alternate screen, pastes and whole frames.
    modes = {7, 25, 1000, 1003, 1006, 1004, 1049, 2004, 2026}
    assert set(map(int, re.findall(rb"\x1b\[\?(\d+)(?:h|\$p)", game.output))) == modes
    assert all(game.output.rfind(b"?%dl" % m) > game.output.rfind(b"?%dh" % m) for m in modes - {7, 25, 2026})


def test_a_code_that_the_game_does_not_know_is_not_typed():
    with campaign() as game:
        game.type("4")
        game.wait_for("Commerce")
        game.type("\x1b[32;12;7M\x1b[0n\x1b[110~\x1b[99999999~\x1b[27;5;13~ ")
        game.wait_for("locked")
        assert "Turn 1" in game.text


def test_a_terminal_with_only_the_old_mouse_reports_can_click():
    with campaign(size=(160, 36)) as game:
        game.wait_for("Economy")
        y, row = next((y, row) for y, row in enumerate(game.text.split("\n")) if "Economy" in row)
        place = bytes([33 + row.index("Economy"), 33 + y])
        game.type(b"\x1b[MC\xc2\x85" + b"\x1b[M " + place + b"\x1b[M#" + place)
        game.wait_for("Commerce")


def test_a_press_outside_the_window_leaves_the_page_its_keys():
    with campaign() as game:
        game.type("4")
        game.wait_for("Commerce")
        game.type("\x1b[<0;168;16M ")
        game.wait_for("locked")
