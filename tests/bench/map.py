"""A step from star to star on a fully charted map, from the key's action to the finished painting."""

import asyncio
import os
from itertools import cycle
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.bench.measuring import milliseconds, report
from tests.builders.playing import playing
from tests.builders.states import charted, generated

WALK = ("right", "right", "down", "left", "left", "up")
MEASURES = ("A step on the map", "A step while choosing a fleet's route", "A pan of a quarter of the map")


async def costs(systems):
    game = charted(generated(1, systems))
    async with playing(game, (120, 36)) as player:
        page, ways = player.page, cycle(WALK)
        page.select(0)  # the middle of the galaxy, where the window is full at either size
        step = milliseconds(lambda _: page.action_jump(next(ways)))
        page.action_send("move")
        route = milliseconds(lambda _: page.action_jump(next(ways)))
        page.action_cancel()
        return step, route, milliseconds(lambda _: page.action_pan(next(ways)))


def run():
    with TemporaryDirectory() as home, patch.dict(os.environ, FARLANES_HOME=home):
        few, many = asyncio.run(costs(100)), asyncio.run(costs(1000))
    for measure, small, large in zip(MEASURES, few, many, strict=True):
        report(f"{measure}, with 1,000 systems known", f"{large:.1f} ms", "16 ms")
        report("  against 100 systems", f"{large / small:.2f}×", "about 1×")
