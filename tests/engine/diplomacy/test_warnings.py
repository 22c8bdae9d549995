"""Warnings before war, as rivals give them and as anyone answers them."""

import pytest

from engine.ai.planning_context import PlanningContext
from engine.ai.quarrels import answer_warnings, pick_fight, plan_withdrawals
from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.records import replace
from engine.diplomacy.memory import incident_of, remember, ultimatum_by
from engine.diplomacy.treaties import sign
from engine.orders.diplomacy import DeclareWar
from engine.orders.warnings import AnswerWarning, Warn
from engine.rules.memory import Deed
from engine.state.memory import Outcome, Want, Warned
from engine.state.relations import Treaty
from tests.builders.met_rivals import changed, pair, related, stocked
from tests.builders.quarrels import next_door, noticed
from tests.builders.saved_games import reloaded
from tests.builders.states import empire, give, news, settled, view
from tests.builders.wars import fleet, with_fleets
from tui.news import tell

ARMADA = [fleet(1, 1, "200 minotaur")]


def planned(game):
    context = PlanningContext(game, 1, game.rules.minds["standard"])
    answer_warnings(context)
    pick_fight(context, None)
    plan_withdrawals(context)
    assert not [deed for deed in context.deeds if deed.refusal]
    return context.game_after_orders()


def waited(game, turns):
    for _ in range(turns):
        game = planned(noticed(game, 1))
    return game


def warning(game, by=1):
    return ultimatum_by(pair(game), by)


def test_a_rival_warns_and_declares_war_only_when_four_turns_have_passed():
    game = planned(next_door("proud", ARMADA))
    text = tell(news(game, Warned)[0], view(game)).text
    assert text == f"Rival 1 warns of war over the border: pay {8 * empire(game).census} credits by turn 51."
    assert (reloaded(game).relations, empire(reloaded(game)).news) == (game.relations, empire(game).news)
    assert not pair(waited(game, 4)).war
    assert pair(waited(game, 5)).war


def test_a_pact_takes_back_a_warning_and_a_trade_treaty_does_not():
    game = planned(next_door("proud", ARMADA))
    assert warning(sign(game, 0, 1, Treaty.NON_AGGRESSION)) is None
    assert warning(sign(game, 0, 1, Treaty.TRADE)).outcome is Outcome.WAITING


@pytest.mark.parametrize("personality", ["honourable", "wary", "mercantile"])
def test_until_land_runs_out_a_peaceable_rival_fights_only_an_empire_that_has_wronged_it(personality):
    late = next_door(personality, ARMADA)
    assert late.turn >= late.rules.planners.quarrels.presses_from and warning(planned(late))
    planners = replace(late.rules.planners, quarrels=replace(late.rules.planners.quarrels, presses_from=99))
    game = replace(late, rules=replace(late.rules, planners=planners))
    assert warning(planned(game)) is None
    assert pair(waited(planned(remember(game, 1, 0, Deed.BROKEN_TREATY)), 5)).war


def test_a_treacherous_rival_gives_no_warning_but_spares_a_friend():
    game = next_door("treacherous", ARMADA)
    assert pair(planned(game)).war
    helped = remember(game, 1, 0, Deed.HELP_IN_WAR)  # 20, and a friend has 22
    assert pair(planned(helped)).war and not pair(planned(remember(helped, 1, 0, Deed.FAIR_DEAL))).war


@pytest.mark.parametrize(
    ("personality", "wronged", "breaks"),
    [
        ("honourable", True, False),
        ("mercantile", False, False),
        ("mercantile", True, True),
        ("ruthless", False, True),
    ],
)
def test_a_pact_is_broken_only_as_the_leader_allows(personality, wronged, breaks):
    game = related(next_door(personality, ARMADA), 0, 1, 30, Treaty.NON_AGGRESSION)
    game = remember(game, 1, 0, Deed.BROKEN_TREATY) if wronged else game
    assert pair(waited(planned(game), 5)).war == breaks


def test_paying_buys_24_turns_of_peace_and_the_next_warning_is_dearer():
    game = planned(next_door("ruthless", ARMADA))
    price, paid = warning(game).credits, give(game, AnswerWarning(1, heed=True))
    gains = [paid.empires[s].stock["credits"] - game.empires[s].stock["credits"] for s in (0, 1)]
    assert gains == [-price, price]
    calm = waited(paid, 24)
    assert warning(calm).outcome is Outcome.HEEDED
    again = waited(calm, 4)
    assert not pair(again).war
    assert (warning(again).outcome, warning(again).credits) == (Outcome.WAITING, price * 3 // 2)


def test_a_coveted_colony_can_be_ceded():
    game = settled(next_door("proud", ARMADA), 4)
    game = settled(game, 7, census=6)
    game = planned(remember(game, 1, 0, Deed.COVETED_SYSTEM, system=4))
    assert (warning(game).want, warning(game).system) == (Want.CEDE, 4)
    game = give(game, AnswerWarning(1, heed=True, cede=True))
    assert game.empires[1].colony(4)
    assert not empire(game).colony(4)
    assert not incident_of(pair(game), 1, Deed.COVETED_SYSTEM, game.turn)
    assert not pair(waited(game, 6)).war


def test_withdrawing_heeds_a_warning_and_coming_back_undoes_it():
    near = noticed(with_fleets(next_door(), fleet(1, 0, "20 crete")))
    game = Warn(0).apply(near, 1)
    assert (warning(game).want, warning(noticed(game, 1)).outcome) == (Want.WITHDRAW, Outcome.WAITING)
    away = noticed(changed(game, 0, fleets=(fleet(1, 7, "20 crete"),)), 1)
    assert warning(away).outcome is Outcome.HEEDED
    assert warning(noticed(changed(away, 0, fleets=empire(near).fleets), 1)).outcome is Outcome.DEFIED


def test_a_frightened_rival_withdraws_its_fleet():
    game = next_door("wary", [fleet(1, 2, "8 crete")])
    game = noticed(with_fleets(game, fleet(1, 2, "200 minotaur")))
    game = planned(give(game, Warn(1)))
    assert (warning(game, 0).want, game.empires[1].fleet(1).goal) == (Want.WITHDRAW, 1)


@pytest.mark.parametrize(("ships", "heeds"), [("200 minotaur", True), ("1 crete", False)])
def test_a_rival_pays_only_an_empire_that_it_fears_and_attacking_it_then_is_a_betrayal(ships, heeds):
    game = noticed(with_fleets(next_door(), fleet(1, 0, ships)))
    game = planned(give(game, Warn(1)))
    assert (warning(game, 0).outcome is Outcome.HEEDED) == heeds
    with pytest.raises(Refused, match="until turn"):
        give(game, Warn(1))
    game = noticed(give(game, DeclareWar(1)), 1)
    assert bool(incident_of(pair(game), 1, Deed.BROKEN_TREATY, game.turn)) == heeds


def test_an_answer_that_cannot_be_given_is_refused():
    with pytest.raises(Refused, match="No warning"):
        give(next_door(), AnswerWarning(1, heed=True))
    game = planned(next_door("proud", ARMADA))
    with pytest.raises(Refused, match=f"They ask {warning(game).credits // UNIT} credits, and you have 1"):
        give(stocked(game, 0, credits=1), AnswerWarning(1, heed=True))
    with pytest.raises(Refused, match="no colony"):
        give(game, AnswerWarning(1, heed=True, cede=True))
    with pytest.raises(Refused, match="No warning"):
        give(replace(game, turn=52), AnswerWarning(1, heed=True))
