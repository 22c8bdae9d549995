"""A game to and from the TOML of a save."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

import msgspec
import tomli_w

from engine.base import schema
from engine.base.errors import BadData, require, within
from engine.base.field_types import Count, Key, Name, Seed, SystemId
from engine.base.records import Frozen, Record
from engine.rules.fleets import Design
from engine.rules.galaxy import MOST_SYSTEMS
from engine.rules.loading import known_in, whole_rules
from engine.rules.model import Rules
from engine.state.chronicle import BorderChange, Chronicle, TurnNews
from engine.state.colony import Colony
from engine.state.council import Council
from engine.state.empire import Empire
from engine.state.fleet import Fleet
from engine.state.food import Biota
from engine.state.galaxy import Deposit, Galaxy, Lane, Surface, System
from engine.state.game import MOST_EMPIRES, GameState, Origin
from engine.state.guide_progress import Lessons
from engine.state.market import Market
from engine.state.politics import Politics
from engine.state.relations import Courtship, Relation
from engine.state.secrets import Secret
from engine.state.victory import CensusHold, EndOffered, Verdict
from saves.migrations import FORMAT, migrated, refuse_newer
from saves.sections import joined, section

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
    market: Market
    independents: tuple[Colony, ...] = ()
    surfaces: tuple[Surface, ...] = ()
    biotas: tuple[Biota, ...] = ()
    designs: Frozen[Key, Design] = Frozen()
    relations: tuple[Relation, ...] = ()
    politics: Politics = Politics()
    council: Council = Council()
    courtships: tuple[Courtship, ...] = ()
    raiders: tuple[Fleet, ...] = ()
    native_forces: tuple[Fleet, ...] = ()
    hostile_natives: frozenset[SystemId] = frozenset()
    secrets: tuple[Secret, ...] = ()
    census_holds: tuple[CensusHold, ...] = ()
    verdict: Verdict | None = None
    downfall: Verdict | None = None
    end_offer: EndOffered | None = None
    lessons: Lessons | None = None
    chronicle: Chronicle = Chronicle()
    earlier_news: tuple[TurnNews, ...] = ()
    borders: tuple[BorderChange, ...] = ()
    origin: Origin | None = None


_PARTS = msgspec.structs.fields(_Body)
KEYS = (*Header.__struct_fields__, *_Body.__struct_fields__, "rules", END)
# A save holds these as the game does.
_AS_THEY_ARE = [name for name in _Body.__struct_fields__ if name in GameState.__struct_fields__]


def body_of(game: GameState) -> Record:
    """Returns what a save holds between its header and its rules."""
    parts = {name: getattr(game, name) for name in _AS_THEY_ARE}
    return _Body(systems=game.galaxy.systems, lanes=game.galaxy.lanes, **parts)


def encode(game: GameState) -> bytes:
    header = schema.write(Header(FORMAT, game.name, game.seed, game.turn))
    body = body_of(game)
    sections = [section(f.name, part) for f in _PARTS if (part := getattr(body, f.name)) != f.default]
    return joined([tomli_w.dumps(header), *sections, _rules_text(game.rules), f"[{END}]\n"]).encode()


@lru_cache(maxsize=1)
def _rules_text(rules: Rules) -> str:
    return "\n".join(_table_text(name, getattr(rules, name)) for name in Rules.__struct_fields__)


@lru_cache(maxsize=256)
def _table_text(name: str, part: object) -> str:
    return tomli_w.dumps({"rules": {name: schema.in_full(schema.field_of(Rules, name), part)}})


def renamed(save: bytes, name: str) -> bytes:
    """Returns a save that `encode` wrote, of any format, under another name."""
    line = tomli_w.dumps({"name": name}).encode()
    return re.sub(rb'\A(format = \d+\n)name = ".*"\n', lambda match: match[1] + line, save)


def decode_header(table: dict[str, Any]) -> Header:
    table = schema.with_normal_keys(table)
    require(table, "the file is empty")
    if isinstance(table.get("format"), int):
        refuse_newer(table["format"])
    for key in Header.__struct_fields__:
        _refuse_misspelt(table, key)
    require("format" in table, "this is not a Farlanes save: it has no 'format' key")
    header = schema.read(Header, {key: table[key] for key in Header.__struct_fields__ if key in table}, {})
    refuse_newer(header.format)  # typed as 2.0
    for key in ("format", "turn"):
        if not getattr(header, key):
            raise BadData("expected 1 or more, found 0", key)
    return header


def check_whole(table: dict[str, Any]) -> None:
    _refuse_misspelt(table := schema.with_normal_keys(table), END)
    require(END in table, f"the save is cut off: its last line, [{END}], is missing")


def _refuse_misspelt(table: dict[str, Any], key: str) -> None:
    """Refuses a misspelling of a key that is needed before any migration has run."""
    if key not in table:
        schema.check_keys(get_close_matches(key, table.keys() - KEYS, n=1), [key])


def decode(table: dict[str, Any]) -> GameState:
    """Raises BadData."""
    return checked(decode_unchecked(table))


def checked(game: GameState) -> GameState:
    """Returns the game if its parts agree with each other. Raises BadData."""
    # The checks import most of the engine, which reading a save ahead should not wait for.
    from engine.newgame.game_checks import check_game

    check_game(game)
    return game


def decode_unchecked(table: dict[str, Any]) -> GameState:
    """Returns a game in which each value is good by itself. Raises BadData."""
    header = decode_header(table)
    check_whole(table)
    table = migrated(schema.with_normal_keys(table), header.format)
    schema.check_keys(table, KEYS)
    table = {key: value for key, value in table.items() if key not in Header.__struct_fields__}
    if table.pop(END) != {}:
        raise BadData(f"expected nothing under [{END}]; move those lines above it", END)
    require("rules" in table, "the key 'rules' is missing")
    with within("rules"):
        rules = whole_rules(table.pop("rules"))
    lists = {
        "systems": _places(table, "systems", MOST_SYSTEMS),
        "empires": _places(table, "empires", MOST_EMPIRES),
    }
    with within("designs"):
        designs = dict.fromkeys([*rules.designs, *schema.with_normal_keys(table.get("designs", {}))])
    body = schema.read(_Body, table, {**known_in(rules), **lists, "designs": designs})
    parts = {name: getattr(body, name) for name in _AS_THEY_ARE}
    return GameState(header.name, header.seed, header.turn, rules, Galaxy(body.systems, body.lanes), **parts)


def _places(table: dict[str, Any], key: str, most: int) -> range:
    items = table.get(key)
    if not isinstance(items, list) or not 1 <= len(items) <= most:
        raise BadData(f"expected a list of 1 to {most:,} {key}", key)
    return range(len(items))
