"""Each kind of item on the table: its price, and what changes hands."""

import pytest

from engine import BadData, Refused
from engine.base.records import replace
from engine.research.tech_levels import buildable
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import relation_of, with_relation
from engine.view.own import view_of
from tests.builders.deals import (
    OUTPOST,
    cash,
    close,
    food,
    held,
    item,
    later,
    script,
    standing,
    state,
    supply,
    traders,
    treaty,
    tribute,
    with_design,
    with_fruit,
    with_outpost,
)
from tests.builders.met_rivals import changed
from tests.builders.peace import with_war
from tests.builders.saved_games import reloaded
from tests.builders.wars import with_rival


def test_credits_and_goods_change_hands_at_once_at_the_stores_price():
    play = script()
    assert close(play, takes=[food(10)])["gives"] == [cash(3)]
    assert [held(play, seat, good) for seat in (0, 1) for good in ("credits", "food")] == [
        997,
        1010,
        1003,
        990,
    ]


def test_delicacies_leave_the_larder_and_cheer_the_takers_people():
    play = script(with_fruit(traders(), 1, 40))
    # The most exotic food fetches 150% of 0.40. A portion a head brings a quarter of a point of Morale.
    assert close(play, takes=[item("delicacies", 4, food="fruit")])["gives"] == [cash(2.4)]
    ours, theirs = (state(play).empires[seat].colonies[0] for seat in (0, 1))
    assert theirs.kitchen.finds[0].larder == 3600
    assert ours.cheer - traders().empires[0].colonies[0].cheer == 25 * 4 // 8


def test_a_contented_people_pays_half_for_delicacies():
    play = script(with_fruit(traders(), 0, 40))
    paid = [play.weigh_deal(other, gives=[item("delicacies", 5, food="fruit")])["asking"] for other in (1, 2)]
    assert [terms["takes"] for terms in paid] == [[cash(2)], [cash(1)]]


def test_maps_cost_two_credits_a_system_and_cannot_be_sold_on():
    everything = traders().empires[0].explored
    game = traders()
    for seat in (0, 2):
        game = changed(game, seat, explored=everything - set(range(30, 40)))
    play = script(game)
    assert close(play, takes=[item("maps")])["gives"] == [cash(20)]
    assert state(play).empires[0].explored == everything and reloaded(state(play)) == state(play)
    with pytest.raises(Refused, match="nothing new"):
        play.give("offer_deal", other=2, gives=[item("maps")])


def test_a_design_must_have_been_seen_and_can_be_built_but_not_sold_on():
    game, lancer = with_design(traders(), 1), item("design", design="lancer")
    with pytest.raises(BadData):
        script(game).weigh_deal(1, takes=[item("design", design="unheard_of")])
    assert all(choice["item"] != lancer for choice in script(game).deal_table(1)["can_take"])
    play = script(changed(game, 0, known_designs=frozenset({"lancer"})))
    assert close(play, takes=[lancer])["gives"] == [cash(8 * 5)]
    assert "lancer" in buildable(view_of(state(play), 0)) and reloaded(state(play)) == state(play)
    with pytest.raises(Refused, match="researched"):
        play.give("offer_deal", other=2, gives=[lancer])


def test_a_design_sells_once_for_three_times_its_price():
    lancer = item("design", design="lancer")
    play = script(with_design(traders(), 0))
    assert close(play, gives=[lancer])["takes"] == [cash(15)]
    with pytest.raises(Refused, match="given already"):
        later(play).give("offer_deal", other=1, gives=[lancer], takes=[cash(1)])


def test_a_colony_changes_hands_but_never_a_capital():
    play = script(with_outpost())
    with pytest.raises(Refused, match="capital"):
        play.give("offer_deal", other=2, gives=[item("colony", system=0)])
    close(play, 2, gives=[item("colony", system=OUTPOST)])
    assert [bool(each.colony(OUTPOST)) for each in state(play).empires] == [False, False, True]
    assert reloaded(state(play)) == state(play)


