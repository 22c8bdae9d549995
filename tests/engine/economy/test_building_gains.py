import pytest

from engine.base.amounts import subtracted
from engine.economy.building_gains import appraise_offer, todays_prices
from engine.state.colony import Built
from engine.state.projects import Plan, ProjectKind
from tests.builders.levels import PLANET, with_mill
from tests.builders.states import ahead, queued, view, with_colony, with_plenty, with_stall


def offer(game, what="mill"):
    return appraise_offer(view(game), PLANET, Plan(ProjectKind.BUILDING, what))


def at_prices(game, food):
    for good, price in ("food", food), ("energy", 500_000), ("smithore", 1_000_000):
        game = with_stall(game, good, price=price)
    return game


def test_a_level_repays_its_cost_from_its_gain_at_todays_prices():
    game = at_prices(with_mill(1), food=500_000)
    level, prices = offer(game), todays_prices(view(game))
    assert [part.value for part in level.gain(prices).parts] == [500, -100]
    assert level.outlay(prices).value == 1700 + 34 * (25 + 40 + 10) + 700
    assert level.turns_to_repay(prices) == 13


def test_a_level_never_repays_while_its_upkeep_is_dear():
    game = at_prices(with_mill(1), food=2_500_000)
    assert offer(game).turns_to_repay(todays_prices(view(game))) is None


def test_the_offer_follows_the_levels_in_the_queue():
    assert offer(queued(with_mill(1), PLANET, "building", "mill")).level == 3
    assert offer(with_mill(5)) is None


@pytest.mark.parametrize("what", ["exchange", "laboratory", "foundry", "bio_factory", "reactor", "cannery"])
def test_the_appraisal_is_what_the_level_changes_in_the_forecast(what):
    game = with_plenty(with_mill(0), crystite=100)
    first, second = (with_colony(game, buildings=(Built(what, 0, level=level),)) for level in (1, 2))
    level, before, after = offer(first, what), ahead(first).ledger, ahead(second).ledger
    assert level.makes
    for foretold, entry in (level.makes, "made"), (level.uses, "used"), (level.upkeep, "upkeep"):
        was, now = (
            {good: getattr(account, entry) for good, account in each.items()} for each in (before, after)
        )
        assert subtracted(now, was) == foretold
