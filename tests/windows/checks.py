"""The game on Windows' Python, under wine. `./run windows` runs these, and no other run collects them."""

import json
import os
import signal
import subprocess
import sys

import pytest

from saves import folder
from tests.builders import terminal
from tests.builders.commands import farlanes as on_linux
from tests.builders.screen_ways import DIALOGS, EVERY_PAGE, FRONT
from tests.windows import wine

SMALL = ("--seed", 5, "--size", 20, "--rivals", 2)


def output(done):
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode()


@pytest.fixture(scope="module", autouse=True)
def clone():
    """Starts wine, and has run.cmd set the clone up."""
    try:
        with wine.running():
            assert output(wine.run("cmd", "/c", "run", "--version")).startswith("farlanes ")
            yield
    except wine.CannotSetUp as problem:
        pytest.exit(str(problem), returncode=2)


@pytest.fixture
def windows(home):
    """Runs a program of the clone's environment, with the same saves as this process."""
    home.mkdir(exist_ok=True)
    return lambda program, *arguments, **variables: wine.run(
        wine.SCRIPTS / f"{program}.exe", *arguments, FARLANES_HOME=wine.windows_path(home), **variables
    )


def test_run_cmd_hands_on_the_arguments_and_the_exit_status(home):
    done = wine.run("cmd", "/c", "run", "report", "No one", FARLANES_HOME=wine.windows_path(home))
    assert done.returncode == 1 and b"no campaign or file called 'No one'" in done.stderr


def test_a_campaign_called_con_plays_the_same_game_as_on_linux(windows, tmp_path, monkeypatch):
    assert output(windows("farlanes", "new", "CON", *SMALL)).strip().endswith("\\saves\\%43ON.toml")
    output(windows("farlanes", "turn", "CON", "--turns", 25, "--auto"))
    assert output(windows("farlanes", "saves")).startswith("CON\tturn 26\t")
    assert b"already" in windows("farlanes", "new", "con", *SMALL).stderr
    report, save = output(windows("farlanes", "report", "con", "--json")), folder.find("CON").read_bytes()
    monkeypatch.setenv("FARLANES_HOME", str(tmp_path / "linux"))
    on_linux("new", "CON", *SMALL)
    on_linux("turn", "CON", "--turns", 25, "--auto")
    assert folder.find("CON").read_bytes() == save
    assert json.loads(on_linux("report", "CON", "--json").stdout) == json.loads(report)


def test_a_pipe_gets_ascii_unless_utf8_is_asked_for_and_names_stay_exact(windows):
    name = "Étoile 星 ~ %PATH%"
    output(windows("farlanes", "new", name, *SMALL))
    assert output(windows("farlanes", "saves")).startswith(f"{name}\t")
    plain = output(windows("farlanes", "report", name))
    assert plain.isascii() and "Etoile" in plain
    assert name in output(windows("farlanes", "report", name, PYTHONUTF8="1"))


def test_a_pool_of_two_simulates_the_same_games_as_on_linux(windows):
    def games(text):
        return [
            {key: game[key] for key in game if "seconds" not in key} for game in json.loads(text)["games"]
        ]

    command = ("simulate", *SMALL, "--games", 2, "--turns", 8, "--jobs", 2, "--json")
    there = games(output(windows("farlanes", *command)))
    assert [game["last_turn"] for game in there] == [8, 8] and there == games(on_linux(*command).stdout)


@pytest.mark.parametrize(
    "promise",
    [
        "a_save_waits_for_a_reader",
        "a_save_that_stays_open_elsewhere_loses_no_order",
        "housekeeping_leaves_nothing_behind",
    ],
)
def test_files(windows, promise):
    output(windows("python", "-m", "tests.windows.open_files", promise))


def test_every_screen_shows_what_it_does_on_linux(windows, tmp_path):
    there = json.loads(output(windows("python", "-m", "tests.windows.tour")))
    (tmp_path / "linux").mkdir()
    variables = {**os.environ, "FARLANES_HOME": str(tmp_path / "linux")}
    tour = [sys.executable, "-m", "tests.windows.tour"]
    here = json.loads(output(subprocess.run(tour, cwd=wine.ROOT, env=variables, capture_output=True)))
    assert {*FRONT, *EVERY_PAGE, *DIALOGS} < set(there) == set(here)
    for name in here:
        assert [line.replace("\\", "/") for line in there[name]] == [
            line.replace("\\", "/") for line in here[name]
        ], name


@pytest.fixture
def console(home, monkeypatch, request):
    """Ends a turn of CON on wine's console, which passes plain keys but obeys no escape codes."""
    monkeypatch.setattr(terminal, "PATIENCE", wine.PATIENCE)
    on_linux("new", "CON", *SMALL)
    variables = wine.environment(FARLANES_HOME=wine.windows_path(home))
    program, *arguments = getattr(request, "param", "farlanes.exe").split()
    command = ["env", "-i", *map("=".join, variables.items()), "wine", wine.SCRIPTS / program, *arguments]
    with terminal.Terminal("play", "CON", command=command, controlling=False) as game:
        game.wait_until(lambda: has_written(game, "Turn"))
        game.type("n")
        game.wait_until(lambda: has_written(game, "End turn") or turn_of_con() == 2)
        if turn_of_con() == 1:
            game.type("\r")
        game.wait_until(lambda: turn_of_con() == 2)
        yield game


def has_written(game, words):
    return words.replace(" ", "").encode() in b"".join(game.output.split())


def turn_of_con():
    return folder.read_header(folder.find("CON")).turn


def test_the_console_takes_keys_and_quits(console):
    console.type("\x11")
    assert console.exit_status() == 0


def test_a_second_process_takes_the_campaign_over(windows, console):
    assert b"is open in process" in windows("farlanes", "turn", "CON").stderr
    output(windows("python", "-m", "tests.windows.open_files", "con_is_taken_over"))
    assert console.exit_status() == 128 + signal.SIGTERM


@pytest.mark.parametrize("console", ["python.exe -m tests.windows.closing"], indirect=True)
def test_the_game_ends_when_its_console_closes(windows, console, home):
    (home / "close").touch()
    assert console.exit_status() == 128 + signal.SIGHUP
    output(windows("farlanes", "turn", "CON"))
    assert turn_of_con() == 3


def test_the_types_hold_on_windows():
    mypy = [sys.executable, "-m", "mypy", "--platform=win32", f"--cache-dir={wine.CACHE / 'mypy'}"]
    done = subprocess.run(mypy, cwd=wine.ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
