"""What a conquered colony costs, and when it revolts."""

import pytest

from engine.api.conquest import restless_table
from engine.campaign import Campaign
from engine.chronicle.turning_points import turning_points
from engine.colonies.output import utilized_of
from engine.economy.ruling import ruling_cost, ruling_due
from engine.newgame.game_checks import check_game
from engine.orders.fleets import MoveFleet
from engine.orders.war import Invade
from engine.state.chronicle import Kind
from engine.state.war import Calmed, Revolted
from engine.view.own import view_of
from engine.war.annexing import conquer
from engine.war.restless import revolt_chance
from engine.war.war_state import WarState
from tests.builders.saved_games import reloaded
from tests.builders.states import empire, give, news, passed
from tests.builders.wars import fleet, occupied, with_fleets, with_rival


def chance(game):
    return revolt_chance(view_of(game, 0), empire(game).colony(1))


def test_a_conquered_colony_is_restless_but_spared_the_roll_on_the_turn_that_it_falls():
    game = with_fleets(with_rival(systems=(2, 1), census=1), fleet(1, 1, "2 demeter, 6 marines"))
    colony = empire(passed(give(game, Invade(1, 1)), revolt=1)).colony(1)
    assert (colony.restless, colony.loyal_to) == (10 - 1, 1)


def test_it_makes_half_and_adds_to_the_cost_of_ruling_as_forecast():
    game, calm = occupied(), occupied(turns=0)
    assert [utilized_of(game.rules, empire(g).colony(1)) for g in (game, calm)] == [2, 4]
    view = view_of(game, 0)
    assert ruling_due(view) - ruling_due(view_of(calm, 0)) == 5 * 50
    assert ruling_cost(view).value == ruling_due(view)
    made = [Campaign(g).forecast.ledger["research"].made for g in (game, calm)]
    assert made[0] < made[1]
    assert Campaign(game).forecast.closed.empire.stock == empire(passed(game)).stock


@pytest.mark.parametrize(("units", "percent"), [("1 crete", 6), ("1 marines", 4), ("5 militia", 0)])
def test_the_chance_of_a_revolt_falls_with_the_share_of_the_garrison_that_is_there(units, percent):
    game = occupied(fleet(1, 1, units))  # it needs a strength of 7, and Marines have 3
    assert chance(game) == percent
    assert restless_table(view_of(game, 0), empire(game).colony(1))["revolt_chance"] == percent
    assert bool(news(passed(game, revolt=1), Revolted)) == bool(percent)


def test_troops_with_orders_to_leave_are_no_garrison():
    game = occupied(fleet(1, 1, "1 demeter, 3 marines"))
    assert (chance(game), chance(give(game, MoveFleet(1, 0)))) == (0, 6)


@pytest.mark.parametrize("war", [True, False])
def test_a_revolt_goes_back_to_the_old_owner_in_war_and_free_in_peace(war):
    game = passed(occupied(war=war), revolt=1)
    assert news(game, Revolted) == [Revolted(1, 1 if war else None, 6)]
    assert news(reloaded(game), Revolted) == news(game, Revolted)
    colony = game.empires[1].colony(1) if war else next(c for c in game.independents if c.system == 1)
    assert not colony.restless and not empire(game).colony(1)
    assert Kind.REVOLT in [entry.kind for entry in turning_points(view_of(game, 0), empire(game).news)]
    check_game(game)


def test_a_colony_that_is_retaken_is_not_restless():
    war_state = WarState(occupied())
    conquer(war_state, 1, 0, 1)
    assert war_state.done().empires[1].colony(1).restless == 0


def test_it_calms_down_when_its_turns_are_up():
    game = passed(occupied(turns=2), 2)
    assert news(game, Calmed) == [Calmed(1)] and empire(game).colony(1).loyal_to is None
