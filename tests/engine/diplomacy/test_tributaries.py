"""Beaten empires that live on. A Census of 4 pays 1 credit a turn."""

import pytest

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.records import replace
from engine.diplomacy.contracts import deliver_supplies, review_contracts
from engine.diplomacy.ending_wars import spare_the_beaten
from engine.diplomacy.treaties import declare_war
from engine.diplomacy.tributaries import assess_tribute
from engine.newgame.game_checks import check_game
from engine.orders.deals import OfferDeal
from engine.orders.diplomacy import BreakTreaty, DeclareWar
from engine.orders.peace import FreeTributary, Rise
from engine.state.deals import Item, ItemKind
from engine.state.peace import Grievance, PeaceMade, Settlement, TruceBroken, WarCause
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import with_relation
from tests.builders.met_rivals import changed
from tests.builders.peace import between, bonded, with_third, with_war
from tests.builders.politics import heard
from tests.builders.states import give, goods, passed
from tests.builders.wars import long_war, with_rival

SUBMISSION = OfferDeal(1, (Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE),), (Item(ItemKind.TRIBUTARY),))


def next_delivery(game):
    return review_contracts(deliver_supplies(replace(game, turn=game.turn + 1)))


def test_a_beaten_rival_submits_and_is_not_out():
    game = passed(give(with_war(long_war(with_rival(), 40, aggressor=1), b_lost=3), SUBMISSION))
    bond = between(game)
    assert (bond.war, bond.overlord, bond.treaties) == (False, 0, {Treaty.NON_AGGRESSION})
    assert game.empires[1].colonies and game.empires[1].out_on is None
    check_game(game)


def test_an_empire_that_is_not_beaten_cannot_submit():
    with pytest.raises(Refused, match="trails in the war by 25"):
        give(with_war(with_rival(), b_lost=1), SUBMISSION)


def test_tribute_is_paid_each_turn_and_assessed_again_after_twelve():
    game, paid = bonded(0), []
    for _ in range(14):
        before = game.empires[0].stock["credits"]
        game = next_delivery(assess_tribute(game))
        paid.append(game.empires[0].stock["credits"] - before)
        game = changed(game, 1, colonies=with_rival(census=8).empires[1].colonies)
    assert paid == [UNIT] * 12 + [2 * UNIT] * 2


def test_failing_to_pay_twice_running_is_rising():
    once = next_delivery(assess_tribute(changed(bonded(0), 1, stock=goods(credits=0))))
    twice = between(next_delivery(once))
    assert between(once).overlord == 0
    assert (twice.war, twice.overlord, twice.war_cause) == (True, None, WarCause(Grievance.INDEPENDENCE))


@pytest.mark.parametrize("in_truce", [False, True])
def test_rising_ends_the_tribute_and_is_a_betrayal_only_during_the_truce(in_truce):
    game = assess_tribute(with_war(bonded(1), truce_until=9 * in_truce))
    risen = next_delivery(give(game, Rise(1)))
    assert between(risen).war and between(risen).overlord is None
    assert risen.empires[0].stock == game.empires[0].stock
    assert bool(heard(risen, 1, TruceBroken)) == in_truce


def test_a_freed_tributary_pays_no_more_and_keeps_its_treaty():
    game = assess_tribute(bonded(0))
    freed = next_delivery(give(game, FreeTributary(1)))
    assert (between(freed).overlord, between(freed).treaties) == (None, {Treaty.NON_AGGRESSION})
    assert freed.empires[1].stock == game.empires[1].stock


@pytest.mark.parametrize(
    ("overlord", "order", "reason"),
    [
        (0, Rise(1), "not that empire's"),
        (1, FreeTributary(1), "not your"),
        (0, DeclareWar(1), "A treaty forbids it"),
        (0, BreakTreaty(1, Treaty.NON_AGGRESSION), "Free your tributary first"),
        (1, BreakTreaty(1, Treaty.NON_AGGRESSION), "Rise against them instead"),
    ],
)
def test_each_side_has_only_its_own_way_out_of_the_bond(overlord, order, reason):
    with pytest.raises(Refused, match=reason):
        give(bonded(overlord), order)


@pytest.mark.parametrize(
    ("attacker", "defender", "bystander", "joins"), [(2, 1, 0, True), (1, 2, 0, False), (2, 0, 1, False)]
)
def test_an_overlord_defends_its_tributary_and_neither_fights_the_others_own_wars(
    attacker, defender, bystander, joins
):
    game = declare_war(with_third(bonded(0)), attacker, defender, attacker)
    assert between(game, bystander, 2).war == joins


def test_a_rival_now_and_then_spares_a_rival_that_would_capitulate():
    game = with_rival(with_rival(war=False), systems=(2,), war=False, census=20)
    game = with_relation(changed(game, 1, peak_census=12), Relation(1, 2, 100, True, a_lost=3))
    leader = replace(game.empires[2].leader, personality="treacherous", ambition="legacy")  # of usual mercy
    game = changed(game, 2, leader=leader)
    ends = [spare_the_beaten(replace(game, seed=seed)) for seed in range(200)]
    spared = [end for end in ends if between(end, 1, 2).overlord == 2]
    assert 5 <= len(spared) <= 27  # 8% of 200, within three standard deviations
    assert [peace.terms for peace in heard(spared[0], 0, PeaceMade)] == [Settlement(2, tributary=True)]
