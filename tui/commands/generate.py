"""Commands that show what the game's generators make."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from engine.base.dice import Dice
from engine.base.errors import BadData
from engine.base.field_types import Rows, choose
from engine.food.generate import survey_life
from engine.newgame.galaxy import NewGalaxy
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.surface.generate import CLASSIC, generate_surface
from engine.surface.grid import LEVELS, terrains_by_letter
from tui.commands.columns import folded
from tui.commands.field_guide import FieldGuide
from tui.commands.galaxy_flags import Request, galaxy_flags, json_flag, rules_flag, rules_from, seed_flag
from tui.commands.galaxy_text import galaxy_text
from tui.commands.progress import progress_bar
from tui.text.safe_text import json_escaped

MOST_MAPS = 1_000_000
Map = dict[str, list[str]]


@click.group()
def generate() -> None:
    """Show what the game's generators make."""


@generate.command()
@click.option("--type", "typed", default=CLASSIC, metavar="T", help=f"A planet type; {CLASSIC} by default.")
@seed_flag
@click.option("--count", type=click.IntRange(0, MOST_MAPS), default=1, metavar="N", help="How many maps.")
@json_flag
@rules_flag
def surface(typed: str, seed: int, count: int, as_json: bool, rule_file: Path | None) -> None:
    """Draw planet surfaces and their crystite."""
    rules = rules_from(rule_file)
    kind = _planet_type(rules, typed)
    maps = list(_maps(rules, kind, seed, count))
    click.echo(json.dumps(maps) if as_json else "\n".join(_drawn(rules, kind, seed, maps)))


@generate.command()
@galaxy_flags
@click.option("--count", type=click.IntRange(0, MOST_MAPS), default=1, metavar="N", help="How many galaxies.")
@json_flag
def galaxy(request: Request, count: int, as_json: bool) -> None:
    """Draw galaxies, and show what each start is worth."""
    found, texts = [], []
    with progress_bar("Making galaxies") as progress:
        for done, each in enumerate(request.series(count)):
            progress(done, count)
            made = each.galaxy(progress) if count == 1 else each.galaxy()
            if as_json:
                found.append(_galaxy_json(each.seed, made))
            else:
                texts.append("\n".join(galaxy_text(request.scenario.rules, each.seed, made)))
    click.echo(json.dumps(found) if as_json else "\n\n".join(texts))


@generate.command()
@click.option("--type", "typed", metavar="T", help="A planet type; by default, each planet rolls its own.")
@seed_flag
@click.option("--count", type=click.IntRange(0, MOST_MAPS), default=1, metavar="N", help="How many planets.")
@json_flag
@rules_flag
def foods(typed: str | None, seed: int, count: int, as_json: bool, rule_file: Path | None) -> None:
    """Print a field guide to planets' native foods."""
    rules = rules_from(rule_file)
    chosen = None if typed is None else _planet_type(rules, typed)
    weights = {key: kind.weight for key, kind in rules.planet_types.items()}
    texts = []
    with progress_bar("Surveying planets") as progress:
        for system in range(count):
            progress(system, count)
            kind = chosen or Dice(seed).rolls("field guide", system).weighted(weights)
            site, _ = generate_surface(rules, seed, system, 0, kind)
            biota = survey_life(rules, seed, system, 0, kind, site.terrain)
            guide = FieldGuide(rules, seed, kind, biota)
            texts.append(
                json_escaped(msgspec.json.encode(guide.table())) if as_json else "\n".join(guide.lines())
            )
    if as_json:
        # As bytes, which spares a search of many megabytes for colour codes.
        click.echo(f"[{','.join(texts)}]".encode())
    else:
        click.echo("\n\n".join(texts))


def _planet_type(rules: Rules, typed: str) -> str:
    try:
        return choose(typed, rules.planet_types, "planet type")
    except BadData as error:
        raise click.BadParameter(error.problem, param_hint="--type") from None


def _galaxy_json(seed: int, made: NewGalaxy) -> dict[str, object]:
    starts = [
        {"race": start.race, "constant": start.constant or None, "worth": start.scores, "total": start.worth}
        for start in made.starts
    ]
    return {"seed": seed, "systems": len(made.galaxy.systems), "starts": starts}


def _maps(rules: Rules, kind: str, seed: int, count: int) -> Iterator[Map]:
    """Yields the first planet of each system in turn, as if it were of this type."""
    minable = {terrain.letter for terrain in rules.terrains.values() if CRYSTITE in terrain.yields}
    rows = Rows()
    for system in range(count):
        site, deposit = generate_surface(rules, seed, system, 0, kind)
        squares = zip(site.terrain, deposit.crystite, strict=True)
        crystite = "".join(level if letter in minable else "0" for letter, level in squares)
        yield {"terrain": rows.write(site.terrain, True), "crystite": rows.write(crystite, True)}


def _drawn(rules: Rules, kind: str, seed: int, maps: list[Map]) -> Iterator[str]:
    settings, terrains = rules.planet_types[kind], terrains_by_letter(rules)
    yield f"{settings.name}, seed {seed}"
    yield from folded(settings.about, shutil.get_terminal_size().columns)
    for number, drawn in enumerate(maps, 1):
        yield f"\n  {f'Map {number}':<23}Crystite"
        for terrain, crystite in zip(drawn["terrain"], drawn["crystite"], strict=True):
            yield f"  {' '.join(terrain):<23}{' '.join(crystite.replace('0', '.'))}"
    seen = {letter for drawn in maps for row in drawn["terrain"] for letter in row}
    yield ""
    yield from (f"  {letter}  {terrain.name}" for letter, terrain in terrains.items() if letter in seen)
    yield "  Crystite: " + ", ".join(f"{level or '.'} {name}" for level, name in enumerate(LEVELS))
