"""Standing supplies: deliveries, and every way to lose one."""

import pytest

from engine import Refused
from engine.base.records import replace
from engine.state.deals import ContractChanged, ContractStep
from tests.builders.deals import (
    cash,
    close,
    held,
    holding,
    hungry,
    later,
    script,
    standing,
    state,
    supply,
    tribute,
)
from tests.builders.phases import after_phases
from tests.builders.saved_games import reloaded
from tests.builders.states import blockaded, news

DELIVER, REVIEW = "Standing deals deliver", "Standing deals are reviewed"


def supplied(turns=3, pay=None):
    """The player gets 3 food a turn, for 0.90 a turn unless it pays otherwise."""
    play = script()
    play.give("offer_deal", other=1, gives=[pay or tribute(0.9, turns)], takes=[supply(3, turns)])
    return play


def talked(play, turns=1):
    """Runs only the phases of standing deals, so that nothing else moves the stocks."""
    game = state(play)
    for _ in range(turns):
        game = after_phases(after_phases(game, None, DELIVER, DELIVER), None, REVIEW, REVIEW)
        game = replace(game, turn=game.turn + 1)
    return script(game)


def steps(play):
    return [event.step for event in news(state(play), ContractChanged)]


def test_a_supply_runs_for_its_term_with_a_warning_before_the_last_delivery():
    play = supplied()
    assert held(play, 0, "food") == 1000 and reloaded(state(play)) == state(play)
    assert standing(talked(play))["contracts"][0]["supplies"] == [
        {"giver": 0, "good": "credits", "amount": 0.9, "turns": 2},
        {"giver": 1, "good": "food", "amount": 3, "turns": 2},
    ]
    play = talked(play, 5)
    assert (held(play), held(play, 0, "food"), held(play, 1, "food")) == (997.3, 1009, 991)
    assert steps(play) == [ContractStep.ENDING, ContractStep.FULFILLED] and not standing(play)["contracts"]
    assert reloaded(state(play)) == state(play)


def test_a_supply_feeds_an_empire_and_its_loss_brings_hunger():
    play = script(holding(hungry(), 0, food=500))
    close(play, 2, gives=[supply(9)])  # all that it eats
    fed = state(later(play, 2)).empires[2].colonies[0]
    play.give("end_contract", other=2)
    starved = state(later(play, 2)).empires[2].colonies[0]
    assert not fed.hungry and starved.hungry


def test_the_forecast_counts_what_will_be_delivered():
    without, closing = (play.forecast()["stock"]["food"] for play in (script(), supplied()))
    assert closing > without and held(later(supplied()), 0, "food") == closing


def test_a_blockade_of_a_home_halts_both_sides_and_puts_the_term_off():
    play = talked(script(blockaded(state(supplied()), 0)))
    before = held(play, 1, "food"), held(play, 1)
    play = talked(play, 4)
    assert (held(play, 1, "food"), held(play, 1)) == before and standing(play)["contracts"][0]["halted"]
    play = talked(script(blockaded(state(play))))
    assert steps(play)[-1] is ContractStep.RESUMED and standing(play)["contracts"]


def test_one_missed_delivery_is_forgiven_and_a_second_breaks_the_deal():
    play = talked(script(holding(state(supplied()), 0, credits=0)))
    assert steps(play) == [ContractStep.MISSED] and held(play, 0, "food") == 1000
    assert held(talked(script(holding(state(play), 0, credits=10)), 5), 0, "food") == 1009
    play = talked(play)
    assert steps(play)[-1] is ContractStep.BROKEN
    assert "broken_deal" in [incident["kind"] for incident in standing(play)["incidents"]]


@pytest.mark.parametrize(
    ("order", "step"),
    [
        ({"order": "declare_war"}, ContractStep.WAR),
        ({"order": "break_treaty", "treaty": "trade"}, ContractStep.NO_TRADE),
        ({"order": "end_contract"}, ContractStep.BROKEN),
    ],
)
def test_war_or_the_end_of_trade_ends_a_supply_at_once(order, step):
    (play := supplied()).give(other=1, **order)
    play = talked(play)
    assert held(play, 0, "food") == 1000 and steps(play) == [step]
    with pytest.raises(Refused, match="no such standing deal"):
        play.give("end_contract", other=1)


def test_what_was_paid_in_advance_comes_back_unless_the_payer_is_at_fault():
    play = talked(supplied(10, cash(9)), 4)
    assert held(talked(script(holding(state(play), 1, food=0)), 2)) == 991 + 6 * 0.9
    play.give("end_contract", other=1)
    assert held(play) == 991
