"""Making a galaxy, and how evenly it deals the starts."""

import tracemalloc
from statistics import pstdev

from engine.newgame.first_turn import new_game
from engine.newgame.galaxy import make_galaxy
from engine.newgame.setup import Setup, StartMode
from engine.rules.loading import default_rules
from tests.bench.measuring import milliseconds, report
from tests.builders.galaxies import ring_spread, varied


def cost(systems):
    def make(seed):
        return new_game("Bench", Setup(default_rules(), seed, systems))

    time = milliseconds(make, times=9)
    tracemalloc.start()
    make(99)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return time, peak


def run():
    (small_time, small_memory), (large_time, large_memory) = cost(100), cost(1000)
    report("A new campaign of 1,000 systems", f"{large_time:.0f} ms", "none")
    report("  time, against 100 systems", f"{large_time / small_time:.1f}×", "12× at most")
    report("  peak memory, against 100 systems", f"{large_memory / small_memory:.1f}×", "12× at most")
    for label, mode, target in (("balanced modes", None, "±1%"), ("random", StartMode.RANDOM, "none")):
        starts = [start for seed in range(200) for start in make_galaxy(varied(seed, start=mode)).starts]
        misses = [100 * (start.worth - start.constant) / start.constant for start in starts]
        spread = f"{min(misses):+.1f}% to {max(misses):+.1f}%, deviation {pstdev(misses):.1f}%"
        report(f"Worth against constant, {len(starts)} seats, {label}", spread, target)
    for mode in (StartMode.BALANCED, StartMode.SHELLS):
        report(
            f"Deviation between rings 3 to 8, {mode}", f"{ring_spread(mode, range(30)):.1f} points", "none"
        )
