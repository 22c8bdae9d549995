"""How rivals and the governor of war command fleets.

On this map the home, 0, has lanes to 1, 2 and 3. Beyond 3 lie 5, 6 and 7, and beyond 1 lies 4.
"""

import pytest

from engine.ai.diplomacy import plan_diplomacy
from engine.ai.planning_context import PlanningContext
from engine.ai.readiness import plan_rations
from engine.ai.safe_routes import hold_back
from engine.ai.war import plan_war
from engine.ai.war_needs import war_needs
from engine.ai.whole_turn import play_turn
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.fleets.sight import update_sightings
from engine.orders.diplomacy import Propose
from engine.orders.war import SetStance
from engine.rules.minds import STANDARD, Layer
from engine.rules.war import Stance
from engine.state.fleet import Readiness, Target, Task
from engine.state.food import Dish, Service
from engine.units.patrols import full_patrol
from engine.units.squads import size
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.beacons import lit
from tests.builders.governors import calm, governed_after, handed, said
from tests.builders.states import charted, empire, home, settled, view, with_empire
from tests.builders.wars import besieged, fleet, with_fleets, with_rival

ARMY = "40 crete, 10 demeter, 30 marines"


def context_of(game):
    return PlanningContext(update_sightings(game), 0, game.rules.minds[STANDARD])


def planned(game, *fleets, plan=plan_war):
    """Returns the empire once it has given its orders, none of which may be refused."""
    plan(context := context_of(with_fleets(game, *fleets)))
    assert [deed for deed in context.deeds if deed.refusal] == []
    return context.view.empire


def orders(after):
    return [(force.task, force.goal) for force in after.fleets]


def border(*stack, **colony):
    """The empire holds 0, 3 and 5, and is at war with a rival at 7 and 16."""
    game = settled(settled(calm(), 3, census=3, productivity=3), 5, census=3, productivity=3)
    return with_rival(game, systems=(16, 7), fleets=stack, **colony)


def test_a_patrol_holds_what_a_patrol_needs_and_the_rest_fight():
    game = border()
    after = planned(game, fleet(1, 0, "300 macedon", task=Task.PATROL))
    patrol, *others = after.fleets
    assert (patrol.task, size(patrol.squads)) == (Task.PATROL, full_patrol(view(game), 0, home(game)).value)
    assert any(force.task is Task.ATTACK and size(force.squads) > 100 for force in others)


def test_the_governor_of_war_frees_an_idle_armada_too_and_says_so():
    game = governed_after(
        update_sightings(with_fleets(border(), fleet(1, 0, "300 macedon"))), handed(Layer.WAR)
    )
    assert size(empire(game).fleet(1).squads) == full_patrol(view(game), 0, home(game)).value
    assert "the ships that its patrol does not need" in said(game, Layer.WAR)


def test_in_peace_fleets_gather_at_the_chokepoint_before_a_stack_on_the_border():
    game = settled(settled(calm(), 3, census=3), 5, census=3)
    game = with_rival(game, systems=(16,), fleets=[fleet(1, 7, "20 crete")], war=False)
    after = planned(replace(game, turn=4), fleet(1, 0, "20 crete"), fleet(2, 5, "5 crete"))
    assert orders(after) == [(Task.HOLD, 3)] * 2


def test_an_even_match_guards_the_threatened_colony_and_a_stronger_fleet_attacks():
    game = with_rival(settled(calm(), 3, census=6), systems=(16,), fleets=[fleet(1, 5, "20 crete")])
    game = with_empire(game, explored=frozenset({0, 3, 5}))
    assert orders(planned(game, fleet(1, 3, "20 crete"))) == [(Task.HOLD, 3)]
    assert orders(planned(game, fleet(1, 3, "40 crete"))) == [(Task.ATTACK, 5)]


def test_a_fleet_leaves_a_lost_fight_but_makes_a_stand_at_home():
    (fleeing,) = planned(border(fleet(1, 7, "60 crete")), fleet(1, 3, "10 crete")).fleets
    assert (fleeing.goal, fleeing.stance) == (0, Stance.EVASIVE)
    (standing,) = planned(border(fleet(1, 1, "20 crete")), fleet(1, 0, "12 crete")).fleets
    assert (standing.goal, standing.stance) == (0, Stance.AGGRESSIVE)


