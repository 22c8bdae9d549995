import json
import multiprocessing
from itertools import count

import pytest

from engine.ai.planning_context import GivenOrder
from engine.ai.whole_turn import play_turn
from engine.base.records import Frozen, replace
from engine.economy.ledger import Account
from engine.orders.fleets import Wake
from engine.simulation import audited_games
from engine.simulation.audited_games import EmpireResult, GameResult
from engine.simulation.balance_measures import Measures, largest_war
from engine.simulation.economy_measures import ActMeasures
from engine.state.relations import Relation
from engine.state.war import Capitulated
from saves import folder
from sparring.recipes import RECIPES
from tests.builders.commands import farlanes
from tui.commands import parallel_games
from tui.commands.balance import balance_table

TINY = ("--size", 20, "--rivals", 1, "--seed", 5)


def games(*flags):
    return json.loads(farlanes("simulate", *TINY, "--json", *flags).stdout)["games"]


def skills(*flags):
    return [empire["skill"] for empire in games("--turns", 1, *flags)[0]["empires"]]


def new(*flags):
    farlanes("new", "Tiny", *TINY, *flags)
    return folder.load(folder.find("Tiny"))


def test_the_number_of_jobs_changes_no_result():
    one, two = (games("--games", 2, "--turns", 3, "--jobs", jobs) for jobs in (1, 2))
    assert [len(game.pop("turn_seconds")) for game in (*one, *two)] == [3] * 4
    assert one == two and [game["seed"] for game in one] == [5, 6]
    for game in one:
        scores = [empire["score"] for empire in game["empires"]]
        assert scores[game["winner"]] == max(scores)


def test_seats_are_standard_unless_skills_are_named():
    assert skills("--difficulty", "easy") == ["standard", "standard"]
    assert skills("--skill", "Novice", "--skills", "expert") == ["expert", "novice"]
    assert "did you mean 'expert'?" in farlanes("simulate", "--skills", "exprt").stderr
    assert "names 3 seats" in farlanes("simulate", *TINY, "--skills", "idle,idle,idle").stderr


def test_the_skill_flag_sets_the_rivals_of_a_new_campaign():
    assert [empire.mind for empire in new("--skill", "expert").empires] == ["idle", "expert"]


@pytest.fixture
def forked():
    """Workers inherit a patched fault only by forking, which is not the default from Python 3.14."""
    usual = multiprocessing.get_start_method()
    multiprocessing.set_start_method("fork", force=True)
    yield
    multiprocessing.set_start_method(usual, force=True)


def test_a_crash_is_named_and_the_other_games_are_kept(monkeypatch, forked):
    def faulty(game, *others, play=audited_games.play_turn):
        return 1 / 0 if (game.seed, game.turn) == (5, 2) else play(game, *others)

    monkeypatch.setattr(audited_games, "play_turn", faulty)
    result = farlanes("simulate", *TINY, "--games", 2, "--turns", 3, "--json")
    assert result.exit_code == 1 and "Seed 5 crashed on turn 2: ZeroDivisionError" in result.stderr
    assert [game["last_turn"] for game in json.loads(result.stdout)["games"]] == [1, 3]


def test_refusals_debts_wars_and_conquests_are_counted(monkeypatch):
    def eventful(game, stand_in, log, books):
        log += [GivenOrder(Wake(1), refusal="No."), GivenOrder(Wake(2))]
        one, other = game.empires
        one = replace(one, colonies=(*one.colonies, *other.colonies))
        other = replace(other, colonies=(), stock=Frozen({"food": -1}))
        return replace(game, empires=(one, other), relations=(Relation(0, 1, 100, war=True),))

    game = new()
    monkeypatch.setattr(audited_games, "play_turn", eventful)
    found = audited_games.simulate(game, {0: "idle", 1: "idle"}, 1, count().__next__)
    assert (found.refused_orders, found.ledger_errors, found.wars, found.conquests) == (1, 1, 1, 1)
    assert found.turn_seconds == [1] and found.readings.early_war and found.readings.acts[0].peace_turns == 0


