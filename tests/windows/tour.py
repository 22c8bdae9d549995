"""Visits every screen with no terminal, plays a turn, and prints what each showed as JSON."""

import asyncio
import json
import os
import secrets
from datetime import datetime
from pathlib import Path

from saves import folder
from tests.builders.playing import end_turn, playing
from tests.builders.screen_ways import DIALOGS, EVERY_PAGE, FRONT

SAMPLES = Path(__file__).parents[1] / "saves/formats/1"
PLAYED = datetime(2026, 1, 2, 3, 4).timestamp()
TABS = {
    f"{title}, tab {number}": f"{EVERY_PAGE[title]} t"
    for title, tabs in {"Economy": 3, "Kitchen": 4, "Empire": 4}.items()
    for number in range(2, tabs + 1)
}
TOURS = {
    None: FRONT | {"Hall of fame": "escape h"},
    "guided": {"Guide": "", "Contents": "I"},
    "war": EVERY_PAGE | TABS | DIALOGS | {"Adviser": "escape !", "Menu": "escape M"},
    "fallen": {"Ending": "0 v", "Replay": "r"},
}


async def screens():
    seen = {}
    for sample, way in TOURS.items():
        game = folder.load(SAMPLES / f"{sample or 'early'}.toml")
        if not sample:
            os.utime(folder.create(game), (PLAYED, PLAYED))
        async with playing(game, title=not sample) as player:
            for name, keys in way.items():
                await player.press(*keys.split())
                await player.wait_for_threads()
                seen[name] = player.lines
            if sample == "war":
                await player.press("escape", "1")
                await end_turn(player)
                assert player.campaign.game.turn == game.turn + 1, player.text
    return seen


if __name__ == "__main__":
    # Two screens show a path, and one a fresh seed. Pictures depend on the colours.
    os.chdir(os.environ["FARLANES_HOME"])
    os.environ.update(FARLANES_HOME="home", COLORTERM="truecolor")
    secrets.randbelow = lambda _: 7
    print(json.dumps(asyncio.run(screens())))
