"""The comparison rows of the balance table, and the intervals on every row."""

from statistics import fmean

import pytest

from engine.newgame.setup import StartMode
from engine.rules.loading import default_rules
from engine.scenario.model import GalaxySettings
from engine.scenario.reading import no_scenario
from engine.simulation.audited_games import Crash, EmpireResult, GameResult, TrialRole, simulate
from engine.simulation.trials import LAPSES, Choices, plain_fixtures, trial_fixtures
from tests.builders.met_rivals import changed, strangers
from tests.builders.states import fresh, rules_with
from tui.commands.balance import balance_table, markdown_table
from tui.commands.estimates import pooled, resampled, share_of_games

USUAL = no_scenario(default_rules())


def played(seed, part, winner=0, scores=(100, 100, 100, 100)):
    empires = [EmpireResult("human", part.against or "standard", 1, 0, score, None) for score in scores]
    return GameResult(seed, winner, last_turn=120, empires=empires, parts=(part,))


def series(part, wins, games):
    return [played(seed, part, part.seat if seed < wins else 3) for seed in range(games)]


def fallen(out, among):
    empires = [
        EmpireResult("human", "standard", 1, 0, 100, 80 if seat < out else None) for seat in range(among)
    ]
    return GameResult(1, among - 1, last_turn=120, empires=empires)


def row(games, measure):
    (line,) = (line for line in balance_table(games) if line.startswith(measure))
    return " ".join(line.removeprefix(measure).split())


