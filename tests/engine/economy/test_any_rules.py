"""What holds for any empire under any rules, and what the default rules must never allow."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.api import tables
from engine.base.records import Frozen, replace
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.forecast.finishing_turns import finishing_turns
from engine.orders.sliders import SetShares
from engine.rules.economy import CARE
from engine.state.news import Dropped
from tests.builders.random_empires import random_empire
from tests.builders.saved_games import reloaded
from tests.builders.states import ahead, empire, fresh, give, home, passed, view, with_colony, with_stock

seeds = st.integers(0, 10**6)


def held(game, good):
    return sum(holder.stock.get(good, 0) for holder in (empire(game), *empire(game).colonies))


def project_ids(game):
    return {project.id for _, projects in empire(game).queues() for project in projects}


@pytest.mark.slow
def test_the_ledger_balances_and_is_what_the_turn_does():
    accounts = 0
    for seed in range(120):
        game = random_empire(seed)
        for _ in range(4):
            forecast, after = ahead(game), passed(game)
            for good, account in forecast.ledger.items():
                income, outgoings = (
                    [getattr(account, line) for line in lines] for lines in (INCOME, OUTGOINGS)
                )
                assert account.opening + sum(income) - sum(outgoings) == account.closing
                assert min(account.closing, *income, *outgoings) >= 0
                assert account.opening == held(game, good)
                assert tables.held(forecast.closed, good) == held(after, good)
                if not any(isinstance(event, Dropped) for event in empire(after).news):
                    assert account.closing == held(after, good)
                    accounts += 1
            assert all(
                amount > 0
                for holder in (empire(after), *empire(after).colonies)
                for amount in holder.stock.values()
            )
            game = after
        assert reloaded(game) == game
    assert accounts >= 2000


@pytest.mark.slow
def test_a_promised_finishing_turn_is_met_when_nothing_intervenes():
    assert sum(map(promises_met, range(40))) >= 40


def promises_met(seed):
    met = 0
    game = random_empire(seed, modded=seed % 2)
    # Dice that change nothing, and no lean season but those already announced.
    rules = replace(game.rules, colonies=replace(game.rules.colonies, growth_die=10_000))
    game = replace(game, rules=rules)
    promised, known = finishing_turns(ahead(game)), set(view(game).seasons)
    while game.turn <= 30 and not any(s.first == game.turn and s not in known for s in view(game).seasons):
        after = passed(game, growth=1, starvation=100)
        gone = project_ids(game) - project_ids(after)
        due = {id for id, finish in promised.items() if finish.turn == game.turn}
        assert due <= gone and all(id not in promised for id in gone - due)
        game, met = after, met + len(due)
    return met


@pytest.mark.slow
@given(seeds)
def test_an_empire_with_every_stock_at_zero_recovers(seed):
    game = fresh(seed % 7)
    game = with_colony(with_stock(game), stock=Frozen(), morale=1 + seed % 7, productivity=1 + seed % 6)
    game = passed(give(game, SetShares((0,), Frozen(commerce=1))), 10)
    assert not ahead(game).short and empire(game).stock["credits"] > 1200 and home(game).census > 1


def test_no_refund_returns_more_than_was_paid():
    ladder, refund = fresh().rules.ladder, fresh().rules.colonies.refund
    assert max(refund, ladder.scrap_value) < 100
    assert ladder.strip_value < ladder.refit_cost  # or stripping and refitting would pay


def test_no_chain_of_conversions_makes_something_from_nothing():
    """Labour adds value by design. Buildings and conversions alone must not feed themselves."""
    rules = fresh().rules
    feeds = {good: {"credits"} if kind.converts else set() for good, kind in rules.resources.items()}
    for region in rules.regions.values():
        for good in region.needs if not region.slider and region.makes != CARE else ():
            feeds[good].add(region.makes)
    for good, reached in feeds.items():
        for _ in feeds:
            reached = reached.union(*(feeds[other] for other in reached))
        assert good not in reached


def test_research_never_converts_back_into_more_credits_than_it_took():
    rules = fresh().rules
    sources = [
        *rules.traits.values(),
        *rules.great_works.values(),
        *rules.buildings.values(),
        *rules.races.values(),
    ]
    per_hundred_paid = 100 + sum(source.effects.free.get("research", 0) for source in sources)
    assert (
        per_hundred_paid / rules.resources["research"].converts < rules.regions["research"].needs["credits"]
    )
