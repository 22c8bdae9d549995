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
from engine.rules.economy import CARE, INDUSTRY


@dataclass(frozen=True)
class Flow:
    """One turn of one sheet."""

    sheet: Sheet
    meals: Array  # colony by resource
    for_producers: list[int]  # what was left for step 5, by resource
    rates: Rates
    full: Array  # colony by producer: what would be made with no shortage
    made: Array
    funded: Array  # project by resource
    finished: NDArray[np.bool_]
    converted: Array  # holder by resource, like the next: the empire, then each colony
    spoiled: Array
    proceeds: list[int]  # the credits that each resource's leftovers became
    stock: list[int]
    local: Array
    accounts: list[Account]

    def next_sheet(self, lean: frozenset[str]) -> Sheet:
        """Right only if this turn changed nothing but stocks and what projects were paid."""
        wants = self.sheet.wants - self.funded
        return replace(self.sheet, stock=self.stock, local=self.local, wants=wants, lean=lean)


def after_meals(sheet: Sheet) -> list[int]:
    return [max(0, left) for left in _less(sheet.stock, _totals(sheet.eats))]


def upkeep_due(sheet: Sheet) -> list[int]:
    return _plus(sheet.unit_upkeep, _totals(sheet.upkeep))


def can_pay_upkeep(sheet: Sheet) -> bool:
    return min(_less(after_meals(sheet), upkeep_due(sheet))) >= 0


def run(sheet: Sheet) -> Flow:
    """Step 4, the shortfall ladder, works on records and comes first: this sheet can pay its upkeep."""
    layout = sheet.layout
    meals = _feed(sheet)  # 1
    upkeep = upkeep_due(sheet)  # 2
    for_producers = _less(_plus(after_meals(sheet), sheet.salvage), upkeep)  # 3
    rates = set_rates(for_producers, _demand(sheet), layout.rules.colonies.rates == "exact")  # 5, 6, 7a
    full = _at_full_rate(sheet)
    made, used = _produce(sheet, full, rates)  # 7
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
        "opening": _plus(sheet.stock, _totals(sheet.local)),
        "made": _totals(arriving),
        "recovered": _plus(_totals(returned), sheet.salvage),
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
        full,
        made,
        funded,
        finished,
        converted,
        spoiled,
        proceeds,
        closing[0].tolist(),
        closing[1:],
        accounts,
    )


def _feed(sheet: Sheet) -> Array:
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


def _at_full_rate(sheet: Sheet) -> Array:
    """What each producer would make with no shortage, this season."""
    if not sheet.lean:
        return sheet.makes
    lean = sheet.layout.rules.lean.yields
    percents = [lean if p.seasonal and p.makes in sheet.lean else 100 for p in sheet.layout.producers]
    return sheet.makes * np.array(percents, dtype=np.int64) // 100


def _produce(sheet: Sheet, full: Array, rates: Rates) -> tuple[Array, list[int]]:
    """A rate scales both what is taken and what is made."""
    layout, running = sheet.layout, np.array(rates.running, dtype=np.int64)
    used = [0] * len(layout.goods)
    taken = sheet.needs * running[layout.input_producers] // FULL
    for (_, good), amount in zip(layout.inputs, _totals(taken), strict=True):
        used[good] += amount
    return full * running // FULL, used


def _fund(sheet: Sheet, left: list[int]) -> tuple[Array, NDArray[np.bool_], Array]:
    """Each resource flows down the queues on its own. A colony's own resources stop at its last project."""
    owed, local = np.maximum(sheet.wants, 0), sheet.layout.local
    wants = _within_slips(sheet, owed) if sheet.docked.any() else owed
    supply = np.tile(np.array(left, dtype=np.int64), (len(wants), 1))
    wanted_before = np.cumsum(wants[:, local], axis=0) - wants[:, local]
    first_of_owner = np.searchsorted(sheet.owners, sheet.owners)
    own = np.vstack([np.zeros(len(left), dtype=np.int64), sheet.local])[sheet.owners][:, local]
    supply[:, local] = own + wanted_before[first_of_owner]
    funded = _cascade(supply, wants)
    finished = (funded == owed).all(axis=1)
    return funded, finished, (owed - sheet.wants) * finished[:, None]


def _within_slips(sheet: Sheet, owed: Array) -> Array:
    """A shipyard's time flows down its colony's queue too, and limits the industry that its ships take."""
    industry, wants = sheet.layout.index[INDUSTRY], owed.copy()
    work = owed[:, industry] * sheet.docked
    before = (np.cumsum(work) - work)[np.searchsorted(sheet.owners, sheet.owners)]
    slips = np.concatenate([[0], sheet.slips])[sheet.owners]
    wants[:, industry] += _cascade(slips + before, work) - work
    return wants


def _store(sheet: Sheet, held: Array) -> tuple[Array, Array, list[int]]:
    """What cannot be stored becomes credits, and some of the rest spoils."""
    converted, spoiled = np.zeros_like(held), np.zeros_like(held)
    proceeds = [0] * len(sheet.stock)
    for good, resource in enumerate(sheet.layout.resources):
        if resource.converts:
            credits = held[:, good] // resource.converts
            converted[:, good], proceeds[good] = credits * resource.converts, int(credits.sum())
        elif resource.spoils:
            sheltered = np.concatenate([[sheet.shelter[:, good].sum()], sheet.shelter[:, good]])
            spoiled[:, good] = np.maximum(held[:, good] - sheltered, 0) * resource.spoils // 100
    return converted, spoiled, proceeds


def _arriving(sheet: Sheet, made: Array) -> Array:
    layout = sheet.layout
    arriving = np.vstack([np.zeros(len(layout.goods), dtype=np.int64), sheet.gives])
    arriving[0, layout.credits] = sheet.foreign_trade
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
    totals: list[int] = np.add.reduce(table).tolist()
    return totals


def _less(amounts: list[int], spent: list[int]) -> list[int]:
    return [amount - part for amount, part in zip(amounts, spent, strict=True)]


def _plus(amounts: list[int], more: list[int]) -> list[int]:
    return [amount + part for amount, part in zip(amounts, more, strict=True)]
