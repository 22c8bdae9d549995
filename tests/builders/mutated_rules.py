"""Seeded rule files that change a few of the default rules to something extreme or wrong."""

import random
from decimal import Decimal
from functools import cache
from itertools import groupby

from engine.base import schema
from engine.rules.loading import default_rules

NUMBERS = [0, 0, 1, 1, 2, 100, 1000, 10_000, 10_000, 10**9, -1, -10_000, Decimal("0.01")]
WORDS = ["colony", "empire", "building", "census", "planet", "system", "care", ".", "o", "Z", "x" * 60]
STRAYS = [True, "", [], {}, [[]], {"a": 1}, Decimal("nan")]


def _places(table, path=()):
    for key, value in table.items():
        yield (*path, key), value
        if isinstance(value, dict):
            yield from _places(value, (*path, key))


@cache
def _defaults():
    places = _places(schema.write(default_rules(), whole=True))
    return [(path, value) for path, value in places if path[-1] not in ("about", "hue", "short")]


@cache
def _sections():
    return [list(places) for _, places in groupby(_defaults(), key=lambda place: place[0][0])]


def _mutation(dice):
    # Each section is as likely as another, or the dilemmas' thousands of keys would crowd out the rest.
    path, value = dice.choice(dice.choice(_sections()))
    if dice.random() < 0.05:
        return path, dice.choice(STRAYS)
    names = [place[1] for place, _ in _defaults() if len(place) == 2]
    match value:
        case bool():
            return path, not value
        case str():
            return path, dice.choice(WORDS if dice.random() < 0.7 else names)
        case list():
            return path, dice.choice([[], value * 2, [*value, dice.choice(names)]])
        case dict() if "name" in value:
            return (*path[:-1], "added"), value
        case dict():
            return (*path, dice.choice(list(default_rules().resources))), dice.choice(NUMBERS)
    return path, dice.choice(NUMBERS)


def mutated(seed):
    dice, changes = random.Random(seed), {}
    for _ in range(dice.randint(1, 3)):
        (*tables, key), value = _mutation(dice)
        table = changes
        for name in tables:
            inner = table.get(name)
            table[name] = table = dict(inner) if isinstance(inner, dict) else {}
        table[key] = value
    return changes
