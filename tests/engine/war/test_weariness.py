"""Who began a war, how weary each side is, and what that does to Morale."""

import pytest

from engine.base.records import replace
from engine.campaign import Campaign
from engine.diplomacy.treaties import declare_war, sign
from engine.orders.war import Attack
from engine.state.relations import Treaty
from engine.state.war import Wearied
from engine.war.weariness import weariness, weary_morale
from tests.builders.states import empire, give, news, passed
from tests.builders.wars import fleet, long_war, with_fleets, with_rival


def both(game):
    return [weariness(game.rules, game.relations[0], seat, game.turn) for seat in (0, 1)]


@pytest.mark.parametrize(
    ("turns", "aggressor", "expected"),
    [(6, 0, [0, 0]), (16, 0, [30, 10]), (16, 1, [10, 30]), (16, None, [20, 20]), (99, 0, [100, 60])],
)
def test_weariness_rises_after_six_turns_and_fastest_for_the_attacker(turns, aggressor, expected):
    assert both(long_war(with_rival(), turns, aggressor)) == expected


def test_lost_colonies_add_to_it_and_an_armistice_ends_it():
    game = long_war(with_rival(), 16)
    game = replace(game, relations=(replace(game.relations[0], b_lost=2),))
    assert both(game) == [30, 10 + 2 * 4]
    peace = sign(game, 0, 1, Treaty.ARMISTICE)
    assert both(peace) == both(declare_war(peace, 0, 1, by=1)) == [0, 0]


def test_the_attacker_is_who_declared_the_war_or_else_who_was_striking():
    peace = with_fleets(with_rival(war=False), fleet(1, 1, "2 crete"))
    wars = (
        declare_war(peace, 0, 1, by=1),
        declare_war(peace, 0, 1),
        declare_war(give(peace, Attack(1, 1)), 0, 1),
    )
    assert [(war.relations[0].aggressor, war.relations[0].began) for war in wars] == [
        (1, 1),
        (None, 1),
        (0, 1),
    ]


def test_it_takes_a_point_every_third_turn_down_to_its_bound_as_forecast():
    game = long_war(with_rival(), 50)  # turn 51
    before = empire(game).colonies[0].morale
    assert Campaign(game).forecast.closed.empire.colonies[0].morale == before - 1
    game = passed(game)
    assert news(game, Wearied) == [Wearied(100, 1)]
    assert empire(passed(game, 2)).colonies[0].morale == before - 1
    assert [weary_morale(game.rules, 10, weary) for weary in (0, 50, 100)] == [10, 7, 4]
    assert weary_morale(game.rules, 1, 100) == 1
