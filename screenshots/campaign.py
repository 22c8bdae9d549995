"""Plays a campaign by ordinary orders, so that the pictures show a real game."""

from engine.campaign import Campaign
from engine.galaxy.systems import capacity, raw
from engine.orders.fleets import Colonise, Explore
from engine.orders.labour import SetShare
from engine.orders.plots import Assay, PlaceMule
from engine.orders.projects import AddProject
from engine.rules.fleets import CONVOY
from engine.rules.loading import default_rules
from engine.setup import Setup
from engine.start import new_game
from engine.state.fleet import Task
from engine.state.projects import Plan, Queue, WorkKind
from engine.surface.grid import SQUARES
from engine.surface.yields import can_make, gain, mules
from engine.works.queues import offers

SEED, TURNS = 7, 33


def played():
    campaign = Campaign(new_game("Far Reach", Setup(default_rules(), SEED)))
    for _ in range(TURNS):
        _send_fleets(campaign)
        for colony in campaign.view.empire.colonies:
            _work_plots(campaign, colony)
            _keep_busy(campaign, colony)
        campaign.end_turn()
    home = campaign.view.empire.home
    for offer in offers(campaign.view, Queue(home)):
        _give_first(campaign, [AddProject(Queue(home), offer.plan)])
    campaign.give(SetShare(home, "industry", 55))
    return campaign.game


def _give_first(campaign, orders):
    if order := next((order for order in orders if not campaign.refusal(order)), None):
        campaign.give(order)


def _send_fleets(campaign):
    view = campaign.view
    systems = view.chart.systems.values()
    best = sorted(systems, key=lambda s: -capacity(view.rules, s).value * raw(view.rules, s).value)
    for fleet in view.empire.fleets:
        if fleet.task is Task.HOLD:
            _give_first(campaign, [Explore(fleet.id), *(Colonise(fleet.id, system.id) for system in best)])


def _work_plots(campaign, colony):
    rules, ledger, site = campaign.view.rules, campaign.forecast.ledger, colony.sites[0]
    good = min(
        ("food", "energy", "smithore"), key=lambda g: ledger[g].made - ledger[g].eaten - ledger[g].used
    )
    free = [s for s in SQUARES if s not in mules(rules, site) and can_make(rules, site, s, good)]
    free.sort(key=lambda square: -gain(rules, site, square, good).get(good, 0))
    _give_first(campaign, (PlaceMule(colony.system, site.planet, square, good) for square in free))
    if campaign.view.turn % 4 == 0:
        _give_first(campaign, (Assay(colony.system, site.planet, step * 17 % 45) for step in SQUARES))


def _keep_busy(campaign, colony):
    plans = [Plan(WorkKind.PRODUCTIVITY)] if colony.productivity < colony.census else []
    if colony.system == campaign.view.empire.home and campaign.view.turn % 3 == 1:
        plans.insert(0, Plan(WorkKind.UNIT, CONVOY))
    if colony.system == campaign.view.empire.home and campaign.view.turn in range(2, 20):
        plans.append(Plan(WorkKind.UNIT, "icarus"))
    if not colony.queue:
        _give_first(campaign, (AddProject(Queue(colony.system), plan) for plan in plans))
