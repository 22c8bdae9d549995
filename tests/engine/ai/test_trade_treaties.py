"""A mercantile leader pays for Trade treaties. Rival 1 plans, and the Tension is 30 unless it is given."""

import pytest

from engine.ai.planning_context import PlanningContext
from engine.ai.trade_treaties import plan_trade_treaties
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.orders.diplomacy import Propose
from engine.state.empire import ChosenLeader
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import with_relation
from tests.builders.met_rivals import changed
from tests.builders.peace import between, with_third
from tests.builders.states import goods
from tests.builders.wars import with_rival


def planned(personality="mercantile", credits=1000, tension=30):
    game = with_third(with_rival(war=False))
    game = with_relation(game, replace(between(game, 1, 2), tension=tension))
    leader = ChosenLeader(personality=personality, ambition="legacy")
    game = changed(game, 1, leader=leader, stock=goods(credits=credits))
    plan_trade_treaties(context := PlanningContext(game, 1, game.rules.minds["standard"], False))
    assert [deed for deed in context.deeds if deed.refusal] == []
    return context


def test_a_merchant_buys_a_trade_treaty_from_a_rival_and_does_not_nag_the_player():
    game = planned().game_after_orders()
    assert Treaty.TRADE in between(game, 1, 2).treaties
    assert game.empires[2].stock["credits"] > 1000 * UNIT
    assert not (between(game).deal or between(game).offer)


def test_a_merchant_with_no_credits_asks_for_nothing_but_the_roll():
    assert [deed.order for deed in planned(credits=0).deeds] == [Propose(2, Treaty.TRADE)]


@pytest.mark.parametrize(("personality", "tension"), [("honourable", 30), ("mercantile", 41)])
def test_no_other_leader_does_so_and_no_price_lifts_the_limit_on_tension(personality, tension):
    assert not planned(personality, tension=tension).deeds