def test_it_strikes_where_the_enemys_fleet_is_not():
    game = with_rival(calm(), systems=(4, 5), fleets=[fleet(1, 4, "150 crete")])
    after = planned(game, fleet(1, 3, ARMY), fleet(2, 8, "1 macedon", task=Task.PATROL))
    assert after.fleet(1).goal != 4
    game = with_rival(calm(), systems=(8, 5), fleets=[fleet(1, 8, "150 crete")])
    after = planned(game, fleet(1, 3, ARMY), fleet(2, 4, "1 macedon", task=Task.PATROL))
    assert orders(after)[0] == (Task.INVADE, 5)


def test_a_fleet_of_several_lines_opens_a_second_front():
    after = planned(with_rival(calm(), systems=(20, 1, 3)), fleet(1, 0, "80 crete, 20 demeter, 60 marines"))
    assert sorted(orders(after)) == [(Task.INVADE, 1), (Task.INVADE, 3)]


def test_a_squadron_clears_raiders_while_the_rest_invade():
    game = besieged(with_rival(settled(calm(), 3, census=6), systems=(20, 1)), 3)
    main, squadron = planned(game, fleet(1, 0, ARMY)).fleets
    assert (main.task, main.goal, squadron.goal) == (Task.INVADE, 1, 3) and size(squadron.squads) < 5


def test_a_squadron_on_its_way_to_raiders_is_not_replaced_by_another():
    game = besieged(settled(settled(calm(), 3, census=3), 7, census=3), 7)
    after = planned(game, fleet(1, 0, ARMY), fleet(2, 3, "8 crete", destination=7))
    assert [force.id for force in after.fleets if force.goal == 7] == [2]


def test_a_fleet_stops_short_of_a_colony_that_it_has_not_seen():
    game = with_rival(calm(), systems=(20, 5))  # 0 to 5 is one turn, by way of 3
    game = with_empire(game, explored=frozenset({0, 3, 5}))
    assert orders(planned(game, fleet(1, 0, ARMY))) == [(Task.HOLD, 3)]
    assert orders(planned(game, fleet(1, 3, ARMY))) == [(Task.INVADE, 5)]


def test_a_patrol_lends_one_ship_to_watch_an_unseen_enemy():
    game = replace(with_empire(with_rival(calm(), systems=(5,)), explored=frozenset({0, 3, 5})), turn=4)
    lookout = planned(game, fleet(1, 0, "12 macedon", task=Task.PATROL)).fleets[-1]
    assert (lookout.task, lookout.goal, size(lookout.squads)) == (Task.PATROL, 3, 1)


@pytest.mark.parametrize(
    ("census", "units", "task"),
    [(8, "20 crete", Task.BOMBARD), (3, "20 crete", Task.ATTACK), (8, ARMY, Task.INVADE)],
)
def test_it_bombards_only_a_large_colony_that_it_cannot_take(census, units, task):
    (force,) = planned(with_rival(calm(), census=census), fleet(1, 1, units, task=Task.ATTACK)).fleets
    assert force.task is task and (task is not Task.BOMBARD or force.target is Target.CENSUS)


def test_it_never_bombards_with_guns_enough_to_raze_the_prize():
    after = planned(with_rival(calm(), census=8), fleet(1, 1, "70 crete", task=Task.ATTACK))
    assert orders(after) == [(Task.ATTACK, 1)]  # 280 points, and 80 + 70 + 60 + 50 would take half


def test_the_empty_transports_of_a_siege_go_back_for_troops():
    game = replace(with_rival(calm(), census=4), turn=4)
    after = planned(game, fleet(1, 1, "20 crete, 4 argo", task=Task.ATTACK), fleet(2, 0, "30 marines"))
    ferry = after.fleets[-1]
    assert (after.fleet(1).goal, ferry.goal, ferry.count("argo")) == (1, 0, 4)


