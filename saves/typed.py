"""Rule files and what-if files, and telling them from saves."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any

from engine import schema
from engine.economy.what_if import WhatIf, read_what_if
from engine.errors import require
from engine.rules.loading import changed_rules
from engine.rules.model import Rules
from engine.state.game import Game
from saves.codec import END, decode
from saves.files import blaming, read_table


class _Sort(StrEnum):
    SAVE = "save"
    RULES = "rule file"
    WHAT_IF = "what-if file"


def load_rules(path: Path, options: Sequence[str] = ()) -> Rules:
    with blaming(path):
        return changed_rules(_table_of(path, _Sort.RULES), options)


def load_what_if(path: Path) -> WhatIf:
    with blaming(path):
        return read_what_if(_table_of(path, _Sort.WHAT_IF))


def load_any(path: Path) -> Game | Rules | WhatIf:
    """Whichever the file's content shows it to be."""
    with blaming(path):
        table = read_table(path)
        # A save that lost all of its bytes must not pass as a rule file with no changes.
        require(table or path.stat().st_size, "the file is empty")
        match _sort_of(table):
            case _Sort.SAVE:
                return decode(table)
            case _Sort.WHAT_IF:
                return read_what_if(table)
        return changed_rules(table)


def _table_of(path: Path, wanted: _Sort) -> dict[str, Any]:
    table = read_table(path)
    found = _sort_of(table) or wanted
    require(found == wanted, f"expected a {wanted}, but this looks like a {found}")
    return table


def _sort_of(table: dict[str, Any]) -> _Sort | None:
    """Goes by several keys, so that one which is misspelt still gets the right message."""
    table = schema.folded(table)
    if table.keys() & {"format", "empires", "systems", END}:
        return _Sort.SAVE
    if "stock" in table:
        return _Sort.WHAT_IF
    if table.keys() & {"options", *Rules.__struct_fields__} - {"regions"}:
        return _Sort.RULES
    return _Sort.WHAT_IF if isinstance(table.get("regions"), list) else None
