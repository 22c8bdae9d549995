"""The nine steps of the economy, from arrays to arrays.

Totals are Python integers. An array only ever multiplies an amount by a rate, which fits in 64 bits.
"""

from dataclasses import dataclass, replace
from operator import add, sub

import numpy as np
from numpy.typing import NDArray

from engine.base.amounts import FULL, LIMIT
from engine.economy.array_layout import Array
from engine.economy.ledger import Account
from engine.economy.packing import EconomyArrays
from engine.economy.project_funding import cascade, fund_projects
from engine.economy.rates import Rates, set_rates
from engine.economy.ruling import ruling_paid
from engine.rules.economy import ENERGY, FOOD


@dataclass(frozen=True)
class EconomyResult:
    """The result of the nine steps for one economy in one turn."""

    sheet: EconomyArrays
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

    @property
    def takings(self) -> int:
        """Returns the credits that Commerce makes, before ruling is paid for."""
        return _takings(self.sheet, self.made)

    @property
    def biogas(self) -> int:
        """Returns the energy that comes from spoiled food."""
        return _biogas(self.sheet, self.spoiled)

    def next_sheet(self, lean: frozenset[str]) -> EconomyArrays:
        """Returns the next turn's sheet. It is right only if nothing changed but stocks and payments."""
        wants = self.sheet.wants - self.funded
        return replace(self.sheet, stock=self.stock, local=self.local, wants=wants, lean=lean)


def after_meals(sheet: EconomyArrays) -> list[int]:
    return [max(0, left) for left in _less(sheet.stock, _totals(sheet.eats))]


def _upkeep_due(sheet: EconomyArrays) -> list[int]:
    return _plus(sheet.unit_upkeep, _totals(sheet.upkeep))


def can_pay_upkeep(sheet: EconomyArrays) -> bool:
    return min(_less(after_meals(sheet), _upkeep_due(sheet))) >= 0


def run(sheet: EconomyArrays) -> EconomyResult:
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
    funded, finished, recovered = fund_projects(sheet, left)  # 8

    # 9. Row 0 is the empire's stock and the rest are the colonies', so that one rule serves both.
    held = _stacked(left, sheet.local) - _by_holder(sheet, funded)
    converted, spoiled, proceeds = _convert_and_spoil(sheet, held)
    arriving = _arriving(sheet, made)
    arriving[0, layout.credits] += sum(proceeds)
    if gas := _biogas(sheet, spoiled):
        arriving[0, layout.index[ENERGY]] += gas
    returned = _by_holder(sheet, recovered)
    held += arriving + returned - converted - spoiled
    ruling = sheet.ruling and ruling_paid(layout.rules.ruling, sheet.ruling, _takings(sheet, made))
    held[0, layout.credits] -= ruling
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
            ruling=ruling if good == layout.credits else 0,
            used=used[good],
            invested=invested[good],
            converted=changed[good],
            spoiled=rotted[good],
            lost=uncapped[good] - kept[good],
            closing=kept[good],
        )
        for good in range(len(left))
    ]
    return EconomyResult(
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


def _feed(sheet: EconomyArrays, hunger: list[int]) -> Array:
    """Feeds the people, the most populous colony first, and returns what each colony ate."""
    if min(_less(sheet.stock, hunger)) >= 0:
        return sheet.eats
    order = np.argsort(-sheet.census, kind="stable")
    meals = np.empty_like(sheet.eats)
    meals[order] = cascade(np.array(sheet.stock), sheet.eats[order])
    return meals


def _demand(sheet: EconomyArrays) -> list[dict[int, int]]:
    demand: list[dict[int, int]] = [{} for _ in sheet.layout.producers]
    for (producer, good), amount in zip(sheet.layout.inputs, _totals(sheet.needs), strict=True):
        demand[producer][good] = amount
    return demand


def _at_full_rate(sheet: EconomyArrays) -> Array:
    """Returns what each producer would make this season with no shortage."""
    if not sheet.lean:
        return sheet.makes
    lean = sheet.lean_yield
    percents = [lean if p.seasonal and p.makes in sheet.lean else 100 for p in sheet.layout.producers]
    return sheet.makes * np.array(percents, dtype=np.int64) // 100


def _produce(sheet: EconomyArrays, full: Array, rates: Rates) -> tuple[Array, list[int]]:
    """Returns what is made and what is used. A producer's rate scales both."""
    if min(rates.running, default=FULL) == FULL:
        return full, list(rates.need)
    layout, running = sheet.layout, np.array(rates.running, dtype=np.int64)
    used = [0] * len(layout.goods)
    taken = sheet.needs * running[layout.input_producers] // FULL
    for (_, good), amount in zip(layout.inputs, _totals(taken), strict=True):
        used[good] += amount
    made = full * running // FULL
    _keep_home_trading(sheet, full, made)
    return made, used


def _keep_home_trading(sheet: EconomyArrays, full: Array, made: Array) -> None:
    """Raises the home's Commerce to its floor, so that an empire can always buy its way out of a shortage."""
    floor = sheet.layout.rules.ruling.home_commerce
    for row, colony in enumerate(sheet.colonies):
        if colony.system == sheet.home:
            for place in sheet.layout.commerce[:1]:
                made[row, place] = max(made[row, place], min(floor, full[row, place]))
            return


def _takings(sheet: EconomyArrays, made: Array) -> int:
    return sum([int(made[:, place].sum()) for place in sheet.layout.commerce])


def _convert_and_spoil(sheet: EconomyArrays, held: Array) -> tuple[Array, Array, list[int]]:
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


def _biogas(sheet: EconomyArrays, spoiled: Array) -> int:
    return sheet.biogas and int(spoiled[:, sheet.layout.index[FOOD]].sum()) * sheet.biogas // 100


def _arriving(sheet: EconomyArrays, made: Array) -> Array:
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


def _by_holder(sheet: EconomyArrays, by_project: Array) -> Array:
    by_owner = np.zeros((len(sheet.colonies) + 1, len(sheet.stock)), dtype=np.int64)
    if not np.count_nonzero(by_project):
        return by_owner
    np.add.at(by_owner, sheet.owners, by_project)
    return _pooled(sheet, by_owner)


def _pooled(sheet: EconomyArrays, by_owner: Array) -> Array:
    """Moves the resources that the empire holds into its row."""
    by_holder = by_owner * sheet.layout.is_local
    by_holder[0] += np.add.reduce(by_owner - by_holder)
    return by_holder


def _stacked(empire: list[int], colonies: Array) -> Array:
    """Returns the empire's row with the colonies' rows under it."""
    return np.concatenate(([empire], colonies))


def _totals(table: Array) -> list[int]:
    totals: list[int] = np.add.reduce(table).tolist()
    return totals


def _less(amounts: list[int], spent: list[int]) -> list[int]:
    return list(map(sub, amounts, spent))


def _plus(amounts: list[int], more: list[int]) -> list[int]:
    return list(map(add, amounts, more))
