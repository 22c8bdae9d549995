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
from saves.open_campaign import OpenCampaign, peek
from tests.builders.computer_game import computer_game
from tests.builders.random_play import any_order
from tests.builders.saved_games import no_space
from tests.builders.states import empire, fresh, home


@pytest.fixture
def keeper():
    keeper = OpenCampaign(folder.create(fresh()))
    yield keeper
    keeper.close()


def end_turn(keeper):
    return keeper.open_turn(play_turn(keeper.campaign.game))


def journal_file(keeper):
    return annex(keeper.path) / "journal.jsonl"


def killed(keeper, folder):
    """The files as a kill would leave them now, where nothing holds them."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(keeper.path.parent, folder)
    return folder / keeper.path.name


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_orders_undo_drags_and_turns_all_resume_with_undo_in_place(keeper, tmp_path, seed):
    dice, gesture, accepted = random.Random(seed), object(), 0
    for _ in range(150):
        gesture = dice.choice([gesture, gesture, object(), None])
        try:
            match dice.randrange(30):
                case 0:
                    end_turn(keeper).result()
                case 1 | 2 | 3:
                    keeper.undo()
                case 4 | 5:
                    keeper.redo()
                case _:
                    keeper.give(any_order(keeper.campaign.view, dice), gesture)
        except Refused:
            continue
        accepted += 1
    assert accepted >= 50
    resumed, played = OpenCampaign(killed(keeper, tmp_path / "copy")), keeper.campaign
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


def test_a_kill_at_any_point_of_a_save_loses_nothing(keeper, tmp_path, monkeypatch):
    """Each rename and each sync is a moment at which the files differ."""
    keeper.give(SetBudget(40))
    keeper.campaign.open(opening := play_turn(keeper.campaign.game))
    keeper._add_to_journal(journal.End())
    place = keeper._journal.place
    keeper.give(SetBudget(7))
    found = []

    def watched(call):
        def watching(*arguments):
            result = call(*arguments)
            found.append(peek(killed(keeper, tmp_path / "copy")).game)
            return result

        return watching

    for name in ("replace", "fsync"):
        monkeypatch.setattr(os, name, watched(getattr(os, name)))
    keeper._write(opening, place, [])
    assert len(found) >= 6 and set(found) == {keeper.campaign.game}
    assert folder.load(keeper.path) == opening and empire(found[0]).budget == 7


def test_a_turn_that_was_ended_but_not_saved_is_replayed_and_then_saved(keeper, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(OpenCampaign, "_write", lambda *_: None)
        end_turn(keeper).result()
    keeper.give(SetBudget(7))
    resumed = OpenCampaign(copy := killed(keeper, tmp_path / "copy"))
    resumed.close()
    assert resumed.campaign.game == keeper.campaign.game == peek(copy).game and folder.load(copy).turn == 2


def test_a_torn_last_entry_is_dropped(keeper, tmp_path):
    keeper.give(SetBudget(40))
    whole = journal_file(keeper).stat().st_size
    keeper.give(SetBudget(7))
    data, copy = journal_file(keeper).read_bytes(), killed(keeper, tmp_path / "copy")
    for torn in (data[: whole + 1], data[:-9], data[:-1], data[:whole] + bytes(20) + b"\n"):
        (annex(copy) / "journal.jsonl").write_bytes(torn)
        resumed = OpenCampaign(copy)
        assert (empire(resumed.campaign.game).budget, resumed.misfit) == (40, None)
        resumed.give(SetBudget(9))
        resumed.close()
        assert empire(peek(copy).game).budget == 9


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("save", "[end]", "# edited\n[end]", "the save has changed"),
        ("journal", '"percent":40', '"percent":400', "step 1 is refused"),
        ("journal", '"percent":40', "?", "line 2 is damaged"),
    ],
)
def test_a_journal_that_no_longer_fits_is_kept_aside_and_the_player_is_told(keeper, file, old, new, reason):
    keeper.give(SetBudget(40))
    keeper.give(SetBudget(7))
    keeper.close()
    changed = keeper.path if file == "save" else journal_file(keeper)
    changed.write_text(changed.read_text().replace(old, new))
    kept, aside = journal_file(keeper).read_bytes(), annex(keeper.path) / "journal-aside-1.jsonl"
    resumed = OpenCampaign(keeper.path)
    resumed.close()
    assert reason in resumed.misfit and str(aside) in resumed.misfit
    assert resumed.campaign.game == fresh() and aside.read_bytes() == kept


def test_saving_takes_the_orders_in_and_leaves_no_journal(keeper):
    keeper.give(SetShare(0, "industry", 60))
    keeper.save()
    assert home(folder.load(keeper.path)).shares["industry"] == 60 and not journal_file(keeper).exists()


def test_orders_are_synced_soon_after_they_are_given(keeper, monkeypatch):
    keeper.give(SetBudget(1))
    synced = []
    monkeypatch.setattr(os, "fsync", synced.append)
    keeper.give(SetBudget(2))
    timer = keeper._journal._timer
    keeper.give(SetBudget(3))
    assert timer.interval <= 1 and keeper._journal._timer in (timer, None)
    timer.join()
    assert synced


def test_a_full_disk_keeps_the_old_save_and_the_journal_catches_up_once_there_is_room(keeper, monkeypatch):
    keeper.give(SetBudget(1))
    before = keeper.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", no_space)
        patch.setattr(os, "fsync", no_space)
        keeper.give(SetShare(0, "industry", 60))
        assert "No space" in keeper.problem
        with pytest.raises(FileProblem, match="No space"):
            end_turn(keeper).result()
    assert keeper.path.read_bytes() == before and not list(annex(keeper.path).glob("*.part"))
    keeper.give(SetBudget(7))
    assert keeper.problem is None and peek(keeper.path).game == keeper.campaign.game


def test_moving_goes_on_in_the_new_file_and_never_overwrites(keeper, tmp_path):
    old, new = keeper.path, tmp_path / "elsewhere" / "Test.toml"
    keeper.give(SetBudget(40))
    with pytest.raises(FileProblem, match="already"):
        keeper.move(old)
    keeper.move(new)
    keeper.give(SetBudget(7))
    assert (empire(folder.load(new)).budget, empire(peek(new).game).budget) == (40, 7)
    assert is_held(new) and not is_held(old)


def test_a_campaign_that_moves_does_not_inherit_the_turns_of_a_save_deleted_by_hand(keeper):
    gone = folder.create(replace(fresh(2), name="Gone"))
    gone.unlink()
    assert list(backups.kept(gone)) == [1]
    keeper.move(gone)
    assert not backups.kept(gone)


def test_one_process_holds_a_campaign_and_one_that_is_taken_over_writes_nothing(keeper):
    keeper.give(SetBudget(40))
    with pytest.raises(InUse, match=str(os.getpid())), held(keeper.path):
        pass
    second = OpenCampaign(keeper.path, take_over=True)
    assert empire(second.campaign.game).budget == 40
    second.give(SetBudget(7))
    second.save()
    second.close()
    files = {file: file.read_bytes() for file in keeper.path.parent.rglob("*") if file.is_file()}
    keeper.give(SetBudget(99))
    with pytest.raises(TakenOver):
        end_turn(keeper).result()
    assert keeper.is_lost
    assert files == {file: file.read_bytes() for file in keeper.path.parent.rglob("*") if file.is_file()}


def test_the_lock_of_a_dead_process_never_blocks(keeper, tmp_path):
    copy = killed(keeper, tmp_path / "copy")
    assert is_held(keeper.path) and not is_held(copy)
    with held(copy):
        assert is_held(copy)
