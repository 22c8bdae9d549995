"""Named changes to the rules, which a player can pick without writing a rule file."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from engine.base import schema
from engine.base.errors import require
from engine.base.field_types import FieldType, Key, Known, Name, Prose, Ref
from engine.base.records import Frozen, Record
from engine.rules.tables import table_in


class _Changes(FieldType):
    """Part of a rule file. It can only be checked once it is laid over the other rules."""

    def read(self, value: Any, known: Known) -> dict[str, Any]:
        return schema.with_normal_keys(value)


class Option(Record, frozen=True):
    name: Name
    about: Prose
    rules: Annotated[dict[str, Any], _Changes()]
    group: Key | None = None  # of options that exclude each other
    level: Name | None = None  # its name on its group's own row of the new-campaign screen


_KEYS = schema.field_type_of(tuple[Annotated[str, Ref("options", "option")], ...])


@cache
def all_options() -> Mapping[str, Option]:
    """Returns the options by their keys, in the order in which they are offered."""
    table = table_in(files("engine.rules").joinpath("options.toml"))
    options: Mapping[str, Option] = schema.field_type_of(Frozen[Key, Option]).read(table, {})
    return options


def option_keys(typed: object) -> tuple[str, ...]:
    """Returns the options that a typed list names. Raises BadData, also for two of one group."""
    options = all_options()
    keys: tuple[str, ...] = _KEYS.read(typed, {"options": options})
    picked: dict[str, str] = {}
    for key in keys:
        if group := options[key].group:
            other = picked.setdefault(group, key)
            require(other == key, f"{other!r} and {key!r} exclude each other; pick one")
    return keys
