"""The turn is played ahead while the player rests, and comes out as it would have anyway."""

import asyncio
import threading

import pytest

from engine.ai.whole_turn import play_turn
from engine.orders.governors import SetBudget
from saves import folder
from tests.builders.playing import end_turn, playing
from tui.screens import thinking_ahead, turns


class Thinker:
    """Stands in for `play_turn`, and notes how each call ends. None goes on until `gate` is set."""

    def __init__(self):
        self.begun, self.ended, self.gate, self.fails = [], [], threading.Event(), False

    def __call__(self, game, between):
        self.begun.append(game)
        self.gate.wait(20)
        outcome = "given up"
        try:
            if self.fails:
                raise ZeroDivisionError
            after, outcome = play_turn(game, between=between), "played"
            return after
        finally:
            self.ended.append(outcome)


@pytest.fixture
def thinker(monkeypatch, no_thinking_ahead):
    monkeypatch.setattr(thinking_ahead, "REST", 0)
    monkeypatch.setattr(thinking_ahead, "play_turn", thinker := Thinker())
    yield thinker
    thinker.gate.set()


async def until(holds):
    async with asyncio.timeout(20):
        while not holds():
            await asyncio.sleep(0.01)


async def test_a_turn_played_ahead_is_neither_shown_nor_saved_until_the_player_ends_it(thinker, monkeypatch):
    monkeypatch.delattr(turns, "play_turn")
    thinker.gate.set()
    async with playing() as player:
        before = player.campaign.game
        await until(lambda: thinker.ended)
        assert player.campaign.game == before == folder.load(folder.path_for("Test"))
        await end_turn(player)
        assert thinker.begun.count(before) == 1
        assert player.campaign.game == play_turn(before) == folder.load(folder.path_for("Test"))


async def test_an_order_or_an_undo_gives_up_the_turn_that_was_under_way(thinker):
    async with playing() as player:
        await until(lambda: thinker.begun)
        player.page.give(SetBudget(10))
        await until(lambda: len(thinker.begun) == 2)
        player.page.give(SetBudget(20))
        await until(lambda: len(thinker.begun) == 3)
        await player.press("u")
        await until(lambda: len(thinker.begun) == 4)
        ordered = player.campaign.game
        thinker.gate.set()
        await until(lambda: len(thinker.ended) == 4)
        assert thinker.ended.count("given up") >= 2
        await end_turn(player)
        assert player.campaign.game == play_turn(ordered) != play_turn(thinker.begun[2])


async def test_an_order_given_just_before_the_turn_ends_is_in_it(thinker, monkeypatch):
    thinker.gate.set()
    async with playing() as player:
        await until(lambda: thinker.ended)
        monkeypatch.setattr(thinking_ahead, "REST", 3600)
        player.page.give(SetBudget(10))
        ordered = player.campaign.game
        await end_turn(player)
        assert player.campaign.game == play_turn(ordered) != play_turn(thinker.begun[0])


async def test_a_crash_in_a_turn_that_was_never_ended_does_no_harm(thinker):
    thinker.fails = True
    thinker.gate.set()
    async with playing() as player:
        await until(lambda: thinker.ended)
        thinker.fails = False
        player.page.give(SetBudget(10))
        await end_turn(player)
        assert player.campaign.game.turn == 2


async def test_leaving_the_campaign_gives_up_its_turn(thinker):
    async with playing():
        await until(lambda: thinker.begun)
    thinker.gate.set()
    await until(lambda: thinker.ended)
    assert thinker.ended == ["given up"]
