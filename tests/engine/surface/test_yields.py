import pytest

from engine.base.errors import Refused
from engine.forecast.this_turn import forecast
from engine.orders.plots import Assay, ClaimPlot, PlaceMule
from engine.plots.allowances import job_time
from engine.state.colony import Site
from engine.state.news import Assayed
from engine.surface.yields import gain, plot_yield, site_yields
from engine.turn.phases import end_turn
from tests.builders.states import (
    PLAINS,
    empire,
    fresh,
    give,
    grid,
    home,
    news,
    view,
    with_colony,
    with_crystite,
    with_plenty,
    with_site,
)

RULES = fresh().rules


def bare():
    return with_plenty(with_site(fresh(), terrain=grid(PLAINS, **{"~": [13]}), plots=grid(".")))


@pytest.mark.parametrize(
    ("letter", "food", "energy", "smithore"), [(".", 2, 3, 1), ("1", 1, 1, 2), ("2", 1, 1, 3), ("3", 1, 1, 4)]
)
def test_base_yields(letter, food, energy, smithore):
    site = Site(0, grid(letter))
    made = [plot_yield(RULES, site, 0, good).value for good in ("food", "energy", "smithore")]
    assert made == [food * 100, energy * 100, smithore * 100]


def test_twelve_adjoining_plains_make_72_smithore():
    assert site_yields(RULES, Site(0, PLAINS, grid(".", S=range(12)))) == {"smithore": 7200}


def test_no_plot_makes_more_than_eight():
    assert site_yields(RULES, Site(0, PLAINS, grid(".", E=range(18)))) == {"energy": 18 * 800}


def test_a_preview_counts_what_the_neighbours_gain():
    # Two lone MULEs make 3 each. A third between them brings all three to 3 + 1 + 1.
    assert gain(RULES, Site(0, PLAINS, grid(".", E=[0, 2])), 1, "energy") == {"energy": 900}


def test_a_job_costs_the_cheapest_walk_there_and_back_plus_two():
    assert job_time(RULES, Site(0, PLAINS), 21).value == 2 + 2
    assert job_time(RULES, Site(0, PLAINS), 0).value == 12 + 2
    assert job_time(RULES, Site(0, grid(PLAINS, **{"1": [21]})), 20).value == 6 + 2


def test_a_job_that_does_not_fit_goes_on_in_later_turns():
    game = give(with_colony(bare(), ticks_used=20), PlaceMule(0, 0, 0, "energy"))
    game = end_turn(game)
    assert home(game).sites[0].plots[0] == "o" and home(game).jobs[0].ticks == 14 - 4
    assert home(end_turn(game)).sites[0].plots[0] == "E"


def test_an_assay_reads_the_deposit_at_once():
    game = give(with_crystite(bare(), grid("0", **{"3": [21]})), Assay(0, 0, 21))
    assert home(game).sites[0].readings == grid("?", **{"3": [21]})


def test_an_unassayed_mule_is_a_guess_until_it_produces():
    rich, poor = (give(with_crystite(bare(), grid(level)), PlaceMule(0, 0, 21, "crystite")) for level in "30")
    assert forecast(view(rich)).ledger == forecast(view(poor)).ledger
    rich = end_turn(rich)
    assert empire(rich).stock["crystite"] == 300
    assert news(rich, Assayed) == [Assayed(0, 0, 21, 3, mined=True)]


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        ([PlaceMule(0, 0, 13, "smithore")], "river"),
        ([Assay(0, 0, 13)], "nothing to assay"),
        ([ClaimPlot(0, 0, 22)], "Store"),
        ([ClaimPlot(0, 0, 0), ClaimPlot(0, 0, 1)], "claim for the turn"),
        ([Assay(0, 0, 21), Assay(0, 0, 21)], "has been assayed"),
        ([ClaimPlot(0, 7, 0)], "not opened"),
    ],
)
def test_an_impossible_order_says_why(orders, reason):
    with pytest.raises(Refused, match=reason):
        give(bare(), *orders)
