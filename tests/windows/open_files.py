"""What must hold of a campaign's files where an open file cannot be replaced. It runs on Windows' Python."""

import sys
from contextlib import closing, suppress
from threading import Timer

import engine
import saves
from engine.orders.governors import SetBudget
from saves import backups, folder, housekeeping, journal
from saves.files import FileProblem, annex
from saves.open_campaign import OpenCampaign, read_campaign


def new(name):
    return saves.create(engine.new_game(name, seed=1, size=20, rivals=1))


def budget(path):
    return read_campaign(path).view.empire.budget


def a_save_waits_for_a_reader():
    with closing(OpenCampaign(path := new("Read"))) as campaign:
        campaign.give(SetBudget(7))
        for file in (path, journal.file_of(path)):
            Timer(0.7, file.open("rb").close).start()
        campaign.save()
    assert budget(path) == 7 and not journal.file_of(path).exists()


def a_save_that_stays_open_elsewhere_loses_no_order():
    with closing(OpenCampaign(path := new("Kept"))) as campaign, path.open("rb"), suppress(FileProblem):
        campaign.give(SetBudget(9))
        campaign.give(SetBudget(7))
        campaign.save()
        sys.exit("An open file was replaced, so this system shows nothing.")
    assert budget(path) == 7 and b"\r" not in journal.file_of(path).read_bytes()
    assert not list(path.parent.glob(".*.part"))


def housekeeping_leaves_nothing_behind():
    path = new("NUL")
    with saves.edit("nul") as game:
        game.end_turn()
    # Long enough for the form of path that has no limit. Wine 8 cannot follow one of over 260 characters.
    long = "%" * ((210 - len(str(path.parent))) // 3)
    for name in ("Com1.x", "COM1.X", "Dots...", long):
        path = housekeeping.rename(path, name)
        assert folder.find(name) == path and list(backups.by_turn(path)) == [2, 1]
        assert {file.name for file in path.parent.iterdir()} == {path.name, annex(path).name}
    assert str(annex(path)).startswith("\\\\?\\")
    branch = housekeeping.go_back(path, 1)
    copy = housekeeping.copy(path, "aux")
    assert [folder.load(each).turn for each in (path, branch, copy)] == [1, 2, 1]
    for each in (path, branch, copy):
        housekeeping.delete(each)
    assert not list(path.parent.iterdir())


def con_is_taken_over():
    with closing(OpenCampaign(path := folder.find("CON"), take_over=True)) as campaign:
        campaign.give(SetBudget(7))
        assert campaign.problem is None
        campaign.save()
    assert budget(path) == 7


if __name__ == "__main__":
    globals()[sys.argv[1]]()
