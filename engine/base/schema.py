"""Converts records to and from the plain tables of a TOML file, following their annotations.

Players edit these files. msgspec's own conversion knows nothing of hundredths, references or near misses, and
its errors are written for programmers.
"""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

from engine.base.errors import BadData
from engine.base.field_types import FieldType, Known, choose, describe, expected, hint, normal_key
from engine.base.records import Frozen, Record

R = TypeVar("R", bound=Record)

DEEPEST = 32
TOO_DEEP = f"tables and lists are nested deeper than the limit of {DEEPEST}"


def read(record: type[R], table: object, known: Known) -> R:
    """Reads a record from a table. Raises BadData, with the path to the first thing that is wrong."""
    result: R = field_type_of(record).read(table, known)
    return result


def write(record: Record, whole: bool = False) -> dict[str, Any]:
    """Writes a record as a table. Fields that hold their default are left out, unless `whole` is set."""
    table: dict[str, Any] = field_type_of(type(record)).write(record, whole)
    return table


def write_in_full(record: Record) -> dict[str, Any]:
    """Writes every field, except one that is zero, false or empty and would be so if it were left out."""
    table: dict[str, Any] = in_full(field_type_of(type(record)), record)
    return table


def in_full(kind: FieldType, value: Any) -> Any:
    """Writes a value of any type as `write_in_full` does."""
    if isinstance(kind, _Fields):
        blank, table = kind.blank, {}
        for (name, inner), item in zip(kind.kinds.items(), msgspec.structs.astuple(value), strict=True):
            if item is None or (name in blank and item == blank[name]):
                continue
            if (written := in_full(inner, item)) or name not in blank:
                table[name] = written
        return table
    if isinstance(kind, _Table):
        return {str(key): in_full(kind.item, item) for key, item in value.items()}
    if isinstance(kind, _Items):
        return [
            in_full(kind.item, item) for item in (sorted(value) if kind.container is frozenset else value)
        ]
    return kind.write(value, True)


def field_of(record: type[Record], name: str) -> FieldType:
    """Returns the type of one field of a record."""
    kind = field_type_of(record)
    assert isinstance(kind, _Fields)
    return kind.kinds[name]


def with_normal_keys(table: object) -> dict[str, Any]:
    """Returns the table with its keys spelt as they are stored. Raises BadData."""
    if not isinstance(table, dict):
        raise expected("a table", table)
    result = {}
    for key, value in table.items():
        if (stored := normal_key(key)) in result:
            raise BadData(f"{describe(key)} is given twice, in different spellings")
        result[stored] = value
    return result


def check_keys(keys: Iterable[str], allowed: Collection[str]) -> None:
    for key in keys:
        if key not in allowed:
            raise BadData(f"unknown key {describe(key)}; {hint(key, allowed)}")


def check_nesting(table: dict[str, Any]) -> None:
    level: list[Any] = [table]
    for _ in range(DEEPEST + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if type(outer) is dict else outer)
            if type(inner) in (dict, list)
        ]
    if level:
        raise BadData(TOO_DEEP)


@cache
def field_type_of(annotation: Any) -> FieldType:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        kind: FieldType = arguments[-1]
        return kind
    if origin in (Union, UnionType):
        members = [member for member in arguments if member is not NoneType]
        return field_type_of(members[0]) if len(members) == 1 else _Tagged(members)
    if origin in (tuple, frozenset):
        return _Items(origin, field_type_of(arguments[0]))
    if origin is Frozen:
        return _Table(field_type_of(arguments[0]), field_type_of(arguments[1]))
    if origin is Literal:
        return _Choice({word: word for word in arguments})
    if annotation is bool:
        return _Flag()
    if issubclass(annotation, Enum):
        return _Choice({member.value: member for member in annotation})
    return _Fields(annotation)


class _Flag(FieldType):
    def read(self, value: Any, known: Known) -> bool:
        if not isinstance(value, bool):
            raise expected("true or false, without quotes", value)
        return value


