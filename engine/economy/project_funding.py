"""Step 8: each resource cascades down the project queues."""

import numpy as np
from numpy.typing import NDArray

from engine.economy.array_layout import Array
from engine.economy.packing import EconomyArrays
from engine.rules.economy import INDUSTRY

_NONE = np.zeros(1, dtype=np.int64)  # the empire's entry in a column that only colonies have


def fund_projects(sheet: EconomyArrays, left: list[int]) -> tuple[Array, NDArray[np.bool_], Array]:
    """Sends each resource down the queues on its own. A colony's industry funds only its own projects."""
    owed, owners = np.maximum(sheet.wants, 0), sheet.owners
    first = owners.searchsorted(owners)  # for each project, its owner's first
    wants = _within_shipyard_time(sheet, owed, first) if sheet.docked.any() else owed
    ahead = _wanted_above(wants)
    supply = left - ahead
    for good in sheet.layout.local:
        own = np.concatenate((_NONE, sheet.local[:, good]))[owners]
        supply[:, good] = own + ahead[first, good] - ahead[:, good]
    funded = np.minimum(np.maximum(supply, 0), wants)
    finished = (funded == owed).all(axis=1)
    return funded, finished, (owed - sheet.wants) * finished[:, None]


def _within_shipyard_time(sheet: EconomyArrays, owed: Array, first: NDArray[np.intp]) -> Array:
    """Limits the industry that ships take to their shipyard's time, which also flows down the queue."""
    industry, wants = sheet.layout.index[INDUSTRY], owed.copy()
    work = owed[:, industry] * sheet.docked
    slips = np.concatenate((_NONE, sheet.slips))[sheet.owners]
    wants[:, industry] += cascade(slips + _wanted_above(work)[first], work) - work
    return wants


def _wanted_above(wants: Array) -> Array:
    """Returns, for each row, what the rows above it want."""
    through: Array = np.add.accumulate(wants)
    return through - wants


def cascade(supply: Array, wants: Array) -> Array:
    """Returns what each row takes from what the rows above it have left."""
    taken: Array = np.minimum(np.maximum(supply - _wanted_above(wants), 0), wants)
    return taken
