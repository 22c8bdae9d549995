"""Every accepted order survives, wherever the process stops."""

import os
import random
import shutil

import pytest

from engine.ai.whole_turn import play_turn
from engine.base.errors import Refused
from engine.base.records import replace
from engine.orders.catalogue import stored_order, written_order
from engine.orders.governors import SetBudget
from engine.orders.sliders import SetShare
from saves import backups, folder, journal
from saves.files import FileProblem, annex
from saves.lock import InUse, TakenOver, held, is_held
from saves.open_campaign import OpenCampaign, read_campaign
from tests.builders.computer_game import computer_game
from tests.builders.random_play import any_order
from tests.builders.saved_games import no_space
from tests.builders.states import empire, fresh, home


@pytest.fixture
def open_campaign():
    open_campaign = OpenCampaign(folder.create(fresh()))
    yield open_campaign
    open_campaign.close()


def end_turn(open_campaign):
    return open_campaign.open_turn(play_turn(open_campaign.campaign.game))


def journal_file(open_campaign):
    return annex(open_campaign.path) / "journal.jsonl"


def killed(open_campaign, folder):
    """The files as a kill would leave them now, where nothing holds them."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(open_campaign.path.parent, folder)
    return folder / open_campaign.path.name


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_orders_undo_drags_and_turns_all_resume_with_undo_in_place(open_campaign, tmp_path, seed):
    dice, gesture, accepted = random.Random(seed), object(), 0
    for _ in range(150):
        gesture = dice.choice([gesture, gesture, object(), None])
        try:
            match dice.randrange(30):
                case 0:
                    end_turn(open_campaign).result()
                case 1 | 2 | 3:
                    open_campaign.undo()
                case 4 | 5:
                    open_campaign.redo()
                case _:
                    open_campaign.give(any_order(open_campaign.campaign.view, dice), gesture)
        except Refused:
            continue
        accepted += 1
    assert accepted >= 50
    resumed, played = OpenCampaign(killed(open_campaign, tmp_path / "copy")), open_campaign.campaign
    assert resumed.misfit is None and resumed.campaign.game == played.game
    assert resumed.campaign.can_redo == played.can_redo
    while played.before:
        played.undo()
        resumed.undo()
        assert resumed.campaign.game == played.game
    assert resumed.campaign.before is None
    resumed.close()


@pytest.mark.slow
def test_the_orders_of_a_whole_campaign_read_back_from_the_journal_as_they_were():
    games, deeds = computer_game()
    rules = replace(games[-1].rules, designs=games[-1].all_designs)
    for order in {deed.order for deed in deeds}:
        step = journal._decode(journal._encode([journal.Give(written_order(order))]))
        assert stored_order(step.order, rules) == order


def test_a_kill_at_any_point_of_a_save_loses_nothing(open_campaign, tmp_path, monkeypatch):
    """Each rename and each sync is a moment at which the files differ."""
    open_campaign.give(SetBudget(40))
    open_campaign.campaign.open(opening := play_turn(open_campaign.campaign.game))
    open_campaign._add_to_journal(journal.End())
    place = open_campaign._journal.place
    open_campaign.give(SetBudget(7))
    # A sync from the journal's own thread would copy the files in the middle of a step.
    timer = open_campaign._journal._timer
    open_campaign._journal._sync()
    if timer:
        timer.join()
    found = []

    def watched(call):
        def watching(*arguments):
            result = call(*arguments)
            found.append(read_campaign(killed(open_campaign, tmp_path / "copy")).game)
            return result

        return watching

    for name in ("replace", "fsync"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    open_campaign._write(opening, place, [])
    assert len(found) >= 6 and set(found) == {open_campaign.campaign.game}
    assert folder.load(open_campaign.path) == opening and empire(found[0]).budget == 7


def test_a_turn_that_was_ended_but_not_saved_is_replayed_and_then_saved(open_campaign, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(OpenCampaign, "_write", lambda *_: None)
        end_turn(open_campaign).result()
    open_campaign.give(SetBudget(7))
    resumed = OpenCampaign(copy := killed(open_campaign, tmp_path / "copy"))
    resumed.close()
    assert (
        resumed.campaign.game == open_campaign.campaign.game == read_campaign(copy).game
        and folder.load(copy).turn == 2
    )


def test_a_torn_last_entry_is_dropped(open_campaign, tmp_path):
    open_campaign.give(SetBudget(40))
    whole = journal_file(open_campaign).stat().st_size
    open_campaign.give(SetBudget(7))
    data, copy = journal_file(open_campaign).read_bytes(), killed(open_campaign, tmp_path / "copy")
    for torn in (data[: whole + 1], data[:-9], data[:-1], data[:whole] + bytes(20) + b"\n"):
        (annex(copy) / "journal.jsonl").write_bytes(torn)
        resumed = OpenCampaign(copy)
        assert (empire(resumed.campaign.game).budget, resumed.misfit) == (40, None)
        resumed.give(SetBudget(9))
        resumed.close()
        assert empire(read_campaign(copy).game).budget == 9


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("save", "[end]", "# edited\n[end]", "the save has changed"),
        ("journal", '"percent":40', '"percent":400', "step 1 is refused"),
        ("journal", '"percent":40', "?", "line 2 is damaged"),
    ],
)
def test_a_journal_that_no_longer_fits_is_kept_aside_and_the_player_is_told(
    open_campaign, file, old, new, reason
):
    open_campaign.give(SetBudget(40))
    open_campaign.give(SetBudget(7))
    open_campaign.close()
    changed = open_campaign.path if file == "save" else journal_file(open_campaign)
    changed.write_text(changed.read_text().replace(old, new))
    kept, aside = (
        journal_file(open_campaign).read_bytes(),
        annex(open_campaign.path) / "journal-aside-1.jsonl",
    )
    resumed = OpenCampaign(open_campaign.path)
    resumed.close()
    assert reason in resumed.misfit and str(aside) in resumed.misfit
    assert resumed.campaign.game == fresh() and aside.read_bytes() == kept


def test_the_steps_before_a_refused_one_are_replayed_and_saved(open_campaign):
    for percent in (40, 7, 9):
        open_campaign.give(SetBudget(percent))
    open_campaign.close()
    file = journal_file(open_campaign)
    file.write_text(kept := file.read_text().replace('"percent":7', '"percent":700'))
    resumed = OpenCampaign(open_campaign.path)
    resumed.close()
    assert "only in part, because step 2 is refused" in resumed.misfit
    assert (annex(open_campaign.path) / "journal-aside-1.jsonl").read_text() == kept
    assert resumed.campaign.game == folder.load(open_campaign.path) == SetBudget(40).apply(fresh(), 0)


def test_saving_takes_the_orders_in_and_leaves_no_journal(open_campaign):
    open_campaign.give(SetShare(0, "industry", 60))
    open_campaign.save()
    assert (
        home(folder.load(open_campaign.path)).shares["industry"] == 60
        and not journal_file(open_campaign).exists()
    )


def test_orders_are_synced_soon_after_they_are_given(open_campaign, monkeypatch):
    open_campaign.give(SetBudget(1))
    synced = []
    monkeypatch.setattr(os, "fsync", synced.append)
    open_campaign.give(SetBudget(2))
    timer = open_campaign._journal._timer
    open_campaign.give(SetBudget(3))
    assert timer.interval <= 1 and open_campaign._journal._timer in (timer, None)
    timer.join()
    assert synced


def test_a_full_disk_keeps_the_old_save_and_the_journal_catches_up_once_there_is_room(
    open_campaign, monkeypatch
):
    open_campaign.give(SetBudget(1))
    before = open_campaign.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", no_space)
        patch.setattr(os, "fsync", no_space)
        open_campaign.give(SetShare(0, "industry", 60))
        assert "No space" in open_campaign.problem
        with pytest.raises(FileProblem, match="No space"):
            end_turn(open_campaign).result()
    assert open_campaign.path.read_bytes() == before and not list(annex(open_campaign.path).glob("*.part"))
    open_campaign.give(SetBudget(7))
    assert (
        open_campaign.problem is None
        and read_campaign(open_campaign.path).game == open_campaign.campaign.game
    )


def test_moving_goes_on_in_the_new_file_and_never_overwrites(open_campaign, tmp_path):
    old, new = open_campaign.path, tmp_path / "elsewhere" / "Test.toml"
    open_campaign.give(SetBudget(40))
    with pytest.raises(FileProblem, match="already"):
        open_campaign.move(old)
    open_campaign.move(new)
    open_campaign.give(SetBudget(7))
    assert (empire(folder.load(new)).budget, empire(read_campaign(new).game).budget) == (40, 7)
    assert is_held(new) and not is_held(old)


def test_a_campaign_that_moves_does_not_inherit_the_turns_of_a_save_deleted_by_hand(open_campaign):
    gone = folder.create(replace(fresh(2), name="Gone"))
    gone.unlink()
    assert list(backups.by_turn(gone)) == [1]
    open_campaign.move(gone)
    assert not backups.by_turn(gone)


def test_one_process_holds_a_campaign_and_one_that_is_taken_over_writes_nothing(open_campaign):
    open_campaign.give(SetBudget(40))
    with pytest.raises(InUse, match=str(os.getpid())), held(open_campaign.path):
        pass
    second = OpenCampaign(open_campaign.path, take_over=True)
    assert empire(second.campaign.game).budget == 40
    second.give(SetBudget(7))
    second.save()
    second.close()
    files = {file: file.read_bytes() for file in open_campaign.path.parent.rglob("*") if file.is_file()}
    open_campaign.give(SetBudget(99))
    with pytest.raises(TakenOver):
        end_turn(open_campaign).result()
    assert open_campaign.is_lost
    assert files == {
        file: file.read_bytes() for file in open_campaign.path.parent.rglob("*") if file.is_file()
    }


def test_the_lock_of_a_dead_process_never_blocks(open_campaign, tmp_path):
    copy = killed(open_campaign, tmp_path / "copy")
    assert is_held(open_campaign.path) and not is_held(copy)
    with held(copy):
        assert is_held(copy)
