"""Units are built of smithore, ships burn energy, and troops eat food."""

import pytest

from engine.orders.fleets import Mothball
from engine.state.projects import Queue
from tests.builders.states import (
    ahead,
    fresh,
    give,
    goods,
    home,
    owned,
    passed,
    queued,
    rule_file,
    with_colony,
    with_plenty,
)
from tests.builders.wars import fleet, with_fleets


def shipyard(rules="", **stock):
    """A home under today's rules, with no fleet and with industry in hand."""
    return with_colony(
        with_fleets(with_plenty(fresh(1, rule_file(rules)), **stock)), stock=goods(industry=20)
    )


def upkeep(game):
    ledger = ahead(with_colony(game, buildings=())).ledger
    return {good: account.upkeep for good, account in ledger.items() if account.upkeep}


@pytest.mark.parametrize(("design", "cost"), [("macedon", 1), ("crete", 4), ("marines", 2), ("convoy", 12)])
def test_a_unit_takes_half_its_cost_in_smithore(design, cost):
    game = queued(shipyard(), Queue(0), "unit", design)
    ledger = ahead(game).ledger
    assert (ledger["credits"].invested, ledger["smithore"].invested) == (100 * cost, 50 * cost)
    assert owned(passed(game), design) == 1


def test_a_unit_waits_for_its_smithore():
    game = passed(queued(shipyard(smithore=0), Queue(0), "unit", "crete"))
    assert home(game).queue[0].paid == goods(credits=4, industry=4) and not owned(game, "crete")
    assert owned(passed(with_plenty(game)), "crete") == 1


# Three Cretes or four Marines make a group, which costs 1 credit.
@pytest.mark.parametrize(("units", "good"), [("12 crete", "energy"), ("16 marines", "food")])
def test_units_need_half_their_upkeep_in_goods_and_a_quarter_of_that_in_reserve(units, good):
    active = with_fleets(shipyard(), fleet(1, 0, units))
    resting = give(active, Mothball(1))
    assert upkeep(active) == goods(credits=4, **{good: 2})
    assert upkeep(resting) == goods(credits=1, **{good: 0.5})


def test_a_design_that_a_rule_file_adds_or_changes_costs_what_the_file_says():
    game = shipyard("""
        designs.dart = { name = "Dart", level = 0, cost = { credits = 3, industry = 3 }, upkeep.credits = 1 }
        designs.crete.cost = { credits = 5, industry = 5 }
    """)
    game = queued(queued(game, Queue(0), "unit", "dart"), Queue(0), "unit", "crete")
    ledger = ahead(game).ledger
    assert (ledger["credits"].invested, ledger["smithore"].invested) == (300 + 500, 200)
    assert [owned(passed(game), design) for design in ("dart", "crete")] == [1, 1]
