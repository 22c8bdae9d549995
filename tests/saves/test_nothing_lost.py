"""Whatever a player does to the files by hand, and wherever they lie, the game loses none of them."""

import errno
import os
import shutil
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from threading import Barrier, BrokenBarrierError

import pytest

import saves
from engine.base.records import replace
from engine.orders.governors import SetBudget
from engine.turn.phases import end_turn
from saves import backups, folder, housekeeping, journal, lock
from saves.codec import encode
from saves.files import FileProblem, annex
from saves.lock import Hold, InUse, held
from saves.open_campaign import OpenCampaign, read_campaign
from saves.settings import Settings, save_settings, settings_path
from tests.builders.commands import farlanes
from tests.builders.saved_games import cut_off, names, no_space, played
from tests.builders.states import empire, fresh


def play_on(open_campaign):
    open_campaign.open_turn(end_turn(open_campaign.campaign.game)).result()


def contents(folder):
    return {file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """A folder that no rename can enter or leave, like one on another filesystem."""
    (far := tmp_path / "far").mkdir()

    def within_one_filesystem(move):
        def moving(*ends):
            if len({Path(end).parent.resolve().is_relative_to(far) for end in ends}) > 1:
                raise OSError(errno.EXDEV, os.strerror(errno.EXDEV))
            move(*ends)

        return moving

    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, within_one_filesystem(getattr(os, name)))
    return far


@pytest.mark.parametrize("go_on", [play_on, OpenCampaign.save])
def test_a_save_copied_over_an_open_one_becomes_a_campaign_of_its_own(go_on):
    newer = replace(fresh(), turn=9)
    with closing(OpenCampaign(path := folder.create(fresh()))) as open_campaign:
        path.write_bytes(encode(newer))
        go_on(open_campaign)
        other = folder.find("Test (turn 9, copied in)")
        assert folder.load(other) == replace(newer, name="Test (turn 9, copied in)")
        assert folder.load(path) == open_campaign.campaign.game
        [notice] = open_campaign.take_notices()
        assert "Both are kept" in notice and str(other) in notice
        play_on(open_campaign)
        assert not open_campaign.take_notices() and len(names()) == 2


@pytest.mark.parametrize("data", [b"half a sa", b'format = 99\nname = "Test"\nseed = 1\nturn = 9\n'])
def test_a_file_that_cannot_be_read_is_kept_too_when_copied_over_an_open_save(home, data):
    with closing(OpenCampaign(path := folder.create(fresh()))) as open_campaign:
        path.write_bytes(data)
        play_on(open_campaign)
    assert data in contents(home)


def test_a_script_is_warned_of_a_save_copied_over_the_one_that_it_edits():
    path = folder.create(fresh())
    with pytest.warns(UserWarning, match="Both are kept"), saves.edit(path) as game:
        path.write_bytes(encode(replace(fresh(), turn=9)))
        game.end_turn()
    assert sorted(saved.header.turn for saved in folder.campaigns()) == [2, 9]


@pytest.mark.parametrize("turns", [1, 14])
def test_playing_on_from_a_backup_keeps_every_later_turn_and_says_so(home, turns):
    path = played(6)
    journal.file_of(path).unlink()
    later = {backups.by_turn(path)[turn].read_bytes() for turn in (4, 5, 6)}
    shutil.copy(backups.by_turn(path)[3], path)
    result = farlanes("turn", "Test", "--auto", "--turns", str(turns))
    assert later <= contents(home) and "turns 4 to 6" in result.stderr


def test_a_backup_never_overwrites_a_different_one(tmp_path):
    for data in (b"old", b"new", b"new"):
        backups.keep(tmp_path / "a.toml", 4, data)
    assert [file.read_bytes() for file in sorted(annex(tmp_path / "a.toml").iterdir())] == [b"old", b"new"]


def test_a_campaign_that_begins_late_keeps_its_first_turn():
    path = folder.create(replace(fresh(), turn=61))
    farlanes("turn", "Test", "--turns", "12")
    assert list(backups.by_turn(path)) == [*range(73, 63, -1), 61]


@pytest.mark.parametrize("new", ["home/saves/Other.toml", "Other.toml"])
def test_orders_and_turns_follow_a_save_that_is_renamed_after_a_kill(tmp_path, new):
    path = played(3)
    present = read_campaign(path).game
    moved = path.rename(tmp_path / new)
    assert read_campaign(moved).game == present
    with closing(OpenCampaign(moved)) as open_campaign:
        assert open_campaign.campaign.game == present and str(path) in open_campaign.take_notices()[0]
    assert list(backups.by_turn(moved)) == [3, 2, 1] and not annex(path).exists()


def test_earlier_turns_follow_a_renamed_save_with_no_orders():
    journal.file_of(path := played(3)).unlink()
    OpenCampaign(moved := path.rename(path.with_stem("Other"))).close()
    assert list(backups.by_turn(moved)) == [3, 2, 1]


def test_orders_follow_a_renamed_save_past_a_new_campaign_at_its_old_path(tmp_path):
    present = read_campaign(path := played(2)).game
    moved = path.rename(tmp_path / "Other.toml")
    housekeeping.delete(folder.create(fresh(2)))
    assert read_campaign(housekeeping.copy(moved, "Twin")).game == replace(present, name="Twin")


def test_a_save_renamed_over_another_brings_its_orders_and_spares_the_turns_of_the_other(home):
    path, other = played(2), played(3, "Other")
    present, turns = read_campaign(path).game, {file.read_bytes() for file in backups.by_turn(other).values()}
    with closing(OpenCampaign(path.rename(other))) as open_campaign:
        assert open_campaign.campaign.game == present
    assert turns <= contents(home)


