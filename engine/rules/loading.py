"""The default rules, and rules that differ from them."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache, reduce
from importlib.resources import files
from typing import Any

import tomli

from engine import schema
from engine.errors import within
from engine.kinds import Known
from engine.rules.checks import check_rules
from engine.rules.economy import CARE
from engine.rules.model import Rules
from engine.rules.options import all_options, option_keys

Table = dict[str, Any]


@cache
def default_rules() -> Rules:
    return _read(_default_table())


def changed_rules(changes: object, options: Sequence[str] = ()) -> Rules:
    """The defaults, then a rule file's options, then its own changes, then `options`. Raises BadData."""
    own = schema.folded(changes)
    schema.check_keys(own, [*Rules.__struct_fields__, "options"])
    with within("options"):
        first = option_keys(own.pop("options", []))
        last = option_keys([*first, *options])[len(first) :]
    if not (own or first or last):
        return default_rules()
    offered = all_options()
    layers = [*(offered[key].rules for key in first), own, *(offered[key].rules for key in last)]
    rules = _read(_ordered(_default_table(), reduce(_merged, layers, _default_table())))
    check_rules(rules)
    return rules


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
            if isinstance(base.get(key), dict):
                merged[key] = _merged(base[key], change)
            else:
                merged[key] = _merged({}, change) if isinstance(change, dict) else change
    return merged


def _ordered(default: object, table: Table) -> Table:
    """Added keys follow the defaults, by name. Order sways dice and ties, so a file's own must not count."""
    old = default if isinstance(default, dict) else {}
    return {
        key: _ordered(old.get(key), table[key]) if isinstance(table[key], dict) else table[key]
        for key in (*old, *sorted(table.keys() - old.keys()))
    }


def _difference(old: Table, new: Table) -> Table:
    return {
        key: _difference(old[key], value) if isinstance(old.get(key), dict) else value
        for key, value in new.items()
        if value != old.get(key)
    }
