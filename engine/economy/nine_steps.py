"""The nine steps of the economy, from arrays to arrays.

Totals are Python integers. An array only ever multiplies an amount by a rate, which fits in 64 bits.
"""

from dataclasses import dataclass, replace
from operator import add, sub

import numpy as np
from numpy.typing import NDArray

from engine.base.amounts import FULL, LIMIT
from engine.economy.array_layout import Array
from engine.economy.gather import Sheet
from engine.economy.ledger import Account
from engine.economy.rates import Rates, set_rates
from engine.rules.economy import INDUSTRY

_NONE = np.zeros(1, dtype=np.int64)  # the empire's entry in a column that only colonies have


@dataclass(frozen=True)
class Flow:
    """The result of the nine steps for one economy in one turn."""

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
        """Returns the next turn's sheet. It is right only if nothing changed but stocks and payments."""
        wants = self.sheet.wants - self.funded
        return replace(self.sheet, stock=self.stock, local=self.local, wants=wants, lean=lean)


def after_meals(sheet: Sheet) -> list[int]:
    return [max(0, left) for left in _less(sheet.stock, _totals(sheet.eats))]


def _upkeep_due(sheet: Sheet) -> list[int]:
    return _plus(sheet.unit_upkeep, _totals(sheet.upkeep))


def can_pay_upkeep(sheet: Sheet) -> bool:
    return min(_less(after_meals(sheet), _upkeep_due(sheet))) >= 0


