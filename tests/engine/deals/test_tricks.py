"""Ways to fleece a rival, each tried through the public API."""

import pytest

from engine import Refused
from engine.base.records import Frozen, replace
from engine.diplomacy.memory import has_promised_peace
from engine.state.relations import Relation
from engine.state.wars_and_treaties import relation_of, with_relation
from tests.builders.beacons import lit
from tests.builders.deals import (
    OUTPOST,
    at_odds,
    cash,
    close,
    feared,
    food,
    has_dealt,
    held,
    holding,
    hungry,
    item,
    later,
    offered,
    parts,
    script,
    standing,
    state,
    supply,
    traders,
    treaty,
    tribute,
    with_outpost,
)
from tests.builders.met_rivals import changed
from tests.builders.states import with_colony
from tests.builders.wars import with_rival

COLONY = item("colony", system=OUTPOST)


@pytest.mark.parametrize(
    ("promise", "prize"),
    [
        (tribute(20, 20), cash(5)),
        (tribute(20, 20), item("goods", 10, good="energy")),
        (supply(10, 20), cash(5)),
        (supply(5, 20), tribute(3, 2)),
    ],
)
def test_nothing_is_paid_in_advance_for_a_promise(promise, prize):
    weighed = script(hungry()).weigh_deal(2, gives=[promise], takes=[prize])
    assert not weighed["accepts"] and weighed["reason"].endswith("they will not pay in advance.")


@pytest.mark.parametrize("escape", [{"order": "end_contract"}, {"order": "break_treaty", "treaty": "trade"}])
def test_taking_cash_and_breaking_the_payments_gains_nothing(escape):
    play = script(hungry())
    play.give("offer_deal", other=2, gives=[supply(10)], takes=[cash(20)])
    assert held(play) == 1000
    play.give("answer_deal", other=2, accept=True)
    play.give(other=2, **escape)
    assert held(play) == 1000 and standing(play, 2)["contracts"] == [] and standing(play, 2)["opinion"] < 0
    assert held(later(play), 2) == held(later(script(hungry())), 2)


def test_a_treaty_bought_by_instalments_falls_when_they_stop():
    play = script()
    play.give("offer_deal", other=1, gives=[tribute(5)], takes=[treaty("non_aggression")])
    assert "non_aggression" in standing(play)["treaties"]
    play.give("end_contract", other=1)
    assert "non_aggression" not in standing(play)["treaties"]


def test_a_peace_bought_by_instalments_falls_when_they_stop():
    play = script(with_rival())
    play.give("offer_deal", other=1, gives=[tribute(20)], takes=[treaty("armistice")])
    assert not standing(play)["war"]
    play.give("end_contract", other=1)
    assert standing(play)["war"]


def test_meeting_a_demand_and_stopping_the_tribute_buys_no_peace():
    play = script(offered(traders(), takes=[tribute(3)], demand=True))
    play.give("answer_deal", other=1, accept=True)
    assert has_promised_peace(relation_of(state(play), 0, 1), 1, state(play).turn)
    play.give("end_contract", other=1)
    assert not has_promised_peace(relation_of(state(play), 0, 1), 1, state(play).turn)


def test_a_deal_breakers_promises_are_worth_nothing():
    close(play := script(), takes=[supply(2)])
    play.give("end_contract", other=1)
    play = later(play)
    assert parts(play, gives=[tribute(10)]) == {"What they get": 100, "You broke a deal before": -100}


@pytest.mark.parametrize("doom", [{"blockaded": True}, {"siege": 1}, {"restless": 3}, {"morale": 0}])
def test_a_colony_that_is_seen_to_be_doomed_finds_no_buyer(doom):
    play = script(with_colony(with_outpost(), OUTPOST, **doom))
    play.give("offer_deal", other=2, gives=[COLONY], takes=[tribute(1)])
    assert state(play).empires[0].colony(OUTPOST) and standing(play, 2)["deal"] is None


def test_a_colony_that_falls_after_its_sale_is_not_paid_for():
    play = script(with_outpost())
    assert not play.weigh_deal(2, gives=[COLONY], takes=[cash(1)])["accepts"]
    assert close(play, 2, gives=[COLONY])["takes"] == [tribute(3)]
    assert standing(later(play), 2)["contracts"]
    fallen = changed(state(play), 2, colonies=state(play).empires[2].colonies[:1])
    assert not standing(later(script(fallen)), 2)["contracts"]


