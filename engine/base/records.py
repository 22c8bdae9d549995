"""The frozen building blocks of state, orders, events and rules."""

import functools
import gc
import re
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any, TypeVar, TypeVarTuple

import msgspec

if TYPE_CHECKING:
    # mypy checks the field names given to this one, and not to msgspec's.
    from dataclasses import replace
    from functools import cached_property
else:
    from msgspec.structs import replace

    class cached_property(functools.cached_property):
        """Takes no lock, as from Python 3.12 on. A turn works out thousands of these."""

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            value = instance.__dict__[self.attrname] = self.func(instance)
            return value


__all__ = ["Frozen", "Record", "cache_last", "cached_property", "collect_seldom", "put", "replace", "tag_of"]

K = TypeVar("K")
V = TypeVar("V")
Ts = TypeVarTuple("Ts")


class Record(msgspec.Struct, frozen=True, cache_hash=True):
    """An immutable value. Changed copies share what did not change, and any record can key a cache."""


class Frozen(dict[K, V]):
    """A mapping that is never changed once made, and so can be hashed."""

    __slots__ = ("_hash",)

    def __hash__(self) -> int:  # type: ignore[override]
        try:
            return self._hash
        except AttributeError:
            self._hash: int = hash(frozenset(self.items()))
            return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process hashes text differently.
        return Frozen, (dict(self),)

    def having(self, key: K, value: V) -> "Frozen[K, V]":
        return Frozen({**self, key: value})

    def without(self, key: K) -> "Frozen[K, V]":
        return Frozen({other: value for other, value in self.items() if other != key})


def cache_last(slot: Callable[..., Hashable]) -> Callable[[Callable[[*Ts], V]], Callable[[*Ts], V]]:
    """Keeps the last result in each `slot` of the arguments, for as long as they stay equal.

    Unlike `lru_cache` it hashes no argument, and keeps no old state alive.
    """

    def decorate(function: Callable[[*Ts], V]) -> Callable[[*Ts], V]:
        last: dict[Hashable, tuple[object, V]] = {}

        @functools.wraps(function)
        def remembering(*arguments: *Ts) -> V:
            known = last.get(key := slot(*arguments))
            result = known[1] if known and known[0] == arguments else function(*arguments)
            # The newest of equal arguments are the likeliest to come again, and identity is quick to compare.
            last[key] = arguments, result
            return result

        return remembering

    return decorate


def collect_seldom() -> None:
    """Makes the garbage collector run less often. Records hold no cycles, and it slows every turn."""
    gc.set_threshold(200_000, 20, 20)


def put(items: tuple[V, ...], index: int, item: V) -> tuple[V, ...]:
    return (*items[:index], item, *items[index + 1 :])


def tag_of(class_name: str) -> str:
    """Returns the name that an order or event has in a file: SetShare is set_share."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
