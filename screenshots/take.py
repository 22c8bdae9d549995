"""Writes the pictures in this folder: `./run screenshots`."""

import asyncio
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from saves import folder
from screenshots.campaign import on_its_last_turn, played
from screenshots.picture import draw_screen
from tui.app import Farlanes
from tui.screens.pages import PAGES

FOLDER, SIZE = Path(__file__).parent, (120, 36)
# Each carries on from the one before.
VIEWS = {
    "assay": "5 O",
    "all-queues": "3 tab",
    "research": "tab",
    "news": "0 tab",
    "chronicle": "tab tab",
    "attention": "A",
    "worth": "escape 1 v",
    "galaxy-far": "v z",
}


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


async def take_ending():
    """Draws a card, the end screen, the replay and the hall of fame of a short campaign."""
    folder.create(on_its_last_turn())
    async with Farlanes().run_test(size=SIZE) as pilot:
        await pilot.press("c")
        await pilot.pause(1)
        screen = pilot.app.screen
        screen.cards.note(screen.session.campaign.view)
        screen.cards.show()
        for name, keys in {"card": "", "ending": "escape escape n", "replay": "r end"}.items():
            await pilot.press(*keys.split())
            await pilot.pause(2)
            draw_screen(pilot.app, FOLDER / f"{name}.png")
    async with Farlanes().run_test(size=SIZE) as pilot:
        await pilot.press("h")
        await pilot.pause(0.3)
        draw_screen(pilot.app, FOLDER / "hall-of-fame.png")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(FARLANES_HOME=home, COLORTERM="truecolor")
        asyncio.run(take())
        asyncio.run(take_ending())
