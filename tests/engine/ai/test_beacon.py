"""Rivals go for the way that suits them, and act against whoever is about to win."""

import pytest

from engine.ai.assignments import Assignments
from engine.ai.beacon import cornered_ware, plan_beacon, plan_corner
from engine.ai.diplomacy import plan_diplomacy
from engine.ai.governors import govern
from engine.ai.missions import Aim, list_missions
from engine.ai.mustering import Muster
from engine.ai.planning_context import PlanningContext
from engine.ai.quarrels import pick_fight
from engine.ai.store import plan_store
from engine.ai.war_map import WarMap
from engine.ai.ways import appetite, chosen_way, plan_way
from engine.base.records import replace
from engine.diplomacy.coalitions import would_join
from engine.diplomacy.runaways import runaway
from engine.diplomacy.treaty_chances import relation_with
from engine.diplomacy.war_balance import wish_for_peace
from engine.forecast.this_turn import forecast
from engine.orders.diplomacy import BreakTreaty, DeclareWar
from engine.orders.peace import FreeTributary
from engine.projects.beacon import stage_in_hand
from engine.rules.look_ahead import Course
from engine.rules.minds import Layer
from engine.state.empire import ChosenLeader
from engine.state.memory import Outcome, Ultimatum, Want
from engine.state.peace import Grievance
from engine.state.projects import Queue
from engine.state.relations import Treaty
from engine.state.strategy import Strategy
from engine.state.victory import CensusHold, Way
from engine.state.war import Sighting
from engine.state.wars_and_treaties import with_relation
from engine.view.near_winners import empire_to_stop
from engine.view.own import view_of
from tests.builders.beacons import lit, small_beacons, with_beacon
from tests.builders.governors import said
from tests.builders.met_rivals import changed, pair, related
from tests.builders.politics import beside, court
from tests.builders.states import fresh, goods, queued, with_stock
from tests.builders.wars import fleet


def planning(game, seat=1, governing=False):
    return PlanningContext(game, seat, game.rules.minds["standard"], governing)


def able(game, seat=1):
    stock = goods(credits=900, food=900, energy=900, smithore=900, crystite=900)
    return changed(small_beacons(game), seat, studies=tuple(game.rules.studies)[:2], stock=stock)


def test_a_rival_that_can_finish_a_beacon_begins_one_but_no_governor_does():
    rival, governor = planning(able(court(9, 8, 8, 8))), planning(able(court(8, 9, 8, 8), 0), 0, True)
    for context in (rival, governor):
        plan_way(context)
        plan_beacon(context)
    assert stage_in_hand(rival.view.empire)[1].plan.what == "footing" and governor.deeds == []


@pytest.mark.parametrize(("stages", "guards"), [(1, False), (3, True)])
def test_the_governor_of_war_gathers_its_fleets_at_a_finished_beacon(stages, guards):
    game = with_beacon(beside(court(8, 9, 8, 8), 0, 1), 0, stages=stages)
    own = game.empires[0]
    outpost = next(colony.system for colony in own.colonies if colony.system != own.home)
    context = planning(changed(game, 0, beacon=replace(own.beacon, system=outpost)), 0, governing=True)
    muster = Muster(Assignments(context, WarMap(context), []), None)
    assert muster.point == (outpost if guards else own.home)


def raising_the_spire(**stock):
    """The player has queued the second stage, of the full size, and leaves the Store to its governor."""
    game = with_beacon(court(8, 9, 8, 8), 0, stages=1)
    game = changed(game, 0, studies=tuple(game.rules.studies)[:13], stock=goods(**stock))
    game = queued(game, Queue(game.empires[0].home), "beacon", "spire")
    return govern(changed(game, 0, governed=frozenset([Layer.STORE])))


def test_the_governor_of_the_store_keeps_for_later_stages_only_what_will_not_spoil():
    game = raising_the_spire(credits=500, food=100, energy=100, crystite=1400)
    crystite = forecast(view_of(game, 0)).ledger["crystite"]
    assert crystite.invested == game.rules.beacon_stages["spire"].cost["crystite"]
    assert crystite.sold > 0 == crystite.spoiled
    assert crystite.closing >= game.rules.resources["crystite"].sheltered


def test_the_governor_of_the_store_buys_what_a_queued_stage_lacks():
    game = raising_the_spire(credits=870, food=2000, energy=2000)
    assert "smithore, for the Beacon's stage" in said(game, Layer.STORE)
    assert forecast(view_of(game, 0)).ledger["smithore"].invested > 0
    assert "food, for" not in said(game, Layer.STORE)


