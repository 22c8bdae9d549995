"""Run: the nine steps, from arrays to arrays.

Totals are Python integers. An array only ever multiplies an amount by a rate, which fits in 64 bits.
"""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from engine.amounts import FULL, LIMIT
from engine.economy.gather import Sheet
from engine.economy.layout import Array
from engine.economy.ledger import Account
from engine.economy.rates import Rates, set_rates
from engine.rules.economy import CARE


@dataclass(frozen=True)
class Flow:
    """One turn of one sheet."""

    sheet: Sheet
    meals: Array  # colony by resource
    for_producers: list[int]  # what was left for step 5, by resource
    rates: Rates
    made: Array  # colony by producer
    funded: Array  # project by resource
    finished: NDArray[np.bool_]
    proceeds: list[int]  # the credits that each resource's leftovers became
    stock: list[int]
    local: Array
    accounts: list[Account]

    def next_sheet(self) -> Sheet:
        """Right only if this turn changed nothing but stocks and what projects were paid."""
        return replace(self.sheet, stock=self.stock, local=self.local, wants=self.sheet.wants - self.funded)


def run(sheet: Sheet) -> Flow:
    layout = sheet.layout
    meals = feed(sheet)  # 1
    left = _less(sheet.stock, _totals(meals))
    due = [
        units + buildings for units, buildings in zip(sheet.unit_upkeep, _totals(sheet.upkeep), strict=True)
    ]  # 2
    upkeep = list(map(min, due, left))  # 3
    for_producers = _less(left, upkeep)
    rates = set_rates(for_producers, _demand(sheet), exact=True)  # 5, 6, 7a
    made, used = _produce(sheet, rates)  # 7
    left = _less(for_producers, used)
    funded, finished, recovered = _fund(sheet, left)  # 8

    # 9. Row 0 is the empire's stock and the rest are the colonies', so that one rule serves both.
    held = np.vstack([left, sheet.local])
    held -= _by_holder(sheet, funded)
    converted, spoiled, proceeds = _store(sheet, held)
    arriving = _arriving(sheet, made)
    arriving[0, layout.credits] += sum(proceeds)
    returned = _by_holder(sheet, recovered)
    held += arriving + returned - converted - spoiled
    closing = np.minimum(held, LIMIT)

    columns = {
        "opening": [shared + own for shared, own in zip(sheet.stock, _totals(sheet.local), strict=True)],
        "made": _totals(arriving),
        "recovered": _totals(returned),
        "eaten": _totals(meals),
        "upkeep": upkeep,
        "used": used,
        "invested": _totals(funded),
        "converted": _totals(converted),
        "spoiled": _totals(spoiled),
        "lost": _totals(held - closing),
        "closing": _totals(closing),
    }
    accounts = [
        Account(**dict(zip(columns, row, strict=True))) for row in zip(*columns.values(), strict=True)
    ]
    return Flow(
        sheet,
        meals,
        for_producers,
        rates,
        made,
        funded,
        finished,
        proceeds,
        closing[0].tolist(),
        closing[1:],
        accounts,
    )


def feed(sheet: Sheet) -> Array:
    """People eat, the most populous colony first."""
    if all(have >= want for have, want in zip(sheet.stock, _totals(sheet.eats), strict=True)):
        return sheet.eats
    order = np.argsort(-sheet.census, kind="stable")
    meals = np.empty_like(sheet.eats)
    meals[order] = _cascade(np.array(sheet.stock), sheet.eats[order])
    return meals


def _demand(sheet: Sheet) -> list[dict[int, int]]:
    demand: list[dict[int, int]] = [{} for _ in sheet.layout.producers]
    for (producer, good), amount in zip(sheet.layout.inputs, _totals(sheet.needs), strict=True):
        demand[producer][good] = amount
    return demand


def _produce(sheet: Sheet, rates: Rates) -> tuple[Array, list[int]]:
    """A rate scales both what is taken and what is made."""
    layout, running = sheet.layout, np.array(rates.running, dtype=np.int64)
    used = [0] * len(layout.goods)
    taken = sheet.needs * running[layout.input_producers] // FULL
    for (_, good), amount in zip(layout.inputs, _totals(taken), strict=True):
        used[good] += amount
    return sheet.makes * running // FULL, used


def _fund(sheet: Sheet, left: list[int]) -> tuple[Array, NDArray[np.bool_], Array]:
    """Each resource flows down the queues on its own. A colony's own resources stop at its last project."""
    wants, local = np.maximum(sheet.wants, 0), sheet.layout.local
    supply = np.tile(np.array(left, dtype=np.int64), (len(wants), 1))
    wanted_before = np.cumsum(wants[:, local], axis=0) - wants[:, local]
    first_of_owner = np.searchsorted(sheet.owners, sheet.owners)
    own = np.vstack([np.zeros(len(left), dtype=np.int64), sheet.local])[sheet.owners][:, local]
    supply[:, local] = own + wanted_before[first_of_owner]
    funded = _cascade(supply, wants)
    finished = (funded == wants).all(axis=1)
    return funded, finished, (wants - sheet.wants) * finished[:, None]


def _store(sheet: Sheet, held: Array) -> tuple[Array, Array, list[int]]:
    """What cannot be stored becomes credits, and some of the rest spoils."""
    converted, spoiled = np.zeros_like(held), np.zeros_like(held)
    proceeds = [0] * len(sheet.stock)
    for good, resource in enumerate(sheet.layout.resources):
        if resource.converts:
            credits = held[:, good] // resource.converts
            converted[:, good], proceeds[good] = credits * resource.converts, int(credits.sum())
        elif resource.spoils:
            sheltered = resource.sheltered * (len(sheet.colonies) if resource.held_by == "empire" else 1)
            spoiled[:, good] = np.maximum(held[:, good] - sheltered, 0) * resource.spoils // 100
    return converted, spoiled, proceeds


def _arriving(sheet: Sheet, made: Array) -> Array:
    layout = sheet.layout
    arriving = np.vstack([np.zeros(len(layout.goods), dtype=np.int64), sheet.gives])
    for place, producer in enumerate(layout.producers):
        if producer.makes != CARE:
            arriving[1:, layout.index[producer.makes]] += made[:, place]
    return _pooled(sheet, arriving)


def _by_holder(sheet: Sheet, by_project: Array) -> Array:
    by_owner = np.zeros((len(sheet.colonies) + 1, len(sheet.stock)), dtype=np.int64)
    np.add.at(by_owner, sheet.owners, by_project)
    return _pooled(sheet, by_owner)


def _pooled(sheet: Sheet, by_owner: Array) -> Array:
    """Moves the resources that the empire holds into its row."""
    shared = sheet.layout.shared
    by_owner[0, shared] = by_owner[:, shared].sum(axis=0)
    by_owner[1:, shared] = 0
    return by_owner


def _cascade(supply: Array, wants: Array) -> Array:
    """Each row takes what it wants from what the rows above have left."""
    return np.minimum(np.maximum(supply - (np.cumsum(wants, axis=0) - wants), 0), wants)


def _totals(table: Array) -> list[int]:
    totals: list[int] = table.sum(axis=0).tolist()
    return totals


def _less(amounts: list[int], spent: list[int]) -> list[int]:
    return [amount - part for amount, part in zip(amounts, spent, strict=True)]
