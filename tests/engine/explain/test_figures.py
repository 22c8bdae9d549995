"""Explanations agree with the forecast, all the way down."""

from collections import Counter

import pytest

from engine.base.amounts import FULL
from engine.base.figures import Figure, Unit, ranked
from engine.campaign import Campaign
from engine.economy.books import Book, holdings
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.explain import economy
from engine.explain.projects import BEYOND_THE_YARD, cost
from engine.orders.store import SetStandingOrder
from engine.projects.queue_listings import listings
from engine.state.market import StandingOrder
from tests.builders.random_play import wander
from tests.builders.states import empire, fresh, give, with_plenty
from tests.builders.wars import with_besieged_colony

SCALES = {Unit.AMOUNT: 1, Unit.PERCENT: 100, Unit.RATE: FULL}


def check_sums(figure, depth=4):
    """Checks each plain sum in the figure and under it, and returns how many there were."""
    parts = figure.unfolded() if depth else ()
    is_sum = bool(parts) and not figure.note and all(part.unit is figure.unit for part in parts)
    if is_sum:
        assert sum(part.value for part in parts) == figure.value, figure.label
    return is_sum + sum(check_sums(part, depth - 1) for part in parts)


@pytest.mark.slow
def test_every_figure_is_the_forecasts_and_its_parts_make_it():
    checked = Counter()
    for seed in range(6):
        for campaign in wander(seed, 14, with_besieged_colony(fresh(seed)) if seed % 2 else None):
            ahead = campaign.forecast
            for book in (campaign.books.shared, *campaign.books.blockaded):
                for good, account in book.accounts.items():
                    for name in ("opening", *INCOME, *OUTGOINGS, "closing", "change"):
                        figure = economy.entry(book, good, name)
                        assert figure.value == getattr(account, name)
                        checked["ledger"] += check_sums(figure)
                    assert account.closing == holdings(ahead.closed.empire, book.holder).get(good, 0)
            for system in (colony.system for colony in ahead.view.empire.colonies):
                for line in (*ahead.regions(system), *ahead.mules(system)):
                    figure, made = economy.production(ahead, system, line), 1
                    for part in figure.unfolded():
                        made = made * part.value // SCALES[part.unit]
                    if (system, line.key) == (ahead.view.empire.home, "commerce"):
                        made = max(made, min(line.full, ahead.view.rules.ruling.home_commerce))
                    assert figure.value == made == line.made
                for good, supply in ahead.supply(system).items():
                    figure = economy.supply(ahead, system, good)
                    stock, need, *_ = figure.unfolded()
                    assert (stock.value, need.value, figure.value) == (supply.stock, supply.need, supply.met)
                    checked["supply"] += check_sums(figure)
            for queue, _ in ahead.view.empire.queues():
                for listing in listings(ahead.view, queue):
                    for good in filter(listing.cost.get, listing.cost):
                        figure = cost(ahead, listing, good)
                        checked["costs"] += check_sums(figure)
                        _, funded, lacking = figure.parts
                        if lacking.value and funded.parts:
                            unused = sum(part.value for part in funded.parts if part.label == BEYOND_THE_YARD)
                            assert funded.value == funded.parts[0].value - funded.parts[1].value - unused
                            checked["unfunded"] += 1
    assert len(checked) == 4 and min(checked.values()) >= 40, checked


def test_a_shortage_leaves_a_trail_from_the_region_to_the_stock():
    game = with_plenty(fresh(), smithore=1)
    ahead, home = Campaign(game).forecast, empire(game).home
    industry = next(line for line in ahead.regions(home) if line.key == "industry")
    figure, trail = economy.production(ahead, home, industry), []
    while figure := next((part for part in figure.unfolded() if part.alarm), None):
        trail.append(figure.label)
    assert trail == ["Rate", "Smithore need met", "Stock"]


def test_a_long_sum_lists_the_biggest_and_folds_the_rest():
    *biggest, rest = ranked("All", range(1001), lambda index: Figure(str(index), index)).unfolded()
    assert [part.value for part in biggest] == list(range(1000, 990, -1))
    assert (rest.label, rest.value) == ("990 others", 990 * 991 // 2)
    assert rest.unfolded()[0].value == 990


def test_credits_from_a_standing_order_are_sales_and_the_ware_is_sold():
    game = give(with_plenty(fresh()), SetStandingOrder("food", StandingOrder(sell_above=0)))
    forecast = Campaign(game).forecast
    credits, food = (
        {part.label for part in economy.entry(Book(forecast, None), good, "closing").parts}
        for good in ("credits", "food")
    )
    assert "Sales" in credits and "Bought" not in credits and "Sold" in food