def run(sheet: Sheet) -> Flow:
    """Takes the steps. Step 4, the shortfall ladder, works on records and has already made upkeep payable."""
    layout = sheet.layout
    hunger = _totals(sheet.eats)
    meals = _feed(sheet, hunger)  # 1
    eaten = hunger if meals is sheet.eats else _totals(meals)
    upkeep = _upkeep_due(sheet)  # 2
    for_producers = _less(_plus(_less(sheet.stock, eaten), sheet.salvage), upkeep)  # 3
    rates = set_rates(for_producers, _demand(sheet), layout.rules.colonies.rates == "exact")  # 5, 6, 7a
    full = _at_full_rate(sheet)
    made, used = _produce(sheet, full, rates)  # 7
    left = _less(for_producers, used)
    funded, finished, recovered = _fund(sheet, left)  # 8

    # 9. Row 0 is the empire's stock and the rest are the colonies', so that one rule serves both.
    held = _stacked(left, sheet.local) - _by_holder(sheet, funded)
    converted, spoiled, proceeds = _convert_and_spoil(sheet, held)
    arriving = _arriving(sheet, made)
    arriving[0, layout.credits] += sum(proceeds)
    returned = _by_holder(sheet, recovered)
    held += arriving + returned - converted - spoiled
    closing = np.minimum(held, LIMIT)

    opening, arrived = _plus(sheet.stock, _totals(sheet.local)), _totals(arriving)
    regained, invested = _plus(_totals(returned), sheet.salvage), _totals(funded)
    changed, rotted, uncapped, kept = map(_totals, (converted, spoiled, held, closing))
    accounts = [
        Account(
            opening=opening[good],
            made=arrived[good],
            recovered=regained[good],
            eaten=eaten[good],
            upkeep=upkeep[good],
            used=used[good],
            invested=invested[good],
            converted=changed[good],
            spoiled=rotted[good],
            lost=uncapped[good] - kept[good],
            closing=kept[good],
        )
        for good in range(len(left))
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


def _feed(sheet: Sheet, hunger: list[int]) -> Array:
    """Feeds the people, the most populous colony first, and returns what each colony ate."""
    if min(_less(sheet.stock, hunger)) >= 0:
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
    """Returns what each producer would make this season with no shortage."""
    if not sheet.lean:
        return sheet.makes
    lean = sheet.layout.rules.lean.yields
    percents = [lean if p.seasonal and p.makes in sheet.lean else 100 for p in sheet.layout.producers]
    return sheet.makes * np.array(percents, dtype=np.int64) // 100


def _produce(sheet: Sheet, full: Array, rates: Rates) -> tuple[Array, list[int]]:
    """Returns what is made and what is used. A producer's rate scales both."""
    if min(rates.running, default=FULL) == FULL:
        return full, list(rates.need)
    layout, running = sheet.layout, np.array(rates.running, dtype=np.int64)
    used = [0] * len(layout.goods)
    taken = sheet.needs * running[layout.input_producers] // FULL
    for (_, good), amount in zip(layout.inputs, _totals(taken), strict=True):
        used[good] += amount
    return full * running // FULL, used


def _fund(sheet: Sheet, left: list[int]) -> tuple[Array, NDArray[np.bool_], Array]:
    """Sends each resource down the queues on its own. A colony's own resources stop at its last project."""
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


def _within_shipyard_time(sheet: Sheet, owed: Array, first: NDArray[np.intp]) -> Array:
    """Limits the industry that ships take to their shipyard's time, which also flows down the queue."""
    industry, wants = sheet.layout.index[INDUSTRY], owed.copy()
    work = owed[:, industry] * sheet.docked
    slips = np.concatenate((_NONE, sheet.slips))[sheet.owners]
    wants[:, industry] += _cascade(slips + _wanted_above(work)[first], work) - work
    return wants


def _convert_and_spoil(sheet: Sheet, held: Array) -> tuple[Array, Array, list[int]]:
    """Turns what cannot be stored into credits, and spoils some of the rest."""
    converted, spoiled = np.zeros(held.shape, np.int64), np.zeros(held.shape, np.int64)
    proceeds = [0] * len(sheet.stock)
    for good, resource in enumerate(sheet.layout.resources):
        # Only the empire's row has a shared resource, and one number is much quicker than a column.
        shared = resource.held_by == "empire"
        rows = 0 if shared else slice(None)
        if resource.converts:
            credits = held[rows, good] // resource.converts
            converted[rows, good] = credits * resource.converts
            proceeds[good] = int(credits if shared else credits.sum())
        elif resource.spoils:
            shelter = sheet.shelter[:, good]
            sheltered = shelter.sum() if shared else np.concatenate(([shelter.sum()], shelter))
            spoiled[rows, good] = np.maximum(held[rows, good] - sheltered, 0) * resource.spoils // 100
    return converted, spoiled, proceeds


def _arriving(sheet: Sheet, made: Array) -> Array:
    layout = sheet.layout
    pooled, own = [0] * len(layout.goods), sheet.gives.copy()
    pooled[layout.credits] = sheet.foreign_trade
    totals = _totals(made)
    for good, places in enumerate(layout.makers):
        for place in places:
            if good in layout.local:
                own[:, good] += made[:, place]
            else:
                pooled[good] += totals[place]
    return _pooled(sheet, _stacked(pooled, own))


def _by_holder(sheet: Sheet, by_project: Array) -> Array:
    by_owner = np.zeros((len(sheet.colonies) + 1, len(sheet.stock)), dtype=np.int64)
    if not np.count_nonzero(by_project):
        return by_owner
    np.add.at(by_owner, sheet.owners, by_project)
    return _pooled(sheet, by_owner)


def _pooled(sheet: Sheet, by_owner: Array) -> Array:
    """Moves the resources that the empire holds into its row."""
    by_holder = by_owner * sheet.layout.is_local
    by_holder[0] += np.add.reduce(by_owner - by_holder)
    return by_holder


def _stacked(empire: list[int], colonies: Array) -> Array:
    """Returns the empire's row with the colonies' rows under it."""
    return np.concatenate(([empire], colonies))


def _wanted_above(wants: Array) -> Array:
    """Returns, for each row, what the rows above it want."""
    through: Array = np.add.accumulate(wants)
    return through - wants


def _cascade(supply: Array, wants: Array) -> Array:
    """Returns what each row takes from what the rows above it have left."""
    taken: Array = np.minimum(np.maximum(supply - _wanted_above(wants), 0), wants)
    return taken


def _totals(table: Array) -> list[int]:
    totals: list[int] = np.add.reduce(table).tolist()
    return totals


def _less(amounts: list[int], spent: list[int]) -> list[int]:
    return list(map(sub, amounts, spent))


def _plus(amounts: list[int], more: list[int]) -> list[int]:
    return list(map(add, amounts, more))
