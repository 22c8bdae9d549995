"""Each measure of the economy is false when the thing that it stands for is."""

import pytest

from engine.base.records import Frozen
from engine.orders.projects import AddProject
from engine.simulation.economy_measures import (
    ActMeasures,
    income,
    measure_economy,
    order_matters,
    price_peaks,
    price_swing,
)
from engine.state.market import Traded
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.states import ahead, empire, fresh, give, view, with_colony, with_plenty


def test_income_leaves_out_the_credits_from_converted_industry():
    idle, busy = (
        ahead(with_colony(with_plenty(fresh()), stock=Frozen(industry=held))) for held in (100_000, 0)
    )
    assert idle.ledger["credits"].made > busy.ledger["credits"].made and income(idle) == income(busy)


@pytest.mark.parametrize(("percent", "scarce"), [(9, 0), (11, 1)])
def test_a_purchase_is_scarcity_only_above_a_tenth_of_income(percent, scarce):
    game, act = with_plenty(fresh()), ActMeasures()
    bought = Traded("food", 1, income(ahead(game)) * percent // 100)
    measure_economy(act, ahead(game), game, empire(game).with_news(bought), at_war=False)
    assert act.scarce_turns == scarce


def test_a_region_that_runs_slowly_is_scarcity():
    game, act = with_plenty(fresh(), energy=0), ActMeasures()
    measure_economy(act, ahead(game), game, empire(game), at_war=False)
    assert act.scarce_turns == 1


@pytest.mark.parametrize(("industry", "matters"), [(0, True), (100_000, False)])
def test_the_order_of_a_queue_matters_only_if_its_projects_compete(industry, matters):
    game = with_colony(with_plenty(fresh()), stock=Frozen(industry=industry))
    for key in ("laboratory", "exchange"):
        game = give(game, AddProject(Queue(0, 0), Plan(ProjectKind.BUILDING, key)))
    assert order_matters(view(game)) == matters


def test_a_slow_slide_swings_but_has_no_peaks():
    slide = list(range(100, 0, -1))
    assert price_swing(slide) > 1.5 and price_peaks(slide) == 0


def test_a_peak_counts_once_however_it_wobbles():
    calm = [10] * 6
    assert price_peaks([*calm, 20, 14, 20, *calm, 12, *calm, 15, *calm]) == 2
