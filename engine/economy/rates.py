"""Steps 5 to 7a: how fast each producer runs when its inputs are short."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from engine.amounts import FULL
from engine.records import Record

# For each producer, what it needs of each resource at full rate.
Demand = Sequence[Mapping[int, int]]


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
    inputs = [{good: amount for good, amount in needs.items() if amount} for needs in demand]
    held = (
        _share_out_slack(stock, inputs)
        if exact and min(met, default=FULL) < FULL
        else _lowest_input(met, inputs)
    )
    return Rates(tuple(need), met, tuple(rate for rate, _ in held), tuple(limit for _, limit in held))


def _need(goods: int, demand: Demand) -> list[int]:
    need = [0] * goods
    for needs in demand:
        for good, amount in needs.items():
            need[good] += amount
    return need


def _lowest_input(met: Sequence[int], demand: Demand) -> list[tuple[int, int | None]]:
    """Step 7: each producer runs at the lowest percentage among its inputs."""
    return [
        min(((met[good], good) for good in needs if met[good] < FULL), default=(FULL, None))
        for needs in demand
    ]


def _share_out_slack(stock: Sequence[int], demand: Demand) -> list[tuple[int, int | None]]:
    """Step 7a: all rates rise together; when a resource runs out, those that need it stop rising."""
    held: list[tuple[int, int | None]] = [(FULL, None)] * len(demand)
    left: list[Fraction | int] = list(stock)
    rising = dict(enumerate(demand))
    while True:
        need = _need(len(stock), list(rising.values()))
        short = [(Fraction(left[good], want), good) for good, want in enumerate(need) if left[good] < want]
        if not short:
            return held
        level, scarce = min(short)
        for producer in [producer for producer, needs in rising.items() if scarce in needs]:
            held[producer] = int(level * FULL), scarce
            for good, amount in rising.pop(producer).items():
                left[good] -= level * amount
