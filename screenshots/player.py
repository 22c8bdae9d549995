"""Plays the real game with keys and the mouse, in a folder of its own."""

import os
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory

from saves import folder
from saves.open_campaign import OpenCampaign
from screenshots.picture import draw_screen
from tui.app import Farlanes
from tui.session import Session

SIZE = (120, 36)


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def press(self, keys):
        for key in keys.split():
            await self.pilot.press(key)
            await self.wait()

    async def end_turn(self):
        await self.press("n")
        if any("end the turn anyway" in line for line in self._lines):
            await self.press("y")

    async def wait(self):
        """Waits until all that is worked out in the background is on the screen, a turn included."""
        await self.pilot.pause()
        while self.app.workers:
            await self.pilot.pause(0.05)
        await self.pilot.pause()

    @property
    def _lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    def find(self, text):
        """Returns the column and the row at which this text first shows."""
        for row, line in enumerate(self._lines):
            if text in line:
                return line.index(text), row
        raise LookupError(f"{text!r} is not on the screen:\n" + "\n".join(self._lines))

    def picture(self):
        return draw_screen(self.app)


@asynccontextmanager
async def playing(game):
    """Opens a game on the Galaxy, or with no game the title screen."""
    with TemporaryDirectory() as home:
        os.environ.update(FARLANES_HOME=home, COLORTERM="truecolor", LC_ALL="C.UTF-8")
        os.environ.pop("NO_COLOR", None)
        session = game and Session(OpenCampaign(folder.create(game)))
        async with Farlanes(session).run_test(size=SIZE) as pilot:
            player = Player(pilot)
            await player.wait()
            yield player
        if session:
            session.open_campaign.close()
