"""The planner of market day gives only orders that the rules allow."""

import pytest

from engine.ai.market_day import plan_market_day
from engine.ai.planning_context import PlanningContext
from engine.ai.whole_turn import play_turn
from engine.base.records import replace
from engine.rules.minds import Layer
from tests.builders.governors import governed_after
from tests.builders.market_days import market_day, seal
from tests.builders.met_rivals import changed
from tests.builders.states import empire, with_empire


@pytest.mark.parametrize("blockaded", [False, True])
def test_a_rival_seals_orders_only_while_it_can_trade(blockaded):
    # No enemy is there, so the forecast expects the blockade to lift.
    game = market_day({}, {"energy": 0})
    colonies = tuple(replace(colony, blockaded=blockaded) for colony in game.empires[1].colonies)
    context = PlanningContext(changed(game, 1, colonies=colonies), 1, game.rules.minds["standard"])
    plan_market_day(context)
    assert {deed.refusal for deed in context.deeds} == (set() if blockaded else {None})


def test_a_sealed_order_leaves_the_store_governed_and_its_purchase_is_not_sold_back():
    game = with_empire(market_day(), governed=frozenset([Layer.STORE]))
    order = seal("buy", 10, 9)
    game = governed_after(game, order)
    assert Layer.STORE in empire(game).governed and empire(game).sealed["smithore"] == order.sealed
    after = empire(play_turn(game))
    assert after.standing["smithore"].sell_above >= after.own_trades["smithore"].left > 0