def test_the_yards_are_asked_for_troops_until_the_landing_is_provided_for():
    game = with_rival(calm(), census=8)
    bare = war_needs(context_of(with_fleets(game, fleet(1, 0, "40 crete"))))
    assert bare.troops == bare.berths > 0
    force = fleet(1, 0, f"40 crete, {bare.berths} argo, {bare.troops} marines")
    assert war_needs(context_of(with_fleets(game, force)))[:2] == (0, 0)
    assert orders(planned(game, force))[0][1] == 1


def test_a_war_is_fought_to_the_end_with_no_fleet_turning_back():
    game, places = update_sightings(with_fleets(border(), fleet(1, 0, ARMY))), [0]
    for _ in range(10):
        game = play_turn(game, STANDARD)
        places.append(max(empire(game).fleets, key=lambda force: force.count("crete")).system)
        if not game.empires[1].colonies:
            break
    assert not game.empires[1].colonies
    assert [view(game).chart.jumps_from(16)[place] for place in places] == sorted(
        (view(game).chart.jumps_from(16)[place] for place in places), reverse=True
    )


def test_a_large_fleet_sleeps_while_there_is_nobody_to_fear_and_wakes_for_a_stack():
    game = charted(calm())
    awake, asleep = planned(game, fleet(1, 0, "50 crete")).fleets
    assert asleep.readiness is Readiness.RESERVE
    assert awake.count("crete") * 4 == game.rules.planners.war.awake
    assert planned(game, awake, asleep).fleets == (awake, asleep)
    game = with_rival(game, systems=(20,), fleets=[fleet(1, 1, "20 crete")], war=False)
    assert planned(game, awake, asleep).fleet(asleep.id).readiness is Readiness.WAKING


@pytest.mark.parametrize(("rations", "service"), [(0, Service.RATIONS), (100, Service.CANTINA)])
def test_a_kitchen_packs_rations_while_the_enemy_lies_beyond_supply(rations, service):
    game = with_rival(settled(calm(), 3, census=3), systems=(35,))
    cooks = empire(game).colony(3)
    kitchen = replace(cooks.kitchen, automatic=True, menu=(Dish(0, 0, "raw", "salad", "toss"),))
    game = game.with_empire(
        replace(empire(game).with_colony(replace(cooks, kitchen=kitchen)), rations=rations * UNIT)
    )
    after = planned(replace(game, turn=4), fleet(1, 0, ARMY), plan=plan_rations)
    assert after.colony(3).kitchen.service is service


@pytest.mark.parametrize("chosen", [None, Stance.STEADY, Stance.AGGRESSIVE])
def test_the_governor_of_war_sets_only_the_stances_that_the_player_has_not(chosen):
    game = update_sightings(with_fleets(border(fleet(1, 7, "60 crete")), fleet(1, 3, "10 crete")))
    game = governed_after(game, *[SetStance(1, chosen)] * bool(chosen), handed(Layer.WAR))
    assert empire(game).fleet(1).stance is (chosen or Stance.EVASIVE)
    assert empire(decode(parse(encode(game)))).governing == empire(game).governing


@pytest.mark.parametrize(("began", "sues"), [(8, False), (7, True)])
def test_an_outmatched_rival_fights_twelve_turns_before_it_sues_for_peace(began, sues):
    game = border(fleet(1, 7, "60 crete"))
    game = replace(game, turn=19, relations=(replace(game.relations[0], began=began),))
    plan_diplomacy(context := context_of(game))
    assert any(isinstance(deed.order, Propose) for deed in context.deeds) == sues


@pytest.mark.parametrize(("units", "goal"), [("1 convoy", 0), ("6 macedon", 0), (ARMY, 5)])
def test_a_fleet_halts_short_of_an_enemy_stack_that_would_crush_it(units, goal):
    exits = [lane.beyond(0) for lane in calm().galaxy.lanes if 0 in (lane.a, lane.b)]
    stacks = (fleet(id, system, "20 crete") for id, system in enumerate(exits, 1))
    after = planned(border(*stacks), fleet(1, 0, units, destination=5), plan=hold_back)
    assert after.fleets[0].goal == goal


@pytest.mark.parametrize(("marines", "lands"), [(8, False), (40, True)])
def test_it_lands_only_the_troops_that_would_beat_the_garrison(marines, lands):
    game = with_rival(calm(), fleets=[fleet(1, 1, "20 militia")])
    after = planned(game, fleet(1, 1, f"40 crete, 20 argo, {marines} marines", task=Task.ATTACK))
    assert (after.fleet(1).task is Task.INVADE) == lands


