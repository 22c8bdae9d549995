"""Reads rules one top-level table at a time, since most tables are the same from one file to the next."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.base import schema
from engine.base.errors import within
from engine.base.field_types import Known
from engine.rules.model import Rules
from engine.rules.tables import Table, merged, ordered

MOST_KEPT = 1024


class _Read(NamedTuple):
    value: object
    like: object
    known: Mapping[str, frozenset[str]]  # all the keys that it might refer to


_kept: dict[tuple[str, str], _Read] = {}


def read_parts(typed: Table, like: Table, known: Known) -> Rules:
    """Reads every table of the rules, with its keys in the order of `like`. Raises BadData."""
    keys = {name: frozenset(names) for name, names in known.items()}
    parts = {}
    for name in dict.fromkeys([*like, *Rules.__struct_fields__]):
        key, model = _key(name, typed[name]), like.get(name)
        last = _kept.pop(key, None) if key else None
        # Whatever a table refers to is still there, so long as no other has lost a key.
        if not (last and last.like is model and all(had <= keys[of] for of, had in last.known.items())):
            table = ordered(merged({}, {name: typed[name]}), like)[name]
            with within(name):
                value = schema.field_of(Rules, name).read(table, known)
            # It was read with both sets of keys, so it refers only to those that they share.
            needed = {of: had & keys[of] for of, had in last.known.items()} if last else keys
            last = _Read(value, model, needed)
        parts[name] = last.value
        if key:
            _kept[key] = last
    for key in list(_kept)[:-MOST_KEPT]:
        _kept.pop(key, None)
    return Rules(**parts)  # type: ignore[arg-type]


def _key(name: str, typed: object) -> tuple[str, str] | None:
    try:
        # Equality would take true for 1.
        return name, repr(typed)
    except ValueError:  # a number too long to print
        return None