def test_a_colony_sold_and_then_attacked_is_not_paid_for():
    close(play := script(with_outpost()), 2, gives=[COLONY])
    play.give("declare_war", other=2)
    assert (held(play), standing(play, 2)["contracts"]) == (1000, [])


def test_a_colony_cannot_be_spoiled_between_the_price_and_the_sale():
    play = script(with_outpost())
    play.give("offer_deal", other=2, gives=[COLONY], takes=[cash(500)])
    with pytest.raises(Refused, match="Ask them again"):
        script(with_colony(state(play), OUTPOST, morale=0)).give("answer_deal", other=2, accept=True)


def _landed(war=False, **changes):
    """Rival 1 has Census 20: its home, and two colonies of 6 that the player has charted."""
    game = traders()
    home, bare = game.empires[1].colonies[0], with_outpost().empires[0].colony(OUTPOST)
    systems = OUTPOST, OUTPOST + 1
    colonies = (home, *(replace(bare, system=s, people=Frozen(human=6), morale=6) for s in systems))
    game = changed(game, 1, colonies=colonies, explored=game.empires[1].explored | set(systems), **changes)
    game = changed(game, 0, explored=game.empires[0].explored | set(systems))
    game = with_relation(game, Relation(0, 1, 100, True)) if war else game
    return game, [item("colony", system=system) for system in systems]


def _price(game, colonies):
    judged = parts(script(game), takes=colonies)
    return -judged["What they give"] - judged["The people they would lose"]


