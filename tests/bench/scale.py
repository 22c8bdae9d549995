"""A turn, a save, a load and peak memory for each colony, in a full galaxy of 2,000 against a medium one."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean
from time import process_time

from engine.ai.whole_turn import play_turn
from engine.base.records import collect_seldom
from engine.rules.loading import default_rules
from saves import folder
from tests.bench.campaigns import full, medium
from tests.bench.measuring import peak_megabytes, report

FIRST, TURNS = 103, 12  # the same in both, since market days and meetings make some turns dearer


def timed(taken, step, *arguments):
    start = process_time()
    result = step(*arguments)
    taken.append((process_time() - start) * 1000)
    return result


def measured(path):
    """The colonies, and mean milliseconds of CPU time and megabytes. Each turn is saved, as in play."""
    collect_seldom()
    default_rules()
    loads, turns, saves = [], [], []
    game = timed(loads, folder.load, path)
    colonies = sum(len(empire.colonies) for empire in game.empires)
    # The first turn imports the planners and fills the caches.
    while game.turn < FIRST:
        folder.save(game := play_turn(game, "standard"), path)
    for _ in range(TURNS):
        game = timed(turns, play_turn, game, "standard")
        timed(saves, folder.save, game, path)
    return colonies, {
        "A turn": (mean(turns), "ms"),
        "A save": (mean(saves), "ms"),
        "A load": (loads[0], "ms"),
        "Peak memory": (peak_megabytes(), "MB"),
    }


def in_a_new_process(path):
    return json.loads(subprocess.check_output([sys.executable, "-m", __spec__.name, path]))


def run():
    paths = medium(), full()
    (few, small), (many, large) = map(in_a_new_process, paths)
    for name, (less, unit) in small.items():
        more, _ = large[name]
        measure = f"{name} for each colony: {more:,.0f} {unit} for {many:,}, {less:.0f} for {few}"
        report(measure, f"{more / many / (less / few):.2f}x", "1.3x, goal 1x" if name == "A turn" else "none")


if __name__ == "__main__":
    print(json.dumps(measured(Path(sys.argv[1]))))
