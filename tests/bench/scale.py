"""A turn, a save, a load and peak memory at 1,000 systems against 100, with six empires on turn 120."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from time import process_time

from engine.ai.whole_turn import play_turn
from engine.rules.loading import default_rules
from saves import folder
from tests.bench.campaigns import late
from tests.bench.measuring import peak_megabytes, report

SMALL, LARGE = 100, 1000
TURNS, LOADS = 7, 3


def timed(taken, step, *arguments):
    start = process_time()
    result = step(*arguments)
    taken.append((process_time() - start) * 1000)
    return result


def measured(path):
    """Median milliseconds of CPU time, and megabytes. Each turn is saved, as in play."""
    default_rules()
    loads, turns, saves = [], [], []
    for _ in range(LOADS - 1):
        timed(loads, folder.load, path)
    game = timed(loads, folder.load, path)
    for _ in range(TURNS):
        game = timed(turns, play_turn, game, "standard")
        timed(saves, folder.save, game, path)
    return {
        "A turn": (median(turns), "ms"),
        "A save": (median(saves), "ms"),
        "The first save": (saves[0], "ms"),
        "A load": (median(loads), "ms"),
        "Peak memory without the screens": (peak_megabytes(), "MB"),
    }


def in_a_new_process(systems):
    return json.loads(subprocess.check_output([sys.executable, "-m", __spec__.name, late(systems)]))


def run():
    small, large = in_a_new_process(SMALL), in_a_new_process(LARGE)
    for name, (less, unit) in small.items():
        more, _ = large[name]
        measure = f"{name}: {more:.0f} {unit} at {LARGE:,}, {less:.0f} at {SMALL}"
        report(measure, f"{more / less:.1f}x", "12x, goal 10x")


if __name__ == "__main__":
    print(json.dumps(measured(Path(sys.argv[1]))))