def test_a_rival_asks_more_for_each_colony_as_it_shrinks_whether_in_one_deal_or_in_two():
    game, colonies = _landed()
    worth = 10 * (40 + 15 * 6)  # no Productivity, so no output
    assert _price(game, colonies[:1]) == worth * (100 + 10 * 30) / 100
    assert _price(game, colonies) == 2 * worth * (100 + 10 * 60) / 100
    shrunk, _ = _landed(peak_census=26)
    assert _price(shrunk, colonies[:1]) == worth * (100 + 10 * (100 * 12 // 26)) / 100


def test_a_war_does_not_make_colonies_cheap_to_buy():
    at_war, colonies = _landed(war=True)
    assert _price(at_war, colonies) == _price(*_landed())


def test_a_beaten_rival_gives_up_a_colony_at_its_bare_worth():
    game, colonies = _landed(war=True)
    beaten = script(with_relation(game, Relation(0, 1, 100, True, b_lost=4)))
    judged = parts(beaten, gives=[treaty("armistice")], takes=colonies[:1])
    assert (judged["What they give"], judged.get("The people they would lose", 0)) == (-(40 + 15 * 6), 0)


def test_one_purse_cannot_be_spent_in_two_deals():
    play = script(holding(traders(), 0, credits=25))
    for other in (1, 2):
        play.give("offer_deal", other=other, takes=[item("goods", 100, good="energy")])
        assert standing(play, other)["deal"]["gives"] == [cash(25)]
    play.give("answer_deal", other=1, accept=True)
    with pytest.raises(Refused, match="only 0 credits"):
        play.give("answer_deal", other=2, accept=True)
    assert held(play, 0, "energy") == 1100


def test_one_harvest_cannot_be_promised_twice():
    play = script()
    play.give("offer_deal", other=1, gives=[supply(20)])
    with pytest.raises(Refused, match="can promise only 4 food"):
        play.give("offer_deal", other=2, gives=[supply(5)])


def test_asking_again_and_again_changes_nothing():
    play, answers = script(), []
    for seed in range(10):
        play = script(replace(state(play), seed=seed))
        play.give("offer_deal", other=1, gives=[cash(33)], takes=[treaty("non_aggression")])
        answers.append(standing(play)["deal"])
    assert answers == [{"gives": [cash(33.6)], "takes": [treaty("non_aggression")], "demand": False}] * 10
    play.give("answer_deal", other=1, accept=True)
    with pytest.raises(Refused, match="one deal with each empire a turn"):
        play.give("offer_deal", other=1, gives=[cash(3)], takes=[food(10)])


def test_a_threat_works_once():
    play = script(feared(traders(), 1, by=0))
    play.give("offer_deal", other=1, takes=[cash(10)], demand=True)
    again = script(feared(state(later(play)), 1, by=0))
    assert not again.weigh_deal(1, takes=[cash(1)], demand=True)["accepts"]


def test_a_run_of_small_gifts_buys_no_more_than_one():
    play, opinions = script(), []
    for _ in range(3):
        play.give("offer_deal", other=1, gives=[cash(30)])
        opinions.append(standing(play)["opinion"])
        play = later(play)
    assert opinions == [3, 3, 3]  # a quarter of the 120 credits that earn 12 points


@pytest.mark.parametrize("push", [{"order": "buy", "units": 10}, {"order": "sell", "units": 400}])
def test_moving_the_stores_price_first_never_betters_the_terms(push):
    def quotes(play):
        asked = (parts(play, takes=[lot])["What they give"] for lot in (food(20), supply(2)))
        paid = (parts(play, 2, gives=[lot])["What they get"] for lot in (food(20), food(200), supply(5)))
        return [*asked, *paid]

    play = script(hungry())
    before = quotes(play)
    play.give(good="food", **push)
    after = quotes(play)
    assert after != before and all(new <= old for new, old in zip(after, before, strict=True))


def test_buying_from_one_rival_to_sell_to_another_gains_nothing():
    close(play := script(hungry()), takes=[food(30)])
    close(play, 2, gives=[food(30)])
    assert (held(play), held(play, 0, "food")) == (1000, 1000)


def test_pay_for_a_war_cannot_be_pocketed_and_the_war_ended():
    # Help is worth 3 credits for each Census of the weakest of the three.
    play = script(at_odds())
    assert close(play, gives=[item("join_war", empire=2)])["takes"] == [cash(12)]
    with pytest.raises(Refused, match="binds this war until turn 10"):
        play.give("propose", other=2, treaty="armistice")
    with pytest.raises(Refused, match="binds this war"):
        play.give("offer_deal", other=2, gives=[cash(900), treaty("armistice")])


def test_an_embargo_cannot_be_sold_twice_or_traded_around():
    close(play := script(at_odds()), gives=[item("embargo", empire=2)])
    with pytest.raises(Refused, match="in force"):
        later(play).give("offer_deal", other=1, gives=[item("embargo", empire=2)], takes=[cash(1)])
    with pytest.raises(Refused, match="binds this embargo"):
        play.give("propose", other=2, treaty="trade")
    with pytest.raises(Refused, match="An embargo stands"):
        play.give("offer_deal", other=2, gives=[cash(1)])


def test_a_token_deal_takes_off_no_tension_and_nor_does_a_loan():
    def tension_after(**terms):
        play = script()
        if terms:
            play.give("offer_deal", other=2, **terms)
            assert has_dealt(play, 2)
        return standing(later(play), 2)["tension"]

    least = traders().rules.diplomacy.least_deal
    assert tension_after(gives=[cash(least - 1)]) == tension_after() == tension_after(gives=[cash(least)]) + 1
    assert tension_after(gives=[cash(20)], takes=[tribute(1, 15)]) == tension_after()


def test_a_rival_that_starves_a_beacon_at_the_store_does_not_feed_it_in_a_deal():
    energy = {"gives": [cash(200)], "takes": [item("goods", 10, good="energy")]}
    assert script().weigh_deal(1, **energy)["accepts"]
    builder = script(lit(traders()))
    assert builder.weigh_deal(1, **energy)["reason"] == "They will not supply your Beacon with energy."
    assert builder.weigh_deal(1, gives=[cash(200)], takes=[food(10)])["accepts"]


def test_a_rival_counts_no_promise_of_an_empire_that_is_about_to_win():
    assert parts(script(), gives=[tribute(2, 10)])["Promises may be broken"] == -5
    assert parts(script(lit(traders())), gives=[tribute(2, 10)])["You may win before you pay"] == -20


def test_a_war_on_a_creditor_is_a_broken_deal_and_its_next_promise_counts_for_nothing():
    play = script()
    play.give("offer_deal", other=1, gives=[tribute(2, 10)])
    play.give("declare_war", other=1)
    assert parts(play, gives=[treaty("armistice"), tribute(2, 10)])["You broke a deal before"] < 0
    play.give("declare_war", other=2)
    assert "You broke a deal before" not in parts(play, 2, gives=[treaty("armistice"), tribute(2, 10)])


def test_once_a_count_has_begun_only_a_beaten_rival_makes_peace():
    def reason(lost):
        game = with_relation(lit(traders()), Relation(0, 1, 100, True, b_lost=lost))
        return script(game).weigh_deal(1, gives=[treaty("armistice"), cash(500)])["reason"]

    assert (reason(0), reason(6)) == ("Your count has begun, and they will not sell the game.", None)
