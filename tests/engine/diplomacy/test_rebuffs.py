"""A refusal of the player's proposal stands for some turns."""

from engine import Game
from engine.base.records import replace
from engine.campaign import Campaign
from engine.diplomacy.treaty_chances import why_cannot_propose
from engine.orders.diplomacy import DeclareWar, Gift, Propose
from engine.state.relations import Parley, Rebuff, Treaty, TreatyStep
from engine.state.wars_and_treaties import with_relation
from engine.view.own import view_of
from tests.builders.met_rivals import changed, pair, related
from tests.builders.saved_games import reloaded
from tests.builders.states import empire, give, rules_with, view

PEACE = Treaty.NON_AGGRESSION
ASK = Propose(1, PEACE)
CHANCE, STANDS, REOPENS = 60 - 30, 6, 10


def refusals(game):
    """Returns the game just after a refusal, under each of twenty seeds that gives one."""
    asked = (give(replace(game, seed=seed), ASK) for seed in range(20))
    return [each for each in asked if not pair(each).treaties]


def later(game, turns, **changes):
    return with_relation(
        replace(game, turn=game.turn + turns), replace(pair(game), proposed=False, **changes)
    )


def signs(game):
    return PEACE in pair(give(game, ASK)).treaties


def test_asking_again_is_declined_without_an_error_until_the_refusal_runs_out():
    games = refusals(related())
    assert not any(signs(later(game, turns)) for game in games for turns in range(1, STANDS + 1))
    assert any(signs(later(game, STANDS + 1)) for game in games)
    again = give(later(games[0], 1), ASK)
    assert [e.step for e in empire(again).news if isinstance(e, Parley)] == [TreatyStep.DECLINED] * 2
    assert pair(reloaded(again)).rebuffs == (Rebuff(PEACE, CHANCE, games[0].turn + STANDS),)


def test_the_reason_says_until_when_and_binds_only_that_treaty():
    game = later(refusals(related())[0], 1)
    assert why_cannot_propose(view(game), pair(game), PEACE) == (
        f"Refused until turn {game.turn + STANDS}. A gift or lower Tension reopens it, "
        f"at a chance of {CHANCE + REOPENS}%."
    )
    assert why_cannot_propose(view(game), pair(game), Treaty.TRADE) is None
    assert why_cannot_propose(view_of(game, 1), pair(game), PEACE) is None
    table = Game(Campaign(game)).view()["relations"][0]
    assert table["refusals"] == [{"treaty": PEACE, "until": game.turn - 1 + STANDS}]


def test_a_gift_or_lower_tension_reopens_it():
    games = refusals(related())
    assert not any(signs(later(game, 1, tension=30 - REOPENS + 1)) for game in games)
    assert any(signs(later(game, 1, tension=30 - REOPENS)) for game in games)
    game = give(changed(later(games[0], 1), 0, stock={"credits": 100_00}), Gift(1, REOPENS))
    assert why_cannot_propose(view(game), pair(game), PEACE) is None


def test_a_war_ends_it():
    assert not pair(give(refusals(related())[0], DeclareWar(1))).rebuffs


def test_none_is_kept_for_a_computer_empire_or_when_the_rule_is_off():
    for game in (
        changed(related(), 0, mind="standard"),
        replace(related(), rules=rules_with("[diplomacy]\nrefusal_stands = 0")),
    ):
        games = refusals(game)
        assert games and not any(pair(each).rebuffs for each in games)
