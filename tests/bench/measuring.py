"""Timing for the benchmarks, which report and never assert."""

import re
from pathlib import Path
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


def peak_megabytes(process="self"):
    """The most memory that a running process has held. Needs Linux; `getrusage` would count its parent's."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]) / 1024
