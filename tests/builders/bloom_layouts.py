"""Crystite odds by brute force: every layout of the blooms, checked against the readings."""

from functools import cache

import numpy as np

ROW, COLUMN = np.divmod(np.arange(45), 9)
STEPS = abs(ROW[:, None] - ROW) + abs(COLUMN[:, None] - COLUMN)


@cache
def spread(level):
    """What a bloom on each point gives each square."""
    return np.maximum(level - STEPS, 0).astype(np.int8)


def enumerated(blooms, readings, craters=frozenset()):
    """For each square and level, the layouts that give it. Points that a reading rules out are skipped."""
    read = {at: int(level) for at, level in enumerate(readings) if level != "?" and at not in craters}
    one = spread(blooms.level)
    for at, most in (read | dict.fromkeys(craters, 2)).items():
        one = one[one[:, at] <= most]
    maps = np.zeros((45, 1), np.int8)
    for _ in range(blooms.count):
        maps = np.maximum(maps[:, :, None], one.T[:, None, :], order="C").reshape(45, -1)
    fits = np.ones(maps.shape[1], bool)
    for at, level in read.items():
        fits &= maps[at] == level
    maps = maps.compress(fits, axis=1)
    maps[list(craters)] = 4
    return [tuple(np.count_nonzero(row == level) for level in range(5)) for row in maps]


def sample(dice, blooms, assays):
    """A true map, and readings of some of its squares."""
    points = dice.choices(range(45), k=blooms.count)
    levels = spread(blooms.level)[points].max(axis=0, initial=0).tolist()
    read = dice.sample(range(45), assays)
    return levels, "".join(str(level) if at in read else "?" for at, level in enumerate(levels))
