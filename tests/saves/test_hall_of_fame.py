"""The hall of fame keeps one entry for each finished campaign, and loses none."""

import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime

import pytest

from engine.base.records import Frozen, replace
from engine.state.chronicle import Chronicle, Entry, Kind
from engine.state.victory import FinalScore, Measure, ScorePart, Verdict, Way
from engine.state.war import Outcome as Fought
from saves import folder, hall_of_fame, housekeeping
from saves.hall_of_fame import Outcome, file_of, read_hall
from saves.open_campaign import OpenCampaign
from tests.builders.commands import farlanes
from tests.builders.endings import LAST_TURN, finished
from tests.builders.states import generated, with_empire


def reopened(path):
    """Returns what the player is told on opening the campaign."""
    opened = OpenCampaign(path)
    opened.close()
    return opened.take_notices()


def entered(game):
    folder.save(game, path := folder.path_for(game.name))
    hall_of_fame.enter(game, path)
    return path


def test_a_campaign_finished_by_a_command_is_entered_once_and_outlives_its_save():
    path = folder.create(LAST_TURN)
    assert farlanes("hall", "--json").stdout.strip() == "[]"
    farlanes("turn", "Test", "--turns", 2)
    standings = folder.load(path).verdict.standings
    (row,) = json.loads(farlanes("hall", "--json").stdout)
    ours = next(one for one in standings if one.seat == 0)
    assert (row["turn"], row["way"], row["rank"], row["empires"]) == (120, "score", 1, 3)
    assert (row["verdict"], row["score"], row["seed"]) == ("victory", ours.score, 1)
    assert (row["race"], row["difficulty"]) == ("Human", "Normal")
    assert row["finished"] == str(date.fromtimestamp(path.stat().st_mtime))

    written = file_of(LAST_TURN).read_bytes()
    path = housekeeping.rename(path, "Another name")
    reopened(housekeeping.go_back(path, 120))
    farlanes("turn", "Another name")
    for saved in folder.campaigns():
        housekeeping.delete(saved.path)
    assert [file.read_bytes() for file in hall_of_fame.hall_folder().glob("*.toml")] == [written]
    assert "Test: victory on turn 120, rank 1 of 3" in farlanes("hall").stdout


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 0, 2)])
def test_a_campaign_keeps_its_best_result_and_a_victory_beats_any_score(order):
    results = [finished(900, 2000), finished(500, 100), finished(400, 100)]
    for index in order:
        entered(results[index])
    assert [(one.verdict, one.score) for one in read_hall().entries] == [(Outcome.VICTORY, 500)]


def test_two_campaigns_on_one_seed_are_two_entries():
    entered(finished(100, 900, name="First"))
    entered(finished(700, 50, name="Second"))
    assert [(one.name, one.rank) for one in read_hall().entries] == [("Second", 1), ("First", 2)]


def test_the_difficulty_is_the_one_chosen():
    assert generated(systems=24, rivals=1, difficulty="hard").origin.difficulty == "Hard"


def test_an_old_finished_save_is_entered_when_opened_with_the_date_it_was_played():
    path = folder.create(replace(finished(100, 900), origin=None))
    os.utime(path, (then := datetime(2026, 3, 4, 12).timestamp(), then))
    assert reopened(path) == []
    (entry,) = read_hall().entries
    assert (entry.finished, entry.difficulty, entry.verdict) == (date(2026, 3, 4), None, Outcome.DEFEAT)


