"""What raises and lowers Morale, and what low Morale does."""

import pytest

from engine.base.records import replace
from engine.colonies.output import in_good_order, utilized
from engine.orders.fleets import Colonise
from engine.state.news import BrokeAway, Disorder
from tests.builders.colonies import with_minor_colony, year_end
from tests.builders.states import (
    ahead,
    colony_view,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    rules_with,
    view,
    with_colony,
    with_plenty,
    with_stock,
)
from tests.builders.wars import besieged


@pytest.mark.parametrize(("morale", "orderly", "used"), [(4, True, 6), (3, False, 3), (0, False, 0)])
def test_out_of_good_order_utilized_productivity_is_halved(morale, orderly, used):
    game = with_colony(fresh(), morale=morale)
    assert (in_good_order(game.rules, home(game)), utilized(colony_view(game)).value) == (orderly, used)


def test_at_morale_zero_a_colony_makes_nothing():
    ledger = ahead(with_plenty(with_colony(fresh(), morale=0))).ledger
    assert not any(ledger[good].made for good in ledger if good != "credits")


def test_hunger_lowers_morale_but_never_below_one():
    hungry = [passed(with_stock(with_colony(fresh(), morale=m), credits=50), starvation=100) for m in (4, 1)]
    assert [home(game).morale for game in hungry] == [3, 1]
    assert news(hungry[0], Disorder) == [Disorder(0, 3)]


def test_a_year_fed_and_unraided_raises_morale():
    assert [home(year_end(with_colony(fresh(), troubled=troubled))).morale for troubled in (False, True)] == [
        8,
        7,
    ]


@pytest.mark.parametrize(("roll", "gone"), [(20, True), (21, False)])
def test_a_colony_at_morale_zero_may_break_away(roll, gone):
    game = passed(with_plenty(with_minor_colony(fresh(), census=3, morale=0)), breakaway=roll)
    assert (
        (empire(game).colony(1) is None) == (1 in view(game).foreign) == bool(news(game, BrokeAway)) == gone
    )


@pytest.mark.parametrize(
    ("system", "rule", "gone"), [(0, "true", False), (1, "true", True), (0, "false", True)]
)
def test_only_a_home_is_kept_from_breaking_away_by_a_blockade(system, rule, gone):
    game = with_minor_colony(fresh(1, rules_with(f"sieges.home_holds = {rule}")), census=3)
    game = game.with_empire(empire(game).with_colony(replace(empire(game).colony(system), morale=0)))
    assert empire(passed(with_plenty(game), breakaway=1)).colony(system) is None
    after = passed(besieged(with_plenty(game), system), breakaway=1)
    assert (empire(after).colony(system) is None) == gone


def test_an_empires_last_colony_stays_and_recovers():
    assert home(year_end(with_colony(fresh(), morale=0, troubled=True), breakaway=1)).morale == 1


def test_the_rules_set_the_morale_of_a_quiet_year():
    game = fresh(1, rules_with("colonies.quiet_morale = 3"))
    assert [home(year_end(with_colony(game, morale=4, troubled=t))).morale for t in (False, True)] == [7, 4]


@pytest.mark.parametrize(("asked", "morale"), [(2, 2), (9, 3)])
def test_the_rules_set_a_new_colonys_census_and_its_morale_up_to_that(asked, morale):
    game = fresh(1, rules_with(f"colonies = {{ first_census = 3, first_morale = {asked} }}"))
    game = game.with_empire(replace(empire(game), explored=frozenset([0, 1])))
    colony = empire(passed(give(with_plenty(game), Colonise(2, 1)))).colony(1)
    assert (colony.census, colony.morale) == (3, morale)