def test_an_account_that_does_not_add_up_is_a_ledger_error():
    ledger = {"food": Account(5, made=3, eaten=2, closing=6), "energy": Account(5, made=3, closing=7)}
    assert list(audited_games.ledger_faults(ledger)) == ["its account of energy does not balance"]


def test_the_table_marks_misses_and_leaves_out_what_was_not_reached():
    empires = [
        EmpireResult("human", "standard", 9, 3, 500, None),
        EmpireResult("sarn", "standard", 2, 1, 90, None),
    ]
    readings = Measures(early_colonies=[7, 2], acts=[ActMeasures(turns=40, scarce_turns=8)])
    table = balance_table([GameResult(1, 0, 20, empires=empires, readings=readings)])
    lines = [" ".join(line.split()) for line in table]
    assert "Median colonies on turn 20 4.5 - 1 5 or more MISS" in lines
    assert "Turns short or buying dearly, turns 1-40 20.0% - 1 15% to 30%" in lines
    assert "Empires out by turn 80 - 25% to 33%" in lines
    assert "Wins by race: sarn 0.0% 0.0% to 79.3% 1 25% to 75% MISS" in lines


@pytest.mark.slow
def test_a_game_that_hangs_is_named_and_the_next_is_played(monkeypatch, forked):
    def endless(game, *others):
        while (game.seed, game.turn) == (5, 2):
            pass
        return replace(game, turn=game.turn + 1)

    monkeypatch.setattr(audited_games, "play_turn", endless)
    monkeypatch.setattr(parallel_games, "HUNG_SECONDS", 1.5)
    result = farlanes("simulate", *TINY, "--games", 2, "--turns", 3, "--jobs", 1, "--json")
    assert result.exit_code == 1 and "Seed 5 hung on turn 2" in result.stderr
    assert [game["last_turn"] for game in json.loads(result.stdout)["games"]] == [1, 3]


def test_the_accounts_that_are_audited_are_those_of_the_turn(monkeypatch):
    def embezzling(game, stand_in, log, books, play=audited_games.play_turn):
        after = play(game, stand_in, log, books)
        books[1].ledger["food"] = Account(5, closing=4)
        return after

    game = new()
    monkeypatch.setattr(audited_games, "play_turn", embezzling)
    found = audited_games.simulate(game, {0: "idle", 1: "idle"}, 1, count().__next__, readings=False)
    assert found.faults == ["turn 1: seat 1: its account of food does not balance"]


def test_a_game_played_for_its_winner_stops_at_the_verdict(tmp_path):
    (rules := tmp_path / "short.toml").write_text("victory.last_turn = 2")
    flags = ("--rules", rules, "--turns", 4)
    assert [game["last_turn"] for game in games(*flags, "--trials", "campaign,never_defend")] == [4, 2]


def test_kept_games_pool_into_the_table_of_one_run(tmp_path):
    flags = ("simulate", "--size", 20, "--rivals", 1, "--turns", 2, "--trials", "campaign,no_plots")
    kept, printed = tmp_path / "kept", tmp_path / "printed"
    whole = farlanes(*flags, "--seed", 5, "--games", 2).stdout
    farlanes(*flags, "--seed", 5, "--keep", kept)
    printed.write_text(farlanes(*flags, "--seed", 6, "--json").stdout)
    again = farlanes("simulate", "--from", kept, "--from", printed, "--from", kept)
    assert again.stdout == whole and "no_plots" in whole and "Repeated games left out: 2." in again.stderr


@pytest.mark.slow
def test_a_layer_is_neglected_only_from_the_fork_and_the_opening_is_played_once(monkeypatch, forked):
    monkeypatch.setattr(parallel_games, "LAPSE_TURN", 3)
    usual, lapsed = games("--turns", 6, "--trials", "no_plots")
    assert [len(game["turn_seconds"]) for game in (usual, lapsed)] == [6, 4]
    assert [game["last_turn"] for game in (usual, lapsed)] == [6, 6]
    state = new("--race", "sarn")  # whose turn it is in the first seat
    state = play_turn(play_turn(state, "standard"), "standard")
    alone = audited_games.simulate(state, {0: "standard", 1: "no_plots"}, 4, float, readings=False)
    assert [empire["score"] for empire in lapsed["empires"]] == [empire.score for empire in alone.empires]
    assert lapsed["empires"][1]["score"] < usual["empires"][1]["score"]


