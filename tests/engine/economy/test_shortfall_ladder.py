"""Step 4. In these states the shipyard costs 2 a turn, and each three Icarus 1."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.orders.fleets import Mothball, MoveFleet, Wake
from engine.state.fleet import Readiness, Task
from engine.state.news import Dropped, Rung, Setback
from engine.state.projects import Queue
from engine.units.squads import exploring_bonus
from tests.builders.shortages import ships, with_bills
from tests.builders.states import (
    ahead,
    blockaded,
    charted,
    empire,
    fresh,
    give,
    goods,
    home,
    news,
    passed,
    queued,
    view,
    with_colony,
    with_plenty,
)


def far_away():
    return list(view(charted(fresh())).chart.jumps_from(0))[-1]


def taken(game):
    return [(setback.rung, setback.count) for setback in ahead(game).setbacks]


def test_with_enough_nothing_is_taken():
    assert taken(with_bills(4, ships(6))) == []


def test_buildings_are_switched_off_first_and_come_back_by_themselves():
    game = with_bills(3.99, ships(6))
    assert taken(game) == [(Rung.SWITCH_OFF, 1)] and not ahead(game).harms
    assert ahead(game).ledger["industry"].made == 2400
    assert ahead(passed(game)).ledger["industry"].made == 3600


def test_then_idle_fleets_near_home_go_into_reserve_at_a_quarter():
    game = with_bills(1, ships(6, system=1))
    assert taken(game) == [(Rung.RESERVE, 6), (Rung.SWITCH_OFF, 1)]
    assert ahead(game).ledger["credits"].upkeep == 50
    assert empire(passed(game)).fleet(1).readiness is Readiness.RESERVE


def test_then_buildings_are_scrapped_for_half():
    game = with_bills(0, ships(6))
    assert taken(game) == [(Rung.RESERVE, 6), (Rung.SCRAP_BUILDING, 1)]
    assert ahead(game).ledger["credits"].recovered == 1200 and home(passed(game)).buildings == ()


def test_then_reserve_ships_are_scrapped_only_until_it_balances():
    game = with_bills(0, ships(30), buildings=())
    assert taken(game) == [(Rung.RESERVE, 30), (Rung.SCRAP_SHIP, 2)]  # 2.5 is due, and each brings 2
    assert empire(passed(game)).fleet(1).count("icarus") == 28


def test_then_far_fleets_are_stripped_for_a_fifth():
    game = with_bills(0, ships(3, system=far_away()), ships(3, id=2, task=Task.PATROL), buildings=())
    assert taken(game) == [(Rung.STRIP, 3)]  # two bring 1.6 against 2 due; the third ends a group
    assert ahead(game).ledger["credits"].recovered == 240


def test_last_of_all_whatever_cannot_be_paid_for_is_stripped():
    game = with_bills(0, ships(3, task=Task.PATROL), buildings=())
    assert taken(game) == [(Rung.STRIP_ANY, 2)]
    assert news(passed(game), Setback) == list(ahead(game).setbacks) == ahead(game).harms


def test_a_blockaded_colony_climbs_its_own_ladder():
    game = blockaded(with_bills(0), 0)
    assert taken(with_plenty(game)) == [(Rung.SWITCH_OFF, 1)]


def test_a_stripped_ship_moves_but_has_no_abilities_or_upkeep_until_refitted():
    game = with_bills(50, ships(2, stripped=True), buildings=())
    assert (
        exploring_bonus(game.rules, empire(game).fleet(1)) == 0 and ahead(game).ledger["credits"].upkeep == 0
    )
    assert empire(passed(give(game, MoveFleet(1, 1)))).fleet(1).system == 1
    game = queued(game, Queue(0), "refit", "icarus")
    assert ahead(game).ledger["credits"].invested == 2 * 100
    assert exploring_bonus(game.rules, empire(passed(game)).fleet(1)) == 2


def test_a_refit_whose_ship_has_left_is_dropped_in_forecast_and_turn_alike():
    game = give(queued(with_bills(50, ships(1, stripped=True)), Queue(0), "refit", "icarus"), MoveFleet(1, 1))
    assert ahead(game).ledger["credits"].invested == 0 and len(news(passed(game), Dropped)) == 1


def test_waking_takes_a_turn():
    game = give(with_bills(50, ships(3)), Mothball(1), Wake(1))
    with pytest.raises(Refused, match="takes a turn"):
        give(game, MoveFleet(1, 1))
    assert empire(give(passed(game), MoveFleet(1, 1))).fleet(1).destination == 1


def test_mothballing_part_of_a_group_costs_no_more():
    whole, split = (
        with_bills(50, ships(3)),
        with_bills(50, ships(2), ships(1, id=2, readiness=Readiness.RESERVE)),
    )
    assert ahead(split).ledger["credits"].upkeep == ahead(whole).ledger["credits"].upkeep


def test_a_scrapped_shipyard_returns_what_its_ships_had_cost_in_the_same_ledger():
    game = queued(with_bills(0, ships(6)), Queue(home(fresh()).system), "unit", "minotaur")
    game = with_colony(game, queue=(replace(home(game).queue[0], paid=goods(credits=5)),))
    credits = ahead(game).ledger["credits"]
    assert credits.recovered == 1200 + 500
    assert empire(passed(game)).stock["credits"] == credits.closing
    assert len(news(passed(game), Dropped)) == 1
