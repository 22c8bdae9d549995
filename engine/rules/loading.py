"""The default rules, the rules that a rule file makes of them, and the whole rules of a save."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, reduce
from importlib.resources import files

from engine.base import schema
from engine.base.errors import BadData, require, within
from engine.base.field_types import Known
from engine.rules.checks import check_rules
from engine.rules.economy import CARE
from engine.rules.model import Rules, one_copy
from engine.rules.options import all_options, option_keys
from engine.rules.parts import read_parts
from engine.rules.tables import Path, Table, difference, merged, ordered, table_in, value_at, with_value
from engine.rules.upgrading import refuse_replaced, released_defaults


@cache
def default_rules() -> Rules:
    table = _default_table()
    return one_copy(schema.read(Rules, table, _known(table)))


def changed_rules(changes: object, options: Sequence[str] = ()) -> Rules:
    """Lays a rule file's options, its own changes and then `options` over the defaults. Raises BadData."""
    layers = override_tables(changes, options)
    if not any(layers):
        return default_rules()
    for layer in layers:
        refuse_replaced(merged({}, layer))
        schema.check_keys(layer, [*Rules.__struct_fields__, "options"])

    def laid_over(defaults: Table) -> Rules:
        return whole_rules(reduce(merged, layers, defaults))

    try:
        return laid_over(_default_table())
    except BadData:
        # The file may clash only with a default that has moved since the release that it was written for.
        if not _accepts(laid_over, released := released_defaults()):
            raise
    return laid_over(_newest_defaults(released, lambda defaults: _accepts(laid_over, defaults)))


@lru_cache(maxsize=8)
def rules_with_options(options: frozenset[str]) -> Rules:
    return changed_rules({}, [key for key in all_options() if key in options])


def override_tables(changes: object, options: Sequence[str] = ()) -> list[Table]:
    """Returns the tables to lay over the defaults, in order. Raises BadData."""
    own = schema.with_normal_keys(changes)
    with within("options"):
        first = option_keys(own.pop("options", []))
        last = option_keys([*first, *options])[len(first) :]
    offered = all_options()
    return [*(offered[key].rules for key in first), own, *(offered[key].rules for key in last)]


def whole_rules(table: object) -> Rules:
    """Reads rules that leave nothing to the defaults, which give only the order of keys. Raises BadData."""
    typed = schema.with_normal_keys(table)
    schema.check_keys(typed, Rules.__struct_fields__)
    for name in Rules.__struct_fields__:
        require(name in typed, f"the key {name!r} is missing")
    return _checked(one_copy(read_parts(typed, _default_table(), _known(_keys_in(typed)))))


def changes_in(rules: Rules) -> Table:
    """Returns each value that differs from the default."""
    defaults = default_rules()
    names = [name for name in Rules.__struct_fields__ if getattr(rules, name) != getattr(defaults, name)]

    def written(of: Rules) -> Table:
        return {name: schema.field_of(Rules, name).write(getattr(of, name), True) for name in names}

    return difference(written(defaults), written(rules))


def known_in(rules: Rules) -> Known:
    return _known({name: getattr(rules, name) for name in rules.__struct_fields__})


@cache
def _default_table() -> Table:
    table: Table = {}
    for file in sorted(files("engine.rules").joinpath("defaults").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            # Several files add to the deck of discoveries.
            for name, part in table_in(file).items():
                table[name] = table.get(name, {}) | part
    return table


def _keys_in(typed: Table) -> Table:
    """Returns each top-level table with its own keys in the stored spelling and order."""
    tables = {}
    for name, part in typed.items():
        with within(name):
            tables[name] = dict.fromkeys(schema.with_normal_keys(part) if isinstance(part, dict) else ())
    return ordered(tables, _default_table())


@lru_cache(maxsize=64)
def _checked(rules: Rules) -> Rules:
    check_rules(rules)
    return rules


def _known(tables: Table) -> Known:
    known = {name: table.keys() if isinstance(table, dict) else () for name, table in tables.items()}
    return {**known, "products": [*known["resources"], CARE]}


def _accepts(read: Callable[[Table], Rules], defaults: Table) -> bool:
    try:
        read(defaults)
    except BadData:
        return False
    return True


def _newest_defaults(defaults: Table, suits: Callable[[Table], bool]) -> Table:
    """Starts from older defaults that suit a rule file, and takes each of today's that still suits it."""
    today = schema.write_in_full(default_rules())

    def update(table: Table, path: Path) -> Table:
        old, new = value_at(table, path), value_at(today, path)
        if old == new:
            return table
        if path and suits(updated := with_value(table, path, new)):
            return updated
        if isinstance(old, dict) and isinstance(new, dict):
            return reduce(update, [(*path, key) for key in old | new], table)
        return table

    # One default can wait on another, as a new cost does on a new resource.
    while (updated := update(defaults, ())) != defaults:
        defaults = updated
    return defaults