def test_a_governor_pays_any_price_for_a_beacons_power_or_once_it_is_rich():
    def limits(game, credits, governing=True):
        stock = goods(credits=credits, food=60, energy=60)
        plan_store(context := planning(changed(game, 0, stock=stock), 0, governing))
        return [context.view.empire.standing[good].most_price for good in ("energy", "food")]

    calm = court(8, 8, 8, 8)
    energy, food = (3 * calm.rules.wares[good].price for good in ("energy", "food"))
    assert limits(calm, 10) == limits(calm, 5000, governing=False) == [energy, food]
    assert (limits(lit(calm, 0), 10), limits(calm, 5000)) == ([None, food], [None, None])


def test_a_governor_pays_any_price_for_a_meal():
    game = with_stock(fresh(), credits=10, energy=60)
    plan_store(context := planning(game, 0, governing=True))
    assert context.view.empire.standing["food"].most_price is None


def test_the_way_follows_the_position():
    games = able(court(9, 8, 8, 8)), replace(able(court(9, 8, 8, 8)), turn=112), able(court(8, 200, 8, 8))
    assert [chosen_way(planning(game)) for game in games] == [Way.BEACON, Way.SCORE, Way.CENSUS]


def test_a_leader_who_loves_great_works_faces_a_longer_task():
    game = able(replace(court(9, 8, 8, 8), turn=70))
    made = planning(game).outlook.made["crystite"]
    assert made == 0  # so it gathers a hundredth a turn, and this stock is 40 turns short
    game = changed(game, 1, stock=game.empires[1].stock.having("crystite", 300_00 - 40))
    planner = replace(game.rules.beacon_planner, patience=30, behind=100)
    game = replace(game, rules=replace(game.rules, beacon_planner=planner))
    leaders = (ChosenLeader(personality="wary", ambition=aim) for aim in ("legacy", "might"))
    assert [chosen_way(planning(changed(game, 1, leader=each))) for each in leaders] == [
        Way.BEACON,
        Way.SCORE,
    ]


def test_two_stages_or_the_winning_census_make_an_empire_the_target_of_all_but_its_partners():
    game = court(8, 8, 8, 8)
    holding = replace(game, census_holds=(CensusHold((2,), 69),))
    assert [runaway(view_of(g, 1)) for g in (with_beacon(game, 2), with_beacon(game, 2, 2), holding)] == [
        None,
        2,
        2,
    ]
    allied = related(with_beacon(game, 2, 2), 1, 2, 0, Treaty.ALLIANCE)
    too_late = replace(with_beacon(game, 2, 2), turn=111)
    assert [empire_to_stop(view_of(g, 1)) for g in (allied, too_late)] == [None, None]


def test_no_rival_shares_a_coalition_with_an_empire_that_is_about_to_win():
    game = court(40, 8, 8, 8)
    assert [would_join(view_of(each, 1), 0, (2,)) for each in (game, lit(game, 2))] == [True, False]


def test_a_rival_goes_to_war_on_a_beacon_though_it_has_another_war():
    game = related(beside(court(8, 8, 8, 8), 1, 2), 1, 3, 100, war=True)
    game = changed(
        game,
        1,
        fleets=(fleet(1, game.empires[1].home, "30 crete"),),
        leader=ChosenLeader(personality="treacherous"),
    )
    calm, alarmed = planning(game), planning(lit(game, 2))
    for context in (calm, alarmed):
        pick_fight(context, None)
    war = pair(alarmed.game_after_orders(), 1, 2)
    assert calm.deeds == [] and war.war and war.war_cause.grievance is Grievance.NEAR_VICTORY


def test_a_faithful_leader_keeps_its_pact_until_the_beacon_is_lit_and_then_gives_no_warning():
    game = related(beside(court(8, 8, 8, 8), 1, 2), 1, 2, 0, Treaty.NON_AGGRESSION)
    fleets, leader = (fleet(1, game.empires[1].home, "30 crete"),), ChosenLeader(personality="proud")
    game = changed(game, 1, fleets=fleets, leader=leader)
    contexts = planning(with_beacon(game, 2, 2)), planning(lit(game, 2))
    for context in contexts:
        pick_fight(context, None)
    assert [[type(deed.order) for deed in context.deeds] for context in contexts] == [
        [],
        [BreakTreaty, DeclareWar],
    ]


def armed_neighbour(**relation):
    game = related(beside(court(8, 8, 8, 8), 1, 2), 1, 2, 0)
    game = with_relation(game, replace(pair(game, 1, 2), **relation))
    fleets = (fleet(1, game.empires[1].home, "30 crete"),)
    return changed(game, 1, fleets=fleets, leader=ChosenLeader(personality="proud"))