def test_a_treaty_is_certain_at_a_price_that_follows_its_doubt():
    # At Tension 30 a bare proposal fails 70% of the time, and the full price is 6 for each of 8 Census.
    play = script()
    assert close(play, takes=[treaty("non_aggression")])["gives"] == [cash(33.6)]
    assert standing(play)["treaties"] == ["non_aggression", "trade"]
    with pytest.raises(Refused, match="Tension must be 20 or less"):
        script().give("offer_deal", other=1, gives=[cash(1000)], takes=[treaty("alliance")])


def test_a_deal_in_war_must_end_it_and_brings_a_truce():
    play = script(with_rival())
    with pytest.raises(Refused, match="must include an Armistice"):
        play.give("offer_deal", other=1, gives=[cash(5)])
    close(play, takes=[treaty("armistice")])
    assert (standing(play)["war"], standing(play)["truce"]) == (False, 10)


def test_a_rival_joins_a_war_for_ten_credits_for_each_enemy_census():
    game = with_relation(traders(), Relation(0, 2, 100, True))
    price = 10 * 4 * 100 * 100 // game.rules.personalities["honourable"].character.warlike / 100
    play = script(game)
    assert close(play, takes=[item("join_war", empire=2)])["gives"] == [cash(price)]
    assert relation_of(state(play), 1, 2).war and reloaded(state(play)) == state(play)


def test_an_embargo_ends_trade_and_widens_the_targets_spread_for_ten_turns():
    play = script(with_relation(traders(), Relation(1, 2, 30, treaties=frozenset({Treaty.TRADE}))))
    # It asks 3 for each of its 8 Census, and as much again for the treaty that it gives up.
    assert close(play, takes=[item("embargo", empire="Rival 2")])["gives"] == [cash(48)]
    relation = relation_of(state(play), 1, 2)
    assert (relation.treaties, relation.tension) == (frozenset(), 45)
    last = later(play, 9)
    spreads = [view_of(state(each), 2).counter.spread for each in (script(), play, last, later(last))]
    assert spreads == [8, 18, 18, 8] and view_of(state(play), 1).counter.spread == 8


def test_an_alliance_can_be_bought_off():
    game = changed(traders(), 1, leader=replace(traders().empires[1].leader, personality="mercantile"))
    play = script(with_relation(game, Relation(1, 2, 10, treaties=frozenset({Treaty.ALLIANCE}))))
    close(play, takes=[item("break_alliance", empire=2)])
    assert not relation_of(state(play), 1, 2).treaties


def test_a_beaten_empire_can_submit_for_peace():
    play = script(with_war(with_rival(), began=1, b_lost=3))
    close(play, takes=[treaty("armistice"), item("tributary")])
    assert standing(play)["overlord"] == 0


@pytest.mark.parametrize(
    ("gives", "takes", "why"),
    [
        ([], [], "nothing on the table"),
        ([cash(1), cash(2)], [], "only once"),
        ([cash(1)], [cash(2)], "only once"),
        ([food(1)], [supply(1)], "only one way"),
        ([cash(0)], [], "needs amount"),
        ([item("maps", 3)], [], "takes nothing else"),
        ([food(0.5)], [], "whole units"),
        ([item("goods", 1, good="research")], [], "Store's wares"),
        ([tribute(1, 21)], [], "from 1 to 20 turns"),
        ([cash(1001)], [], "only 1000 credits"),
        ([item("embargo", empire=1)], [], "third empire"),
        ([item("join_war", empire=2)], [], "beside one that is"),
    ],
)
def test_terms_that_make_no_sense_are_refused_with_the_reason(gives, takes, why):
    play = script()
    with pytest.raises(Refused, match=why):
        play.give("offer_deal", other=1, gives=gives, takes=takes)
    assert why in play.weigh_deal(1, gives=gives, takes=takes)["reason"] and state(play) == traders()
