"""Rules as the plain tables of a file, before anything has checked them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from importlib.resources.abc import Traversable
from typing import Any

import tomli

from engine.base import schema
from engine.base.errors import within

Table = dict[str, Any]
Path = tuple[str, ...]


def table_in(file: Traversable) -> Table:
    return tomli.loads(file.read_text(encoding="utf-8"), parse_float=Decimal)


def merged(base: Table, changes: object) -> Table:
    """Lays the changes over the base, key by key, and puts their keys in the stored spelling."""
    table = dict(base)
    for key, change in schema.with_normal_keys(changes).items():
        inner = base.get(key)
        if isinstance(inner, dict) or isinstance(change, dict):
            with within(key):
                change = merged(inner if isinstance(inner, dict) else {}, change)
        table[key] = change
    return table


def ordered(table: Table, like: object) -> Table:
    """Puts the keys in the order of `like`, and the rest after them by name.

    Order sways dice and ties, so the order in which a file happens to be typed must not count.
    """
    model = like if isinstance(like, dict) else {}
    keys = [*(key for key in model if key in table), *sorted(table.keys() - model.keys())]
    return {
        key: ordered(table[key], model.get(key)) if isinstance(table[key], dict) else table[key]
        for key in keys
    }


def difference(old: Table, new: Table) -> Table:
    """Returns the values of `new` that `old` lacks or holds otherwise."""
    changes = {}
    for key, value in new.items():
        if not isinstance(old.get(key), dict):
            if value != old.get(key):
                changes[key] = value
        elif inner := difference(old[key], value):
            changes[key] = inner
    return changes


def value_at(table: object, path: Path) -> Any:
    """Returns the value at the path, or None if there is none."""
    for key in path:
        table = table.get(key) if isinstance(table, dict) else None
    return table


def with_value(table: Table, path: Path, value: object) -> Table:
    """Returns a copy with this value at the path. None removes the key."""
    key, rest = path[0], path[1:]
    inner = with_value(table[key], rest, value) if rest else value
    return {name: item for name, item in {**table, key: inner}.items() if item is not None}


def paths_matching(table: object, pattern: Sequence[str]) -> Iterator[Path]:
    """Yields each path in the table that fits the pattern, in which `*` stands for any key."""
    if not pattern:
        yield ()
    elif isinstance(table, dict):
        for key, inner in table.items():
            if pattern[0] in ("*", key):
                yield from ((key, *rest) for rest in paths_matching(inner, pattern[1:]))
