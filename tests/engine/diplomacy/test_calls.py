"""Allies and protectors are called to arms, and may refuse at a cost."""

import pytest

from engine.attention.concerns import ConcernKind
from engine.attention.stopping import reasons_to_stop
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.diplomacy.politics import review_politics, take_defaults
from engine.diplomacy.treaties import sign
from engine.orders.diplomacy import BreakTreaty, DeclareWar
from engine.orders.politics import AnswerCall, AnswerPlea, SeekProtection
from engine.orders.warnings import Warn
from engine.rules.memory import Deed
from engine.state.politics import CalledToArms, Excuse, ProtectionSought, Reply
from engine.state.relations import Treaty
from tests.builders.met_rivals import changed, pair, related
from tests.builders.politics import TURN, court, heard
from tests.builders.states import give, hundredths


def stopping(game):
    return {concern.kind for concern in reasons_to_stop(Campaign(game).now.concerns)}


def credits(game, *seats):
    return [game.empires[seat].stock["credits"] for seat in seats]


def ally_attacked(**with_the_enemy):
    game = related(related(court(10, 10, 10, 10), 0, 1, 10, Treaty.ALLIANCE), 0, 2, **with_the_enemy)
    return DeclareWar(1).apply(game, 2)


def test_a_call_waits_for_the_player_and_silence_goes_to_war():
    game = ally_attacked()
    (decision,) = (d for d in Campaign(game).now.decisions if d.subject in game.politics.calls)
    assert (decision.deadline, decision.default, pair(game, 0, 2).war) == (TURN, "answer", False)
    assert ConcernKind.CALL in stopping(game)
    silent, answered = take_defaults(game), give(game, *decision.choice("answer").orders)
    assert pair(silent, 0, 2).war and silent.relations == answered.relations
    assert heard(silent, 0, CalledToArms)[-1].reply is Reply.LAPSED


def test_refusing_ends_the_alliance_and_is_remembered():
    game = take_defaults(give(ally_attacked(), AnswerCall(1, accept=False)))
    assert (pair(game).treaties, pair(game).tension, pair(game, 0, 2).war) == (frozenset(), 10 + 20, False)
    assert Deed.ABANDONED in [incident.kind for incident in pair(game).incidents]
    with pytest.raises(Refused, match="No such call"):
        give(game, AnswerCall(1, accept=True))


@pytest.mark.parametrize(("turns", "kept"), [(0, False), (9, False), (10, True)])
def test_a_quick_peace_after_answering_counts_as_refusing(turns, kept):
    game = replace(give(ally_attacked(), AnswerCall(1, accept=True)), turn=TURN + turns)
    assert (Treaty.ALLIANCE in pair(sign(game, 0, 2, Treaty.ARMISTICE)).treaties) == kept


def test_nobody_is_called_to_break_a_truce_or_by_a_former_ally():
    assert not ally_attacked(truce_until=TURN + 1).politics.calls
    assert not pair(take_defaults(give(ally_attacked(), BreakTreaty(1, Treaty.ALLIANCE))), 0, 2).war


@pytest.mark.parametrize(
    ("enemy", "pact", "excuse"), [(10, False, None), (60, False, Excuse.TOO_STRONG), (10, True, Excuse.PACT)]
)
def test_a_rival_answers_at_once_and_says_why_if_it_refuses(enemy, pact, excuse):
    game = related(court(5, 5, enemy, 10), 0, 1, 10, Treaty.ALLIANCE)
    game = give(related(game, 1, 2, 30, *[Treaty.NON_AGGRESSION] * pact), DeclareWar(2))
    assert heard(game, 0, CalledToArms)[0].excuse is excuse
    assert pair(game, 1, 2).war == (Treaty.ALLIANCE in pair(game).treaties) == (excuse is None)


def test_a_protector_is_paid_and_defends_its_ward_but_joins_no_attack():
    with pytest.raises(Refused, match="no more than 50%"):
        give(court(11, 20, 10, 10), SeekProtection(1))
    game = give(court(10, 20, 10, 10), SeekProtection(1))
    assert credits(game, 0, 1) == [hundredths(500 - 3 * 10), hundredths(500 + 3 * 10)]
    assert pair(DeclareWar(0).apply(game, 2), 1, 2).war and not pair(give(game, DeclareWar(2)), 1, 2).war
    last_turns = (review_politics(replace(game, turn=TURN + turns - 1)) for turns in (23, 24))
    assert [each.politics.protector_of(0) for each in last_turns] == [1, None]


def test_a_rival_takes_on_no_war_with_a_larger_empire_and_takes_no_fee():
    game = give(DeclareWar(0).apply(court(10, 20, 21, 10), 2), SeekProtection(1))
    assert heard(game, 0, ProtectionSought)[0].excuse is Excuse.TOO_STRONG
    assert credits(game, 0) == [hundredths(500)]


def test_a_plea_holds_its_fee_until_the_player_answers():
    game = SeekProtection(0).apply(court(20, 10, 10, 10), 1)
    assert ConcernKind.PLEA in stopping(game)
    assert credits(give(game, AnswerPlea(1, accept=True)), 0, 1) == [hundredths(530), hundredths(470)]
    for declined in (give(game, AnswerPlea(1, accept=False)), take_defaults(game)):
        assert credits(declined, 0, 1) == [hundredths(500)] * 2
        assert not SeekProtection(0).apply(declined, 1).politics.pleas


def test_a_warning_stops_a_run_when_it_comes_and_on_its_last_turn():
    game = Warn(0).apply(court(10, 20, 10, 10), 1)
    last, later = pair(game).ultimatums[0].until, changed(game, 0, news=())
    assert ConcernKind.WARNING in stopping(game) & stopping(replace(later, turn=last))
    assert ConcernKind.WARNING not in stopping(replace(later, turn=last - 1))
