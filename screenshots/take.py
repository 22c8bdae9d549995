"""Writes the pictures in this folder: `./run screenshots`."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from saves import folder
from screenshots.campaign import played
from screenshots.picture import draw_screen
from tui.app import Farlanes
from tui.screens.pages import PAGES

FOLDER, SIZE = Path(__file__).parent, (120, 36)
# Each carries on from the one before.
VIEWS = {"assay": "5 O", "worth": "1 v", "galaxy-far": "v z"}


async def take():
    folder.create(played())
    async with Farlanes().run_test(size=SIZE) as pilot:
        await pilot.pause()
        draw_screen(pilot.app, FOLDER / "title.png")
        await pilot.press("n")
        await pilot.pause(1)
        draw_screen(pilot.app, FOLDER / "new-game.png")
        await pilot.press("escape", "c")
        for key, title in PAGES.items():
            await pilot.press(key)
            await pilot.pause(0.3)
            draw_screen(pilot.app, FOLDER / f"{title.lower()}.png")
        for name, keys in VIEWS.items():
            await pilot.press(*keys.split())
            await pilot.pause(0.3)
            draw_screen(pilot.app, FOLDER / f"{name}.png")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(FARLANES_HOME=home, COLORTERM="truecolor")
        asyncio.run(take())
