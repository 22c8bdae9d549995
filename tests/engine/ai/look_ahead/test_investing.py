"""How an expert keeps its credits at work, in peace and in war."""

import pytest

from engine.ai.assignments import Assignments
from engine.ai.buildings import plan_buildings
from engine.ai.danger import Danger
from engine.ai.expansion import plan_convoys
from engine.ai.fleet_mix import on_order
from engine.ai.look_ahead.great_works import resume_work
from engine.ai.look_ahead.workshops import plan_workshops
from engine.ai.missions import Aim, Mission, list_missions
from engine.ai.mobilising import plan_mobilising
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, best_design
from engine.ai.war import plan_war
from engine.ai.war_map import WarMap
from engine.ai.yard_orders import order_forces
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.output import output_of
from engine.rules.look_ahead import Course
from engine.state.fleet import RAIDERS, Squad, Task
from engine.state.projects import Queue
from engine.state.strategy import Strategy
from engine.state.war import MetDesign, Sighting
from tests.builders.experts import TURN, expert
from tests.builders.states import fresh, queued, rules_with, settled, view, with_empire, with_plenty
from tests.builders.wars import fleet, with_fleets, with_rival

BUILD = Strategy(Course.BUILD, TURN)


def standard(game):
    return PlanningContext(game, 0, game.rules.minds["standard"])


def with_young_colony(productivity):
    return replace(with_plenty(settled(fresh(), 1, census=3, productivity=productivity)), turn=TURN)


@pytest.mark.parametrize(("productivity", "wanted"), [(3, ["shipyard"]), (0, [])])
def test_it_builds_a_shipyard_at_a_colony_that_has_any_real_output(productivity, wanted):
    plan_workshops(context := expert(with_young_colony(productivity), BUILD))
    assert [project.plan.what for project in context.view.empire.colony(1).queue] == wanted


def test_it_orders_no_ships_where_they_would_be_slow_to_come():
    game = with_young_colony(1)
    assert output_of(view(game).at(view(game).empire.colony(1))) < game.rules.look_ahead.least_output
    for context, builds in ((expert(game, BUILD), False), (standard(game), True)):
        order_forces(context, Danger.LOSING)
        assert bool(context.view.empire.colony(1).queue) == builds
        assert context.view.empire.colony(0).queue


def test_a_great_work_gets_only_the_credits_that_are_left_over():
    game = queued(with_young_colony(3), Queue(), "great_work", "seed_vault", system=0)
    idle, busy, arming = (expert(game, BUILD) for _ in range(3))
    busy.outlook.spend(busy.outlook.spare_credits)
    arming.is_mobilised = True
    for context in (idle, busy, arming):
        resume_work(context)
    assert [context.view.empire.queue[0].paused for context in (idle, busy, arming)] == [False, True, True]


def test_it_arms_through_a_shortage_of_energy():
    game = with_rival(fresh(rules=rules_with("designer.fuel = 50")))
    game = with_empire(replace(game, turn=TURN), met_designs=(MetDesign(1, "sparta", 300, TURN),))
    for context, arms in ((expert(game), True), (standard(game), False)):
        context.outlook.need["energy"] += 10_000 * UNIT
        plan_mobilising(context)
        assert context.is_mobilised == arms


def test_at_war_it_leaves_raiders_in_empty_systems_for_later():
    game = replace(with_rival(systems=(2,)), turn=TURN)
    game = with_empire(game, sightings=(Sighting(1, TURN, RAIDERS, (Squad(game.rules.raids.ship, 3),)),))
    for context, clears in ((expert(game), False), (standard(game), True)):
        assert (Aim.CLEAR in {mission.aim for mission in list_missions(context, WarMap(context))}) == clears


def test_it_has_a_convoy_ready_and_replaces_scouts_that_are_away_for_repairs():
    game = with_plenty(replace(fresh(), turn=TURN))
    design = best_design(view(game), Role.SCOUT)
    full = game.rules.planners.expansion.party * game.rules.planners.expansion.parties_when_rich
    game = with_fleets(game, fleet(1, 0, f"{full} {design}", task=Task.REPAIR))
    ordered = []
    for context in (expert(game, BUILD), standard(game)):
        context.planners = replace(context.planners, expansion=replace(context.planners.expansion, convoys=9))
        plan_convoys(context)
        ordered.append(on_order(context.view))
    assert ordered[0][design] and not ordered[1][design]
    assert ordered[0]["convoy"] == ordered[1]["convoy"] + game.rules.look_ahead.spare_convoys


def test_slow_buildings_wait_while_it_has_a_great_work_in_hand():
    def ordered(game, turns):
        game = replace(game, rules=rules_with(f"look_ahead.before_works = {turns}"))
        context = expert(game, BUILD)
        context.mind, context.deeds = replace(context.mind, replans=1), []
        plan_buildings(context)
        return len(context.deeds)

    idle = with_young_colony(3)
    working = queued(idle, Queue(), "great_work", "seed_vault", system=0)
    assert ordered(working, 0) == 0 < ordered(idle, 0) == ordered(working, 400)


@pytest.mark.parametrize(("remembered", "fronts"), [(0, 2), (200, 1)])
def test_it_divides_its_fleet_only_if_each_wing_could_meet_the_whole_enemy(remembered, fronts):
    game = with_fleets(replace(with_rival(systems=(1, 2)), turn=TURN), fleet(1, 0, "200 sparta"))
    met = (MetDesign(1, "sparta", remembered, TURN),) * bool(remembered)
    plan_war(context := expert(with_empire(game, met_designs=met)))
    assert sum(fleet.task is Task.ATTACK for fleet in context.view.empire.fleets) == fronts


def test_a_small_stack_near_its_home_does_not_pin_its_whole_fleet():
    game = with_fleets(replace(with_rival(systems=(1, 2)), turn=TURN), fleet(1, 0, "100 sparta"))
    game = with_empire(game, sightings=(Sighting(1, TURN, 1, (Squad("sparta", 15),)),))
    context = expert(game)
    guard = next(m for m in list_missions(context, WarMap(context)) if m.aim is Aim.GUARD)
    elsewhere = Mission(Aim.RAID, 2, 1)
    assignments = Assignments(context, WarMap(context), [guard, elsewhere])
    assignments.assign(context.view.empire.fleet(1), may_attack=True)
    assert assignments.taken[1] == elsewhere and guard in assignments.taken.values()
