"""Commands for people who edit the game's files."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import click

from engine.api.tables import number
from engine.base import schema
from engine.base.amounts import UNIT, units
from engine.economy import what_if
from engine.economy.what_if import Solution, WhatIf
from engine.orders.order import Order
from engine.rules.loading import changes_in
from engine.rules.model import Rules
from engine.scenario.reading import Scenario
from engine.state.game import GameState
from saves import folder
from saves.files import naming_file
from saves.hall_of_fame import Finished
from saves.player_files import load_any, load_what_if
from saves.settings import Settings
from tui.commands.columns import aligned
from tui.commands.galaxy_flags import FILE, json_flag
from tui.preferences import check_settings
from tui.text.numbers import counted
from tui.text.safe_text import escaped


@click.command()
@click.argument("file")
def check(file: str) -> None:
    """Check a save, a rule file, a scenario, an order file, a what-if file or a settings file."""
    path = Path(file) if os.path.lexists(file) else folder.find(file)
    found = load_any(path)
    if isinstance(found, Settings):
        with naming_file(path):
            check_settings(found)
    click.echo(escaped(f"{path}: OK, {_summary(found)}."))


@click.command()
@click.argument("file", type=FILE)
@click.option("--classic", is_flag=True, help="Do not share out what held-back regions leave unused.")
@json_flag
def solve(file: Path, classic: bool, as_json: bool) -> None:
    """Work out how fast the regions of a what-if file run."""
    case = load_what_if(file)
    solution = what_if.solve(case, exact=not classic)
    if as_json:
        found = {
            "rates": [float(rate) for rate in solution.rates],
            "limits": solution.limits,
            "left": {good: number(amount) for good, amount in solution.left.items()},
        }
        click.echo(json.dumps(found, indent=2))
    else:
        click.echo("\n".join(_tables(case, solution)))


def _summary(found: GameState | Rules | Scenario | WhatIf | Settings | Finished | list[Order]) -> str:
    match found:
        case GameState():
            return f"a save of {found.name} at turn {found.turn}"
        case Scenario():
            return f"the scenario {found.script.name}"
        case Finished():
            return f"the hall of fame's entry for {found.name}"
        case list():
            return f"an order file with {counted(len(found), 'order')}"
        case Settings():
            return f"a settings file that changes {', '.join(_changes(found)) or 'nothing'}"
        case Rules():
            return f"a rule file that changes {', '.join(changes_in(found)) or 'nothing'}"
    resources, regions = counted(len(found.stock), "resource"), counted(len(found.regions), "region")
    return f"a what-if file with {resources} and {regions}"


def _changes(settings: Settings) -> Iterator[str]:
    yield from (f"{key} to {value}" for key, value in sorted(schema.write(settings).items()) if key != "keys")
    for screen, actions in sorted(settings.keys.items()):
        for action, keys in sorted(actions.items()):
            yield f"{screen}.{action} to {' '.join(keys) or 'no key'}"


def _tables(case: WhatIf, solution: Solution) -> Iterator[str]:
    # Rates are rounded down, so that a shortage never reads as 100%.
    regions = [
        (region.name, f"{units(int(rate * 100 * UNIT))}%", limit or "")
        for region, rate, limit in zip(case.regions, solution.rates, solution.limits, strict=True)
    ]
    yield from aligned([("Region", "Rate", "Limited by"), *regions], "<><")
    yield ""
    goods = [
        (good, units(case.stock[good]), units(solution.used[good]), units(left))
        for good, left in solution.left.items()
    ]
    yield from aligned([("Resource", "Stock", "Used", "Left"), *goods], "<>>>")