class _Choice(FieldType):
    def __init__(self, choices: Mapping[str, Any]) -> None:
        self.choices = choices

    def read(self, value: Any, known: Known) -> Any:
        return self.choices[choose(value, self.choices, "choice")]

    def write(self, value: Any, whole: bool) -> str:
        return str(value)


class _Items(FieldType):
    def __init__(self, container: Any, item: FieldType) -> None:
        self.container, self.item = container, item

    def read(self, value: Any, known: Known) -> Any:
        if not isinstance(value, list):
            raise expected("a list", value)
        items: list[Any] = []
        try:
            for item in value:
                items.append(self.item.read(item, known))
        except BadData as error:
            raise error.under(len(items)) from None
        return self.container(items)

    def write(self, value: Any, whole: bool) -> list[Any]:
        items = sorted(value) if self.container is frozenset else value
        return [self.item.write(item, whole) for item in items]


class _Table(FieldType):
    def __init__(self, key: FieldType, item: FieldType) -> None:
        self.key, self.item = key, item

    def read(self, value: Any, known: Known) -> Any:
        items = {}
        for typed, item in with_normal_keys(value).items():
            key = self.key.read(typed, known)
            try:
                items[key] = self.item.read(item, known)
            except BadData as error:
                raise error.under(key) from None
        return Frozen(items)

    def write(self, value: Any, whole: bool) -> dict[str, Any]:
        return {str(key): self.item.write(item, whole) for key, item in value.items()}


class _Fields(FieldType):
    def __init__(self, record: type[Record]) -> None:
        self.record = record

    @cached_property
    def kinds(self) -> dict[str, FieldType]:
        hints = get_type_hints(self.record, include_extras=True)
        return {name: field_type_of(hints[name]) for name in self.record.__struct_fields__}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """Returns each field's default. `msgspec.structs.fields` would work out every annotation again."""
        names, values = self.record.__struct_fields__, self.record.__struct_defaults__
        last = zip(names[len(names) - len(values) :], values, strict=True)
        return {name: value for name, value in last if value is not msgspec.NODEFAULT}

    @cached_property
    def required(self) -> list[str]:
        return [name for name in self.kinds if name not in self.defaults]

    @cached_property
    def blank(self) -> dict[str, Any]:
        """Returns each default that is zero, false or empty, or is a record of such fields."""
        given = {name: value for name, value in self.defaults.items() if value is not None}
        return {name: value for name, value in given.items() if not in_full(self.kinds[name], value)}

    def read(self, value: Any, known: Known) -> Record:
        if not isinstance(value, dict) or not value.keys() <= self.kinds.keys():
            value = with_normal_keys(value)
            check_keys(value, self.kinds)
        fields = {}
        for name, item in value.items():
            try:
                fields[name] = self.kinds[name].read(item, known)
            except BadData as error:
                raise error.under(name) from None
        for name in self.required:
            if name not in fields:
                raise BadData(f"the key {name!r} is missing")
        return self.record(**fields)

    def write(self, value: Record, whole: bool) -> dict[str, Any]:
        defaults = self.defaults
        return {
            name: kind.write(item, whole)
            for (name, kind), item in zip(self.kinds.items(), msgspec.structs.astuple(value), strict=True)
            if item is not None and (whole or name not in defaults or item != defaults[name])
        }


class _Tagged(FieldType):
    """One of several records, told apart by one key."""

    def __init__(self, records: list[type[Record]]) -> None:
        self.key = str(records[0].__struct_config__.tag_field)
        self.records = {str(record.__struct_config__.tag): record for record in records}

    def read(self, value: Any, known: Known) -> Any:
        fields = with_normal_keys(value)
        if self.key not in fields:
            raise BadData(f"the key {self.key!r} is missing")
        tag = choose(fields.pop(self.key), self.records, self.key)
        return read(self.records[tag], fields, known)

    def write(self, value: Record, whole: bool) -> dict[str, Any]:
        return {self.key: value.__struct_config__.tag, **write(value, whole)}
