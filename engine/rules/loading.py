"""The default rules, and rules that differ from them."""

from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

import tomli

from engine import schema
from engine.errors import within
from engine.kinds import Known
from engine.rules.economy import CARE
from engine.rules.model import Rules

Table = dict[str, Any]


@cache
def default_rules() -> Rules:
    return _read(_default_table())


def changed_rules(changes: object) -> Rules:
    """The defaults with a rule file's changes laid over them. Raises BadData."""
    return default_rules() if changes == {} else _read(_merged(_default_table(), changes))


def changes_in(rules: Rules) -> Table:
    """The least that `changed_rules` needs to give these rules back."""
    if rules is default_rules():
        return {}
    return _difference(schema.write(default_rules(), whole=True), schema.write(rules, whole=True))


def known_in(rules: Rules) -> Known:
    return _known({name: getattr(rules, name) for name in rules.__struct_fields__})


@cache
def _default_table() -> Table:
    table: Table = {}
    for file in sorted(files("engine.rules").joinpath("defaults").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            table |= tomli.loads(file.read_text(encoding="utf-8"), parse_float=Decimal)
    return table


def _read(table: Table) -> Rules:
    return schema.read(Rules, table, _known(table))


def _known(tables: Table) -> Known:
    known = {name: table.keys() for name, table in tables.items() if isinstance(table, dict)}
    return {**known, "products": [*known["resources"], CARE]}


def _merged(base: Table, changes: object) -> Table:
    merged = dict(base)
    for key, change in schema.folded(changes).items():
        with within(key):
            merged[key] = _merged(base[key], change) if isinstance(base.get(key), dict) else change
    return merged


def _difference(old: Table, new: Table) -> Table:
    return {
        key: _difference(old[key], value) if isinstance(old.get(key), dict) else value
        for key, value in new.items()
        if value != old.get(key)
    }
