"""A game to and from the TOML of a save."""

from typing import Any

import tomli_w

from engine import schema
from engine.checks import check_game
from engine.errors import BadData, within
from engine.kinds import Count, Name, Seed
from engine.records import Record
from engine.rules.galaxy import MOST_SYSTEMS
from engine.rules.loading import changed_rules, changes_in, known_in
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.galaxy import Deposit, Galaxy, Lane, Surface, System
from engine.state.game import MOST_EMPIRES, Game
from engine.state.market import Market

FORMAT = 1
# Written last. A file that was cut off can still be valid TOML, but it will lack this table.
END = "end"


class Header(Record, frozen=True):
    """The first lines of a save, which are enough to list it."""

    format: Count
    name: Name
    seed: Seed
    turn: Count


class _Body(Record, frozen=True):
    empires: tuple[Empire, ...]
    systems: tuple[System, ...]
    lanes: tuple[Lane, ...]
    deposits: tuple[Deposit, ...]
    store: Market
    independents: tuple[Colony, ...] = ()
    surfaces: tuple[Surface, ...] = ()


def encode(game: Game) -> bytes:
    header = schema.write(Header(FORMAT, game.name, game.seed, game.turn))
    body = schema.write(
        _Body(
            game.empires,
            game.galaxy.systems,
            game.galaxy.lanes,
            game.deposits,
            game.market,
            game.independents,
            game.surfaces,
        )
    )
    rules = {"rules": changes} if (changes := changes_in(game.rules)) else {}
    return tomli_w.dumps({**header, **rules, **body, END: {}}).encode()


def decode_header(table: dict[str, Any]) -> Header:
    table = schema.folded(table)
    if "format" not in table:
        raise BadData("this is not a Farlanes save: it has no 'format' key")
    if isinstance(table["format"], int) and table["format"] > FORMAT:
        raise BadData(
            f"it has save format {table['format']}, and this game reads up to {FORMAT}; upgrade Farlanes"
        )
    header = schema.read(Header, {key: table[key] for key in Header.__struct_fields__ if key in table}, {})
    for key in ("format", "turn"):
        if not getattr(header, key):
            raise BadData("expected 1 or more, found 0", key)
    return header


def decode(table: dict[str, Any]) -> Game:
    """Raises BadData."""
    header = decode_header(table)
    table = {key: value for key, value in schema.folded(table).items() if key not in Header.__struct_fields__}
    if END not in table:
        raise BadData(f"the save is cut off: its last line, [{END}], is missing")
    if table.pop(END) != {}:
        raise BadData(f"expected nothing under [{END}]; move those lines above it", END)
    with within("rules"):
        rules = changed_rules(table.pop("rules", {}))
    lists = {
        "systems": _places(table, "systems", MOST_SYSTEMS),
        "empires": _places(table, "empires", MOST_EMPIRES),
    }
    body = schema.read(_Body, table, {**known_in(rules), **lists})
    galaxy = Galaxy(body.systems, body.lanes)
    game = Game(
        header.name,
        header.seed,
        header.turn,
        rules,
        galaxy,
        body.empires,
        body.deposits,
        body.store,
        body.independents,
        body.surfaces,
    )
    check_game(game)
    return game


def _places(table: dict[str, Any], key: str, most: int) -> range:
    items = table.get(key)
    if not isinstance(items, list) or not 1 <= len(items) <= most:
        raise BadData(f"expected a list of 1 to {most:,} {key}", key)
    return range(len(items))
