"""Dice are a hash of what they decide, so nothing that a player does can reroll them."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Rolls:
    """The series of rolls for one purpose and subject."""

    __slots__ = ("_bits", "_blocks", "_key")

    def __init__(self, key: str) -> None:
        self._key = key
        self._blocks = 0
        self._bits = 0

    def below(self, bound: int) -> int:
        # 64 spare bits keep the remainder's bias out of reach.
        bits, least = self._bits, bound << 64
        while bits < least:
            self._blocks += 1
            bits = bits << 512 | int.from_bytes(blake2b(f"{self._key}#{self._blocks}".encode()).digest())
        self._bits, roll = divmod(bits, bound)
        return roll

    def die(self, sides: int) -> int:
        return self.below(sides) + 1

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, times: int, out_of: int = 100) -> bool:
        return self.below(out_of) < times

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def weighted(self, weights: Mapping[T, int]) -> T:
        roll = self.below(sum(weights.values()))
        for choice, weight in weights.items():
            if (roll := roll - weight) < 0:
                return choice
        raise AssertionError("the roll is below the sum of the weights")

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


class Dice:
    """One turn's dice. Galaxies are generated with no turn, so a place is the same whenever it is found."""

    def __init__(self, seed: int, turn: int | None = None) -> None:
        self._prefix = f"{seed}/{'' if turn is None else turn}"

    def rolls(self, purpose: str, *subject: int | str) -> Rolls:
        key = f"{self._prefix}/{purpose}"
        for part in subject:
            key = f"{key}/{part}"
        return Rolls(key)
