"""Writes the pictures and the animation in this folder: `./run screenshots`."""

import asyncio
from pathlib import Path

from PIL import Image

from screenshots.animation import film_of, open_battle
from screenshots.campaign import played, scenes
from screenshots.player import playing

FOLDER = Path(__file__).parent
# By scene and picture: the keys that lead there from the one before, and some text that shows they did.
VIEWS = {
    "middle": {
        "galaxy": ("1", "systems known"),
        "system": ("2", "Productivity"),
        "research": ("3 tab tab", "Pick"),
        "surface": ("5", "[Terrain]"),
        "assay": ("V", "[Assay]"),
        "empire": ("0", "[Overview]"),
        "deal": ("9 d tab + down down down enter L L L L w", "Their judgement"),
    },
    "shortage": {"economy": ("4", "short of"), "projects": ("3", "system queue")},
    "market_day": {"market-day": ("7 m", "Market day")},
    "dilemma": {"dilemma": ("D", "default")},
    "council": {"council": ("9 shift+tab", "[Council]")},
    "eve_of_battle": {"fleets": ("6", "Strength"), "diplomacy": ("9 down", "[Audience]")},
    "ended": {"replay": ("0 v r end", "next chart")},
}


def keep(player, name, text):
    player.find(text)
    picture = player.picture().quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    picture.save(FOLDER / f"{name}.png", optimize=True)


async def take(chosen):
    async with playing(None) as player:
        await player.press("n")
        keep(player, "new-game", "New campaign")
    for scene, views in VIEWS.items():
        async with playing(getattr(chosen, scene)) as player:
            for name, (keys, text) in views.items():
                await player.press(keys)
                keep(player, name, text)
    async with playing(chosen.eve_of_battle) as player:
        await player.end_turn()
        keep(player, "card", "The battle of")
        await open_battle(player)
        await player.press("right")
        keep(player, "battle", "Round")
    (await film_of(chosen)).save(FOLDER / "play.gif")


if __name__ == "__main__":
    asyncio.run(take(scenes(played())))
