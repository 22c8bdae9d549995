"""The offers and demands that rivals make, and how the player meets them."""

import pytest

from engine import Refused
from engine.ai.deals import plan_deals
from engine.ai.planning_context import PlanningContext
from engine.attention.concerns import ConcernKind, Stop
from engine.base.records import replace
from engine.campaign import Moment
from engine.state.deals import ItemKind
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import relation_of, with_relation
from tests.builders.deals import (
    cash,
    feared,
    food,
    held,
    hungry,
    later,
    offered,
    script,
    standing,
    state,
    traders,
    tribute,
)
from tests.builders.met_rivals import changed
from tests.builders.saved_games import reloaded
from tests.builders.states import rules_with


def planned(game, seat, other, after=0):
    """The game once the rival has had its next thought of the other."""
    turn = next(turn for turn in range(after + 1, after + 7) if (turn + seat + 2 * other) % 6 == 0)
    context = PlanningContext(replace(game, turn=turn), seat, game.rules.minds["standard"])
    plan_deals(context)
    assert not [deed.refusal for deed in context.deeds if deed.refusal]
    return context.game_after_orders()


def test_a_hungry_rival_buys_a_supply_from_another():
    game = with_relation(hungry(), Relation(1, 2, 30, treaties=frozenset({Treaty.TRADE})))
    (contract,) = relation_of(planned(game, 2, 1), 1, 2).contracts
    assert {(s.giver, s.good, s.turns) for s in contract.supplies} == {(1, "food", 10), (2, "credits", 10)}
    assert not relation_of(planned(hungry(), 2, 1), 1, 2).contracts


def test_a_rival_in_want_makes_the_player_an_offer_and_then_keeps_quiet():
    # The player can spare 3 food a turn, and 9 credits' worth is too little to trouble anyone for.
    assert relation_of(planned(hungry(), 2, 0), 0, 2).deal is None
    game = planned(replace(hungry(), rules=rules_with("deals.envoys.least = 9")), 2, 0)
    assert reloaded(game) == game
    play = script(game)
    assert [each["kind"] for each in standing(play, 2)["deal"]["gives"]] == ["supply"]
    (accepted := play.copy()).give("answer_deal", other=2, accept=True)
    assert standing(accepted, 2)["contracts"]
    play.give("answer_deal", other=2, accept=False)
    assert relation_of(planned(state(play), 2, 0, after=game.turn), 0, 2).deal is None


@pytest.mark.parametrize(("personality", "demands"), [("ruthless", True), ("honourable", False)])
def test_only_a_bully_leans_on_a_weak_neighbour(personality, demands):
    game = feared(
        changed(traders(), 1, leader=replace(traders().empires[1].leader, personality=personality)), 0, by=1
    )
    offer = relation_of(planned(game, 1, 0, after=80), 0, 1).deal
    assert bool(offer and offer.demand and offer.terms.takes[0].kind is ItemKind.TRIBUTE) == demands


@pytest.mark.parametrize("demand", [False, True])
def test_an_offer_or_a_demand_stops_a_run_and_is_a_question_for_scripts(demand):
    game = offered(traders(), takes=[tribute(3)], demand=demand)
    assert [c.stop for c in Moment(game).concerns if c.kind is ConcernKind.OFFER] == [Stop.ALWAYS]
    (question,) = (play := script(game)).view()["questions"]
    play.give(**question["choices"]["accept"]["orders"][0])
    assert question["kind"] == "deal_offer" and standing(play)["contracts"]


def test_silence_refuses_a_demand_and_it_cannot_be_dodged_by_another_offer():
    play = script(offered(traders(), takes=[tribute(3)], demand=True))
    with pytest.raises(Refused, match="Answer their demand first"):
        play.give("offer_deal", other=1, takes=[food(1)])
    with pytest.raises(Refused, match="No deal is on offer"):
        play.give("answer_bargain", other=1, accept=True)
    quiet, defied = standing(later(script())), standing(later(play))
    assert defied["deal"] is None and defied["tension"] == quiet["tension"] + 8


def test_the_released_orders_answer_the_table_too():
    play = script(offered(traders(), gives=[food(10)], takes=[cash(3)]))
    assert standing(play)["bargain"] == {"buyer": 0, "good": "food", "units": 10, "credits": 3}
    play.give("answer_bargain", other=1, accept=True)
    play.give("haggle", other=2, bargain={"buyer": 0, "good": "food", "units": 10, "credits": 3})
    play.give("gift", other=1, points=5)
    assert (held(play), held(play, 0, "food"), standing(play)["tension"]) == (954, 1020, 25)
    play.give("propose", other=1, treaty="non_aggression")
    assert relation_of(state(play), 0, 1).proposed
    play = script(with_relation(traders(), Relation(0, 1, 30, offer=Treaty.TRADE)))
    play.give("answer", other=1, accept=True)
    assert standing(play)["treaties"] == ["trade"]
