"""Seeded, aimless play, to carry properties through many kinds of state."""

import random

from engine.campaign import Campaign
from engine.errors import Refused
from engine.orders import colonies, fleets, labour, plots, projects, store
from engine.records import Frozen
from engine.state.market import StandingOrder
from engine.works.queues import offers
from tests.engine.states import fresh


def any_order(view, dice):
    """An order that may or may not be allowed."""
    empire, rules = view.empire, view.rules
    colony = dice.choice(empire.colonies)
    plot = (colony.system, dice.choice(colony.sites).planet, dice.randrange(45))
    system = dice.choice(list(view.chart.systems))
    fleet = dice.choice([fleet.id for fleet in empire.fleets] or [0])
    project = dice.choice([project.id for _, queue in empire.queues() for project in queue] or [0])
    queue = dice.choice([queue for queue, _ in empire.queues()])
    ware = dice.choice(list(rules.wares))
    on_offer = offers(view, queue)
    return dice.choice(
        [
            labour.SetShare(colony.system, dice.choice(rules.sliders), dice.randrange(101)),
            labour.LockShare(colony.system, dice.choice(rules.sliders), dice.random() < 0.3),
            *(projects.AddProject(queue, dice.choice(on_offer).plan) for _ in range(3) if on_offer),
            projects.MoveProject(project, dice.randrange(3)),
            projects.PauseProject(project, dice.random() < 0.5),
            projects.RepeatProject(project),
            projects.CancelProject(project),
            labour.SetShares((colony.system,), dice.choice(list(rules.presets.values())).weights),
            colonies.MoveColony(colony.system, 0),
            colonies.SetHeir(colony.system, system),
            colonies.SwitchBuilding(
                colony.system, dice.choice(list(rules.buildings)), off=dice.random() < 0.5
            ),
            fleets.Mothball(fleet),
            fleets.Wake(fleet),
            plots.SellMule(*plot),
            plots.Bid(colony.system, dice.randrange(2000)),
            store.Buy(ware, dice.randint(1, 9)),
            store.Sell(ware, dice.randint(1, 9)),
            store.SetStandingOrder(
                ware, StandingOrder(**{dice.choice(["buy_below", "sell_above"]): dice.randrange(4000)})
            ),
            plots.ClaimPlot(*plot),
            plots.PlaceMule(*plot, dice.choice(list(rules.outfits))),
            plots.Assay(*plot),
            fleets.Explore(fleet),
            fleets.Patrol(fleet, system),
            fleets.ReturnForRepair(fleet),
            fleets.MoveFleet(fleet, system),
            fleets.Colonise(fleet, system),
            fleets.Trade(fleet, system),
            fleets.SplitFleet(fleet, Frozen(icarus=1)),
            fleets.MergeFleets(fleet, dice.choice([fleet.id for fleet in empire.fleets] or [0])),
        ]
    )


def give_some(campaign, dice, count=8):
    for _ in range(count if campaign.view.empire.colonies else 0):
        try:
            campaign.give(any_order(campaign.view, dice))
        except Refused:
            continue


def wander(seed, turns, game=None):
    """Yields the campaign once on each turn, with that turn's orders given."""
    dice, campaign = random.Random(seed), Campaign(game or fresh(seed % 7))
    for _ in range(turns):
        give_some(campaign, dice)
        yield campaign
        campaign.end_turn()
