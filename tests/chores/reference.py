"""Writes docs/rules.md from the rule model. A key's meaning is the comment beside its field, or above it."""

import ast
import inspect
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import msgspec

from engine.base import schema
from engine.base.field_types import NewKey, Number, Ref, Text
from engine.base.records import Frozen, Record
from engine.rules.effects import Effects
from engine.rules.loading import default_rules
from engine.rules.model import Rules
from engine.rules.options import all_options

PAGE = Path(__file__).parents[2] / "docs" / "rules.md"
HEAD = ["| Key | Type | Default | Meaning |", "|---|---|---|---|"]
OPENING = """\
# Rules reference

Every table and key of a [rule file](modding.md). `./run reference` writes this page from `engine/rules/`.

- A range is of whole numbers, unless it gives decimals. A chance is in percent.
- An **amount** is 0 to a billion, with up to 2 decimals.
- **Goods** are amounts by resource, such as `{ credits = 5, industry = 30 }`. `a → b` is any other table.
- A table with `NAME` holds entries. Its defaults are for one that you add, which needs each **required** key.
  The game's own entries are in [`engine/rules/defaults/`](../engine/rules/defaults)."""
EFFECTS = """\
Traits, buildings, great works, races and studies each have an `effects` table. Every effect works from every
source, and effects from several sources add up. `explore`, `endurance` and `treaty` belong to the empire, and
the rest to a colony.

| Source | A colony's effects reach | The empire's effects count |
|---|---|---|
| Trait | The colony in its system | Once, if any colony of the empire has the trait |
| Building | Its colony, unless it is switched off | Once, if any colony runs such a building |
| Great work | Every colony of the empire that holds it | In full |
| Study | Every colony of the empire | In full |
| Race | Each colony, by the race's share of its Census | By its share of the empire's Census |

In the last column, the empire's own race always counts in full. A share is rounded down. Fleets have the
`sight` of great works, studies and races, counted as in that column, and a colony sees at least as far."""


@cache
def meanings(record):
    """By field; empty for a field with no comment."""
    lines = inspect.getsource(record).splitlines()
    found = {
        name: text for base in record.__bases__ if base is not Record for name, text in meanings(base).items()
    }
    for node in ast.parse("\n".join(lines)).body[0].body:
        if isinstance(node, ast.AnnAssign):
            beside, above = lines[node.end_lineno - 1].partition("  # ")[2], lines[node.lineno - 2].strip()
            found[node.target.id] = beside or (above[2:] if above.startswith("# ") else "")
    return found


def fields(record):
    return get_type_hints(record, include_extras=True)


def record_in(annotation):
    """The record that this is, or is a table or a list of."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    inner = arguments[1] if origin is Frozen else arguments[0] if origin is tuple else annotation
    return inner if isinstance(inner, type) and issubclass(inner, Record) else None


def type_text(annotation):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _kind_text(arguments[-1])
    if origin in (Union, UnionType):
        return type_text(next(member for member in arguments if member is not NoneType))
    if origin is tuple:
        return "list of tables" if record_in(annotation) else f"list of {type_text(arguments[0])}"
    if origin is Frozen:
        text = " → ".join(map(type_text, arguments))
        return "goods" if text == "resource → amount" else text
    if origin is Literal:
        return "/".join(f"`{word}`" for word in arguments)
    if annotation is bool:
        return "true/false"
    if issubclass(annotation, Enum):
        return "/".join(f"`{member.value}`" for member in annotation)
    return "[effects](#effects)" if annotation is Effects else "table"


def _kind_text(kind):
    match kind:
        case Number(low=0, high=1_000_000_000, scale=100):
            return "amount"
        case Number(low=low, high=high, scale=scale):
            return f"{low:,} to {high:,}" + f", {len(str(scale)) - 1} decimals" * (scale > 1)
        case Text(longest=longest):
            return "a character" if longest == 1 else f"text, up to {longest}"
        case Ref(noun=noun):
            return noun
        case NewKey():
            return "name"
    raise TypeError(f"no words for {kind}")


def _toml(value):
    match value:
        case dict():
            return f"{{ {', '.join(f'{key} = {_toml(item)}' for key, item in value.items())} }}"
        case list():
            return f"[{', '.join(map(_toml, value))}]"
        case str():
            return f'"{value}"'
    return str(value).lower()


def _default(annotation, value):
    if value is msgspec.NODEFAULT:
        return "**required**"
    written = None if value is None else schema.field_type_of(annotation).write(value, False)
    return "" if written in (None, "", [], {}) else f"`{_toml(written)}`"


def _rows(record, values, prefix=""):
    """`values` is the record that holds the defaults; without one they are its fields' own."""
    own = {field.name: field.default for field in msgspec.structs.fields(record)}
    for name, annotation in fields(record).items():
        value = own[name] if values is None else getattr(values, name)
        meaning, inner = meanings(record)[name], record_in(annotation)
        default = "" if inner is annotation else _default(annotation, value)
        meaning = meaning[:1].upper() + meaning[1:]
        yield f"| `{prefix}{name}` | {type_text(annotation)} | {default} | {meaning} |"
        if inner is annotation is not Effects:
            yield from _rows(inner, value, f"{prefix}{name}.")
        elif inner not in (None, Effects):
            step = ".NAME." if get_origin(annotation) is Frozen else "[]."
            yield from _rows(inner, None, f"{prefix}{name}{step}")


def _section(name, annotation):
    value, meaning = getattr(default_rules(), name), meanings(Rules)[name]
    about = f"{meaning[:1].upper()}{meaning[1:]}."
    if get_origin(annotation) is not Frozen:
        return [f"## {name}", "", f"`[{name}]`: {about}", "", *HEAD, *_rows(annotation, value), ""]
    key, record = get_args(annotation)
    named = "" if type_text(key) == "name" else f" `NAME` is a {type_text(key)}."
    about = f"`[{name}.NAME]`: {about}{named} The game has {', '.join(f'`{key}`' for key in value)}."
    return [f"## {name}", "", about, "", *HEAD, *_rows(record, None), ""]


def _options():
    options = all_options()
    yield from ("## Options", "", "[Ready-made changes](modding.md#options).", "")
    yield from ("| Option | Does | Sets |", "|---|---|---|")
    for key, option in options.items():
        rivals = (other for other in options if other != key and options[other].group == option.group)
        excludes = "".join(f" Not with `{other}`." for other in rivals if option.group)
        yield f"| `{key}` | {option.about}{excludes} | {', '.join(_settings(option.rules))} |"


def _settings(table, prefix=""):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{key}.")
        else:
            yield f"`{prefix}{key} = {_toml(value)}`"


def reference():
    tables = fields(Rules)
    contents = " · ".join(f"[{name}](#{name.lower()})" for name in [*tables, "Effects", "Options"])
    lines = [OPENING, "", contents, ""]
    for name, annotation in tables.items():
        lines += _section(name, annotation)
    lines += ["## Effects", "", EFFECTS, "", *HEAD, *_rows(Effects, None), "", *_options()]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
