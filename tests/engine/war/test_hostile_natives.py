import pytest

from engine.ai.diplomacy import plan_diplomacy
from engine.ai.expansion import colony_sites
from engine.ai.planning_context import PlanningContext
from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import replace
from engine.diplomacy.natives import court_natives
from engine.fleets.auto_explore import next_lane
from engine.fleets.moving import voyage
from engine.fleets.supply import onward_reach
from engine.orders.diplomacy import GiftToNatives, PayToll
from engine.orders.fleets import Explore, MoveFleet, Trade
from engine.orders.war import Attack
from engine.state.hostility import NativesSubdued, TollDue, WarnedOff
from engine.state.war import Battle, Raided
from engine.units.patrols import raid_risks
from engine.war.native_forces import draw_hostile, raise_native_forces
from engine.war.raids import raid
from tests.builders.hostile_natives import BEYOND, DEN, GATE, HAVEN, POCKET, RIDGE, at_the_den, uncharted
from tests.builders.saved_games import reloaded
from tests.builders.states import empire, give, news, passed, rules_with, settled, view, with_empire
from tests.builders.wars import fleet, with_fleets


def census(game):
    return game.independents[0].census


def test_the_seed_makes_three_in_five_hostile_and_none_at_a_share_of_nothing():
    assert 560 < len(draw_hostile(rules_with(), 1, range(1000))) < 640
    assert draw_hostile(rules_with(), 1, range(50)) != draw_hostile(rules_with(), 2, range(50))
    assert not draw_hostile(rules_with("hostile_natives.share = 0"), 1, range(1000))


@pytest.mark.parametrize(("turn", "fights"), [(10, False), (11, True)])
def test_they_fight_those_who_enter_from_turn_11(turn, fights):
    game = replace(at_the_den(fleet(1, GATE, "2 crete")), turn=turn)
    assert bool(news(passed(give(game, MoveFleet(1, DEN))), Battle)) == fights


def test_explorers_chart_them_are_turned_back_unharmed_and_try_another_lane():
    known = frozenset({HAVEN, GATE})
    game = with_fleets(with_empire(uncharted(), explored=known), scouts := fleet(1, GATE, "4 icarus"))
    east = next(lane.heading for lane in view(game).chart.frontier[GATE] if lane.heading.direction == 2)
    game = passed(give(game, Explore(1, GATE, east)), explore=game.rules.fleets.explore_die)
    assert news(game, WarnedOff) == [WarnedOff(DEN, 1)] and not news(game, Battle)
    party = empire(game).fleet(1)
    assert (party.system, party.goal, party.squads) == (GATE, GATE, scouts.squads)
    assert reloaded(game) == game
    only_theirs = with_empire(game, explored=frozenset(range(10)) - {POCKET})
    assert next_lane(view(only_theirs), scouts) is None
    assert next_lane(view(give(only_theirs, PayToll(DEN))), scouts).goal == DEN


def test_routes_take_any_way_round_and_go_through_only_if_there_is_none():
    game = at_the_den(ships := fleet(1, GATE, "2 crete"))
    assert voyage(view(game), ships, BEYOND).route == (RIDGE, 6, 7, 8, 9, BEYOND)
    assert voyage(view(game), ships, POCKET).route == (DEN, POCKET)
    assert voyage(view(give(game, PayToll(DEN))), ships, BEYOND).route == (DEN, BEYOND)


def test_supply_trade_and_planners_stop_at_them_until_they_are_paid():
    game = settled(at_the_den(fleet(1, GATE, "1 convoy")), RIDGE)
    paid = give(game, PayToll(DEN))
    assert not {GATE, POCKET} & {*colony_sites(view(game))} and POCKET in colony_sites(view(paid))
    with pytest.raises(Refused, match="hostile"):
        give(game, Trade(1, DEN))
    give(paid, Trade(1, DEN))
    far = replace(game, rules=rules_with("supply.reach = 4\nsupply.full_reach = 4"))
    assert onward_reach(view(far))[DEN] == 0 and onward_reach(view(give(far, PayToll(DEN))))[DEN] > 0


def test_a_toll_of_6_a_census_buys_12_turns_adds_up_and_gives_warning():
    game = at_the_den()
    paid = give(game, PayToll(DEN))
    assert empire(game).stock["credits"] - empire(paid).stock["credits"] == 600 * census(game)
    assert [bool(view(replace(paid, turn=turn)).barred) for turn in (11, 22, 23)] == [False, False, True]
    assert give(paid, PayToll(DEN)).courtships[0].paid_until == 34 and reloaded(paid) == paid
    heard = [news(court_natives(replace(paid, turn=turn)), TollDue) for turn in (20, 21, 22, 23)]
    assert heard == [[], [TollDue(DEN)], [TollDue(DEN, lapsed=True)], []]
    with pytest.raises(Refused):
        give(with_empire(game, stock=type(empire(game).stock)()), PayToll(DEN))


def test_30_favour_at_double_the_price_wins_peace_for_good():
    game = at_the_den()
    nearly = give(game, GiftToNatives(DEN, 29))
    spent = empire(game).stock["credits"] - empire(nearly).stock["credits"]
    assert view(nearly).barred and spent == 100 * 29 * 2 * ((census(game) + 1) // 2)
    friends = replace(give(nearly, GiftToNatives(DEN, 1)), turn=100)
    assert not view(friends).barred
    with pytest.raises(Refused, match="no toll"):
        give(friends, PayToll(DEN))


def test_destroying_their_ships_subdues_them_and_a_failed_attack_forfeits_the_toll():
    game = passed(give(at_the_den(fleet(1, GATE, "60 crete")), Attack(1, DEN)))
    assert news(game, NativesSubdued) and not game.hostile_natives
    game = passed(give(at_the_den(fleet(1, GATE, "1 crete")), PayToll(DEN), Attack(1, DEN)))
    assert view(game).barred == {DEN}


def test_they_replace_one_ship_of_each_design_a_turn():
    game = at_the_den()
    mauled = replace(game, native_forces=(fleet(DEN, DEN, "1 macedon"),))
    (rebuilt,) = raise_native_forces(mauled).native_forces
    assert (rebuilt.count("macedon"), rebuilt.count("crete")) == (2, 1)
    assert game.native_forces[0].count("crete") == 2 * census(game)


def test_they_triple_the_raids_a_jump_away_from_turn_11_with_two_more_ships():
    game = settled(at_the_den(), GATE)
    risks = [raid_risks(view(g))[GATE] for g in (game, replace(game, turn=10), give(game, PayToll(DEN)))]
    assert risks == [30, 10, 10] and raid_risks(view(game))[HAVEN] == 10
    raids = [e for seed in range(200) for e in news(raid(game, Dice(seed, 11)), Raided) if e.system == GATE]
    assert 40 < len(raids) < 80
    assert {(e.origin, e.ships) for e in raids} == {(DEN, 3), (DEN, 4), (DEN, 5)}


def test_a_rival_pays_those_near_its_colonies_once():
    context = PlanningContext(game := at_the_den(), 0, game.rules.minds["standard"])
    plan_diplomacy(context)
    plan_diplomacy(context)
    assert context.view.courtships[0].paid_until == 22