def test_only_the_hardy_ships_sail_for_a_beacon_far_beyond_supply():
    def bound_for_it(game):
        after = planned(game, fleet(1, 0, "10 crete, 60 macedon"))
        return {squad.design for force in after.fleets if force.goal == far for squad in force.squads}

    jumps = view(with_rival(calm())).chart.jumps_from(0)
    far = max(jumps, key=jumps.get)
    game = with_rival(calm(), systems=(far,))
    assert (bound_for_it(game), bound_for_it(lit(game, 1))) == (set(), {"crete"})


def at_peace_with(stack, turn):
    """The empire holds 0, 3 and 5, and a rival that lives at 16 has this stack in sight."""
    game = settled(settled(calm(), 3, census=3), 5, census=3)
    return replace(with_rival(game, systems=(16,), fleets=[stack], war=False), turn=turn)


@pytest.mark.parametrize(("ships", "goal"), [(20, 3), (100, 0)])
def test_a_fleet_does_not_trail_after_a_squadron_of_under_a_third_of_its_cost(ships, goal):
    after = planned(at_peace_with(fleet(1, 7, "20 crete"), turn=4), fleet(1, 0, f"{ships} crete"))
    assert set(orders(after)) == {(Task.HOLD, goal)}


@pytest.mark.parametrize(("turn", "goal"), [(4, 3), (5, 5)])
def test_in_peace_a_muster_beside_a_passing_stack_moves_only_on_every_fourth_turn(turn, goal):
    after = planned(at_peace_with(fleet(1, 3, "20 crete"), turn), fleet(1, 5, "20 crete"))
    assert orders(after) == [(Task.HOLD, goal)]


@pytest.mark.parametrize(("ships", "goes"), [("30 crete, 10 demeter, 30 marines", 2), ("1 crete", 1)])
def test_a_dearer_fleet_leaves_a_conquest_to_a_nearer_one_that_is_ample_for_it(ships, goes):
    sent = fleet(2, 3, ships, task=Task.INVADE, destination=7, against=frozenset({1}))
    game = with_rival(settled(calm(), 3, census=3), systems=(7,))
    after = planned(game, fleet(1, 0, ARMY), sent)
    assert [force.id for force in after.fleets if force.goal == 7] == [goes]


def test_a_second_front_against_raiders_takes_a_squadron_and_not_half_of_the_fleet():
    game = settled(settled(calm(), 3, census=3), 7, census=1)
    game = besieged(with_rival(game, systems=(1,), census=6), 7)
    main, squadron = planned(game, fleet(1, 0, "80 crete, 20 demeter, 60 marines")).fleets
    assert (main.goal, squadron.goal) == (1, 7) and size(squadron.squads) < 5


def test_a_besieger_waits_for_the_dearer_fleet_that_takes_up_its_siege():
    besieger = fleet(2, 1, "15 crete", task=Task.ATTACK, against=frozenset({1}))
    after = planned(with_rival(calm()), fleet(1, 0, "20 crete"), besieger)
    assert orders(after) == [(Task.ATTACK, 1)] * 2


def test_unarmed_transports_bring_their_troops_to_a_siege():
    siege = fleet(1, 1, "20 crete", task=Task.ATTACK, against=frozenset({1}))
    after = planned(with_rival(calm()), siege, fleet(2, 0, "2 argo, 8 marines"))
    assert orders(after) == [(Task.ATTACK, 1), (Task.HOLD, 1)]


@pytest.mark.parametrize(("destroyed", "goal"), [(0, 0), (50, 5)])
def test_a_fleet_holds_its_ground_against_an_enemy_that_it_has_fought_but_cannot_find(destroyed, goal):
    game = with_rival(settled(settled(calm(), 3, census=1), 5, census=3), systems=(16,))
    game = with_empire(game, explored=frozenset({0, 3, 5}))
    game = replace(game, turn=4, relations=(replace(game.relations[0], a_destroyed=destroyed),))
    assert orders(planned(game, fleet(1, 5, "30 crete"))) == [(Task.HOLD, goal)]
