"""One blockade is felt in every layer, and each effect can be traced to it."""

import pytest

from engine.base.amounts import FULL
from engine.campaign import Moment
from engine.explain.economy import production
from engine.explain.projects import finishing
from engine.projects.queue_listings import listings
from engine.state.projects import Queue
from engine.state.war import Blockaded
from tests.builders.smithore_world import HAVEN, QUARRY, TILTH, peace, threatened
from tests.builders.states import empire, news, passed


def frigate(game):
    return empire(game).colony(TILTH).queue[-1].id


def industry(game, system):
    return next(line for line in Moment(game).forecast.regions(system) if line.key == "industry")


def trail(figure):
    """The labels that show when a figure is opened: its parts, and those of each part with an alarm."""
    below = (trail(part) if part.alarm else [part.label] for part in figure.unfolded())
    return [figure.label, *(label for labels in below for label in labels)]


def test_the_rivals_fleet_blockades_the_smithore_world():
    assert news(passed(threatened()), Blockaded) == [Blockaded(QUARRY)]


def test_industry_falls_at_every_other_colony_to_what_havens_own_ore_allows():
    calm, cut = passed(peace(), 2), passed(threatened(), 2)
    # Haven mines 16, and an industry of 48 + 16 needs 25.6.
    for system, full in ((HAVEN, 4800), (TILTH, 1600)):
        assert (industry(calm, system).made, industry(calm, system).rate) == (full, FULL)
        assert (industry(cut, system).made, industry(cut, system).limit) == (full * 5 // 8, "smithore")


def test_the_price_of_smithore_rises_though_it_piles_up_behind_the_blockade():
    def prices(game):
        return [passed(game, turns).market.stalls["smithore"].price / FULL for turns in (1, 2, 3)]

    def worked(*stocks):
        """Demand is two turns of 25.6, a stock counts up to that, and the shelf holds 20."""
        price = 1
        for stock in stocks:
            price = min(1.5 * price, (price + (51.2 / (20 + min(stock, 51.2))) ** 1.5) / 2)
            yield pytest.approx(price, abs=1e-5)

    # Haven mines 16 and Quarry 18, so in peace the 34.5 gains 8.4 a turn, less the frigate's 2.
    assert prices(peace()) == list(worked(40.9, 49.3, 57.7))
    assert prices(threatened()) == list(worked(16, 16, 16))
    piles = [empire(passed(threatened(), turns)).colony(QUARRY).stock["smithore"] for turns in (2, 3)]
    assert piles[1] - piles[0] == 1800


def test_the_frigate_slips_two_turns_as_is_then_forecast():
    # It is done once Tilth has spent 64 industry: 16 a turn in peace, but 10 from the third turn on.
    assert Moment(peace()).finishing[frigate(peace())].turn == 4
    cut = passed(threatened())
    assert Moment(cut).finishing[frigate(cut)].turn == 6
    assert [empire(passed(cut, turns)).colony(TILTH).queue != () for turns in (4, 5)] == [True, False]


def test_the_figures_lead_from_the_frigate_and_from_industry_to_the_blockade():
    now = Moment(cut := passed(threatened(), 2))
    listing = listings(now.view, Queue(TILTH))[-1]
    late = finishing(now.forecast, listing, now.finishing[frigate(cut)])
    for figure in (late, production(now.forecast, HAVEN, industry(cut, HAVEN))):
        assert "Quarry, blockaded" in trail(figure)
