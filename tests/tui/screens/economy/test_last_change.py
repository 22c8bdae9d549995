from engine.base.amounts import FULL
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.explain.changes import NeedMetChange, OutputChange, changes
from engine.explain.funds import Fund, funds
from engine.orders.projects import AddProject
from engine.orders.sliders import SetShare
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.states import fresh


def twins(**stock):
    """Two colonies of output 24, each with 36 industry in hand."""
    game = fresh()
    empire = game.empires[0]
    home = empire.colonies[0]
    twin = replace(home, system=home.system + 1)
    stock = Frozen({**empire.stock, "energy": 100_000, **stock})
    empire = replace(empire, colonies=(home, twin), explored=empire.explored | {twin.system}, stock=stock)
    systems = list(game.galaxy.systems)
    first = systems[home.system]
    systems[twin.system] = replace(first, id=twin.system, name="Twin")
    game = replace(game, galaxy=replace(game.galaxy, systems=tuple(systems)))
    return Campaign(game.with_empire(empire)), home.system, twin.system


def test_a_shortage_made_here_is_listed_with_what_it_costs_elsewhere():
    # The need goes from 2 × 9.6 to 3 × 9.6, and 14.4 meets three quarters, then half.
    campaign, home, twin = twins(smithore=1440)
    campaign.give(SetShare(home, "industry", 100))
    found = changes(campaign.before.forecast, campaign.forecast, home, 3)
    assert found.supply == (NeedMetChange("smithore", FULL * 3 // 4, FULL // 2),)
    assert OutputChange(home, "Industry", 2400 - 1800) in found.here
    assert found.elsewhere == (OutputChange(twin, "Industry", 1200 - 1800),)
    assert found.other_colonies == 1


def test_credits_are_shared_between_colonies_and_industry_is_not():
    campaign, home, twin = twins(credits=10_000)
    campaign.give(AddProject(Queue(home), Plan(ProjectKind.UNIT, "convoy")))
    campaign.give(AddProject(Queue(twin), Plan(ProjectKind.UNIT, "icarus")))
    found = funds(campaign.forecast, twin)
    assert (found["credits"].here, found["credits"].elsewhere) == (400, 1200)
    assert found["industry"] == Fund(stock=3600, available=3600, here=400, elsewhere=0, left=3200)
