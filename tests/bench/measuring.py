"""Timing for the benchmarks, which report and never assert."""

from statistics import median
from time import perf_counter


def milliseconds(step, times=41):
    """The median time of `step(n)`, for n from 0."""
    taken = []
    for n in range(times):
        start = perf_counter()
        step(n)
        taken.append(perf_counter() - start)
    return median(taken) * 1000


def report(measure, figure, target):
    print(f"{measure:<66} {figure:>10}   target: {target}")
