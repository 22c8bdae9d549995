"""Opening a late campaign to its first full screen, and its memory, against a bare Textual app."""

import sys
from statistics import median
from time import perf_counter

from tests.bench.campaigns import late
from tests.bench.measuring import peak_megabytes, report
from tests.tui.terminal import FARLANES, Terminal

BARE = [sys.executable, "-m", "tests.bench.bare"]
SIZE, RUNS = (120, 36), 9
# An installed game starts from compiled bytecode, as Textual does.
COMPILING = {"PYTHONDONTWRITEBYTECODE": ""}


def started(command, signs, then=lambda terminal: None):
    """Seconds until all the `signs` have come, and the peak memory after `then`."""
    start = perf_counter()
    with Terminal(command=command, size=SIZE, env=COMPILING) as terminal:
        terminal.wait_until(lambda: all(sign in terminal.output for sign in signs))
        taken = perf_counter() - start
        terminal.watch(0.2)
        then(terminal)
        return taken, peak_megabytes(terminal.process.pid)


def bare():
    return started(BARE, [b"Ready"])


def campaign(then=lambda terminal: None):
    return started([*FARLANES, "play", late()], [b"120", b"help"], then)


def play_a_turn(terminal):
    """Opens every page, then ends the turn. Enter agrees if the game warns of something."""
    for key in "2345678901n\r":
        terminal.type(key)
        terminal.watch(0.5)
    terminal.wait_for("Turn 121")
    terminal.watch(1)


def run():
    _, after_a_turn = campaign(play_a_turn)
    pairs = [(bare(), campaign()) for _ in range(RUNS)]
    (least, smallest), (taken, size) = (map(median, zip(*runs, strict=True)) for runs in zip(*pairs, strict=True))
    report(
        f"Opening turn 120: {taken * 1000:.0f} ms, the bare app {least * 1000:.0f} ms",
        f"{taken / least:.1f}x",
        "3x, goal 2x",
    )
    for when, peak in (("on opening", size), ("after every page and a turn", after_a_turn)):
        measure = f"Peak memory {when}: {peak:.0f} MB, bare {smallest:.0f} MB"
        report(measure, f"{peak / smallest:.1f}x", "4x, goal 3x")
