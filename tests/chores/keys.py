"""Every key, tag and choice that a file may hold, with what it takes and what leaving it out means.

`./run keys` adds what is new to the lists in formats/. A released line leaves them only when
engine/rules/released/since.toml lists it as replaced.
"""

import json
import re
import sys
from pathlib import Path
from typing import NamedTuple, get_args

import msgspec

from engine.base import schema
from engine.base.field_types import Index, Number, Ref, Text
from engine.base.records import Frozen
from engine.economy.what_if import WhatIf
from engine.orders.catalogue import order_kinds
from engine.rules.loading import default_rules
from engine.rules.model import Rules
from engine.rules.options import all_options
from engine.scenario.model import ScenarioFile
from engine.state import food, news
from saves import codec, journal, migrations
from saves.hall_of_fame import Finished
from saves.player_files import shipped_scenarios
from saves.settings import Settings

FORMATS = Path(__file__).parents[1] / "saves" / "formats"
SEAL = "sha256.txt"  # in the folder of a format that has been released
REQUIRED = "required"
_WITHIN_A_TURN = re.compile(r"\.(sways|breakthroughs)\b")  # empty whenever a game is saved
_LIMITS = re.compile(r"(-?\d+) to (\d+)(.*)")

MIGRATE = """\
Saves of format {format} may hold these. Put them back, or write a migration: add STEPS[{format}] to
saves/migrations.py, as docs/saves.md says under "Changing the format"."""
RELEASED = """\
Format {format} has been released, so even a new key raises it: add STEPS[{format}] to saves/migrations.py."""
RESTORE = """\
Rule files, scenarios, order files, journals and settings may hold these, and saves refer to the names.
Those files have no format number, so no migration can reach them: put these back."""


class Key(NamedTuple):
    """A tag, a choice or a name is a key that takes nothing."""

    takes: str = ""
    left_out: str = ""


def of_saves():
    found = (key for part in (codec.Header, codec._Body) for key in keys("save", schema.field_type_of(part)))
    layout = {path: key for path, key in found if not _WITHIN_A_TURN.search(path)}
    for name, choices in (("kind", food.FoodKind), ("form", food.Form)):
        layout |= {f"food {name} = {choice}": Key() for choice in choices}
    # A food is written as a row of values, so their places are their keys.
    return layout | {f"food variant = {' '.join(food.Variant.__struct_fields__)}": Key()}


def of_other_files():
    found = [*_rules("rules", schema.field_type_of(Rules)), *_names(), *_journal()]
    typed = {"scenario": ScenarioFile, "what_if": WhatIf, "settings": Settings, "hall": Finished}
    for name, record in typed.items():
        found += keys(name, schema.field_type_of(record))
    for name, order in order_kinds().items():
        found += keys(f"order({name})", schema.field_type_of(order))
    return dict(found)


def lists():
    """The file of each list, what it should hold today, and what to do when it cannot."""
    number = migrations.FORMAT
    yield FORMATS / str(number) / "keys.txt", of_saves(), MIGRATE.format(format=number)
    yield FORMATS / "other_keys.txt", of_other_files(), RESTORE


def pinned(file):
    rows = (line.split(" | ") for line in file.read_text(encoding="utf-8").splitlines())
    return {path: Key(*rest) for path, *rest in rows}


def breaks(old, new):
    """Each way in which a file of the old layout would be refused or misread under the new."""
    for path, was in old.items():
        if (now := new.get(path)) is None:
            yield f"{path} is gone"
        elif not _covers(now.takes, was.takes):
            yield f"{path} took {was.takes}, and now takes {now.takes}"
        elif was.left_out not in (now.left_out, REQUIRED):
            yield f"{path} was {was.left_out} when left out, and is now {now.left_out}"
    for path, now in new.items():
        if path not in old and now.left_out == REQUIRED and path.rpartition(".")[0] in old:
            yield f"{path} is new and required"


def _covers(now, was):
    wide, narrow = _LIMITS.fullmatch(now), _LIMITS.fullmatch(was)
    if not (wide and narrow):
        return now == was
    return int(wide[1]) <= int(narrow[1]) and int(wide[2]) >= int(narrow[2]) and wide[3] == narrow[3]


def _left_out(kind, name):
    if name in kind.required:
        return REQUIRED
    default = kind.defaults[name]
    written = None if default is None else kind.kinds[name].write(default, False)
    return json.dumps(written, default=str)


def keys(path, kind, left_out=""):
    yield path, Key(_takes(kind), left_out)
    match kind:
        case schema._Fields():
            for name, inner in kind.kinds.items():
                yield from keys(f"{path}.{name}", inner, _left_out(kind, name))
        case schema._Items():
            yield from keys(f"{path}[]", kind.item)
        case schema._Table():
            yield from keys(f"{path}{{key}}", kind.key)
            yield from keys(f"{path}{{}}", kind.item)
        case news._AnyEvent():
            for tag, record in news._union().records.items():
                yield from keys(f"{path}({news._union().key} = {tag})", schema.field_type_of(record))
        case _:
            yield from ((f"{path} = {choice}", Key()) for choice in getattr(kind, "choices", ()))


def _takes(kind):
    match kind:
        case Number():
            return f"{kind.low} to {kind.high}" + f" in 1/{kind.scale}" * (kind.scale > 1)
        case Text():
            return f"{kind.shortest} to {kind.longest} characters"
        case Ref() | Index():
            return f"one of {kind.table}"
        case schema._Fields() | schema._Table() | news._AnyEvent():
            return "a table"
        case schema._Items():
            return "a list"
        case schema._Flag():
            return "true or false"
    return "a spelling of its own"


def _rules(path, kind):
    """The default rules fill in whatever a file leaves out, except in an entry that it adds."""
    for name, inner in kind.kinds.items():
        if isinstance(inner, schema._Fields):
            yield f"{path}.{name}", Key(_takes(inner), "the default")
            yield from _rules(f"{path}.{name}", inner)
        else:
            yield from keys(f"{path}.{name}", inner, "the default")


def _names():
    rules = default_rules()
    tables = {
        name: table for name, table in msgspec.structs.asdict(rules).items() if isinstance(table, Frozen)
    }
    tables |= {"sizes": rules.galaxy.sizes, "options": all_options(), "scenarios": shipped_scenarios()}
    for name, table in tables.items():
        for key, entry in table.items():
            # Grids hold these letters in place of the keys.
            yield f"{name} has {key}" + (f" as {entry.letter}" if hasattr(entry, "letter") else ""), Key()


def _journal():
    for line in (*get_args(journal.Step), journal.Save):
        yield (path := f"journal({line.__struct_config__.tag_field} = {line.__struct_config__.tag})"), Key()
        for field in msgspec.structs.fields(line):
            left_out = REQUIRED if field.required else json.dumps(field.default)
            yield f"{path}.{field.encode_name}", Key(field.type.__name__, left_out)


def main():
    for file, layout, remedy in lists():
        if faults := list(breaks(pinned(file), layout) if file.exists() else ()):
            sys.exit("\n".join([remedy, *faults]))
        if (file.parent / SEAL).exists() and layout != pinned(file):
            sys.exit(RELEASED.format(format=migrations.FORMAT))
        file.parent.mkdir(exist_ok=True)
        lines = (" | ".join(filter(None, (path, *key))) for path, key in sorted(layout.items()))
        file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