@pytest.mark.parametrize(("hits", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_a_share_of_games_has_the_interval_that_newcombe_published(hits, games, interval):
    assert share_of_games([n < hits for n in range(games)]).interval == pytest.approx(interval, abs=1e-4)


def test_the_bootstrap_agrees_with_the_standard_error_and_draws_whole_seeds():
    games = [(seed, [seed % 2]) for seed in range(100)]
    found = resampled(fmean, games)
    assert found.interval == pytest.approx((0.5 - 1.96 * 0.05, 0.5 + 1.96 * 0.05), abs=0.015)
    assert resampled(fmean, games[::-1] * 4) == found._replace(games=400)
    assert pooled([(1, 1, 10), (2, 30, 30)]).value == 31 / 40


def test_rotation_gives_each_skill_every_seat_and_repeats_no_seating():
    rotated = plain_fixtures(USUAL, 1, ["expert", "novice"], rotate=True)
    assert [(f.minds.index("expert"), f.minds.index("novice")) for f in rotated] == [
        (seat, (seat + 1) % 6) for seat in range(6)
    ]
    assert len(plain_fixtures(USUAL, 1, [], rotate=True)) == 1


def test_trials_share_their_baseline_and_only_it_takes_readings():
    fixtures = trial_fixtures(USUAL, 8, ["all"])
    (baseline,) = (fixture for fixture in fixtures if fixture.needs_readings)
    assert baseline.minds == ("standard",) * 6 and not baseline.needs_only_winner
    assert baseline.parts == (
        TrialRole("campaign"),
        TrialRole("layers", "standard", 2),
        TrialRole("economies", "standard", 2),
    )
    assert {f.parts[0].trial for f in fixtures if f.needs_only_winner} == {
        "races",
        "pace",
        "duels",
        "strategies",
        "difficulty",
        "guided",
    }
    seated = [(f, p) for f in fixtures for p in f.parts if p.trial in ("duels", "strategies", "layers")]
    assert {part.trial for _, part in seated} == {"duels", "strategies", "layers"}
    assert all(fixture.minds[part.seat] == part.subject for fixture, part in seated)


def test_a_comparison_stops_undecided_once_the_seat_on_trial_is_out():
    fixtures = trial_fixtures(USUAL, 8, ["campaign", "races", "rush"])
    assert [fixture.watched for fixture in fixtures] == [set(), set(), {2}]
    game, minds = (
        changed(strangers(), 2, colonies=(), fleets=()),
        dict.fromkeys(range(len(strangers().empires)), "idle"),
    )
    stopped, whole = (
        simulate(game, minds, 3, float, readings=False, watched=seats) for seats in ({2}, {1, 2})
    )
    assert (stopped.last_turn, stopped.winner, whole.last_turn) == (1, None, 3)
    assert stopped.empires[2] == whole.empires[2] and whole.winner is not None


def test_the_races_take_turns_in_the_first_seat():
    firsts = [trial_fixtures(USUAL, seed, ["races"])[0].settings.race for seed in range(6)]
    assert sorted(firsts) == ["human", "ilune", "korrum", "sarn", "tessel", "zhikka"]


def test_a_reader_who_closes_the_pipe_has_not_crashed_the_game():
    def tell(turn):
        raise BrokenPipeError

    with pytest.raises(BrokenPipeError):
        simulate(fresh(), {0: "idle"}, 1, float, tell, readings=False)


def test_each_difficulty_has_its_own_rivals_and_duels_swap_seats():
    levels = trial_fixtures(USUAL.asking(GalaxySettings(rivals=1)), 1, ["difficulty"])
    assert [(f.settings.difficulty, *f.minds) for f in levels] == [
        (key, "standard", level.skill) for key, level in USUAL.rules.difficulties.items()
    ]
    assert all(fixture.graced for fixture in levels)
    first, second = trial_fixtures(USUAL, 1, ["expert_vs_standard"])
    assert first.minds == second.minds[::-1] == ("expert", "standard")
    assert first.settings == second.settings and (first.settings.rivals, first.settings.start) == (1, "equal")
    assert len(trial_fixtures(USUAL, 1, ["duels"])) == 6


def test_equal_starts_let_the_races_share_the_campaign_and_the_pace_shares_the_guided_game():
    equal = USUAL.asking(GalaxySettings(start=StartMode.EQUAL))
    fixtures = trial_fixtures(equal, 1, ["campaign", "races", "pace", "guided"], Choices({}, ["normal"]))
    assert [[part.trial for part in f.parts] for f in fixtures] == [["campaign", "races"], ["pace", "guided"]]


def test_recipes_of_one_race_share_the_game_that_they_are_paired_with():
    recipes = {"light": None, "heavy": None, "swarm": "zhikka"}
    fixtures = trial_fixtures(USUAL, 1, ["recipes"], Choices(recipes, ["hard"]))
    assert {(f.recipe, f.settings.race, f.graced, len(f.parts)) for f in fixtures} == {
        ("light", "human", False, 1),
        ("heavy", "human", False, 1),
        ("swarm", "zhikka", False, 1),
        ("", "human", True, 1),
        ("", "zhikka", True, 1),
    }
    for scenario, levels in (
        (USUAL, {"normal", "hard", "brutal"}),
        (USUAL.asking(GalaxySettings(difficulty="easy")), {"easy"}),
    ):
        fixtures = trial_fixtures(scenario, 1, ["recipes"], Choices(recipes))
        assert {fixture.settings.difficulty for fixture in fixtures} == levels


@pytest.mark.parametrize("key", LAPSES)
def test_a_neglectful_skill_differs_from_standard_in_one_thing(key):
    mind, standard = USUAL.rules.minds[key], USUAL.rules.minds["standard"]
    fields = [name for name in mind.__struct_fields__ if getattr(mind, name) != getattr(standard, name)]
    assert fields in (["name", "ignores"], ["name", "reorders"], ["name", "counters"])


def test_a_strategy_added_to_the_rules_is_tried_in_every_seat_in_turn():
    scenario = no_scenario(rules_with("minds.novice.sparring = true"))
    fixtures = [f for seed in range(6) for f in trial_fixtures(scenario, seed, ["strategies"])]
    assert [f.minds.index("novice") for f in fixtures if "novice" in f.minds] == list(range(6))


@pytest.mark.parametrize(
    ("part", "measure", "meets", "misses"),
    [
        (TrialRole("duels", "expert", 1, against="standard"), "Wins of expert against standard", 14, 13),
        (TrialRole("duels", "expert", 1, against="novice"), "Wins of expert against novice", 16, 15),
        (TrialRole("duels", "standard", 1, against="idle"), "Wins of standard against idle", 20, 19),
        (TrialRole("recipes", "light", against="brutal"), "Best recipe's wins on brutal: light", 4, 5),
        (TrialRole("recipes", "light", against="hard"), "Best recipe's wins on hard: light", 7, 8),
        (TrialRole("recipes", "light", against="normal"), "Best recipe's wins on normal: light", 12, 13),
        (TrialRole("guided", "easy"), "Governed first seat's wins: easy", 11, 10),
        (TrialRole("strategies", "rush", 2), "Wins by strategy: rush", 5, 6),
    ],
)
def test_a_contest_misses_one_win_past_its_target(part, measure, meets, misses):
    assert [row(series(part, wins, 20), measure).endswith("MISS") for wins in (meets, misses)] == [
        False,
        True,
    ]


def test_an_ignored_layer_is_compared_with_the_same_seat_and_seed():
    def scored(mind, scores):
        return [played(seed, TrialRole("layers", mind, 1), scores=(7, n)) for seed, n in enumerate(scores)]

    games = scored("standard", [100, 1000, 10_000, 50]) + scored("no_store", [90, 900, 9000, 45, 99_999])
    games += scored("no_plots", [150, 1100, 9000, 60])
    games += scored("no_sliders", [91, 910, 9100, 46]) + scored("no_kitchen", [95, 950, 9500, 47])
    games += scored("no_design", [150, 1100, 7000, 60])
    assert row(games, "Score against standard's: no_store") == "90.0% 90.0% to 90.0% 4 90% or less"
    assert row(games, "Score against standard's: no_kitchen").endswith("4 95% or less")
    for mind, result in (("no_plots", "92.5%"), ("no_sliders", "91.0%"), ("no_design", "74.5%")):
        found = row(games, f"Score against standard's: {mind}")
        assert found.startswith(result) and found.endswith("MISS")


def test_the_best_recipe_is_paired_with_standard_on_its_own_seeds_and_race():
    def bouts(recipe, race, wins, games):
        return series(TrialRole("recipes", recipe, against="hard", race=race), wins, games)

    games = bouts("light", "human", 1, 8) + bouts("swarm", "sarn", 1, 4)
    games += bouts("standard", "human", 8, 8) + bouts("standard", "sarn", 2, 8)
    assert row(games, "Best recipe's wins on hard: swarm") == "25.0% 4.6% to 69.9% 4 35% or less unsure"
    assert row(games, "Wins of standard in its place on hard") == "50.0% 15.0% to 85.0% 4"
    assert row(games, "Wins on hard by recipe: light").startswith("12.5%")


def test_a_win_that_is_shared_with_an_ally_is_a_win():
    game = played(1, TrialRole("recipes", "light", against="hard"), winner=2)
    game.winners = (2, 0)
    assert row([game], "Best recipe's wins on hard: light").startswith("100.0%")


def test_markdown_has_the_same_rows_under_their_headings():
    games = series(TrialRole("recipes", "light", against="brutal"), 5, 20)
    lines = list(markdown_table(games))
    assert [line for line in lines if line.startswith("#")] == [
        "### The three acts",
        "### No solved strategy",
        "### Other measures",
    ]
    assert (
        "| Best recipe's wins on brutal: light | 25.0% | 11.2% to 46.9% | 20 | 20% or less | **MISS** |"
        in lines
    )


def test_the_pace_is_judged_by_its_median_gap_and_its_longest():
    game = played(1, TrialRole("pace"))
    game.readings.gaps = [2, 3, 16]
    assert row([game], "Turns between decisions or great moments, median") == "3 - 1 2 to 6"
    assert row([game], "Turns between decisions or great moments, most") == "16 - 1 15 or fewer MISS"


def test_wins_must_fall_at_each_step_of_difficulty_by_more_than_chance():
    steps = (("normal", 1, 10), ("hard", 2, 9), ("easy", 0, 20))
    games = [
        game for key, step, wins in steps for game in series(TrialRole("difficulty", key, 0, step), wins, 20)
    ]
    assert row(games, "First seat's wins: normal").endswith("clearly under easy")
    assert row(games, "First seat's wins: hard").endswith("clearly under normal MISS")
    assert row(games, "First seat's share of score: easy").startswith("25.0%")


def test_a_hang_is_not_a_crash_and_counts_towards_no_other_row():
    part = TrialRole("duels", "standard", against="idle")
    games = [played(1, part), GameResult(2, crash=Crash(3, "", hung=True), parts=(part,))]
    assert (row(games, "Crashes")[0], row(games, "Hangs")[0]) == ("0", "1")
    assert row(games, "Wins of standard against idle").startswith("100.0%")


@pytest.mark.parametrize(("out", "missed"), [(24, True), (25, False), (33, False), (34, True)])
def test_the_share_of_empires_out_must_be_from_25_to_33_in_a_hundred(out, missed):
    assert row([fallen(out, 100)], "Empires out by turn 80").endswith("MISS") == missed


def test_a_third_of_empires_out_is_over_33_in_a_hundred():
    assert row([fallen(2, 6)], "Empires out by turn 80") == "33.3% - 1 25% to 33% MISS"


def test_no_errors_in_many_games_still_leaves_an_interval():
    # Wilson's upper limit for no hits is z² / (n + z²): 3.84 / 1003.84.
    games = [played(seed, TrialRole("campaign")) for seed in range(1000)]
    assert row(games, "Hangs") == "0 0.0% to 0.4% of games 1,000 0"


def test_an_economy_is_best_on_a_seed_only_if_it_beats_all_the_others():
    scores = {"standard": (9, 1, 5, 5), "food_exporter": (1, 9, 5, 9), "ore_baron": (5, 5, 1, 1)}
    games = [
        played(seed, TrialRole("economies", mind), scores=(score, 0))
        for mind, by_seed in scores.items()
        for seed, score in enumerate(by_seed)
    ]
    shares = [row(games, f"Best economy: {mind}").split()[0] for mind in scores]
    assert shares == ["25.0%", "50.0%", "0.0%"] and row(games, "Best economy: ore_baron").endswith("MISS")
