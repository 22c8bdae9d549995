"""Deals in goods, and natives brought in by treaty."""

import pytest

from engine.ai.planning_context import PlanningContext
from engine.base.errors import Refused
from engine.base.records import replace
from engine.diplomacy.natives import court_natives, joining_chance
from engine.orders.deals import AnswerBargain, Haggle
from engine.orders.diplomacy import GiftToNatives, InviteNatives
from engine.orders.store import Buy, Sell
from engine.state.fleet import Task
from engine.state.relations import Bargain
from tests.builders.met_rivals import changed, courting, pair, partners, related
from tests.builders.saved_games import reloaded
from tests.builders.states import blockaded, empire, give, view


def counter(game, buyer, units):
    """Their answer to an offer that no one would take."""
    return pair(give(game, Haggle(1, Bargain(buyer, "food", units, 9000 * buyer)))).bargain


@pytest.mark.parametrize(("turns", "food", "credits"), [(50, 100, 120), (4, 100, 144), (50, 0, 150)])
def test_a_rival_sells_at_the_price_plus_20_for_its_own_need_and_25_for_the_buyers(turns, food, credits):
    assert counter(partners(turns, food), 0, 4) == Bargain(0, "food", 4, credits)


def test_a_rival_keeps_two_turns_need_and_sells_half_the_rest():
    # It needs 14 a turn. Half the rest is 70 or 140, which it rounds down to 100.
    assert partners(1).empires[1].stock["food"] == 1400
    assert [counter(partners(turns), 0, 9999).units for turns in (12, 22)] == [70, 100]
    assert counter(partners(2), 0, 1) is None


def test_a_rival_buys_up_to_four_turns_need_and_never_pays_more_than_another_would_sell_for():
    assert [counter(partners(turns), 1, 5).credits for turns in (0, 1, 2)] == [150] * 3
    assert counter(partners(50), 0, 5).credits == 150
    assert counter(partners(4), 1, 5) is None


def test_a_counter_offer_is_accepted_once_and_moves_the_goods_exactly():
    before = give(partners(50), Haggle(1, Bargain(0, "food", 10, 299)))
    game = give(reloaded(before), AnswerBargain(1, True))
    assert empire(game).stock == {"credits": 9700, "food": 11_000}
    assert game.empires[1].stock == {"credits": 10_300, "food": before.empires[1].stock["food"] - 1000}
    for again in (AnswerBargain(1, True), Haggle(1, Bargain(0, "food", 1, 500))):
        with pytest.raises(Refused):
            give(game, again)


def test_goods_sold_since_the_offer_cannot_be_promised():
    game = give(partners(0), Haggle(1, Bargain(1, "food", 10, 9000)), Sell("food", 95))
    with pytest.raises(Refused, match="only 5 food"):
        give(game, AnswerBargain(1, True))


@pytest.mark.parametrize("push", [1, 10, 50])
@pytest.mark.parametrize("lot", [1, 20])
def test_no_round_trip_through_the_store_pays_however_the_price_is_pushed(push, lot):
    accept = AnswerBargain(1, True)
    cheapen = (
        Sell("food", push),
        Haggle(1, Bargain(0, "food", lot, 0)),
        accept,
        Buy("food", push),
        Sell("food", lot),
    )
    dearen = Buy("food", lot), Buy("food", push // 2 + 1), Haggle(1, Bargain(1, "food", lot, 9000)), accept
    for game in (give(partners(50), *cheapen), give(partners(0), *dearen, Sell("food", push // 2 + 1))):
        assert empire(game).stock["food"] == 10_000 and empire(game).stock["credits"] <= 10_000


def test_a_deal_takes_a_treaty_and_a_colony_that_is_not_blockaded():
    order, game = Haggle(1, Bargain(0, "food", 1, 100)), partners(50)
    with pytest.raises(Refused, match="Trade treaty"):
        give(related(), order)
    with pytest.raises(Refused, match="blockaded"):
        give(blockaded(game, empire(game).home), order)
    besieged = changed(game, 1, colonies=(replace(game.empires[1].colonies[0], blockaded=True),))
    assert not pair(give(besieged, order)).dealt


def test_natives_are_wary_by_30_and_gifts_and_trade_each_win_up_to_40():
    game, colony = courting(Task.TRADE)
    with pytest.raises(Refused, match="too wary"):
        give(game, InviteNatives(colony.system))
    game = give(game, GiftToNatives(colony.system, 40))
    assert empire(game).stock["credits"] == 100 * (500 - 40 * ((colony.census + 1) // 2))
    chances = []
    for _ in range(23):
        chances.append(joining_chance(view(game), colony.system).value)
        game = court_natives(game)
    assert chances == [*range(10, 50, 2), 50, 50, 50] and reloaded(game) == game
    attacking = changed(game, 0, fleets=(replace(empire(game).fleets[0], task=Task.ATTACK),))
    assert court_natives(attacking).courtships == ()


def test_natives_join_at_full_morale_with_their_forces_or_cannot_be_asked_again():
    game, colony = courting()
    game, ask = give(game, GiftToNatives(colony.system, 40)), InviteNatives(colony.system)
    answers = {
        bool(empire(g).colony(colony.system)): g
        for g in (give(replace(game, seed=n), ask) for n in range(60))
    }
    joined, forces = answers[True], next(f for f in game.native_forces if f.system == colony.system)
    assert empire(joined).colony(colony.system).morale == colony.census
    assert [fleet.squads for fleet in empire(joined).fleets] == [forces.squads]
    assert forces not in joined.native_forces and reloaded(joined) == joined
    with pytest.raises(Refused, match="One proposal"):
        give(answers[False], ask)


def test_a_planner_counts_on_natives_from_the_moment_that_they_join():
    game, colony = courting()
    game, joined = give(game, GiftToNatives(colony.system, 40)), 0
    for seed in range(60):
        context = PlanningContext(replace(game, seed=seed), 0, game.rules.minds["standard"])
        assert colony.system not in context.outlook.forecast.care
        context.give(InviteNatives(colony.system))
        joined += bool(context.view.empire.colony(colony.system))
        assert set(context.outlook.forecast.care) == {c.system for c in context.view.empire.colonies}
    assert joined
