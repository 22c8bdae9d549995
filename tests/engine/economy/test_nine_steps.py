"""The nine steps, but for the ladder and the queues."""

import pytest

from engine.base.amounts import FULL, LIMIT
from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import announced
from engine.colonies.upkeep import unit_upkeep
from engine.orders.sliders import SetShare
from engine.state.colony import Built
from engine.state.fleet import Fleet, Squad
from engine.state.news import Hungry, LeanAhead, Starved
from tests.builders.states import (
    ahead,
    blockaded,
    empire,
    fresh,
    give,
    goods,
    grid,
    home,
    news,
    passed,
    rules_with,
    settled,
    view,
    with_colony,
    with_plenty,
    with_site,
    with_stock,
)


def line(game, key, system=0):
    return next(line for line in ahead(game).regions(system) if line.key == key)


def test_the_most_populous_colony_eats_first():
    game = settled(settled(fresh(), 1, census=1), 2, census=2)
    hungry = ahead(with_plenty(game, food=16 + 3)).hungry
    assert {(h.system, h.fed) for h in hungry} == {(1, 0), (2, FULL * 3 // 4)}


@pytest.mark.parametrize(("food", "census", "risk"), [(0, 8, 50), (8, 8, 25), (0, 4, 25), (0, 1, 0)])
def test_the_risk_of_starving_rises_with_the_shortfall_and_with_how_full_the_colony_is(food, census, risk):
    game = with_colony(fresh(), people=Frozen(human=census), morale=1)
    assert [h.risk for h in ahead(with_plenty(game, food=food)).hungry] == [risk]


@pytest.mark.parametrize(("roll", "starved"), [(50, [Starved(0, 7)]), (51, [])])
def test_the_report_names_the_colony_that_starved(roll, starved):
    game = passed(with_plenty(fresh(), food=0), starvation=roll)
    assert news(game, Starved) == starved and news(game, Hungry) == [Hungry(0, 0, 50)]
    assert home(game).census == 8 - len(starved)


@pytest.mark.parametrize(("counts", "credits"), [([1], 1), ([3], 1), ([4], 2), ([1, 1, 1], 1), ([5, 2], 3)])
def test_upkeep_is_paid_by_started_groups_across_the_empire(counts, credits):
    fleets = [Fleet(id, 0, (Squad("icarus", count),)) for id, count in enumerate(counts)]
    assert sum(part.value for _, part in unit_upkeep(fresh().rules, fleets)) == credits * 100


def test_a_shortage_scales_both_what_is_taken_and_what_is_made():
    game = with_plenty(fresh(), smithore=4.8)
    industry = line(game, "industry")
    assert (industry.rate, industry.made, industry.limit) == (FULL // 2, 1200, "smithore")
    assert ahead(game).supply()["smithore"].met == FULL // 2 and ahead(game).ledger["smithore"].used == 480


@pytest.mark.parametrize(("rates", "industry"), [("classic", 75), ("exact", 80)])
def test_a_bio_factory_runs_at_its_lowest_input_and_its_slack_is_shared_out(rates, industry):
    # Industry and the factory need 9.6 + 2 ore, of which 8.7 is 75%. The factory alone needs food, 3.
    game = with_colony(
        fresh(1, rules_with(f'colonies.rates = "{rates}"')), buildings=(Built("bio_factory", 0),)
    )
    game = with_colony(game, shares=Frozen(commerce=50, industry=25, research=25, agriculture=0))
    game = with_plenty(game, smithore=8.7, food=16 + 1.5)
    assert line(game, "bio_factory").rate == FULL // 2
    assert line(game, "industry").rate * 100 // FULL == industry  # exact: (8.7 - 1) / 9.6


def test_what_is_made_now_is_used_next_turn():
    game = with_plenty(fresh(), smithore=0)
    assert line(game, "industry").made == 0 and line(passed(game), "industry").made == 2400


def test_leftover_industry_and_research_become_credits_and_remainders_stay():
    game = with_colony(with_stock(fresh(), food=16, credits=4, research=10.03), stock=goods(industry=25.07))
    game = with_colony(with_site(game, plots=grid(".")), productivity=0)
    ledger = ahead(game).ledger
    assert ledger["credits"].made == 250 + 250
    assert (ledger["industry"].closing, ledger["research"].closing) == (1200 + 7, 3)


def test_only_leftovers_of_the_opening_stock_spoil():
    ledger = ahead(with_plenty(fresh(), food=38, smithore=69.6, crystite=50)).ledger
    assert (ledger["food"].spoiled, ledger["smithore"].spoiled, ledger["crystite"].spoiled) == (1000, 1000, 0)
    assert ledger["food"].closing == 1000 + ledger["food"].made
    assert ledger["energy"].spoiled == (100_000 - ledger["energy"].used) // 4


def test_a_granary_keeps_food_from_spoiling():
    game = with_colony(with_plenty(fresh(), food=18 + 50), buildings=(Built("granary", 0),))
    assert ahead(game).ledger["food"].spoiled == (5000 - 4000) // 2


def test_a_warehouse_keeps_fifty_more_of_each_ore_from_spoiling():
    game = with_colony(
        with_plenty(fresh(), smithore=9.6 + 110, crystite=120), buildings=(Built("warehouse", 0),)
    )
    assert [ahead(game).ledger[ore].spoiled for ore in ("smithore", "crystite")] == [1000, 2000]


def test_stocks_stop_at_the_limit():
    account = ahead(with_plenty(fresh(), credits=10**9)).ledger["credits"]
    assert (account.closing, account.lost) == (LIMIT, account.made - account.upkeep - account.used)


def test_a_blockaded_colony_takes_its_share_by_census_and_merges_back():
    game = with_stock(settled(fresh(), 1, census=2), credits=100, food=50.04)
    cut_off = blockaded(game, 1)
    assert empire(cut_off).colony(1).stock == goods(credits=20, food=10)
    assert empire(cut_off).stock == goods(credits=80, food=40.04)
    assert blockaded(cut_off) == game


def test_a_blockade_cuts_both_ways():
    # The home grows all the food and mines all the ore.
    game = blockaded(
        with_stock(settled(fresh(), 1, census=2, productivity=2), credits=100, food=40, energy=50), 0
    )
    game = passed(game, 3, starvation=100)
    assert [hunger.system for hunger in ahead(game).hungry] == [1]
    assert line(game, "industry", 1).limit in ("smithore", "energy") and line(game, "industry", 1).made == 0
    assert line(game, "industry", 0).rate == FULL


def test_a_lean_season_comes_once_a_year_for_three_turns_with_two_turns_notice():
    rules = fresh().rules
    for seed in range(20):
        known = {turn: announced(rules, seed, turn) for turn in range(1, 61)}
        seasons = sorted(
            {s for seasons in known.values() for s in seasons if s.first <= 60}, key=lambda s: s.first
        )
        assert [(season.first - 1) // 12 + 1 for season in seasons] == [2, 3, 4, 5]
        for season in seasons:
            assert season.good in ("energy", "smithore") and season.last == season.first + 2
            assert [turn for turn in known if season in known[turn]] == list(
                range(season.first - 2, season.last + 1)
            )


def test_the_rules_set_the_years_between_lean_seasons():
    rules = rules_with("lean.every = 3")
    seasons = {season for turn in range(1, 10 * 12) for season in announced(rules, 1, turn)}
    assert sorted((season.first - 1) // 12 + 1 for season in seasons if season.first <= 120) == [2, 5, 8]


def test_a_lean_season_is_reported_and_halves_its_goods_yield():
    game = fresh()
    while not news(game, LeanAhead):
        game = passed(with_plenty(game))
    season = view(game).seasons[0]
    assert news(game, LeanAhead) == [LeanAhead(season.good, game.turn + 2, game.turn + 4)]
    usual, lean = (
        {line.key: line.made for line in ahead(replace(with_plenty(game), turn=turn)).mules(0)}
        for turn in (season.first - 1, season.first)
    )
    assert lean == {**usual, season.good: usual[season.good] // 2}


def test_research_can_need_no_credits():
    game = give(fresh(1, rules_with("regions.research.needs.credits = 0")), SetShare(0, "research", 100))
    assert ahead(game).ledger["credits"].used == 0 and line(game, "research").made == 1200
