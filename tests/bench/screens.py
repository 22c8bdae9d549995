"""Keys in a real pseudo-terminal, on a late campaign: how soon they are answered, and in how many bytes."""

import re
import sys
import time
from contextlib import contextmanager
from itertools import cycle, product
from statistics import median
from typing import NamedTuple

from saves.folder import save
from tests.bench.campaigns import full, late, medium
from tests.bench.measuring import report
from tests.builders.screen_tour import ESCAPE, LEFT, RIGHT, ROUND, TOUR, ZOOM_IN
from tests.builders.states import charted, generated
from tests.builders.terminal import PATIENCE, Terminal
from tui.screens.projects.finishing import REST
from tui.screens.thinking_ahead import REST as THINKS_AFTER

LARGE = (120, 36)
DEPTHS = {"256 colours": "", "truecolor": "truecolor"}
BARE = [sys.executable, "-m", "tests.bench.bare"]
QUIET = 0.15  # seconds of silence that end an answer
SETTLED = THINKS_AFTER + 0.1  # seconds without any work, after which nothing more will follow a key
IDLE = 3
SCROLLS = re.compile(rb"\x1b\[\d*[LM@P]")
MOST_STILL = 3000  # bytes; a step that takes more has moved the map too far to scroll it


class Step(NamedTuple):
    """In milliseconds: to a key's last byte, to that of a later frame if any, and of CPU time in between."""

    last: float
    later: float | None
    trailing: float


@contextmanager
def playing(path, size=LARGE, depth="truecolor"):
    env = {"COLORTERM": DEPTHS[depth], "FARLANES_HOME": str(path.parent)}
    with Terminal("play", str(path), size=size, env=env) as game:
        game.wait_for("Turn ")
        game.answer("", 1)
        yield game


def show(measure, answers, target="none"):
    assert answers and all(answer.size for answer in answers), f"A key went unanswered: {measure}"
    times = [answer.last for answer in answers]
    figure = f"{median(times):.0f}, {max(times):.0f} ms"
    report(f"{measure} (median, slowest)", figure, target)


def settle(game):
    """Waits until the game has stopped working. Returns the time of its last byte, if it sent any."""
    last_byte, before, deadline = None, None, time.perf_counter() + PATIENCE
    while before != (before := round(cpu_time(game))):
        assert time.perf_counter() < deadline, "The game never stopped working"
        start, answer = time.perf_counter(), game.answer("", 0.05, patience=SETTLED)
        if answer.size:
            last_byte, before = start + answer.last / 1000, None
    return last_byte


def step(game, key):
    start, answer = time.perf_counter(), game.answer(key, 0.05, patience=10)
    before = cpu_time(game)
    later = settle(game)
    return Step(answer.last, later and (later - start) * 1000, cpu_time(game) - before)


def open_sliders(game):
    game.answer("4", 1, patience=10)
    settle(game)


def slider_times(game):
    """The two take turns, so that both meet the same load."""
    open_sliders(game)
    with Terminal(command=BARE, size=LARGE) as bare:
        bare.wait_for("Keys")
        bare.answer("", 1)
        pairs = [(bare.answer("a", QUIET), step(game, key)) for key in [RIGHT] * 15 + [LEFT] * 15]
    least, steps = median(plain.last for plain, _ in pairs), [each for _, each in pairs]
    last, later = median(each.last for each in steps), [each.later for each in steps if each.later]
    report("The bare app's key, to the last byte", f"{least:.1f} ms", "none")
    report(f"A slider step, to the last byte ({last:.1f} ms)", f"{last / least:.1f}×", "5×, goal 3×")
    measure = f"  A later frame, in {len(later)} of {len(steps)} steps, to its last byte"
    report(measure, f"{median(later or [0]):.0f} ms", "none")
    report("  CPU time after a step, at rest", f"{median(each.trailing for each in steps):.0f} ms", "none")
    times = []
    for _ in range(5):
        game.answer(RIGHT, REST + 0.03)
        times.append(game.answer(RIGHT, 0.05).last)
        settle(game)
    report(
        f"  A step that interrupts that work ({median(times):.1f} ms)",
        f"{median(times) / least:.1f}×",
        "none",
    )


def galaxy_times():
    with playing(medium()) as small, playing(full()) as large:
        for game in (small, large):
            open_sliders(game)
        pairs = [(step(small, key), step(large, key)) for key in [RIGHT] * 5 + [LEFT] * 4]
        few, many = (median(each.last for each in steps) for steps in zip(*pairs, strict=True))
        measure = f"A slider step in 2,000 full systems ({many:.1f} ms against {few:.1f})"
        report(measure, f"{many / few:.1f}×", "3×, goal 1.5×")
        report("  CPU time after it, at rest", f"{median(each.trailing for _, each in pairs):.0f} ms", "none")
        busy_times(large, "while a turn of those systems is ended and saved", turns=1)


def switch_times(game):
    for key in "2345678901":
        first = game.answer(key, 0.4)
        game.answer(ESCAPE, 0.4)
        again = game.answer(key, 0.4)
        title = re.search(rf"\[{key} (\w+)\]", game.text)[1]
        figure = f"{first.last:.0f}, {again.last:.0f} ms"
        report(f"Opening {title} ({first.size / 1000:.1f} KB), first and again", figure, "none")


