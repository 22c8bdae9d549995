"""Where each resource and each kind of producer sits in the economy's arrays."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from engine.base.figures import Figure
from engine.base.records import Record
from engine.rules.economy import CARE, CREDITS
from engine.rules.model import Rules

Array = NDArray[np.int64]


class Producer(Record, frozen=True):
    """A kind of region, or the MULEs of one good. All of one kind share their inputs, and so their rate."""

    key: str
    name: str
    makes: str
    needs: tuple[str, ...]
    is_mule: bool
    seasonal: bool = True  # whether a lean season of its good cuts its yield


class ArrayLayout:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.goods = tuple(rules.resources)
        self.index = {good: place for place, good in enumerate(self.goods)}
        self.credits = self.index[CREDITS]
        self.resources = tuple(rules.resources.values())
        self.local = [place for place, kind in enumerate(self.resources) if kind.held_by == "colony"]
        self.is_local = np.array([kind.held_by == "colony" for kind in self.resources], dtype=np.int64)
        self.producers = (
            *(
                Producer(key, r.name, r.makes, _used(r.needs), False, r.per == "belt")
                for key, r in rules.regions.items()
            ),
            *(
                Producer(good, f"{rules.resources[good].name} MULEs", good, _used(outfit.needs), True)
                for good, outfit in rules.outfits.items()
            ),
        )
        self.region_index = {p.key: place for place, p in enumerate(self.producers) if not p.is_mule}
        self.mule_index = {p.key: place for place, p in enumerate(self.producers) if p.is_mule}
        self.makers = [  # by resource
            [place for place, producer in enumerate(self.producers) if producer.makes == good]
            for good in self.goods
        ]
        self.commerce = [p for p in self.makers[self.credits] if not self.producers[p].is_mule]
        self.carers = [place for place, producer in enumerate(self.producers) if producer.makes == CARE]
        # One column for each input of each producer: most producers use few of the resources.
        self.inputs = [
            (place, self.index[good]) for place, p in enumerate(self.producers) for good in p.needs
        ]
        self.input_producers = np.array([place for place, _ in self.inputs], dtype=np.intp)

    def vector(self, amounts: Iterable[tuple[str, int]]) -> list[int]:
        vector = [0] * len(self.goods)
        for good, amount in amounts:
            vector[self.index[good]] += amount
        return vector

    def totals(self, figures: Iterable[tuple[str, Figure]]) -> list[int]:
        return self.vector((good, figure.value) for good, figure in figures)

    def bundle(self, vector: Iterable[int]) -> dict[str, int]:
        return {good: amount for good, amount in zip(self.goods, vector, strict=True) if amount}


def _used(needs: Mapping[str, int]) -> tuple[str, ...]:
    return tuple(good for good, amount in needs.items() if amount)


@lru_cache(maxsize=64)
def layout_of(rules: Rules) -> ArrayLayout:
    return ArrayLayout(rules)
