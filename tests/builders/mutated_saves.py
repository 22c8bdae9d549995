"""Seeded edits to a save from the middle of a war, and what a save that loads must then be able to do."""

import json
import random
from collections import defaultdict
from copy import copy
from decimal import Decimal
from functools import cache

from engine.ai.whole_turn import play_turn
from engine.base import schema
from engine.base.records import replace
from engine.campaign import Campaign
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from saves.codec import decode, encode
from saves.files import parse
from saves.player_files import scenario_game
from tests.builders.mutated_rules import STRAYS
from tui.commands.report import report_json, report_text

NUMBERS = [0, 0, 1, 2, 3, 7, 100, 1000, 10_000, 10_000, 10**9, 10**9, -1, -10_000, Decimal("0.01")]
GONE = object()


@cache
def mid_game():
    """Rivals, a war, kitchens, researched designs and queues, with the player's part left to governors."""
    game = scenario_game("late_start", "Test", 1)
    for _ in range(3):
        game = play_turn(game, "standard")
    player = game.empires[0]
    colonies = tuple(replace(colony, governed=COLONY_LAYERS) for colony in player.colonies)
    return game.with_empire(replace(player, colonies=colonies, governed=EMPIRE_LAYERS))


@cache
def mid_table():
    return parse(encode(mid_game()))


def _places(holder, path=()):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield (*path, key), value
        if isinstance(value, dict | list):
            yield from _places(value, (*path, key))


@cache
def _fields():
    """Places by field, so that a rare field is drawn as often as a common one. Defaults count too."""
    game, fields = mid_game(), defaultdict(list)
    whole = mid_table() | {
        key: [schema.write(record, whole=True) for record in getattr(game, key)]
        for key in ("empires", "relations")
    }
    for path, value in _places(whole):
        fields[tuple(step for step in path if isinstance(step, str))[-2:]].append((path, value))
    return list(fields.values())


def _edit(dice):
    places = dice.choice(_fields())
    path, value = dice.choice(places)
    roll = dice.random()
    if roll < 0.15:
        return path, GONE if roll < 0.12 else dice.choice(STRAYS)
    match value:
        case bool():
            return path, not value
        case int() | Decimal():
            return path, dice.choice(NUMBERS)
        case list() if roll < 0.6:
            return path, dice.choice([[], value * 2, value[::-1], value[1:]])
        case str() if roll < 0.4:
            return path, dice.choice(["", value[::-1], value[:-1], f"{value} {value}", "x" * 60])
    return path, dice.choice(places)[1]


def with_value(holder, path, value):
    holder, (step, *rest) = copy(holder), path
    if rest:
        inner = holder.get(step, {}) if isinstance(holder, dict) else holder[step]
        holder[step] = with_value(inner, rest, value)
    elif value is GONE:
        del holder[step]
    else:
        holder[step] = value
    return holder


def mutated_save(table, seed):
    """The table with one edit, and that edit."""
    dice = random.Random(seed)
    while True:
        path, value = _edit(dice)
        try:
            if (edited := with_value(table, path, value)) != table:
                return edited, (path, value)
        except (LookupError, TypeError):
            continue  # an earlier edit took the place away


def plays_on(game):
    """It reports, plays a turn with every planner, and loads what it then saves."""
    after = play_turn(game)
    for campaign in Campaign(game), Campaign(after):
        assert f"Turn {campaign.game.turn}" in "\n".join(report_text(campaign))
        assert json.loads(json.dumps(report_json(campaign)))["turn"] == campaign.game.turn
    saved = encode(after)
    assert encode(decode(parse(saved))) == saved
