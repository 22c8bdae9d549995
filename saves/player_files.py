"""Rule files, scenarios, order files, what-if files and settings, and telling them from saves."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from difflib import get_close_matches
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import islice
from pathlib import Path
from typing import Any

from engine.base import schema
from engine.base.errors import BadData, Refused, require
from engine.base.field_types import fold, hint
from engine.campaign import Campaign
from engine.economy.what_if import WhatIf, read_what_if
from engine.orders.catalogue import KIND, ORDERS, check_orders, listed_orders, placed, read_order
from engine.orders.order import Order
from engine.rules.loading import changed_rules
from engine.rules.model import Rules
from engine.scenario.building import build
from engine.scenario.reading import SECTIONS, Scenario, has_rules, read_scenario
from engine.state.game import GameState
from saves.backups import kept, offering_backup
from saves.codec import END, decode
from saves.files import FileProblem, blaming, parse, read_bytes, read_table
from saves.limits import LARGEST_SAVE, LARGEST_SCENARIO, LARGEST_SETTINGS, LARGEST_TYPED, check_size
from saves.settings import FILE_NAME, Settings, settings_path


class _Sort(StrEnum):
    SAVE = "a save"
    RULES = "a rule file"
    SCENARIO = "a scenario"
    WHAT_IF = "a what-if file"
    ORDERS = "an order file"
    SETTINGS = "a settings file"


_LARGEST = {
    _Sort.SAVE: LARGEST_SAVE,
    _Sort.RULES: LARGEST_TYPED,
    _Sort.SCENARIO: LARGEST_SCENARIO,
    _Sort.WHAT_IF: LARGEST_TYPED,
    _Sort.ORDERS: LARGEST_TYPED,
    _Sort.SETTINGS: LARGEST_SETTINGS,
}


def load_rules(path: Path, options: Sequence[str] = ()) -> Rules:
    with blaming(path):
        return changed_rules(_table_of(path, _Sort.RULES), options)


def load_what_if(path: Path) -> WhatIf:
    with blaming(path):
        return read_what_if(_table_of(path, _Sort.WHAT_IF))


def give_orders(path: Path, campaign: Campaign) -> int:
    """How many. Raises FileProblem at the first bad order, with those before it given: do not save them."""
    with blaming(path):
        for place, typed in enumerate(listed := listed_orders(_table_of(path, _Sort.ORDERS)), 1):
            with placed(place, typed):
                campaign.give(read_order(typed, campaign.view))
    return len(listed)


@cache
def _shipped() -> dict[str, Path]:
    folder = Path(str(files("engine.scenario").joinpath("shipped")))
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def shipped_scenarios() -> Mapping[str, tuple[str, str]]:
    """The name and the about of each scenario that comes with the game, by key."""
    tables = {key: read_table(path) for key, path in _shipped().items()}
    return {key: (table["name"], table["about"]) for key, table in tables.items()}


def find_scenario(key_or_path: str | Path) -> Path:
    """A shipped scenario or, failing that, a file."""
    key, path = fold(str(key_or_path)), Path(key_or_path)
    if key in _shipped():
        return _shipped()[key]
    if not os.path.lexists(path):
        raise FileProblem(f"{key_or_path}: no such scenario or file; {hint(key, _shipped())}")
    return path


def load_scenario(path: Path, options: Sequence[str] = (), rule_file: Path | None = None) -> Scenario:
    with blaming(path):
        table = _table_of(path, _Sort.SCENARIO)
        if rule_file is None:
            return read_scenario(table, options)
        require(not has_rules(table), f"it has rules of its own, so those of {rule_file} must go into it")
        return read_scenario(table, rules=load_rules(rule_file, options))


def scenario_game(key_or_path: str | Path, campaign_name: str, seed: int) -> GameState:
    """`seed` counts unless the scenario has its own. Raises FileProblem."""
    scenario = load_scenario(path := find_scenario(key_or_path))
    with building(path):
        return build(scenario.seeded(seed), campaign_name)


@contextmanager
def building(scenario: Path) -> Iterator[None]:
    """Settings that cannot be met are one more thing that can be wrong with a scenario."""
    with blaming(scenario):
        try:
            yield
        except Refused as refusal:
            raise BadData(str(refusal)) from None


def load_any(path: Path) -> GameState | Rules | Scenario | WhatIf | Settings | list[Order]:
    """Whichever the file's content shows it to be."""
    with building(path), offering_backup(path) if kept(path) else nullcontext():
        table = parse(data := read_bytes(path))
        if path.resolve() == settings_path().resolve() or (path.name == FILE_NAME and not _sort_of(table)):
            check_size(len(data), LARGEST_SETTINGS)
            return schema.read(Settings, table, {})
        # A save that lost all of its bytes must not pass as a rule file with no changes.
        require(table or path.stat().st_size, "the file is empty")
        sort = _sort_of(table) or _sort_of(_respelt(table)) or _Sort.RULES
        check_size(len(data), _LARGEST[sort])
        match sort:
            case _Sort.SAVE:
                return decode(table)
            case _Sort.SCENARIO:
                # Some mistakes show only in the building.
                scenario = read_scenario(table)
                build(scenario.seeded(0), scenario.script.name)
                return scenario
            case _Sort.WHAT_IF:
                return read_what_if(table)
            case _Sort.ORDERS:
                return check_orders(table)
            case _Sort.SETTINGS:
                return schema.read(Settings, table, {})
        return changed_rules(table)


def _table_of(path: Path, wanted: _Sort) -> dict[str, Any]:
    table = read_table(path, _LARGEST[wanted])
    found = _sort_of(table) or wanted
    require(found == wanted, f"expected {wanted}, but this looks like {found}")
    return table


def _respelt(table: dict[str, Any]) -> dict[str, Any]:
    """With the nearest key that any sort of file has for its first, which tells whose message it gets."""
    keys = [ORDERS, "stock", "options", *SECTIONS, *Settings.__struct_fields__, *Rules.__struct_fields__]
    first = islice(table.items(), 1)
    return {near: value for key, value in first for near in get_close_matches(fold(key), keys, n=1)}


def _sort_of(table: dict[str, Any]) -> _Sort | None:
    """Goes by several keys, so that one which is misspelt still gets the right message."""
    table = schema.folded(table)
    if table.keys() & {"format", "deposits", END}:
        return _Sort.SAVE
    if table.keys() & {ORDERS, KIND}:
        return _Sort.ORDERS
    if table.keys() & set(SECTIONS) - {"options", *Rules.__struct_fields__}:
        return _Sort.SCENARIO
    if "stock" in table:
        return _Sort.WHAT_IF
    if table.keys() & set(Settings.__struct_fields__) - set(Rules.__struct_fields__):
        return _Sort.SETTINGS
    if table.keys() & {"options", *Rules.__struct_fields__} - {"regions"}:
        return _Sort.RULES
    return _Sort.WHAT_IF if isinstance(table.get("regions"), list) else None
