"""What surveyed planets cost a save."""

from decimal import Decimal

import tomli
from msgspec.structs import replace

from engine.food.generate import survey_life
from saves.codec import decode, encode
from tests.bench.measuring import milliseconds, report
from tests.builders.biotas import surveyed
from tests.builders.states import PLAINS, generated


def load_time(data):
    return milliseconds(lambda _: decode(tomli.loads(data.decode(), parse_float=Decimal)), 5)


def run():
    game = generated(systems=200)
    bare, full = encode(game), encode(replace(game, biotas=tuple(biota for _, biota in surveyed(200))))
    report("200 surveyed planets add to a save", f"{(len(full) - len(bare)) / 1e6:.2f} MB", "under 1.5 MB")
    report("  and to the time to load it", f"{load_time(full) - load_time(bare):.0f} ms", "under a second")
    jungle = milliseconds(lambda n: survey_life(game.rules, 1, n, 0, "jungle", PLAINS))
    report("Surveying a jungle", f"{jungle:.1f} ms", "a few ms")