def test_logins_that_finish_at_once_lose_nothing():
    path = folder.create(LAST_TURN)
    games = [finished(score, 5, name=name) for score in range(10, 14) for name in "ABC"]
    with ThreadPoolExecutor(len(games)) as logins:
        list(logins.map(lambda game: hall_of_fame.enter(game, path), games))
    assert sorted((one.name, one.score) for one in read_hall().entries) == [(name, 13) for name in "ABC"]


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda text: text.replace("score = 100", "score = lots"), "line 7"),
        (lambda text: text.replace("rank =", "rnak ="), "did you mean 'rank'"),
        (lambda text: text.replace('name = "', 'name = "\\u001b[2J'), "control characters"),
        (lambda text: text.replace("finished = ", 'finished = "soon" #'), "a date such as"),
        (lambda text: "", "'name' is missing"),
    ],
)
def test_a_damaged_entry_is_named_and_left_alone_and_the_rest_are_kept(damage, said):
    entered(game := finished(100, 900))
    file = file_of(game)
    assert "the hall of fame's entry for Test" in farlanes("check", file).stdout
    file.write_text(broken := damage(file.read_text()))
    folder.save(finished(999, 1), path := folder.path_for(game.name))
    (notice,) = reopened(path)
    entered(finished(5, 1, name="Sound"))
    listed = farlanes("hall")
    for message in (notice, listed.stderr):
        assert str(file) in message and said in message and "left as it is" in message
    assert listed.exit_code == 1 and listed.stdout.startswith("Sound: victory")
    assert file.read_text() == broken


def test_a_hall_that_cannot_be_written_does_not_stop_the_campaign():
    path = folder.create(finished(100, 900))
    hall_of_fame.hall_folder().write_text("not a folder")
    (notice,) = reopened(path)
    assert "could not be entered" in notice and len(read_hall().problems) == 1


@pytest.mark.parametrize("mode", [0o600, 0o640])
def test_an_entry_is_as_private_as_its_save(mode):
    path = folder.create(game := finished(100, 900))
    path.chmod(mode)
    reopened(path)
    assert stat.S_IMODE(file_of(game).stat().st_mode) == mode
    assert folder.saves_folder() in file_of(game).parents


def test_the_story_tells_the_greatest_deeds_up_to_the_verdict():
    game = with_empire(finished(100, 900), history=Frozen({Measure.COLONIES: "1 7 5 9"}))
    entries = (
        Entry(50, Kind.GREAT_WORK, 2, name="Star Forge"),
        Entry(60, Kind.BATTLE, 3, (1,), outcome=Fought.LOST, our_losses=20),
        Entry(121, Kind.BATTLE, 4, (1,), outcome=Fought.WON, their_losses=90),
    )
    entered(replace(game, turn=122, chronicle=Chronicle(entries=entries)))
    systems = game.galaxy.systems
    assert read_hall().entries[0].story == (
        f"Grew from {systems[game.empires[0].home].name} to 7 colonies, lost the battle of "
        f"{systems[3].name}, built the Star Forge, and lost to the {game.empires[1].name}."
    )


def test_a_downfall_is_a_defeat_on_its_own_turn():
    standings = (FinalScore(1, "Them", Frozen({ScorePart.CENSUS: 9})), FinalScore(0, "Us", Frozen(), 0, 40))
    entered(replace(finished(1, 900), downfall=Verdict(40, Way.DOWNFALL, standings)))
    (entry,) = read_hall().entries
    assert (entry.verdict, entry.turn, entry.score) == (Outcome.DEFEAT, 40, 0)
    assert entry.story.endswith("fell on turn 40.")


def test_the_hall_keeps_the_code_of_a_campaign_and_the_date_of_a_daily_one():
    shared = finished(9, 1)
    daily = replace(shared, origin=replace(shared.origin, code="ZPSJ-NK1H-A3M8", daily="2026-12-31"))
    for game in (shared, daily):
        entered(game)
    rows = json.loads(farlanes("hall", "--json").stdout)
    assert shared.origin.code
    assert {(row["code"], row["daily"]) for row in rows} == {
        (shared.origin.code, None),
        ("ZPSJ-NK1H-A3M8", "2026-12-31"),
    }
    assert "Daily galaxy of 2026-12-31, code ZPSJ-NK1H-A3M8" in farlanes("hall").stdout
