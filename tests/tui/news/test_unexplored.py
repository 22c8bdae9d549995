"""An edited save may name an unexplored system, in a detail of the news or of an order."""

import pytest

from engine.base.records import replace
from engine.campaign import Campaign
from engine.newgame.game_checks import check_game
from engine.rules.memory import Deed
from engine.state.colony import Rally
from engine.state.deals import DealStep, Dealt, Item, ItemKind, Terms
from engine.state.fleet_news import PressedOn
from engine.state.memory import Incident, Remembered, Ultimatum, Want, Warned
from engine.state.news import HeirLost
from tests.builders.met_rivals import changed, related
from tests.builders.playing import playing
from tui.voice.audience import voiced_stories

HOME, FAR = (empire.home for empire in related().empires[:2])
INCIDENT = Incident(1, Deed.GIFT, 10, 1, 20, FAR)
WARNING = Ultimatum(1, Want.CEDE, 100, 5, FAR, INCIDENT)


@pytest.mark.parametrize(
    "event",
    [
        Warned(1, WARNING),
        Remembered(1, INCIDENT),
        HeirLost(HOME, FAR),
        PressedOn(HOME, 1, (FAR,)),
        Dealt(1, DealStep.OFFERED, Terms((Item(ItemKind.COLONY, system=FAR),))),
    ],
    ids=lambda event: type(event).__name__,
)
def test_the_news_is_told_without_the_name(event):
    check_game(game := changed(related(), 0, news=(event,)))
    (story,) = voiced_stories(Campaign(game).view)
    assert story.text and game.galaxy.systems[FAR].name not in story.text


async def test_a_warning_that_waits_and_a_rally_point_can_be_read():
    game = related(ultimatums=(WARNING,))
    colony = replace(game.empires[0].colonies[0], rally=Rally(FAR), heir=FAR)
    async with playing(changed(game, 0, colonies=(colony,)), size=(120, 36)) as player:
        for page in "29":
            await player.press(page)
            assert "an unexp" in player.text  # a narrow panel cuts it short
