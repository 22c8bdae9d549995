"""The promises that every layer keeps, over seeded play."""

import random
from collections import Counter

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.orders.plots import Assay
from engine.orders.sliders import SetShare
from engine.plots.field_work import unassayed_mines
from engine.state.market import AuctionClosed
from engine.state.news import Designed, Dropped, Finished
from engine.state.planet_news import PlanetEvent
from engine.state.war import Battle, Raided
from engine.surface.deposits import Ground
from engine.turn.phases import end_turn
from tests.builders.random_play import any_order, give_some, wander
from tests.builders.states import empire, fresh, home, passed, view, with_crystite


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
        if any(isinstance(event, PlanetEvent | Raided | Battle | Designed) for event in after.news):
            # The report names what stepped in, and without it the forecast must hold.
            after = empire(passed(game, research=10_000))
        if any(isinstance(event, Raided | Battle) for event in after.news):
            continue  # raiders were there already, and the report says what they did
        if any(isinstance(e, AuctionClosed) and e.bid <= e.speculators for e in after.news):
            continue  # a lost bid came back, by the dice, and the report says so
        guessing = any(
            unassayed_mines(rules, site) for colony in forecast.view.empire.colonies for site in colony.sites
        )
        for good, account in forecast.ledger.items():
            assert account.closing == held(after, good) or (guessing and good == "crystite")
        foreseen = forecast.outcome(Ground())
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


@pytest.mark.slow
def test_undo_restores_and_redo_returns():
    undone = Counter()
    for seed in range(40):
        dice = random.Random(seed)
        for campaign in wander(seed, 3):
            for _ in range(10):
                before = campaign.game
                order = any_order(campaign.view, dice)
                if isinstance(order, Assay) or campaign.refusal(order):
                    continue
                campaign.give(order)
                if (after := campaign.game) != before:
                    campaign.undo()
                    assert campaign.game == before
                    campaign.redo()
                    assert campaign.game == after
                    undone[type(order)] += 1
    assert undone.total() >= 200 and len(undone) >= 20, undone


@pytest.mark.slow
def test_a_refused_order_changes_nothing():
    refused = Counter()
    for seed in range(40):
        dice, campaign = random.Random(seed), Campaign(fresh())
        give_some(campaign, dice)
        for _ in range(20):
            before, order = campaign.now, any_order(campaign.view, dice)
            if campaign.refusal(order):
                with pytest.raises(Refused):
                    campaign.give(order)
                assert campaign.now is before
                refused[type(order)] += 1
    assert refused.total() >= 200 and len(refused) >= 15, refused


def test_a_whole_drag_is_one_step_and_does_not_drift():
    campaign, drag = Campaign(fresh()), object()
    system = home(campaign.game).system
    for share in (60, 100, 25, 99, 40):
        campaign.give(SetShare(system, "commerce", share), drag)
    assert list(home(campaign.game).shares.values()) == [40, 20, 20, 20]
    campaign.undo()
    assert campaign.game == fresh() and campaign.before is None


def test_undo_stops_at_an_assay():
    campaign = Campaign(fresh())
    system = home(campaign.game).system
    campaign.give(SetShare(system, "commerce", 40))
    campaign.give(Assay(system, 0, 21))
    with pytest.raises(Refused, match="nothing to undo"):
        campaign.undo()


@pytest.mark.slow
def test_the_same_seed_and_orders_give_the_same_game():
    first, second = ([campaign.game for campaign in wander(5, 20)][-1] for _ in range(2))
    assert first == second


def test_what_is_hidden_changes_no_view():
    game = fresh()
    systems = tuple(
        s if s.id in empire(game).explored else replace(s, name="X", traits=()) for s in game.galaxy.systems
    )
    other = with_crystite(replace(game, galaxy=replace(game.galaxy, systems=systems), seed=99), "4" * 45)
    assert view(other) == view(game)
