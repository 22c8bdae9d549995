"""Computer empires: fair, lawful, repeatable, and better than doing nothing."""

import hashlib
import os
import subprocess
import sys
from collections import Counter

import pytest

from engine.ai.buildings import _candidates
from engine.ai.diplomacy import plan_diplomacy
from engine.ai.planning_context import PlanningContext
from engine.ai.research import plan_great_work
from engine.ai.rivals import PLANNERS
from engine.ai.store import plan_store
from engine.ai.whole_turn import play_turn
from engine.base.amounts import UNIT
from engine.base.records import put, replace
from engine.deals.parties import Party
from engine.newgame.game_checks import check_game
from engine.orders.deals import Haggle, OfferDeal
from engine.orders.diplomacy import Answer, DeclareWar, InviteNatives, Propose
from engine.orders.plots import Assay
from engine.rules.loading import default_rules
from engine.state.leaders import ChosenLeader
from engine.state.projects import ProjectKind
from engine.state.relations import Treaty
from engine.state.war import Conquered
from engine.victory.score import score
from saves.codec import encode
from tests.builders.computer_game import TURNS, computer_game
from tests.builders.hidden_facts import veiled
from tests.builders.met_rivals import changed, related
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    fresh,
    generated,
    give,
    grid,
    passed,
    rules_with,
    view,
    with_site,
    with_stall,
    with_stock,
)
from tests.builders.wars import beaten, fleet, with_rival


def digest(turns, reload_every=0):
    game = generated(2, 24, rivals=2)
    for turn in range(1, turns + 1):
        game = play_turn(game, "expert")
        if reload_every and turn % reload_every == 0:
            game = reloaded(game)
    return hashlib.sha256(encode(game)).hexdigest()


@pytest.mark.slow
def test_rivals_expand_fight_and_take_colonies_with_no_order_refused():
    games, deeds = computer_game()
    assert [deed for deed in deeds if deed.refusal] == []
    assert sorted(len(empire.colonies) for empire in games[20].empires)[2] >= 4
    assert any(relation.war for game in games for relation in game.relations)
    assert any(
        isinstance(e, Conquered) and e.ours for game in games for empire in game.empires for e in empire.news
    )
    check_game(games[-1])


@pytest.mark.slow
def test_rivals_sell_their_crystite_and_keep_its_price_off_the_floor():
    games = computer_game()[0]
    books = []
    for game in games[-8:]:
        play_turn(game, "standard", books=books)
    mined, spoiled = (sum(getattr(b.ledger["crystite"], e) for b in books) for e in ("made", "spoiled"))
    assert 20 * spoiled < mined
    assert min(game.market.stalls["crystite"].price for game in games) > game.rules.wares["crystite"].low


@pytest.mark.parametrize(("turns_of_income", "begun"), [(4, False), (5, True)])
def test_only_a_hoard_of_over_four_turns_income_goes_on_a_great_work(turns_of_income, begun):
    game = generated(4, 40)
    context = PlanningContext(with_stock(game, crystite=500), 0, game.rules.minds["standard"])
    context.outlook.income = 200 * UNIT
    context.outlook.spare_credits = turns_of_income * context.outlook.income
    plan_great_work(context)
    assert bool(context.view.empire.queue) == begun


@pytest.mark.slow
def test_rivals_use_every_layer():
    given = Counter(type(deed.order).__name__ for deed in computer_game()[1])
    wanted = "Explore Colonise Trade PlaceMule Assay Bid SetShares AddProject SetStandingOrder RunKitchen"
    wanted += " ShapeDesign KeepPatrolled Propose DeclareWar MergeFleets Transfer Invade"
    assert [name for name in wanted.split() if not given[name]] == []


@pytest.mark.slow
@pytest.mark.parametrize("turn", [1, 12, 30, 48, TURNS])
def test_changing_what_an_empire_cannot_see_changes_none_of_its_orders(turn):
    game, compared = computer_game()[0][turn], 0
    for seat in range(len(game.empires)):
        hidden = veiled(game, seat)
        hidden = replace(hidden, deposits=tuple(replace(d, crystite="3" * 45) for d in game.deposits))
        assert hidden != game
        # A leader tells anyone at the table what it can spare, and a larger fleet may leave it less.
        others = (empire.seat for empire in game.empires if empire.seat != seat and empire.colonies)
        told = [other for other in others if Party(game, other).positions != Party(hidden, other).positions]
        for _, plan in PLANNERS:
            orders = planned(plan, game, seat, told)
            assert orders == planned(plan, hidden, seat, told)
            compared += len(orders)
    assert compared


def planned(plan, game, seat, told=()):
    """Up to the first order that learns something: what follows may fairly depend on the answer.

    It leaves out the offers to leaders who have `told` it something else.
    """
    plan(context := PlanningContext(game, seat, game.rules.minds["expert"]))
    given = (deed.order for deed in context.deeds)
    orders = [order for order in given if not (isinstance(order, OfferDeal) and order.other in told)]
    asks = [
        n
        for n, order in enumerate(orders)
        if isinstance(order, Assay | Propose | Haggle | InviteNatives | DeclareWar)
    ]
    return orders[: asks[0] + 1 if asks else None]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_standard_beats_idle_from_either_seat(seed):
    for mine, theirs in (("standard", "idle"), ("idle", "standard")):
        game = generated(seed, 20, rivals=1, skill=theirs)
        for _ in range(20):
            game = play_turn(game, mine)
        ours, other = (score(game.rules, empire).value for empire in game.empires)
        assert (ours > other) == (mine == "standard")


