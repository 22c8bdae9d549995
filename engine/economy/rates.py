"""Steps 5 to 7: how fast each producer runs when its inputs are short."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from engine.base.amounts import FULL
from engine.base.records import Record

# For each producer, what it needs of each resource at full rate.
Demand = Sequence[Mapping[int, int]]
# A producer's rate from 0 to 1, and the resource that holds it back.
Held = tuple[Fraction | int, int | None]
Share = TypeVar("Share", int, Fraction)


class Rates(Record, frozen=True):
    need: tuple[int, ...]  # by resource
    met: tuple[int, ...]  # by resource: stock over need, in millionths
    running: tuple[int, ...]  # by producer, in millionths
    limits: tuple[int | None, ...]  # by producer: the resource that holds it back


def set_rates(stock: Sequence[int], demand: Demand, exact: bool) -> Rates:
    need = _need(len(stock), demand)
    met = tuple(
        min(FULL, have * FULL // want) if want else FULL for have, want in zip(stock, need, strict=True)
    )
    if min(met, default=FULL) == FULL:
        return Rates(tuple(need), met, (FULL,) * len(demand), (None,) * len(demand))
    if exact:
        held = [(int(rate * FULL), limit) for rate, limit in _share_out_slack(stock, _inputs(demand))]
    else:
        held = _lowest_input(met, FULL, _inputs(demand))
    return Rates(tuple(need), met, tuple(rate for rate, _ in held), tuple(limit for _, limit in held))


def fractional_rates(stock: Sequence[int], demand: Demand, exact: bool) -> Sequence[Held]:
    """Returns the rates of `set_rates` from 0 to 1, with nothing rounded."""
    if exact:
        return _share_out_slack(stock, _inputs(demand))
    need = _need(len(stock), demand)
    met = [Fraction(have, want) if want else Fraction(1) for have, want in zip(stock, need, strict=True)]
    return _lowest_input(met, Fraction(1), _inputs(demand))


def _inputs(demand: Demand) -> Demand:
    return [{good: amount for good, amount in needs.items() if amount} for needs in demand]


def _need(goods: int, demand: Demand) -> list[int]:
    need = [0] * goods
    for needs in demand:
        for good, amount in needs.items():
            need[good] += amount
    return need


def _lowest_input(met: Sequence[Share], full: Share, demand: Demand) -> list[tuple[Share, int | None]]:
    """Runs each producer at the lowest percentage among its inputs, which is step 7."""
    return [
        min(((met[good], good) for good in needs if met[good] < full), default=(full, None))
        for needs in demand
    ]


def _share_out_slack(stock: Sequence[int], demand: Demand) -> list[Held]:
    """Raises all rates together, and stops those whose input runs out, in step 7."""
    held: list[Held] = [(1, None)] * len(demand)
    left: list[Fraction | int] = list(stock)
    rising = dict(enumerate(demand))
    while True:
        need = _need(len(stock), list(rising.values()))
        short = [(Fraction(left[good], want), good) for good, want in enumerate(need) if left[good] < want]
        if not short:
            return held
        level, scarce = min(short)
        stopped = [producer for producer, needs in rising.items() if scarce in needs]
        for producer in stopped:
            held[producer] = level, scarce
        for good, amount in enumerate(_need(len(stock), [rising.pop(producer) for producer in stopped])):
            if amount:
                left[good] -= level * amount
