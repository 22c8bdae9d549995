"""The frozen building blocks of state, orders, events and rules."""

import re
from typing import TYPE_CHECKING, TypeVar

import msgspec

if TYPE_CHECKING:
    # mypy checks the field names given to this one, and not to msgspec's.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["Frozen", "Record", "put", "replace", "tag_of"]

K = TypeVar("K")
V = TypeVar("V")


class Record(msgspec.Struct, frozen=True, cache_hash=True):
    """An immutable value. Changed copies share what did not change, and any record can key a cache."""


class Frozen(dict[K, V]):
    """A mapping that is never changed once made, and so can be hashed."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def having(self, key: K, value: V) -> "Frozen[K, V]":
        return Frozen({**self, key: value})

    def without(self, key: K) -> "Frozen[K, V]":
        return Frozen({other: value for other, value in self.items() if other != key})


def put(items: tuple[V, ...], index: int, item: V) -> tuple[V, ...]:
    return (*items[:index], item, *items[index + 1 :])


def tag_of(class_name: str) -> str:
    """How a kind of order or event is named in a file: SetShare is set_share."""
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
