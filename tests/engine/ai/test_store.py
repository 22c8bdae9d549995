"""The planner of trade keeps people fed and ships paid."""

import pytest

from engine.ai.planning_context import PlanningContext
from engine.ai.store import plan_store, plan_upkeep
from engine.base.amounts import UNIT
from engine.base.records import Frozen
from engine.forecast.this_turn import forecast
from engine.state.market import StandingOrder
from tests.builders.states import fresh, goods, view, with_empire

_STOCKED = {"credits": 40, "food": 60, "energy": 60, "smithore": 60}


def planned(plan, standing=None, governing=False, **stock):
    game = with_empire(fresh(), stock=goods(**_STOCKED | stock), standing=Frozen(standing or {}))
    context = PlanningContext(game, 0, game.rules.minds["standard"], governing)
    plan(context)
    assert not [deed.refusal for deed in context.deeds if deed.refusal]
    return context.view


@pytest.mark.parametrize("good", ["food", "energy"])
def test_a_rival_pays_any_price_only_for_a_good_that_it_cannot_do_without(good):
    rules = fresh().rules
    usual = rules.wares[good].price * rules.planners.store.dearest // 100
    assert planned(plan_store).empire.standing[good].most_price == usual
    assert planned(plan_store, **{good: 1}).empire.standing[good].most_price is None
    # The order that covers the gap must not be taken for a sign that there is none.
    covered = planned(plan_store, {good: StandingOrder(buy_below=60 * UNIT)}, credits=500, **{good: 1})
    assert covered.empire.standing[good].most_price is None


def test_a_rivals_purchases_leave_the_credits_for_its_upkeep():
    upkeep = forecast(view(with_empire(fresh(), stock=goods(**_STOCKED)))).ledger["credits"].upkeep
    orders, credits = {"smithore": StandingOrder(buy_below=200 * UNIT)}, upkeep // UNIT + 5
    ledger = forecast(planned(plan_upkeep, orders, credits=credits)).ledger
    assert ledger["credits"].upkeep == upkeep
    assert 0 < ledger["credits"].sold <= credits * UNIT - upkeep
    assert planned(plan_upkeep, orders, credits=5000).empire.standing == orders
    assert planned(plan_upkeep, orders, governing=True, credits=credits).empire.standing == orders


def test_meals_come_before_the_credits_for_upkeep():
    orders = {"food": StandingOrder(buy_below=60 * UNIT)}
    cut = planned(plan_upkeep, orders, credits=4, food=8)  # the upkeep is 4 credits
    assert cut.empire.standing["food"].buy_below == 8 * 2 * UNIT  # the meal of a Census of 8
    assert not forecast(cut).hungry
