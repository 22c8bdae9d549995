"""The forecast is the turn, and its ledger balances, over seeded play."""

from collections import Counter

import pytest

from engine.base.records import replace
from engine.colonies.stocks import storable_part
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.plots.field_work import unassayed_mines
from engine.state.fleet_news import Imperilled
from engine.state.market import AuctionClosed
from engine.state.news import Designed, Dropped, Finished
from engine.state.planet_news import PlanetEvent
from engine.state.war import Battle, Raided
from engine.surface.deposits import KnownGround
from engine.turn.phases import end_turn
from tests.builders.random_play import wander
from tests.builders.states import empire, passed


@pytest.fixture(scope="module")
def turns():
    """The game and its forecast on each turn of 40 short campaigns."""
    return [(campaign.game, campaign.forecast) for seed in range(40) for campaign in wander(seed, 14)]


def held(empire, good):
    return sum(holder.stock.get(good, 0) for holder in (empire, *empire.colonies))


def finished(empire):
    return [event for event in empire.news if isinstance(event, Finished)]


def projects(empire):
    """After the economy, a refit is trimmed to the ships that still wait, so its count is left out."""
    queued = (project for _, queue in empire.queues() for project in queue)
    return {replace(project, count=1) if project.plan.kind == "refit" else project for project in queued}


@pytest.mark.slow
def test_the_forecast_is_the_turn(turns):
    checked = Counter()
    for game, forecast in turns:
        rules, after = game.rules, empire(end_turn(game))
        if any(
            isinstance(event, PlanetEvent | Raided | Battle | Designed | Imperilled) for event in after.news
        ):
            # The report names what stepped in, and without it the forecast must hold.
            after = empire(passed(game, research=10_000))
        if any(isinstance(event, Raided | Battle) for event in after.news):
            continue  # raiders were there already, and the report says what they did
        if any(isinstance(e, AuctionClosed) and e.bid <= e.speculators for e in after.news):
            continue  # a lost bid came back, by the dice, and the report says so
        guessing = any(
            unassayed_mines(rules, site) for colony in forecast.view.empire.colonies for site in colony.sites
        )
        foreseen = forecast.outcome(KnownGround())
        for good, account in forecast.ledger.items():
            # A project that is dropped after the economy gives back the storable goods paid into it.
            gone = projects(foreseen) - projects(after)
            returned = sum(storable_part(rules, project.paid).get(good, 0) for project in gone)
            assert account.closing + returned == held(after, good) or (guessing and good == "crystite")
        assert finished(foreseen) == finished(after)
        # Growth can make a project pointless after the economy has run; the report then says so.
        dropped = sum(isinstance(event, Dropped) for event in after.news if event not in foreseen.news)
        # Standing orders queue repairs, and ships for patrols, as the next turn opens.
        repairs = {project for project in projects(after) if project.id >= foreseen.next_id}
        patrols = [p for c in after.colonies if c.keep_patrolled for p in c.queue if p.plan.kind == "unit"]
        assert all((p.plan.kind == "refit" or p in patrols) and not p.paid for p in repairs)
        assert projects(after) - repairs <= projects(foreseen)
        assert len(projects(foreseen) - projects(after)) == dropped
        checked.update(turns=1, crystite=not guessing, finished=bool(finished(after)))
    assert checked["turns"] >= 450 and checked["crystite"] >= 300 and checked["finished"] >= 40, checked


@pytest.mark.slow
def test_the_ledger_balances_and_no_stock_is_negative(turns):
    for game, forecast in turns:
        for good, account in forecast.ledger.items():
            income, outgoings = ([getattr(account, line) for line in lines] for lines in (INCOME, OUTGOINGS))
            assert account.opening == held(empire(game), good)
            assert account.opening + sum(income) - sum(outgoings) == account.closing
            assert min(account.closing, *income, *outgoings) >= 0
