"""Resuming, taking over and full disks, as the player meets them."""

import os
from contextlib import closing

import pytest

import saves
from engine.campaign import Campaign
from engine.orders.sliders import SetShare
from saves import backups, folder, housekeeping
from saves.open_campaign import OpenCampaign, read_campaign
from tests.builders.commands import farlanes
from tests.builders.playing import playing
from tests.builders.saved_games import no_space
from tests.builders.states import fresh, home
from tests.builders.terminal import Terminal
from tui.commands.report import report_text


def abandoned():
    """A game that has given an order, and still holds its campaign."""
    open_campaign = OpenCampaign(folder.create(fresh()))
    open_campaign.give(SetShare(0, "industry", 60))
    return closing(open_campaign)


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
        with closing(OpenCampaign(folder.path_for("Test"), take_over=True)) as second:
            await player.pilot.press("4", "right")
            await player.app._task
            assert read_campaign(second.path).game == fresh()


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
    moved = folder.load(tmp_path / "spare" / "Test.toml")
    assert (moved.turn, home(moved).shares["commerce"]) == (2, 27)
    assert folder.load(folder.path_for("Test")) == fresh()


def test_commands_see_the_journal_and_respect_the_lock():
    with abandoned() as first:
        assert farlanes("report", "Test").stdout.splitlines() == list(report_text(first.campaign))
        assert list(report_text(first.campaign)) != list(report_text(Campaign(fresh())))
        refused = farlanes("turn", "Test")
        assert refused.exit_code == 1 and "is open in process" in refused.stderr
    assert farlanes("turn", "Test").exit_code == 0
    assert (folder.load(first.path).turn, home(folder.load(first.path)).shares["industry"]) == (2, 60)


def test_an_internal_error_while_loading_names_its_log_and_shows_no_traceback(monkeypatch):
    folder.create(fresh())
    monkeypatch.setattr("saves.folder.decode", lambda table: 1 // 0)
    failed = farlanes("play", "Test")
    (log,) = folder.saves_folder().parent.glob("logs/*")
    assert failed.exit_code == 1 and str(log) in failed.stderr and "Traceback" not in failed.stderr
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.slow
def test_a_game_that_is_taken_over_says_why_it_stops():
    folder.create(fresh())
    with Terminal("play", "Test") as first:
        first.wait_for("Turn 1")
        first.type("4")
        first.wait_for("Commerce")
        OpenCampaign(folder.path_for("Test"), take_over=True).close()
        first.wait_for("Another login has taken this campaign over")


def test_a_report_says_that_it_leaves_out_orders_which_no_longer_fit():
    with abandoned() as first:
        assert farlanes("report", "Test").stderr == ""
        first.path.write_text(f"{first.path.read_text()}# edited\n")
    report = farlanes("report", "Test")
    assert report.exit_code == 0 and "not replayed, because the save has changed" in report.stderr
    assert report.stdout.splitlines() == list(report_text(Campaign(fresh())))
    with pytest.warns(UserWarning, match="not replayed"):
        saves.load("Test")


@pytest.mark.slow
@pytest.mark.parametrize("edited", [True, False])
@pytest.mark.parametrize(
    "shelve",
    [
        lambda path: housekeeping.rename(path, "Other"),
        lambda path: housekeeping.rename(path, "Test"),
        lambda path: housekeeping.copy(path, "Other"),
        lambda path: housekeeping.go_back(path, 1),
    ],
)
def test_orders_that_no_longer_fit_are_told_of_wherever_the_campaign_goes(shelve, edited):
    with abandoned() as first:
        if edited:
            first.path.write_text(first.path.read_text().replace("\nturn = 1\n", "\nturn = 2\n", 1))
    with closing(OpenCampaign(shelve(first.path))) as second:
        assert bool(second.misfit) == edited
        assert (home(second.campaign.game).shares["industry"] == 60) != edited


@pytest.mark.parametrize("command", ["play", "turn"])
def test_a_backup_is_never_played_where_it_lies(command, tmp_path):
    backup = backups.by_turn(folder.create(fresh()))[1]
    before = backup.read_bytes()
    refused = farlanes(command, backup)
    assert refused.exit_code == 1 and "this is a backup of" in refused.stderr
    assert backup.read_bytes() == before and list(backup.parent.iterdir()) == [backup]
    assert farlanes("report", backup).exit_code == farlanes("check", backup).exit_code == 0
    (tmp_path / "mine.d").mkdir()
    (copy := tmp_path / "mine.d" / backup.name).write_bytes(before)
    assert farlanes("turn", copy).exit_code == 0


@pytest.mark.parametrize("command", ["check", "report", "turn"])
@pytest.mark.parametrize(("kept", "fault"), [(0, "the file is empty"), (100, "line ")])
def test_every_command_offers_the_backup_of_a_damaged_save(command, kept, fault):
    path = folder.create(fresh())
    path.write_bytes(path.read_bytes()[:kept] + b"[" * bool(kept))
    refused = farlanes(command, "Test")
    assert (
        refused.exit_code == 1 and fault in refused.stderr and str(backups.by_turn(path)[1]) in refused.stderr
    )


@pytest.mark.parametrize("keys", [["n"], ["q"]])
async def test_the_player_is_told_that_a_save_copied_over_the_open_one_is_kept(keys):
    async with playing() as player:
        path = folder.path_for("Test")
        path.write_text(path.read_text().replace("\nturn = 1\n", "\nturn = 9\n", 1))
        await player.press(*keys)
        assert "Nothing was lost" in player.text and "copied" in player.text
    assert folder.load(folder.find("Test (turn 9, copied in)")).turn == 9
