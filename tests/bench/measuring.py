"""Timing for the benchmarks, which report and never assert."""

import re
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.builders.terminal import processes_in_session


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


def joint_megabytes(process):
    """The memory that a process holds now, with the pages of its children that it does not share."""

    def kilobytes(pid, kinds):
        with suppress(OSError):  # a child may end at any time
            text = Path(f"/proc/{pid}/smaps_rollup").read_text()
            return sum(map(int, re.findall(rf"(?m)^(?:{kinds}):\s*(\d+)", text)))
        return 0

    children = (pid for pid in processes_in_session(process) if pid != process)
    return (kilobytes(process, "Rss") + sum(kilobytes(pid, r"Private_\w+") for pid in children)) / 1024
