"""Keys in a real pseudo-terminal, on a late campaign: how soon they are answered, and in how many bytes."""

import os
import re
import sys
from contextlib import contextmanager
from itertools import cycle, product
from statistics import median

from saves.folder import save
from tests.bench.campaigns import late
from tests.bench.measuring import report
from tests.builders.screen_tour import ESCAPE, LEFT, RIGHT, TOUR
from tests.builders.states import charted, generated
from tests.builders.terminal import Terminal, process_status

LARGE = (120, 36)
DEPTHS = {"256 colours": "", "truecolor": "truecolor"}
BARE = [sys.executable, "-m", "tests.bench.bare"]
QUIET = 0.15  # seconds of silence that end an answer
IDLE = 3


@contextmanager
def playing(path, size=LARGE, depth="truecolor"):
    env = {"COLORTERM": DEPTHS[depth], "FARLANES_HOME": str(path.parent)}
    with Terminal("play", str(path), size=size, env=env) as game:
        game.wait_for("Turn ")
        game.answer("", 1)
        yield game


def show(measure, answers, target="none"):
    times = [answer.last for answer in answers]
    figure = f"{median(times):.0f}, {max(times):.0f} ms"
    report(f"{measure} (median, slowest)", figure, target)


def slider_times(game):
    """The two take turns, so that both meet the same load."""
    game.answer("4", 1)
    with Terminal(command=BARE, size=LARGE) as bare:
        bare.wait_for("Keys")
        bare.answer("", 1)
        keys = [RIGHT] * 20 + [LEFT] * 20
        pairs = [(bare.answer("a", QUIET), game.answer(key, QUIET)) for key in keys]
    least = median(plain.last for plain, _ in pairs)
    first, last = (median(getattr(step, end) for _, step in pairs) for end in ("first", "last"))
    report("The bare app's key, to the last byte", f"{least:.1f} ms", "none")
    report(f"A slider step, to the first byte ({first:.1f} ms)", f"{first / least:.1f}×", "none")
    report(f"A slider step, to the last byte ({last:.1f} ms)", f"{last / least:.1f}×", "8×, goal 5×")


def switch_times(game):
    for key in "2345678901":
        first = game.answer(key, 0.4)
        game.answer(ESCAPE, 0.4)
        again = game.answer(key, 0.4)
        title = re.search(rf"\[{key} (\w+)\]", game.text)[1]
        figure = f"{first.last:.0f}, {again.last:.0f} ms"
        report(f"Opening {title} ({first.size / 1000:.1f} KB), first and again", figure, "none")


def cpu_time(game):
    """In milliseconds."""
    return sum(map(int, process_status(game.process.pid)[11:13])) * 1000 / os.sysconf("SC_CLK_TCK")


def idle_costs(game):
    before = cpu_time(game)
    report(f"Bytes in {IDLE} idle seconds", len(game.watch(IDLE)), "0")
    report("CPU time in them", f"{cpu_time(game) - before:.0f} ms", "0")


def end_turn(game):
    game.answer("n", 0.01, patience=10)
    if "end the turn" in game.text:
        game.answer("y", 0.01, patience=10)


def is_busy(game):
    before = cpu_time(game)
    game.watch(0.1)
    return cpu_time(game) > before + 20


def busy_times(game, measure, turns):
    """Steps from colony to colony, which works while a turn is ending and while it is being saved."""
    game.answer("4", 0.5)
    game.answer("n", 0.5, patience=10)
    if "end the turn" in game.text:
        game.answer("y", 0.5, patience=10)
    game.wait_until(lambda: "Turn 121" in game.text or "play on" in game.text)
    game.wait_until(lambda: not is_busy(game))
    if "play on" in game.text:  # the verdict, unless it came earlier
        game.answer(ESCAPE, 0.5)
    show("A step to the next colony", [game.answer("]", QUIET) for _ in range(9)])
    answers = []
    for _ in range(turns):
        end_turn(game)
        answers.append(game.answer("]", 0.01))
        while is_busy(game):
            answers.append(game.answer("]", 0.01))
    show(f"  {len(answers)} {measure}", answers)


def pan_times():
    path = late().with_name("charted.toml")
    save(charted(generated(1, 1000)), path)
    with playing(path) as game:
        keys = cycle("LJHHKKLJ")
        answers = [game.answer(next(keys), QUIET) for _ in range(16)]
    show(f"A pan with 1,000 systems known, {median(a.size for a in answers) / 1000:.1f} KB", answers)


def step_bytes(game):
    for stop in TOUR:
        for key in stop.way_in:
            game.answer(key, 0.4)
        inputs = stop.inputs(game.text.splitlines())
        sizes = [(game.answer(text, QUIET, patience=0.3).size, is_step) for text, is_step in inputs]
        yield max(size for size, is_step in sizes if is_step)


def bytes_table():
    setups, columns = list(product([(80, 24), LARGE], DEPTHS)), []
    for size, depth in setups:
        with playing(late(), size, depth) as game:
            columns.append(list(step_bytes(game)))
    print("The most bytes for a step; target: 3,000, goal 1,500. An empty list takes none.")
    print(" " * 30, *(f"{f'{width}x{height} {depth}':>19}" for (width, height), depth in setups))
    for stop, *sizes in zip(TOUR, *columns, strict=True):
        print(f"{stop.name:<30}", *(f"{size:>19,}" for size in sizes))


def run():
    with playing(late()) as game:
        switch_times(game)
        slider_times(game)
        idle_costs(game)
        busy_times(game, "while turns are ended and saved", turns=5)
    with playing(late(1000)) as game:
        busy_times(game, "while turns of 1,000 systems are", turns=2)
    pan_times()
    bytes_table()
