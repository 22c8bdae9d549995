"""Loads rule files, scenarios, order files and what-if files, and tells each kind of file from the others."""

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
from engine.base.field_types import hint, normal_key
from engine.campaign import Campaign
from engine.economy.what_if import WhatIf, read_what_if
from engine.orders.catalogue import KIND, ORDERS, check_orders, listed_orders, naming_order, read_order
from engine.orders.order import Order
from engine.rules.loading import changed_rules
from engine.rules.model import Rules
from engine.scenario.building import build
from engine.scenario.reading import SECTIONS, Scenario, has_rules, read_scenario
from engine.state.game import GameState
from saves.backups import by_turn, offering_backup
from saves.codec import END, decode
from saves.files import FileProblem, naming_file, parse, read_bytes, read_table
from saves.hall_of_fame import Finished
from saves.limits import (
    LARGEST_HALL_ENTRY,
    LARGEST_SAVE,
    LARGEST_SCENARIO,
    LARGEST_SETTINGS,
    LARGEST_TYPED,
    check_size,
)
from saves.settings import FILE_NAME, Settings, settings_path


class _FileKind(StrEnum):
    SAVE = "a save"
    RULES = "a rule file"
    SCENARIO = "a scenario"
    WHAT_IF = "a what-if file"
    ORDERS = "an order file"
    SETTINGS = "a settings file"
    HALL = "an entry of the hall of fame"


_LARGEST = {
    _FileKind.SAVE: LARGEST_SAVE,
    _FileKind.RULES: LARGEST_TYPED,
    _FileKind.SCENARIO: LARGEST_SCENARIO,
    _FileKind.WHAT_IF: LARGEST_TYPED,
    _FileKind.ORDERS: LARGEST_TYPED,
    _FileKind.SETTINGS: LARGEST_SETTINGS,
    _FileKind.HALL: LARGEST_HALL_ENTRY,
}


def load_rules(path: Path, options: Sequence[str] = ()) -> Rules:
    with naming_file(path):
        return changed_rules(_table_of(path, _FileKind.RULES), options)


def load_what_if(path: Path) -> WhatIf:
    with naming_file(path):
        return read_what_if(_table_of(path, _FileKind.WHAT_IF))


def give_orders(path: Path, campaign: Campaign) -> int:
    """Gives the file's orders, and returns how many there were.

    Raises FileProblem at the first bad order. Those before it have been given, so do not save the campaign.
    """
    with naming_file(path):
        for place, typed in enumerate(listed := listed_orders(_table_of(path, _FileKind.ORDERS)), 1):
            with naming_order(place, typed):
                campaign.give(read_order(typed, campaign.view))
    return len(listed)


@cache
def _shipped() -> dict[str, Path]:
    folder = Path(str(files("engine.scenario").joinpath("shipped")))
    return {path.stem: path for path in sorted(folder.glob("*.toml"))}


def shipped_scenarios() -> Mapping[str, tuple[str, str]]:
    """Returns the name and description of each scenario that comes with the game, by key."""
    tables = {key: read_table(path) for key, path in _shipped().items()}
    return {key: (table["name"], table["about"]) for key, table in tables.items()}


def find_scenario(key_or_path: str | Path) -> Path:
    """Returns the shipped scenario with this key or, failing that, the file at this path."""
    key, path = normal_key(str(key_or_path)), Path(key_or_path)
    if key in _shipped():
        return _shipped()[key]
    if not os.path.lexists(path):
        raise FileProblem(f"{key_or_path}: no such scenario or file; {hint(key, _shipped())}")
    return path


def load_scenario(path: Path, options: Sequence[str] = (), rule_file: Path | None = None) -> Scenario:
    with naming_file(path):
        table = _table_of(path, _FileKind.SCENARIO)
        if rule_file is None:
            return read_scenario(table, options)
        require(not has_rules(table), f"it has rules of its own, so those of {rule_file} must go into it")
        return read_scenario(table, rules=load_rules(rule_file, options))


def scenario_game(key_or_path: str | Path, campaign_name: str, seed: int) -> GameState:
    """Builds the scenario's game, with `seed` unless it has its own. Raises FileProblem."""
    scenario = load_scenario(path := find_scenario(key_or_path))
    with reporting_refusals(path):
        return build(scenario.seeded(seed), campaign_name)


@contextmanager
def reporting_refusals(scenario: Path) -> Iterator[None]:
    """Reports settings that cannot be met as a fault of the scenario's file."""
    with naming_file(scenario):
        try:
            yield
        except Refused as refusal:
            raise BadData(str(refusal)) from None


def load_any(path: Path) -> GameState | Rules | Scenario | WhatIf | Settings | Finished | list[Order]:
    """Loads the file as whichever kind its content shows it to be."""
    with reporting_refusals(path), offering_backup(path) if by_turn(path) else nullcontext():
        table = parse(data := read_bytes(path))
        if path.resolve() == settings_path().resolve() or (path.name == FILE_NAME and not _kind_of(table)):
            check_size(len(data), LARGEST_SETTINGS)
            return schema.read(Settings, table, {})
        # A save that lost all of its bytes must not pass as a rule file with no changes.
        require(table or path.stat().st_size, "the file is empty")
        kind = _kind_of(table) or _kind_of(_respelt(table)) or _FileKind.RULES
        check_size(len(data), _LARGEST[kind])
        match kind:
            case _FileKind.SAVE:
                return decode(table)
            case _FileKind.SCENARIO:
                # Some mistakes show only in the building.
                scenario = read_scenario(table)
                build(scenario.seeded(0), scenario.script.name)
                return scenario
            case _FileKind.WHAT_IF:
                return read_what_if(table)
            case _FileKind.ORDERS:
                return check_orders(table)
            case _FileKind.SETTINGS:
                return schema.read(Settings, table, {})
            case _FileKind.HALL:
                return schema.read(Finished, table, {})
        return changed_rules(table)


def _table_of(path: Path, wanted: _FileKind) -> dict[str, Any]:
    table = read_table(path, _LARGEST[wanted])
    found = _kind_of(table) or wanted
    require(found == wanted, f"expected {wanted}, but this looks like {found}")
    return table


def _respelt(table: dict[str, Any]) -> dict[str, Any]:
    """Returns the first key corrected to the nearest known one, which decides whose message the file gets."""
    keys = [ORDERS, "stock", "options", *SECTIONS, *Settings.__struct_fields__, *Rules.__struct_fields__]
    first = islice(table.items(), 1)
    return {near: value for key, value in first for near in get_close_matches(normal_key(key), keys, n=1)}


def _kind_of(table: dict[str, Any]) -> _FileKind | None:
    """Returns the kind of file. It goes by several keys, so that one misspelling does not mislead it."""
    table = schema.with_normal_keys(table)
    if table.keys() & {"format", "deposits", END}:
        return _FileKind.SAVE
    if table.keys() & {"rank", "finished"}:
        return _FileKind.HALL
    if table.keys() & {ORDERS, KIND}:
        return _FileKind.ORDERS
    if table.keys() & set(SECTIONS) - {"options", *Rules.__struct_fields__}:
        return _FileKind.SCENARIO
    if "stock" in table:
        return _FileKind.WHAT_IF
    if table.keys() & set(Settings.__struct_fields__) - set(Rules.__struct_fields__):
        return _FileKind.SETTINGS
    if table.keys() & {"options", *Rules.__struct_fields__} - {"regions"}:
        return _FileKind.RULES
    return _FileKind.WHAT_IF if isinstance(table.get("regions"), list) else None
