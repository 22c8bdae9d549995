"""Writes a save in parts, and keeps the text of each record that has not changed since the last save.

Joined, the parts are exactly what `tomli_w.dumps` writes for the whole, but they come sooner, since the
galaxy hardly changes in a turn. That matters because a late save takes longer than the turn itself, and the
player waits for it on quitting and after every turn of a run. docs/performance.md has the figures.
"""

from typing import Any, NamedTuple

import tomli_w

from engine.base import schema
from engine.base.records import Frozen, Record


class _Section(NamedTuple):
    value: object  # held, so that nothing else can take the ids in `tables`
    text: str
    tables: dict[int, str]  # by id, since equal records may hold their keys in different orders


_NONE = _Section(None, "", {})
_latest: dict[str, _Section] = {}


_Part = Record | tuple[Record, ...] | Frozen[str, Any] | frozenset[int]


def section(key: str, value: _Part) -> str:
    """Returns one top-level key as TOML. Its value is one or more records, or a set of numbers."""
    last = _latest.get(key, _NONE)
    if last.value is not value:
        last = _latest[key] = _written(key, value, last.tables)
    return last.text


def joined(sections: list[str]) -> str:
    """Joins the sections with the plain keys first, as TOML requires."""
    plain = "".join(text for text in sections if not text.startswith("["))
    return "\n".join([plain, *(text for text in sections if text.startswith("["))])


def _written(key: str, value: _Part, old: dict[int, str]) -> _Section:
    plain: object
    if isinstance(value, Record):
        plain = schema.write(value)
    elif isinstance(value, frozenset):
        plain = sorted(value)
    elif isinstance(value, Frozen):
        plain = {name: schema.write(record) for name, record in value.items()}
    elif _fit_on_lines(key, value):
        plain = [schema.write(record) for record in value]
    else:
        tables = {id(record): old.get(id(record)) or _table(key, record) for record in value}
        return _Section(value, "\n".join(tables[id(record)] for record in value), tables)
    return _Section(value, tomli_w.dumps({key: plain}), {})


def _fit_on_lines(key: str, records: tuple[Record, ...]) -> bool:
    """Returns whether every record fits on a line, in which case `tomli_w` gives them no tables."""
    tables = map(schema.write, records)
    return not any(_has_list(table) or tomli_w.dumps({key: [table]}).startswith("[") for table in tables)


def _has_list(table: dict[str, Any]) -> bool:
    """Returns whether the table holds a list, which takes several lines. This is quicker than writing it."""
    return any(isinstance(value, list) and value for value in table.values())


def _table(key: str, record: Record) -> str:
    return f"[[{key}]]" + tomli_w.dumps({key: schema.write(record)}).removeprefix(f"[{key}]")
