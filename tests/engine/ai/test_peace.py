"""How rivals end their wars, and when a tributary rises."""

import pytest

from engine.ai.governors import govern
from engine.ai.peace import BARE_PEACE, plan_peace_terms
from engine.ai.planning_context import PlanningContext
from engine.base.records import replace
from engine.deals.table import DealTable
from engine.fleets.sight import update_sightings
from engine.orders.deals import AnswerDeal
from engine.orders.peace import Rise
from engine.rules.minds import Layer
from engine.state.deals import ItemKind
from engine.state.empire import ChosenLeader
from engine.state.peace import PeaceMade
from engine.state.relations import Relation, Treaty
from engine.state.victory import CensusHold, Way
from engine.state.war import MetDesign, Sighting
from engine.state.wars_and_treaties import with_relation
from tests.builders.beacons import lit
from tests.builders.governors import handed
from tests.builders.met_rivals import changed
from tests.builders.peace import at_the_gates, between, bonded, with_third, with_war
from tests.builders.politics import heard
from tests.builders.states import empire, give
from tests.builders.wars import fleet, with_fleets, with_rival

TURN = 63  # Rival 1 thinks of peace on every fourth turn, and this is one


def planned(game, personality="treacherous", governing=False, way=Way.SCORE):
    """Rival 1 has planned. A treacherous leader has the usual mercy."""
    game = changed(
        replace(game, turn=TURN), 1, leader=ChosenLeader(personality=personality, ambition="legacy")
    )
    context = PlanningContext(game, 1, game.rules.minds["standard"], governing)
    context.way = way
    plan_peace_terms(context)
    assert [deed for deed in context.deeds if deed.refusal] == []
    return context


def rivals_at_war(turns, taken):
    """Rival 1 began it, and so tires by 3 a turn after the sixth."""
    war = Relation(1, 2, 100, True, began=TURN - turns, aggressor=1, b_lost=taken)
    return with_relation(with_third(with_rival(war=False)), war)


def test_a_tired_winner_makes_a_rival_pay_for_peace_and_the_player_hears_the_terms():
    before = rivals_at_war(32, taken=2)
    game = planned(before).game_after_orders()
    (peace,) = heard(game, 0, PeaceMade)
    paid = before.empires[2].stock["credits"] - game.empires[2].stock["credits"]
    assert peace.terms.winner == 1 and peace.terms.credits == paid > 0
    assert not between(game, 1, 2).war and between(game, 1, 2).truce_until == TURN + 9


@pytest.mark.parametrize(
    ("personality", "turns", "fights_on"),
    [("treacherous", 30, True), ("treacherous", 31, False), ("ruthless", 31, True)],
)
def test_a_winner_fights_on_until_it_tires_and_a_ruthless_one_for_longer(personality, turns, fights_on):
    game = planned(rivals_at_war(turns, taken=2), personality).game_after_orders()
    assert between(game, 1, 2).war == fights_on


@pytest.mark.parametrize(("way", "overlord"), [(Way.CENSUS, 1), (Way.SCORE, None)])
def test_a_conqueror_stops_early_for_a_tributary_that_brings_it_to_half_of_the_census(way, overlord):
    game = planned(rivals_at_war(14, taken=6), way=way).game_after_orders()  # 4 and 4, of 16
    assert between(game, 1, 2).overlord == overlord


def test_a_war_that_nobody_leads_ends_in_a_bare_armistice():
    war = Relation(1, 2, 100, True, began=TURN - 50)
    game = planned(with_relation(rivals_at_war(0, 0), war)).game_after_orders()
    assert [peace.terms for peace in heard(game, 0, PeaceMade)] == [None]


def test_a_rival_at_the_gates_names_its_price_and_honours_it():
    game = planned(at_the_gates(with_war(with_rival(), began=TURN - 15, aggressor=1))).game_after_orders()
    terms = between(game).deal.terms_for(0)
    assert between(game).war and terms.signs(Treaty.ARMISTICE)
    assert any(item.kind is not ItemKind.TREATY for item in terms.gives)
    game = give(game, AnswerDeal(1, True))
    assert not between(game).war and heard(game, 0, PeaceMade)[0].terms.winner == 1


def test_a_rival_that_is_losing_to_the_player_offers_to_pay():
    game = planned(with_war(with_rival(), began=TURN - 20, aggressor=1, b_lost=1)).game_after_orders()
    assert heard(give(game, AnswerDeal(1, True)), 0, PeaceMade)[0].terms.winner == 0


def test_no_governor_makes_terms():
    assert not planned(rivals_at_war(32, taken=2), governing=True).deeds


@pytest.mark.parametrize(
    ("ships", "truce_until", "rises"), [(1, 0, False), (200, 0, True), (200, TURN, False)]
)
def test_a_tributary_rises_once_it_is_a_match_for_its_overlord_and_the_truce_is_over(
    ships, truce_until, rises
):
    game = with_war(bonded(0, with_rival(fleets=[fleet(1, 1, f"{ships} sparta")])), truce_until=truce_until)
    game = changed(game, 1, met_designs=(MetDesign(0, "sparta", 20, TURN),))
    assert [deed.order for deed in planned(game).deeds] == [Rise(0)] * rises


@pytest.mark.parametrize(("ships", "rises"), [(40, True), (20, False)])
def test_once_the_count_has_begun_a_tributary_that_is_a_match_for_its_overlord_breaks_its_truce(ships, rises):
    game = with_war(bonded(0, with_rival(fleets=[fleet(1, 1, f"{ships} sparta")])), truce_until=TURN)
    seen = Sighting(system=1, turn=TURN, owner=0, squads=fleet(1, 1, "36 sparta").squads)
    game = changed(replace(game, census_holds=(CensusHold((0,), TURN - 1),)), 1, sightings=(seen,))
    assert [deed.order for deed in planned(game).deeds] == [Rise(0)] * rises


@pytest.mark.parametrize(("turns", "fights_on"), [(30, True), (36, False)])
def test_a_defender_that_is_ahead_names_its_price_once_its_attacker_is_worn_out(turns, fights_on):
    war = Relation(1, 2, 100, True, began=TURN - turns, aggressor=2, b_lost=1)
    game = planned(with_relation(with_third(with_rival(war=False)), war)).game_after_orders()
    assert between(game, 1, 2).war == fights_on


def test_no_winner_sells_peace_to_an_empire_whose_beacon_is_lit():
    game = lit(rivals_at_war(40, taken=2), 2)
    game = changed(game, 2, stock=game.empires[2].stock.having("credits", 50_000_00))
    assert planned(game).deeds == []


@pytest.mark.parametrize(("turns", "is_free"), [(10, False), (20, True)])
def test_the_governor_of_war_takes_a_peace_that_the_table_gives_for_nothing(turns, is_free):
    game = replace(with_rival(fleets=[fleet(1, 1, "20 crete")]), turn=TURN)
    game = update_sightings(with_fleets(game, fleet(1, 0, "1 phalanx")))
    game = with_war(game, began=TURN - turns, aggressor=1)
    assert DealTable(game, 0, 1).accepts(BARE_PEACE) == is_free
    after = govern(give(game, handed(Layer.WAR)))
    assert between(after).war == between(after).proposed == (not is_free)
    assert empire(after).stock == empire(game).stock
