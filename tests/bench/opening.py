"""Opening a late campaign to its first full screen, and its memory, against a bare Textual app."""

import sys
from contextlib import contextmanager
from statistics import median
from time import perf_counter

from tests.bench.campaigns import late
from tests.bench.measuring import joint_megabytes, peak_megabytes, report
from tests.builders.terminal import FARLANES, PATIENCE, Terminal

BARE = [sys.executable, "-m", "tests.bench.bare"]
SIZE, RUNS = (120, 36), 9
TOP_AND_FOOT = [b"120", b"help"]
# An installed game starts from compiled bytecode, as Textual does.
COMPILING = {"PYTHONDONTWRITEBYTECODE": ""}


class Unseen(Terminal):
    """Keeps the bytes and draws nothing, since the emulator's time is not the game's."""

    def _show(self, data):
        self.output += data
        self.last_byte = perf_counter()


@contextmanager
def started(command, signs):
    """Its terminal, and the seconds to the last byte of the screen that holds all the `signs`."""
    start = perf_counter()
    with Unseen(command=command, size=SIZE, env=COMPILING) as terminal:
        terminal.wait_until(lambda: all(sign in terminal.output for sign in signs))
        terminal.watch(0.3)
        yield terminal, terminal.last_byte - start


def answering(command, signs, answer):
    """The seconds until the first full screen has answered a key, which is pressed as soon as it shows."""
    start = perf_counter()
    with Unseen(command=command, size=SIZE, env=COMPILING) as terminal:
        terminal.wait_until(lambda: all(sign in terminal.output for sign in signs))
        terminal.type("u")
        terminal.wait_until(lambda: answer in terminal.output)
        return terminal.last_byte - start


def opened(command, signs, answer):
    """The seconds to an answered key, those to the last byte of a start with no key, and the megabytes."""
    with started(command(), signs) as (terminal, taken):
        size = peak_megabytes(terminal.process.pid)
    return answering(command(), signs, answer), taken, size


def peak_while_reading(save):
    """The most that the game holds together with the process that reads its save. The watching takes time."""
    most = 0
    with Unseen(command=[*FARLANES, "play", save], size=SIZE, env=COMPILING) as terminal:
        deadline = perf_counter() + PATIENCE
        while not all(sign in terminal.output for sign in TOP_AND_FOOT):
            assert perf_counter() < deadline, "The campaign never opened"
            most = max(most, joint_megabytes(terminal.process.pid))
            terminal.watch(0.002)
    return most


def peak_in_play(save):
    """Opens every page, ends the turn and waits for its save. `y` agrees if the game warns of something."""
    before = save.read_bytes()
    with started([*FARLANES, "play", save], TOP_AND_FOOT) as (terminal, _):
        for key in "2345678901ny":
            terminal.type(key)
            terminal.watch(0.3)
        terminal.wait_until(lambda: save.read_bytes() != before)
        return peak_megabytes(terminal.process.pid)


def run():
    after_a_turn, reading = peak_in_play(late()), peak_while_reading(late())
    bare = (lambda: BARE), [b"Keys"], b"Keys: 1"
    game = (lambda: [*FARLANES, "play", late()]), TOP_AND_FOOT, b"othing to undo"
    pairs = [(opened(*bare), opened(*game)) for _ in range(RUNS)]
    (*least, smallest), (*taken, size) = (
        map(median, zip(*runs, strict=True)) for runs in zip(*pairs, strict=True)
    )
    ends = "an answered key", "its finishing turns"
    for end, ours, theirs in zip(ends, taken, least, strict=True):
        measure = f"Opening turn 120, to {end}: {ours * 1000:.0f} ms, bare {theirs * 1000:.0f} ms"
        report(measure, f"{ours / theirs:.1f}x", "2.5x, goal 2x")
    for when, alone in (("on opening", size), ("after every page and a turn", after_a_turn)):
        peak = max(alone, reading)
        measure = f"Peak memory {when}: {peak:.0f} MB, bare {smallest:.0f} MB"
        report(measure, f"{peak / smallest:.1f}x", "4x, goal 3x")