def cpu_time(game):
    """In milliseconds. This is the clock that Linux's `clock_getcpuclockid` gives for a process."""
    return time.clock_gettime(~game.process.pid << 3 | 2) * 1000


def idle_costs(game):
    """Counts from a run of steps, so that what they leave to be done shows beside the idling after it."""
    for _ in range(10):
        game.answer(LEFT, 0.03)
    before = cpu_time(game)
    settle(game)
    report("CPU time after a run of ten steps, until it stops", f"{cpu_time(game) - before:.0f} ms", "none")
    before = cpu_time(game)
    report(f"Bytes in the {IDLE} idle seconds after that", len(game.watch(IDLE)), "0")
    report("CPU time in them", f"{cpu_time(game) - before:.1f} ms", "0")


def end_turn(game):
    game.answer("n", 0.01, patience=10)
    if "end the turn" in game.text:
        game.answer("y", 0.01, patience=10)


def is_busy(game):
    before = cpu_time(game)
    game.watch(0.1)
    return cpu_time(game) > before + 20


def clear_the_way(game):
    """Closes the cards and dialogs of a new turn, until the Economy page takes keys again."""
    for _ in range(10):
        game.wait_until(lambda: not is_busy(game))
        game.answer("4", 0.3)
        if "[4 Economy]" in game.text and game.answer("]", 0.3).size:
            return
        game.answer(ESCAPE, 0.5)
    raise AssertionError(f"The Economy page takes no keys:\n{game.text}")


def busy_times(game, measure, turns):
    """Steps from colony to colony, which works while a turn is ending and while it is being saved."""
    game.answer("4", 0.5)
    following = int(re.search(r"Turn (\d+)", game.text)[1]) + 1
    game.answer("n", 0.5, patience=10)
    if "end the turn" in game.text:
        game.answer("y", 0.5, patience=10)
    game.wait_until(lambda: f"Turn {following}" in game.text or "play on" in game.text)
    clear_the_way(game)
    show("A step to the next colony", [game.answer("]", QUIET) for _ in range(9)])
    answers = []
    for _ in range(turns):
        end_turn(game)
        # A card that opens with the new turn takes no such key.
        while (answer := game.answer("]", 0.01)).size:
            answers.append(answer)
            if not is_busy(game):
                break
        clear_the_way(game)
    show(f"  {len(answers)} {measure}", answers)


def turn_wait(has_paused):
    """The milliseconds from the key that ends the turn to the next turn's number."""
    with playing(medium()) as game:
        open_sliders(game)
        following = f"Turn {int(re.search(r'Turn ([0-9]+)', game.text)[1]) + 1}"
        game.answer(RIGHT, QUIET)
        if has_paused:
            settle(game)
        start = time.perf_counter()
        game.type("n")
        game.wait_until(lambda: following in game.text or "end the turn" in game.text)
        if following not in game.text:
            start = time.perf_counter()
            game.type("y")
            game.wait_for(following)
        return (time.perf_counter() - start) * 1000


def turn_waits():
    hasty, paused = map(median, zip(*((turn_wait(False), turn_wait(True)) for _ in range(5)), strict=True))
    measure = f"Ending turn 100 after a pause ({paused:.0f} ms), against just after an order ({hasty:.0f} ms)"
    report(measure, f"{paused / hasty:.2f}×", "none")


def pan_times():
    path = late().with_name("charted.toml")
    save(charted(generated(1, 1000)), path)
    with playing(path) as game:
        keys = cycle("LJHHKKLJ")
        answers = [game.answer(next(keys), QUIET) for _ in range(16)]
    show(f"A pan with 1,000 systems known, {median(a.size for a in answers) / 1000:.1f} KB", answers)


def scroll_bytes():
    with playing(late()) as game:
        for key in "1" + ZOOM_IN:
            game.answer(key, 0.4)
        sizes = []
        for key in ROUND:
            start, size = len(game.output), game.answer(key, QUIET, patience=0.3).size
            if size > MOST_STILL or SCROLLS.search(game.output, start):
                sizes.append(size / 1000)
    measure = f"Bytes for {len(sizes)} steps that scroll the map (median, most)"
    report(measure, f"{median(sizes):.1f}, {max(sizes):.1f} KB", "4 KB, goal 1.5")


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
    print("The most bytes for a step. An empty list takes none.")
    print("Targets: 1,500 for a slider or a drag, goal 1,000; 3,000 for a cursor.")
    print(" " * 30, *(f"{f'{width}x{height} {depth}':>19}" for (width, height), depth in setups))
    for stop, *sizes in zip(TOUR, *columns, strict=True):
        print(f"{stop.name:<30}", *(f"{size:>19,}" for size in sizes))


def run():
    with playing(late()) as game:
        switch_times(game)
        slider_times(game)
        idle_costs(game)
        busy_times(game, "while turns are ended and saved", turns=5)
    turn_waits()
    galaxy_times()
    pan_times()
    scroll_bytes()
    bytes_table()
