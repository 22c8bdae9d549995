"""What keeps saves working on Windows, as far as it shows on any system. `./run windows` checks the rest."""

from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

import pytest

from engine.base.records import replace
from saves import backups, folder, housekeeping, system
from saves.files import FileProblem, annex
from saves.lock import is_held
from saves.open_campaign import OpenCampaign
from tests.builders.states import fresh


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("CON", "%43ON.toml"),
        ("nul.toml", "%6Eul.toml.toml"),
        ("Aux . Fleet", "%41ux . Fleet.toml"),
        ("COM1", "%43OM1.toml"),
        ("LPT²", "%4CPT².toml"),
        ("CONOUT$", "%43ONOUT$.toml"),
        ("Con Air", "Con Air.toml"),
        ("COM10", "COM10.toml"),
        ("Falcon", "Falcon.toml"),
        ("Sol...", "Sol....toml"),
    ],
)
def test_no_campaigns_file_is_one_of_windows_devices(name, file):
    assert folder.path_for(name).name == file
    assert folder.SaveEntry(PureWindowsPath(file), 0, None).name == name


def test_a_save_that_already_has_a_devices_name_is_found_by_it_and_keeps_it():
    old = folder.saves_folder() / "CON.toml"
    folder.save(game := replace(fresh(), name="CON"), old)
    assert folder.find("CON") == folder.find("con") == old
    with pytest.raises(FileProblem, match="already"):
        folder.create(game)
    folder.save(replace(game, name="Other"), old)
    assert folder.find("CON") == old


@pytest.mark.parametrize(("refusals", "name"), [(2, "New"), (3, "Test")])
def test_a_save_that_is_open_elsewhere_is_tried_again_and_otherwise_stays_whole(monkeypatch, refusals, name):
    path, left, usual = folder.create(fresh()), iter(range(refusals)), Path.replace

    def refusing(file, target):
        if next(left, None) is not None:
            raise PermissionError(13, "Access is denied")
        return usual(file, target)

    monkeypatch.setattr(system, "PAUSES", (0, 0))
    monkeypatch.setattr(Path, "replace", refusing)
    with suppress(FileProblem):
        folder.save(replace(fresh(), name="New"), path)
    assert folder.read_header(path).name == name and not list(path.parent.glob(".*.part"))


def test_a_renamed_campaign_gets_its_turns_later_if_their_folder_cannot_move(monkeypatch):
    def refusing(*_):
        raise PermissionError(13, "Access is denied")

    old = folder.create(fresh())
    with monkeypatch.context() as patched:
        patched.setattr(Path, "rename", refusing)
        new = housekeeping.rename(old, "Other")
    with closing(OpenCampaign(new)):
        assert list(backups.by_turn(new)) == [1] and not annex(old).exists()


def test_a_campaign_is_held_while_its_save_is_deleted_but_not_while_its_lock_is(monkeypatch):
    path, held_at, usual = folder.create(fresh()), {}, Path.unlink

    def watching(file, **options):
        held_at[file.name] = is_held(path)
        usual(file, **options)

    monkeypatch.setattr(Path, "unlink", watching)
    housekeeping.delete(path)
    assert held_at[path.name] and held_at["turn-0001.toml"] and not held_at["holder"]
    assert not list(path.parent.iterdir())
