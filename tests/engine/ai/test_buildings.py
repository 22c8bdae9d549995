from engine.ai.buildings import plan_buildings
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.orders.colonies import SwitchBuilding
from engine.rules.minds import Layer
from tests.builders.levels import with_mill
from tests.builders.states import give, home, with_colony, with_stall, with_stock

MINT = """
[buildings.mint]
name = "Mint"
levels = 5
cost = { credits = 5, industry = 5 }
effects = { gives.credits = 50 }

[planners.buildings]
depth = 2
"""


def planned(game, governing=False):
    game = with_colony(game, governed=frozenset({Layer.QUEUES}))
    context = PlanningContext(game, 0, replace(game.rules.minds["standard"], replans=1), governing)
    plan_buildings(context)
    assert not any(deed.refusal for deed in context.deeds)
    return context.game_after_orders(), [deed.why for deed in context.deeds]


def queue(game):
    return [project.plan.what for project in home(game).sites[0].queue]


def test_a_governor_fills_the_queue_with_what_repays_soonest_and_says_why():
    game, lines = planned(with_mill(0, MINT), governing=True)
    assert queue(game) == ["mint", "mint"]
    assert "level 2, which should earn 50 a turn" in lines[1]


def test_a_governor_queues_nothing_that_it_cannot_pay_for():
    assert queue(planned(with_stock(with_mill(0, MINT), food=100, energy=100), governing=True)[0]) == []


def test_a_rival_but_no_governor_stops_a_building_that_loses_money():
    game = with_stall(with_mill(1), "food", price=1_000_000_000, history="1000")
    assert home(planned(game)[0]).buildings[0].off
    governed = planned(game, governing=True)[0]
    assert not home(governed).buildings[0].off
    assert "mill" not in queue(governed)


def test_a_governor_adds_no_level_to_a_building_that_is_switched_off():
    game = with_mill(1, "[planners.buildings]\ndepth = 9\nbacklog = 100")
    assert "mill" in queue(planned(game, governing=True)[0])
    assert "mill" not in queue(planned(give(game, SwitchBuilding(0, "mill", 0)), governing=True)[0])
