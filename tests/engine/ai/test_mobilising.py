"""How a rival arms when it is outgunned. Ten Spartas have a strength of 24, the root of 30 times 20."""

import pytest

from engine.ai.mobilising import plan_mobilising
from engine.ai.planning_context import PlanningContext
from engine.ai.sliders import plan_sliders
from engine.ai.threats import strength_under_arms, strength_wanted
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.orders.projects import AddProject
from engine.rules.leaders import NEUTRAL
from engine.state.fleet import Readiness, Task
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.war import MetDesign
from tests.builders.governors import all_governed
from tests.builders.states import give, settled, view, with_empire
from tests.builders.wars import fleet, with_fleets, with_rival

CONVOY = Plan(ProjectKind.UNIT, "convoy")


def having_met(spartas, war=True):
    game = with_rival(settled(with_rival(war=war), 3, census=4, productivity=4), systems=(2,), war=False)
    return with_empire(game, met_designs=(MetDesign(1, "sparta", spartas, game.turn),))


def context_of(game, mind="standard", income=200, governing=False):
    context = PlanningContext(game, 0, game.rules.minds[mind], governing)
    context.planners, context.character = game.rules.planners, NEUTRAL
    context.outlook.income = income * UNIT
    return context


def mobilised(game, **how):
    plan_mobilising(context := context_of(game, **how))
    assert [deed for deed in context.deeds if deed.refusal] == []
    return context


@pytest.mark.parametrize(
    ("mind", "war", "wanted"),
    [("standard", True, 24), ("standard", False, 18), ("expert", True, 24), ("novice", True, 0)],
)
def test_a_rival_wants_strength_in_proportion_to_what_it_has_seen(mind, war, wanted):
    assert strength_wanted(context_of(having_met(10, war), mind)) == wanted


def test_a_rival_does_not_arm_against_ships_that_it_has_not_seen():
    game = with_rival(systems=(16,), fleets=[fleet(1, 16, "300 sparta")])
    assert strength_wanted(context_of(game)) == 0


@pytest.mark.parametrize(("turn", "income", "wanted"), [(14, 200, 0), (20, 200, 3 * 6), (30, 30, 39)])
def test_an_expert_suspects_more_each_turn_within_its_means(turn, income, wanted):
    assert strength_wanted(context_of(replace(with_rival(war=False), turn=turn), "expert", income)) == wanted


def test_the_reserve_counts_as_under_arms_and_patrols_do_not():
    asleep = fleet(1, 0, "10 sparta", readiness=Readiness.RESERVE)
    game = with_fleets(having_met(10), asleep, fleet(2, 0, "20 macedon", task=Task.PATROL))
    assert strength_under_arms(view(game)) == 24
    assert not mobilised(game).deeds


def test_an_outgunned_rival_puts_warships_and_a_shipyard_first_and_its_labour_into_industry():
    game = give(having_met(100), AddProject(Queue(0), CONVOY, 1))
    context = mobilised(game, mind="expert")
    first, *_, last = context.view.empire.colony(0).queue
    assert context.view.designs[first.plan.what].anti_ship and last.plan == CONVOY
    assert context.view.empire.colony(3).queue[0].plan.what == "shipyard"
    usual = context_of(context.game_after_orders(), "expert")
    for each in (context, usual):
        each.outlook.is_rich = False
        plan_sliders(each)
    assert context.view.empire.colony(3).shares["industry"] > usual.view.empire.colony(3).shares["industry"]


@pytest.mark.parametrize(("war", "arms"), [(True, True), (False, False)])
def test_upkeep_of_half_its_income_stops_it_only_in_peace(war, arms):
    context = context_of(having_met(100, war))
    context.outlook.upkeep, context.outlook.spare_credits = 100 * UNIT, 40 * UNIT
    plan_mobilising(context)
    assert context.is_mobilised == arms


@pytest.mark.parametrize("war", [True, False])
def test_a_governor_mobilises_only_in_a_war(war):
    context = mobilised(all_governed(having_met(100, war)), governing=True)
    assert context.is_mobilised == bool(context.deeds) == war
    assert all(isinstance(deed.order, AddProject) for deed in context.deeds)  # it moves nothing ahead
