"""Working out the assay overlay after a new reading."""

from random import Random

from engine.rules.surface import Blooms
from engine.state.colony import Site
from engine.surface.assay_odds import infer
from engine.surface.best_assay import _entropy, best_assay
from tests.bench.measuring import milliseconds, report
from tests.builders.bloom_layouts import enumerated, sample
from tests.builders.states import PLAINS, fresh

RULES = fresh().rules
# The slowest that a hill-climbing search over readings found.
HARDEST = Blooms(8, 3), "?2?2?2?2??2?2?2?2??2?2?2?2??2?2?2?2??2?2?2?2?"


def update(blooms, readings):
    infer.cache_clear()
    _entropy.cache_clear()
    best_assay(RULES, Site(0, PLAINS, readings=readings, blooms=blooms))


def run():
    dice, classic = Random(1), Blooms()
    cases = [sample(dice, classic, 1 + n % 10)[1] for n in range(41)]
    ours = milliseconds(lambda n: update(classic, cases[n]))
    brute = milliseconds(lambda n: enumerated(classic, cases[n]))
    report("The assay overlay's odds and best plot, after 1 to 10 readings", f"{ours:.1f} ms", "a few ms")
    report(f"  against brute force in numpy ({brute:.0f} ms)", f"{ours / brute:.3f}×", "under 0.2×")
    report("  the hardest readings known", f"{milliseconds(lambda _: update(*HARDEST)):.1f} ms", "16 ms")
