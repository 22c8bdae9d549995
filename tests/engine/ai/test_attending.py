"""What an attentive rival does for its queues, its sliders and its commons."""

import pytest

from engine.ai.commons import plan_commons
from engine.ai.industry_needs import industry_wanted
from engine.ai.outlook import Outlook
from engine.ai.planning_context import PlanningContext
from engine.ai.research import plan_great_work_first
from engine.ai.sliders import plan_sliders
from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.orders.projects import AddProject
from engine.rules.commons import Commons
from engine.state.projects import Plan, Project, ProjectKind, Queue
from tests.builders.states import fresh, give, home, rules_with, view, with_colony, with_plenty, with_stall

EVERY_TURN = "minds.standard.replans = 1\n"


def planning(game, mind="standard"):
    return PlanningContext(game, 0, game.rules.minds[mind])


def ordered(game, design, count):
    return give(game, AddProject(Queue(0), Plan(ProjectKind.UNIT, design), count))


def shares(game, rich=False):
    context = planning(game)
    context.outlook.is_rich = rich
    plan_sliders(context)
    return context.view.empire.colonies[0].shares


def test_ships_want_no_more_industry_than_the_slips_can_take_before_the_next_plan():
    game = ordered(with_plenty(fresh()), "crete", 50)
    assert industry_wanted(planning(game), home(game)) == 3 * 12 * UNIT


def test_a_rival_counts_the_ore_that_its_projects_lack_as_a_need():
    def more_need(ore):
        game = with_plenty(fresh(), smithore=ore)
        game = give(game, AddProject(Queue(0), Plan(ProjectKind.BUILDING, "defences")))
        rival, governor = Outlook(view(game), None), Outlook(view(game), 100)
        return rival.need["smithore"] - governor.need["smithore"], rival.forecast.promised("smithore")

    lacking, promised = more_need(0)
    assert lacking == promised // 6 > 0 == more_need(5000)[0]


def test_a_rich_empire_gives_its_projects_more_labour():
    game = ordered(with_plenty(fresh(1, rules_with(EVERY_TURN))), "militia", 200)
    assert shares(game, rich=True)["industry"] > shares(game)["industry"] + 20


def test_care_goes_to_small_colonies_but_no_more_than_the_roll_can_use():
    def care(census):
        game = with_plenty(fresh(1, rules_with(EVERY_TURN)))
        people = Frozen({home(game).race: census})
        return shares(with_colony(game, people=people, morale=census, productivity=census))["agriculture"]

    assert care(1) == 40 > care(4) > care(7)


def test_labour_moves_half_way_from_commerce_to_research():
    def research(pace):
        game = with_plenty(fresh(1, rules_with(f"{EVERY_TURN}planners.sliders.pace = {pace}")))
        game = give(game, AddProject(Queue(), Plan(ProjectKind.ADVANCE)))
        return shares(with_colony(game, shares=Frozen(commerce=5, industry=0, research=95, agriculture=0)))

    still, half, whole = (research(pace)["research"] for pace in (0, 50, 100))
    assert still > whole + 20 and abs(2 * half - still - whole) <= 2


def test_short_commons_last_until_the_colony_is_next_planned():
    def commons(turn):
        game = with_stall(with_plenty(replace(fresh(), turn=turn), food=30), "food", price=500_000)
        plan_commons(context := planning(with_colony(game, commons=Commons.SHORT)))
        return context.view.empire.colonies[0].commons

    assert [commons(turn) for turn in (1, 2, 3)] == [Commons.SHORT, Commons.SHORT, Commons.FULL]


@pytest.mark.parametrize(
    ("mind", "colonies", "queue", "work"),
    [
        ("standard", 1, (), "great_library"),
        ("standard", 2, (), None),
        ("standard", 1, (Project(90, Plan(ProjectKind.PRODUCTIVITY)),), None),
        ("no_queue_order", 1, (), None),
    ],
)
def test_a_great_work_goes_first_in_a_wide_empire_that_needs_no_productivity(mind, colonies, queue, work):
    game = fresh(1, rules_with(f"planners.research.works_first = {colonies}"))
    context = planning(with_colony(with_plenty(game, crystite=500), queue=queue), mind)
    context.outlook.income, context.outlook.upkeep, context.outlook.spare_credits = (
        220 * UNIT,
        20 * UNIT,
        UNIT,
    )
    plan_great_work_first(context)  # five turns bring 1,000 credits
    assert next((project.plan.what for project in context.view.empire.queue), None) == work
