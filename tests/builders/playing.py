"""Plays the real app through Pilot, by what is on the screen."""

import asyncio
from contextlib import asynccontextmanager
from unittest.mock import patch

from rich.cells import cell_len

from saves import folder
from saves.open_campaign import OpenCampaign
from tests.builders.saved_games import parse_save
from tests.builders.states import fresh
from tui.app import Farlanes
from tui.dialogs.dilemma import DilemmaDialog
from tui.session import Session


class Player:
    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app
        self.reads_cards = False  # if not, it closes each card that comes up
        self.reads_dilemmas = False  # if not, it puts each off

    @property
    def _game_screen(self):
        return next(screen for screen in self.app.screen_stack if hasattr(screen, "session"))

    @property
    def page(self):
        return self._game_screen.page

    @property
    def campaign(self):
        return self._game_screen.session.campaign

    @property
    def empire(self):
        return self.campaign.view.empire

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    def find(self, text):
        """The column and row at which this text first shows."""
        for y, line in enumerate(self.lines):
            if text in line:
                return cell_len(line[: line.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.wait_for_turns()
        await self.pilot.pause()

    async def wait_for_turns(self):
        """Until no turn is being ended, and no key waits for one; or the game has quit."""
        games = [screen for screen in self.app.screen_stack if hasattr(screen, "session")]
        async with asyncio.timeout(60):
            while any(game.session.ending or game.typeahead.is_replaying for game in games):
                if self.app.return_code is not None:
                    break
                await self.pilot.pause(0.01)
        for game in games:
            game.session.open_campaign.wait()
            if game.cards.is_showing and game.is_active and not self.reads_cards:
                await self.pilot.press("escape")
        if isinstance(self.app.screen, DilemmaDialog) and not self.reads_dilemmas:
            await self.pilot.press("escape")

    async def wait_for_threads(self):
        """Until all that is worked out in the background is on the screen."""
        await self.pilot.pause()
        while self.app.workers:
            await self.app.workers.wait_for_complete()
            await self.pilot.pause()
        await self.pilot.pause()

    async def wait_for(self, text):
        """For what a thread will show."""
        for _ in range(500):
            if text in self.text:
                break
            await self.pilot.pause(0.02)
        self.find(text)

    async def click(self, where, times=1):
        """`where` is some text, or a column and row."""
        await self.pilot.click(offset=self.find(where) if isinstance(where, str) else where, times=times)
        await self.pilot.pause()
        await self.wait_for_turns()
        await self.pilot.pause()

    async def drag(self, start, *through, release=True):
        await self.pilot.mouse_down(offset=start)
        for point in through:
            await self.pilot.hover(offset=point)
        if release:
            await self.pilot.mouse_up(offset=through[-1])
        await self.pilot.pause()


@asynccontextmanager
async def playing(game=None, size=(80, 24), title=False, loaded=False):
    """Opens `game` (by default a new one, of seed 1), or the title screen."""
    session = None
    if not title:
        game = game or fresh()
        folder.save(game, path := folder.path_for(game.name))
        with patch.object(folder, "parse", parse_save):
            session = Session(OpenCampaign(path), loaded)
    async with Farlanes(session).run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)


def row_with(player, text):
    return player.lines[player.find(text)[1]]


async def end_turn(player):
    await player.press("n")
    if "End turn" in player.text:
        await player.press("enter")
