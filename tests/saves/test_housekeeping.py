import shutil
from contextlib import closing

import pytest

from engine.base.records import replace
from engine.turn.phases import end_turn
from saves import backups, folder, housekeeping
from saves.backups import Damaged
from saves.files import FileProblem, annex
from saves.lock import InUse, held
from saves.open_campaign import OpenCampaign, read_campaign
from tests.builders.saved_games import cut_off, names, played
from tests.builders.states import fresh


def test_the_last_ten_turns_are_kept_with_every_tenth_and_the_first(tmp_path):
    for turn in range(1, 36):
        backups.keep(tmp_path / "a.toml", turn, str(turn).encode())
    kept = backups.by_turn(tmp_path / "a.toml")
    assert list(kept) == [*range(35, 25, -1), 20, 10, 1]
    assert kept[20].read_text() == "20"


def test_going_back_leaves_the_present_and_its_turns_as_another_campaign():
    path = played()
    present, second = read_campaign(path).game, folder.load(backups.by_turn(path)[2])
    branch = housekeeping.go_back(path, 2)
    assert names() == ["Test", "Test (turn 4)"]
    assert read_campaign(path).game == second and list(backups.by_turn(path)) == [2, 1]
    assert read_campaign(branch).game == replace(present, name="Test (turn 4)")
    assert list(backups.by_turn(branch)) == [4, 3, 2, 1]


def test_going_back_to_the_opening_of_this_turn_does_not_replay_its_orders():
    path = played()
    opening = folder.load(path)
    assert read_campaign(path).game != opening
    housekeeping.go_back(path, 4)
    assert read_campaign(path).game == opening


def test_a_damaged_backup_changes_nothing():
    path = played()
    present = read_campaign(path).game
    cut_off(backups.by_turn(path)[2])
    with pytest.raises(FileProblem, match="turn-0002"):
        housekeeping.go_back(path, 2)
    assert read_campaign(path).game == present and names() == ["Test"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["../../up", "TEST", "Test", '.a\\1 "b" [c] %2F', "星" * 60])
def test_renaming_carries_the_orders_and_turns_and_stays_in_the_folder(name):
    path = played()
    present, opening = read_campaign(path).game, folder.load(path)
    new = housekeeping.rename(path, name)
    assert set(folder.saves_folder().iterdir()) == {new, annex(new)}
    assert read_campaign(new).game == replace(present, name=name)
    assert folder.load(backups.by_turn(new)[4]) == replace(opening, name=name)
    assert list(backups.by_turn(new)) == [4, 3, 2, 1]


def test_a_copy_outlives_its_original():
    path = played()
    present = read_campaign(path).game
    twin = housekeeping.copy(path, "Twin")
    assert names() == ["Test", "Twin"] and read_campaign(path).game == present
    housekeeping.delete(path)
    assert set(folder.saves_folder().iterdir()) == {twin, annex(twin)}
    assert read_campaign(twin).game == replace(present, name="Twin")


@pytest.mark.parametrize("change", [housekeeping.copy, housekeeping.rename])
def test_a_name_that_is_taken_is_refused(change):
    path, _ = played(1), played(1, "Other")
    with pytest.raises(FileProblem, match="already"):
        change(path, "other")
    assert sorted(names()) == ["Other", "Test"]


@pytest.mark.parametrize(
    ("change", "arguments"),
    [
        (housekeeping.copy, ["B"]),
        (housekeeping.rename, ["B"]),
        (housekeeping.delete, []),
        (housekeeping.go_back, [1]),
    ],
)
def test_a_campaign_in_use_is_left_alone(change, arguments):
    path = played(2)
    with held(path), pytest.raises(InUse):
        change(path, *arguments)
    assert names() == ["Test"] and folder.load(path).turn == 2


def test_creating_loses_a_race_without_overwriting(monkeypatch):
    path = played(2)
    monkeypatch.setattr(folder, "campaigns", list)  # it looked before the other had written
    with pytest.raises(FileProblem, match="already"):
        folder.create(fresh())
    assert folder.load(path).turn == 2 and list(backups.by_turn(path)) == [2, 1]


def test_a_new_campaign_inherits_nothing_from_one_deleted_by_hand():
    played(1).unlink()
    assert read_campaign(folder.create(fresh())).game == fresh()


def test_turns_after_a_save_put_back_by_hand_are_no_longer_offered():
    path = played()
    shutil.copy(backups.by_turn(path)[1], path)
    with closing(OpenCampaign(path)) as open_campaign:
        open_campaign.open_turn(end_turn(open_campaign.campaign.game)).result()
    assert list(backups.by_turn(path)) == [2, 1]


def test_a_damaged_save_names_its_newest_good_backup():
    path = played()
    for file in (path, backups.by_turn(path)[4]):
        cut_off(file)
    for read in (folder.load, read_campaign, OpenCampaign):
        with pytest.raises(Damaged) as raised:
            read(path)
        assert str(backups.by_turn(path)[3]) in str(raised.value)


def test_restoring_keeps_the_damaged_file_and_brings_back_the_orders_of_the_turn():
    path = played()
    present, damaged = read_campaign(path).game, cut_off(path)
    assert housekeeping.go_back(path, 4).read_bytes() == damaged
    assert read_campaign(path).game == present


def test_a_newer_format_is_not_taken_for_damage():
    path = played(2)
    path.write_bytes(newer := path.read_bytes().replace(b"format = 2", b"format = 99", 1))
    with pytest.raises(FileProblem, match="format 99") as raised:
        housekeeping.go_back(path, 1)
    assert not isinstance(raised.value, Damaged)
    assert path.read_bytes() == newer and folder.campaigns()[0].is_newer


def test_listing_finds_a_cut_without_reading_sound_saves_through(monkeypatch):
    sound, cut, edited = (played(1, name) for name in ("Sound", "Cut", "Edited"))
    cut_off(cut)
    edited.write_bytes(edited.read_bytes() + b"# mine\n")
    read, read_table = [], folder.read_table
    monkeypatch.setattr(folder, "read_table", lambda path: read.append(path) or read_table(path))
    assert [saved.name for saved in folder.campaigns() if saved.fault] == ["Cut"]
    assert sound not in read