@pytest.mark.slow
@pytest.mark.parametrize("mind", default_rules().minds)
def test_every_skill_and_strategy_plays_on_in_mid_game_with_no_order_refused(mind):
    game, deeds = computer_game()[0][40], []
    game = replace(game, empires=tuple(replace(empire, mind=mind) for empire in game.empires))
    for _ in range(3):
        game = play_turn(game, mind, deeds)
    assert bool(deeds) == (mind != "idle") and not any(deed.refusal for deed in deeds)


@pytest.mark.parametrize(("difficulty", "skill"), [("easy", "novice"), ("brutal", "expert")])
def test_difficulty_picks_the_rivals_skill(difficulty, skill):
    assert [empire.mind for empire in generated(1, 40, difficulty=difficulty).empires] == [
        "idle",
        *[skill] * 3,
    ]


@pytest.mark.slow
def test_one_seed_gives_one_save_whatever_the_hash_seed_and_however_often_it_is_reloaded():
    code = "from tests.engine.ai.test_rivals import digest; print(digest(24))"
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", code],
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
            text=True,
        )
        for seed in ("1", "2")
    ]
    assert {run.communicate()[0].strip() for run in runs} == {digest(24, reload_every=1)}


@pytest.mark.parametrize(
    ("turn", "stand_in", "war"), [(38, None, False), (38, "never_defend", True), (41, None, True)]
)
def test_a_standard_rival_starts_no_war_on_a_person_before_turn_41(turn, stand_in, war):
    game = with_rival(fleets=[fleet(1, 1, "200 minotaur")], war=False, census=6, productivity=6)
    gives_no_warning = ChosenLeader(personality="treacherous")
    game = replace(changed(game, 1, mind="standard", leader=gives_no_warning), turn=turn)
    assert play_turn(game, stand_in).relations[0].war == war


@pytest.mark.parametrize(
    ("census", "personality", "kept"),
    [(4, "ruthless", True), (12, "ruthless", False), (12, "honourable", True)],
)
def test_a_faithless_rival_drops_its_ally_once_it_leads(census, personality, kept):
    game = related(with_rival(war=False, census=census), 0, 1, 10, Treaty.ALLIANCE)
    game = changed(game, 1, leader=ChosenLeader(personality=personality))
    plan_diplomacy(context := PlanningContext(game, 1, game.rules.minds["standard"]))
    assert (Treaty.ALLIANCE in context.game_after_orders().relations[0].treaties) == kept


def test_an_outmatched_rival_sues_a_person_for_peace_and_the_offer_waits_one_turn():
    game = with_rival(census=1)
    game = replace(changed(game, 1, mind="standard", explored=frozenset({0, 1})), turn=5)
    sued = play_turn(game, log=(deeds := []))
    assert Propose(0, Treaty.ARMISTICE) in [deed.order for deed in deeds]
    assert not give(sued, Answer(1, accept=True)).relations[0].war
    assert passed(sued, envoy=100).relations[0].offer is None


def test_a_stand_in_capitulates_as_a_rival_would_and_then_hands_the_seat_back():
    played = play_turn(beaten(0, 8), "never_defend")
    assert (played.empires[0].colonies, played.person) == ((), 0)
    assert play_turn(beaten(0, 8)).empires[0].colonies


def test_a_proposal_to_a_stand_in_is_answered_at_once():
    game = changed(related(), 0, mind="standard")
    assert Propose(0, Treaty.NON_AGGRESSION).apply(game, 1).relations[0].offer is None


def planned_trade(game, mind):
    plan_store(context := PlanningContext(game, 0, game.rules.minds[mind]))
    return context.game_after_orders()


@pytest.mark.parametrize(("price", "breaks"), [(749_000, False), (750_000, True)])
def test_a_rival_breaks_a_corner_by_selling_down_to_two_turns_need(price, breaks):
    band = (
        planned_trade(with_stall(fresh(), "smithore", price=price), "standard")
        .empires[0]
        .standing["smithore"]
    )
    assert (band.sell_above == 2 * band.buy_below) == breaks


@pytest.mark.parametrize(("mind", "corners"), [("expert", True), ("standard", False)])
def test_an_expert_buys_the_store_out_before_a_lean_season_and_sells_none_back(mind, corners):
    games = (replace(with_stock(fresh(), credits=500), turn=turn) for turn in range(1, 30))
    game, season = next((g, s) for g in games for s in view(g).seasons if s.first == g.turn + 1)
    after = planned_trade(game, mind)
    assert (after.market.stalls[season.good].stock == 0) == corners
    assert (after.empires[0].standing[season.good].sell_above is None) == corners


def test_an_outpost_goes_to_a_liked_planet_before_a_richer_one_that_is_hated():
    game = with_stock(
        fresh(rules=rules_with("[races.human]\nlikes = ['lava']\nhates = ['jungle']")), credits=500
    )
    system = game.galaxy.systems[0]
    system = replace(system, planets=(system.planets[0], "jungle", "lava"))
    game = replace(game, galaxy=replace(game.galaxy, systems=put(game.galaxy.systems, 0, system)))
    game = with_site(game, plots=grid("o"))
    options = _candidates(PlanningContext(game, 0, game.rules.minds["standard"]), 0)
    assert [option.plan.planet for option in options if option.plan.kind is ProjectKind.OUTPOST] == [2]
