"""Plays a campaign by ordinary orders, so that the pictures show a real game."""

from engine.amounts import UNIT
from engine.campaign import Campaign
from engine.galaxy.worth import score
from engine.orders.fleets import Colonise, Explore, MergeFleets, SplitFleet
from engine.orders.labour import SetShare
from engine.orders.plots import Assay, PlaceMule
from engine.orders.projects import AddProject
from engine.orders.store import Sell
from engine.records import Frozen
from engine.rules.fleets import CONVOY
from engine.rules.loading import default_rules
from engine.setup import Setup
from engine.start import new_game
from engine.state.fleet import Task
from engine.state.projects import Plan, Queue, WorkKind
from engine.surface.grid import SQUARES
from engine.surface.yields import can_make, gain, mules
from engine.works.queues import offers

SEED, TURNS = 7, 64
SCOUT, SCOUT_FLEETS, MOST_COLONIES = "icarus", 4, 9


def played():
    campaign = Campaign(new_game("Far Reach", Setup(default_rules(), SEED)))
    for _ in range(TURNS):
        _send_scouts(campaign)
        _send_convoys(campaign)
        for colony in campaign.view.empire.colonies:
            _work_plots(campaign, colony)
            _keep_busy(campaign, colony)
        if not campaign.view.empire.queue and campaign.view.turn > TURNS // 3:
            _give_first(campaign, _buildable(campaign, Queue(), WorkKind.GREAT_WORK))
        campaign.end_turn()
    _overreach(campaign)
    return campaign.game


def _overreach(campaign):
    """Pushes industry and sells the smithore that it needs, which makes a shortage."""
    home = campaign.view.empire.home
    for offer in offers(campaign.view, Queue(home)):
        _give_first(campaign, [AddProject(Queue(home), offer.plan)])
    for colony in campaign.view.empire.colonies:
        campaign.give(SetShare(colony.system, "industry", 45))
    kept = campaign.forecast.ledger["smithore"].used * 2 // 3
    campaign.give(Sell("smithore", (campaign.view.empire.stock["smithore"] - kept) // UNIT))


def _buildable(campaign, queue, kind):
    return [
        AddProject(queue, offer.plan) for offer in offers(campaign.view, queue) if offer.plan.kind is kind
    ]


def _give_first(campaign, orders):
    if order := next((order for order in orders if not campaign.refusal(order)), None):
        campaign.give(order)


def _scouts(campaign):
    return [fleet for fleet in campaign.view.empire.fleets if fleet.count(SCOUT)]


def _send_scouts(campaign):
    """Each fleet takes the nearest lane that no other is making for."""
    if (first := _scouts(campaign)[0]).count(SCOUT) > 3:
        campaign.give(SplitFleet(first.id, Frozen({SCOUT: 3})))
    for fleet in _scouts(campaign):
        recruits = (other for other in _scouts(campaign) if other.count(SCOUT) < 3)
        if fleet.count(SCOUT) < 3:
            _give_first(campaign, (MergeFleets(fleet.id, other.id) for other in recruits))
    chart, taken = campaign.view.chart, set()
    for fleet in (fleet for fleet in _scouts(campaign) if fleet.count(SCOUT) >= 3):
        lanes = (
            (s, stub.heading) for s in chart.steps_from(fleet.system) for stub in chart.frontier.get(s, ())
        )
        if lane := next((lane for lane in lanes if lane not in taken), None):
            taken.add(lane)
            _give_first(campaign, [Explore(fleet.id, *lane)])


def _send_convoys(campaign):
    view = campaign.view
    jumps = view.chart.jumps_from(view.empire.home)
    best = sorted(
        jumps, key=lambda s: 12 * jumps[s] - score(view.rules, view.empire.race, view.chart.systems[s])
    )
    for fleet in view.empire.fleets:
        if fleet.task is Task.HOLD and fleet.count(CONVOY):
            _give_first(campaign, (Colonise(fleet.id, system) for system in best))


def _work_plots(campaign, colony):
    rules, ledger, site = campaign.view.rules, campaign.forecast.ledger, colony.sites[0]
    good = min(
        ("food", "energy", "smithore"), key=lambda g: ledger[g].made - ledger[g].eaten - ledger[g].used
    )
    if colony.system != campaign.view.empire.home and len(mules(rules, site)) in (2, 5):
        good = "crystite"
    free = [s for s in SQUARES if s not in mules(rules, site) and can_make(rules, site, s, good)]
    free.sort(key=lambda square: -gain(rules, site, square, good).get(good, 0))
    _give_first(campaign, (PlaceMule(colony.system, site.planet, square, good) for square in free))
    if campaign.view.turn % 4 == 0:
        _give_first(campaign, (Assay(colony.system, site.planet, step * 17 % 45) for step in SQUARES))


def _keep_busy(campaign, colony):
    view, queue = campaign.view, Queue(colony.system)
    plans = [Plan(WorkKind.PRODUCTIVITY)] if colony.productivity < colony.census else []
    if colony.system == view.empire.home:
        if sum(fleet.count(SCOUT) for fleet in view.empire.fleets) < 3 * SCOUT_FLEETS:
            plans.insert(0, Plan(WorkKind.UNIT, SCOUT))
        if view.turn % 3 == 1 and len(view.empire.colonies) < MOST_COLONIES:
            plans.insert(0, Plan(WorkKind.UNIT, CONVOY))
    if not colony.queue:
        orders = [AddProject(queue, plan) for plan in plans]
        _give_first(campaign, [*orders, *_buildable(campaign, queue, WorkKind.BUILDING)])