@pytest.mark.parametrize(("stages", "attacks"), [(2, False), (3, True)])
def test_a_heeded_warning_binds_a_rival_only_until_the_beacon_is_lit(stages, attacks):
    promise = Ultimatum(1, Want.PAY, 100, until=999, outcome=Outcome.HEEDED)
    context = planning(with_beacon(armed_neighbour(ultimatums=(promise,)), 2, stages))
    pick_fight(context, None)
    assert pair(context.game_after_orders(), 1, 2).war == attacks


def test_an_overlord_frees_a_tributary_that_is_about_to_win_and_turns_on_it():
    context = planning(lit(armed_neighbour(overlord=1), 2))
    pick_fight(context, None)
    assert [type(deed.order) for deed in context.deeds] == [FreeTributary, DeclareWar]


@pytest.mark.parametrize(("size", "stages", "breaks"), [(3, 2, False), (3, 3, True), (8, 3, False)])
def test_a_faithful_ally_that_would_be_left_out_breaks_away_once_the_beacon_is_lit(size, stages, breaks):
    game = related(court(8, 8, size, 8), 1, 2, 0, Treaty.ALLIANCE)
    context = planning(with_beacon(changed(game, 1, leader=ChosenLeader(personality="proud")), 2, stages))
    plan_diplomacy(context)
    assert (BreakTreaty(2, Treaty.ALLIANCE) in [deed.order for deed in context.deeds]) == breaks


def test_at_war_it_strikes_at_the_beacon_first_and_wants_more_for_peace():
    game = related(court(30, 8, 3, 8), 1, 2, 100, war=True, began=60)
    game = related(game, 0, 1, 100, war=True, began=60)
    targets, wishes = [], []
    for each in (game, lit(game, 2)):
        context = planning(
            replace(
                each,
                rules=replace(each.rules, beacon_planner=replace(each.rules.beacon_planner, strikes=9000)),
            )
        )
        raids = (m for m in list_missions(context, WarMap(context)) if m.aim is Aim.RAID)
        targets.append(max(raids, key=lambda mission: mission.worth).system)
        wishes.append(wish_for_peace(context.view, relation_with(context.view, 2), 1).value)
    assert targets == [game.empires[0].home, game.empires[2].home]
    assert wishes[0] - wishes[1] == game.rules.stopping.resolve


@pytest.mark.parametrize(
    ("plans", "stages", "storms"), [(True, 3, True), (True, 2, False), (False, 3, False)]
)
def test_one_that_looks_ahead_storms_a_lit_beacon_against_the_odds(plans, stages, storms):
    game = related(beside(court(8, 8, 8, 8), 1, 2), 1, 2, 100, war=True, began=60)
    site = game.empires[2].home
    game = changed(game, 1, fleets=(fleet(1, game.empires[1].colonies[-1].system, "30 crete"),))
    guard = Sighting(site, game.turn, 2, fleet(1, site, "90 crete").squads)
    context = planning(with_beacon(changed(game, 1, sightings=(guard,)), 2, stages))
    context.strategy = Strategy(Course.STRIKE, game.turn, 2) if plans else None
    war_map = WarMap(context)
    Assignments(context, war_map, list_missions(context, war_map)).assign(game.empires[1].fleets[0], True)
    assert (context.view.empire.fleets[0].goal == site) == storms


def test_it_buys_up_the_power_of_anothers_beacon_and_sells_none():
    context = planning(lit(court(8, 8, 8, 8), 2))
    stocked = context.view.market.stalls["energy"].stock
    plan_store(context)
    plan_corner(context)
    assert cornered_ware(context) == "energy" and context.view.empire.standing["energy"].sell_above is None
    assert context.view.market.stalls["energy"].stock < stocked


def test_the_largest_empire_presses_its_lead_however_peaceable_its_leader():
    def aim(turn, seat):
        plan_way(context := planning(replace(court(8, 9, 8, 8), turn=turn), seat))
        return context.way, appetite(context) == planner.prudence

    planner = court(8, 9, 8, 8).rules.planners.quarrels
    assert aim(planner.presses_from, 1) == (Way.CENSUS, True)
    assert aim(planner.presses_from - 1, 1) == (Way.SCORE, False)
    assert aim(planner.presses_from, 2) == (Way.SCORE, False)


def test_an_empire_with_no_room_to_grow_is_as_ready_for_war():
    roomy, full = (planning(court(40, census, 8, 8)) for census in (1, 20))
    assert appetite(roomy) < appetite(full) == full.planners.quarrels.least_zeal