def test_a_recipe_plays_the_race_that_it_chooses_through_the_public_api(monkeypatch, forked, tmp_path):
    class Noting:
        race = "korrum"

        def __call__(self, seat):
            with (tmp_path / "seen").open("a") as file:
                print(seat.turn, file=file)
            seat.give("govern", layers=["expansion"])

    monkeypatch.setitem(RECIPES, "noting", Noting)
    recipe, paired = games("--turns", 2, "--recipes", "noting", "--difficulty", "hard", "--jobs", 1)
    assert (tmp_path / "seen").read_text().split() == ["1", "2"]
    assert [(game["empires"][0]["race"], game["empires"][0]["skill"]) for game in (recipe, paired)] == [
        ("korrum", "idle"),
        ("korrum", "standard"),
    ]
    assert "did you mean 'light'?" in farlanes("simulate", "--recipes", "lihgt").stderr


def keep(path, *flags):
    assert farlanes("simulate", *TINY, "--turns", 1, "--jobs", 1, *flags, "--keep", path).exit_code == 0
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--size 24 --rivals 2", "--size: 20 against 24; --rivals: 1 against 2"),
        ("--difficulty easy --skill novice", "normal against easy; --skill: standard against novice"),
        ("--race sarn --start equal", "not given against sarn; --start: balanced against equal"),
        ("--turns 2 --option no_raids", "--turns: 1 against 2; the rule raids.chance: the default against 0"),
    ],
)
def test_runs_that_differ_are_not_pooled(tmp_path, flags, named):
    one, other = keep(tmp_path / "one"), keep(tmp_path / "other", "--seed", 6, *flags.split())
    result = farlanes("simulate", "--from", one, "--from", other)
    assert result.exit_code == 1 and not result.stdout
    assert named in result.stderr and str(one) in result.stderr and str(other) in result.stderr


def test_different_trials_pool_from_different_galaxies_and_the_table_names_each(tmp_path):
    one = keep(tmp_path / "one", "--trials", "campaign")
    other = keep(tmp_path / "other", "--trials", "rush", "--size", 24)
    (both := tmp_path / "both").write_text(
        farlanes("simulate", "--from", one, "--from", other, "--json").stdout
    )
    table = farlanes("simulate", "--from", both).stdout
    assert "campaign: seed 5 with --size 20 " in table and "strategies: seed 5 with --size 24 " in table
    third = keep(tmp_path / "third", "--trials", "rush", "--seed", 6)
    assert "--size: 24 against 20" in farlanes("simulate", "--from", both, "--from", third).stderr


def test_runs_that_differ_are_not_pooled_from_one_file(tmp_path):
    (scenario := tmp_path / "late.toml").write_text('name = "Late"\nabout = "Late."\nturn = 9')
    result = farlanes("simulate", "--from", keep(keep(tmp_path / "kept"), "--scenario", scenario))
    assert result.exit_code == 1 and "--scenario: not given against Late" in result.stderr


@pytest.mark.parametrize("term", ["the game's version", "the checksum of the default rules"])
def test_runs_of_another_version_or_other_defaults_are_not_pooled(tmp_path, term):
    line = json.loads(keep(one := tmp_path / "one").read_text())
    (other := tmp_path / "other").write_text(json.dumps(line | {"run": line["run"] | {term: "0"}}))
    assert f"differ in {term}: " in farlanes("simulate", "--from", one, "--from", other).stderr


