"""Resuming, taking over and full disks, as the player meets them."""

import os
from contextlib import closing

from engine.campaign import Campaign
from engine.orders.labour import SetShare
from saves import store
from saves.keeper import Keeper, peek
from tests.engine.states import fresh, home
from tests.saves.test_journal import no_space
from tests.tui.commands import farlanes
from tests.tui.playing import playing
from tests.tui.terminal import Terminal
from tui.commands.report import report_text


def abandoned():
    """A game that has given an order, and still holds its campaign."""
    keeper = Keeper(store.create(fresh()))
    keeper.give(SetShare(0, "industry", 60))
    return closing(keeper)


async def test_a_second_login_is_offered_the_campaign_and_finds_every_order_in_place():
    with abandoned() as first:
        async with playing(title=True) as player:
            await player.press("c")
            assert "The campaign is in use" in player.text and not first.is_lost
            await player.click("take it over")
            assert first.is_lost and "Resumed" in player.text
            assert home(player.campaign.game).shares["industry"] == 60
            await player.press("u")
            assert player.campaign.game == fresh()


async def test_a_game_that_was_taken_over_stops_at_its_next_order():
    async with playing() as player:
        with closing(Keeper(store.path_for("Test"), take_over=True)) as second:
            await player.pilot.press("4", "right")
            await player.app._task
            assert peek(second.path).game == fresh()


async def test_the_player_is_told_of_orders_that_were_set_aside():
    with abandoned() as first:
        first.path.write_text(f"{first.path.read_text()}# edited\n")
    async with playing(title=True) as player:
        await player.press("c")
        assert "Some orders were set aside" in player.text


async def test_a_full_disk_offers_another_place_and_play_goes_on_there(monkeypatch, tmp_path):
    async with playing() as player:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", no_space)
            await player.press("4", "right")
            assert "could not be saved" in player.text and "No space" in player.text
            await player.press("p", "right")
            assert "Not saved" in player.lines[-1]
            await player.press("n", "q")
        await player.click("Save in another place")
        player.app.screen.query_one("Input").value = str(tmp_path / "spare")
        await player.pilot.press("enter")
        await player.app._task
    moved = store.load(tmp_path / "spare" / "Test.toml")
    assert (moved.turn, home(moved).shares["commerce"]) == (2, 27)
    assert store.load(store.path_for("Test")) == fresh()


def test_commands_see_the_journal_and_respect_the_lock():
    with abandoned() as first:
        assert farlanes("report", "Test").stdout.splitlines() == list(report_text(first.campaign))
        assert list(report_text(first.campaign)) != list(report_text(Campaign(fresh())))
        refused = farlanes("turn", "Test")
        assert refused.exit_code == 1 and "is open in process" in refused.stderr
    assert farlanes("turn", "Test").exit_code == 0
    assert (store.load(first.path).turn, home(store.load(first.path)).shares["industry"]) == (2, 60)


def test_an_internal_error_while_loading_names_its_log_and_shows_no_traceback(monkeypatch):
    store.create(fresh())
    monkeypatch.setattr("saves.store.decode", lambda table: 1 // 0)
    failed = farlanes("play", "Test")
    (log,) = store.saves_folder().parent.glob("logs/*")
    assert failed.exit_code == 1 and str(log) in failed.stderr and "Traceback" not in failed.stderr
    assert "ZeroDivisionError" in log.read_text()


def test_a_game_that_is_taken_over_says_why_it_stops():
    store.create(fresh())
    with Terminal("play", "Test") as first:
        first.wait_for("Turn 1")
        first.type("4")
        first.wait_for("Commerce")
        Keeper(store.path_for("Test"), take_over=True).close()
        first.wait_for("Another login has taken this campaign over")