def test_a_save_takes_nothing_that_another_campaign_left():
    played(3, "Gone").unlink()
    (path := folder.saves_folder() / "Test.toml").write_bytes(encode(fresh()))
    with closing(OpenCampaign(path)) as open_campaign:
        assert open_campaign.campaign.game == fresh() and not backups.by_turn(path)


@pytest.mark.parametrize("change", [housekeeping.copy, housekeeping.rename])
def test_a_new_name_overwrites_nothing_that_a_deleted_save_left(home, change):
    path, gone = played(2), played(3, "Gone")
    journal.set_aside(path)
    journal.file_of(gone).write_bytes(b"its orders\n")
    gone.unlink()
    change(path, "Gone")
    assert b"its orders\n" in contents(home)


def test_renaming_a_link_renames_the_save_that_it_leads_to(elsewhere):
    path = played(2)
    present = read_campaign(path).game
    for part in (annex(path), path):
        shutil.move(part, elsewhere)
    path.symlink_to(target := elsewhere / path.name)
    new = housekeeping.rename(path, "Other")
    assert list(folder.saves_folder().iterdir()) == [new] and new.readlink() == target
    assert read_campaign(target).game == replace(present, name="Other") and list(backups.by_turn(new)) == [
        2,
        1,
    ]


def test_an_annex_on_another_filesystem_is_saved_to_renamed_and_deleted(elsewhere):
    path = played(2)
    annex(path).symlink_to(far := Path(shutil.move(annex(path), elsewhere)))
    with closing(OpenCampaign(path)) as open_campaign:
        play_on(open_campaign)
    with pytest.raises(FileProblem, match="backup of"):
        OpenCampaign(backups.by_turn(path)[2])
    new = housekeeping.rename(path, "Other")
    assert annex(new).readlink() == far and list(backups.by_turn(new)) == [3, 2, 1]
    housekeeping.delete(new)
    assert not list(folder.saves_folder().iterdir()) and not list(far.iterdir())


def test_a_file_of_the_players_own_outlives_renaming_and_deleting(home):
    (annex(path := played(1)) / "notes.txt").write_bytes(b"mine")
    housekeeping.delete(housekeeping.rename(path, "Other"))
    assert contents(home) == {b"mine"}


def test_moving_never_writes_through_a_link_that_is_there(tmp_path):
    (link := tmp_path / "link.toml").symlink_to(tmp_path / "nothing.toml")
    with (
        closing(OpenCampaign(folder.create(fresh()))) as open_campaign,
        pytest.raises(FileProblem, match="already"),
    ):
        open_campaign.move(link)


def test_a_private_save_stays_private_with_all_that_is_made_from_it(tmp_path):
    shutil.rmtree(annex(path := folder.create(fresh())))
    path.chmod(0o600)
    with closing(OpenCampaign(path)) as open_campaign:
        play_on(open_campaign)
        play_on(open_campaign)
        open_campaign.give(SetBudget(7))
        open_campaign.move(tmp_path / "Moved.toml")
    housekeeping.copy(path, "Twin")
    housekeeping.go_back(path := housekeeping.rename(path, "Other"), 2)
    cut_off(path)
    housekeeping.go_back(path, 2)
    files = [*tmp_path.rglob("*.toml"), *tmp_path.rglob("*.jsonl")]
    assert len(files) >= 12 and {mode(file) for file in files} == {0o600}


@pytest.mark.parametrize("text", ['theme = "dark"', "broken"])
def test_settings_stay_private_and_linked(home, tmp_path, text):
    (real := tmp_path / "dotfile.toml").write_text(text)
    real.chmod(0o600)
    home.mkdir()
    settings_path().symlink_to(real)
    aside = save_settings(Settings(theme="light"), lambda _: None)
    assert settings_path().is_symlink() and "light" in real.read_text() and mode(real) == 0o600
    assert (aside and aside.read_text()) == (text if text == "broken" else None)


def test_a_campaign_can_be_deleted_on_a_full_disk_unless_it_is_open(monkeypatch):
    path, busy = played(2), played(1, "Busy")
    with held(busy):
        monkeypatch.setattr(os, "fsync", no_space)
        housekeeping.delete(path)
        with pytest.raises(InUse):
            housekeeping.delete(busy)
    assert set(folder.saves_folder().iterdir()) == {busy, annex(busy)}


def test_orders_given_elsewhere_are_kept_by_a_game_that_opened_on_a_full_disk(monkeypatch):
    path = folder.create(fresh())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        first = OpenCampaign(path)
    with closing(OpenCampaign(path)) as second:
        second.give(SetBudget(40))
    theirs = journal.file_of(path).read_bytes()
    with closing(first):
        first.give(SetBudget(7))
    assert theirs in contents(annex(path)) and empire(read_campaign(path).game).budget == 7


def test_of_two_that_race_for_a_campaign_one_is_told_that_it_is_in_use(monkeypatch):
    path, both_looked, look = folder.create(fresh()), Barrier(2), lock._live_holder

    def look_and_linger(folder):
        found = look(folder)
        with suppress(BrokenBarrierError):
            both_looked.wait(0.3)
        return found

    monkeypatch.setattr(lock, "_live_holder", look_and_linger)
    with ThreadPoolExecutor(2) as pool:
        tries = [pool.submit(Hold, path) for _ in range(2)]
    assert {type(one.exception() or one.result()) for one in tries} == {Hold, InUse}


def test_no_campaign_is_made_at_the_path_of_one_that_is_still_open():
    with closing(OpenCampaign(path := folder.create(fresh()))):
        path.unlink()
        with pytest.raises(InUse):
            folder.create(fresh(2))
    assert not path.exists()