def test_a_default_that_is_spelt_out_is_no_difference_and_a_pool_keeps_its_terms(tmp_path):
    one, other = keep(tmp_path / "one"), keep(tmp_path / "other", "--seed", 6, "--difficulty", "normal")
    both = json.loads(farlanes("simulate", "--from", one, "--from", other, "--json").stdout)
    assert [game["seed"] for game in both["games"]] == [5, 6] and both["run"]["--size"] == "20"


def test_a_seed_counts_once_though_played_both_plainly_and_as_the_campaign_trial(tmp_path):
    result = farlanes("simulate", "--from", keep(keep(tmp_path / "kept"), "--trials", "campaign"), "--json")
    assert len(json.loads(result.stdout)["games"]) == 1 and "left out: 1." in result.stderr


def test_a_file_that_does_not_say_what_was_played_is_refused(tmp_path):
    kept = keep(tmp_path / "kept")
    kept.write_text(json.dumps({"games": json.loads(kept.read_text())["games"]}))
    result = farlanes("simulate", "--from", kept)
    assert result.exit_code == 1 and "--keep writes in this version" in result.stderr


def test_a_kept_game_that_stopped_undecided_counts_as_a_loss(tmp_path):
    kept = tmp_path / "kept"
    farlanes("simulate", *TINY, "--turns", 1, "--trials", "rush", "--keep", kept)
    line = json.loads(kept.read_text())
    kept.write_text(json.dumps(line | {"games": [line["games"][0] | {"winner": None}]}))
    rows = farlanes("simulate", "--from", kept).stdout.splitlines()
    assert [row.split()[4] for row in rows if row.startswith("Wins by strategy: rush")] == ["0.0%"]


@pytest.mark.parametrize(
    "text", ["", "{", '{"games": 1}', '{"games": [{"seed": 1, "winner": 3}], "run": {}}']
)
def test_a_file_that_holds_no_results_is_named(tmp_path, text):
    (file := tmp_path / "results").write_text(text)
    result = farlanes("simulate", "--from", file)
    assert result.exit_code == 1 and str(file) in result.stderr


@pytest.mark.parametrize(
    "flags",
    [
        *("--trials duel", "--trials all --rotate", "--story --games 2", "--from x --story"),
        *("--markdown --json", "--difficulties hard", "--trials guided --difficulties cruel"),
        "--from x --recipes light",
    ],
)
def test_flags_that_make_no_sense_are_wrong_usage(flags):
    assert farlanes("simulate", *flags.split()).exit_code == 2


def test_a_story_tells_of_war_peace_and_conquest_and_gives_the_figures(monkeypatch):
    def eventful(game, stand_in, log, books, play=audited_games.play_turn):
        after = replace(play(game, stand_in, log, books), relations=(Relation(0, 1, 50, war=game.turn == 1),))
        if game.turn < 3:
            return after
        news = (Capitulated(1, 0),)
        one, other = (replace(empire, news=news) for empire in after.empires)
        fallen = replace(other, colonies=(), out_on=3)
        one = replace(one, colonies=(*one.colonies, *other.colonies), explored=one.explored | other.explored)
        return replace(after, empires=(one, fallen))

    game = new()
    one, other = game.empires
    monkeypatch.setattr(audited_games, "play_turn", eventful)
    result = farlanes("simulate", *TINY, "--skill", "idle", "--turns", 3, "--story")
    assert result.stderr == ""
    lines = result.stdout.splitlines()
    assert lines[1:6] == [
        f"Turn 1: war between {one.name} and {other.name}.",
        f"Turn 2: peace between {one.name} and {other.name}.",
        f"Turn 3: {other.name} capitulates to {one.name}.",
        f"Turn 3: {one.name} takes {game.galaxy.systems[other.home].name} from {other.name}.",
        f"Turn 3: {other.name} is out.",
    ]
    assert lines[-2].removeprefix(one.name).split()[:2] == ["idle", "2"]


def test_separate_wars_are_not_one_great_war():
    assert largest_war([(0, 1), (2, 3)]) == 2
    assert largest_war([(0, 1), (2, 3), (1, 2), (4, 5)]) == 4
