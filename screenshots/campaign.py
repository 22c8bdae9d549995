"""Lets the planner play a campaign, so that the pictures show a real game."""

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.campaign import Campaign
from engine.chronicle.reading import last_turns_entries
from engine.newgame.first_turn import new_game
from engine.newgame.setup import Setup
from engine.orders.projects import AddProject
from engine.orders.sliders import SetShare
from engine.orders.store import Sell, SetStandingOrder
from engine.projects.queue_listings import offers
from engine.rules.loading import default_rules
from engine.state.chronicle import Kind
from engine.state.projects import Queue

SEED, TURNS, PROJECTS = 8, 44, 7


def played():
    campaign = Campaign(new_game("Far Reach", Setup(default_rules(), SEED, difficulty="easy")))
    for _ in range(TURNS):
        campaign.end_turn("standard")
    _overreach(campaign)
    return campaign.game


def on_its_last_turn():
    """Returns a campaign that a war has just broken out in, and that ends with this turn."""
    campaign = Campaign(
        new_game("Short Reach", Setup(default_rules(), SEED, systems=40, rivals=3, skill="standard"))
    )
    while not any(entry.kind is Kind.WAR for entry in last_turns_entries(campaign.view)):
        campaign.end_turn("standard")
    game, rules = campaign.game, campaign.game.rules
    return replace(game, rules=replace(rules, victory=replace(rules.victory, last_turn=game.turn)))


def _overreach(campaign):
    """Pushes industry and sells the smithore that it needs, which makes a shortage."""
    queue = Queue(campaign.view.empire.home)
    possible = [offer for offer in offers(campaign.view, queue) if not offer.obstacle]
    for offer in possible[:: max(1, len(possible) // PROJECTS)]:
        campaign.give(AddProject(queue, offer.plan))
    for colony in campaign.view.empire.colonies:
        campaign.give(SetShare(colony.system, "industry", 45))
    campaign.give(SetStandingOrder("smithore"))
    kept = campaign.forecast.ledger["smithore"].used * 2 // 3
    campaign.give(Sell("smithore", (campaign.view.empire.stock["smithore"] - kept) // UNIT))
