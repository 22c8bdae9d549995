"""The planner of market day gives only orders that the rules allow."""

import pytest

from engine.ai.market_day import plan_market_day
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from tests.builders.market_days import market_day
from tests.builders.met_rivals import changed


@pytest.mark.parametrize("blockaded", [False, True])
def test_a_rival_seals_orders_only_while_it_can_trade(blockaded):
    # No enemy is there, so the forecast expects the blockade to lift.
    game = market_day({}, {"energy": 0})
    colonies = tuple(replace(colony, blockaded=blockaded) for colony in game.empires[1].colonies)
    context = PlanningContext(changed(game, 1, colonies=colonies), 1, game.rules.minds["standard"])
    plan_market_day(context)
    assert {deed.refusal for deed in context.deeds} == (set() if blockaded else {None})
