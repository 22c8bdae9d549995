"""Lets the planner play one campaign, and picks from it the turns that the pictures show."""

from typing import NamedTuple

from engine.base.amounts import UNIT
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
from engine.state.game import GameState
from engine.state.projects import Queue
from tui.screens.cards.wording import card_for

SEED, MIDDLE = 10, 44
FIRST_PROJECTS = ("Crete light cruiser", "Icarus frigate", "Minotaur cruiser", "Convoy")


class Scenes(NamedTuple):
    opening: GameState  # with a few ships queued
    middle: GameState
    shortage: GameState  # the same turn, after some greedy orders
    market_day: GameState
    dilemma: GameState
    council: GameState  # with motions to vote on
    eve_of_battle: GameState  # ending this turn brings a great battle
    ended: GameState


def played():
    """Returns every turn of the campaign, up to its verdict."""
    setup = Setup(default_rules(), SEED, difficulty="easy", skill="standard")
    campaign = Campaign(new_game("Far Reach", setup))
    games = [campaign.game]
    while not campaign.game.verdict:
        campaign.end_turn("standard")
        games.append(campaign.game)
    return games


def scenes(games):
    later = games[MIDDLE:]
    calm = [game for game in later if not game.empires[0].fortune.waiting]
    return Scenes(
        opening=_with_ships_queued(games[0]),
        middle=calm[0],
        shortage=_overreaching(calm[0]),
        market_day=next(game for game in calm if game.market.board),
        dilemma=next(game for game in later if game.empires[0].fortune.waiting),
        council=next(game for game in calm if _is_voting(game)),
        eve_of_battle=next(game for game in calm if _brings_a_great_battle(game)),
        ended=games[-1],
    )


def _is_voting(game):
    council = game.council
    return council and council.agenda and game.turn > council.closes


def _brings_a_great_battle(game):
    campaign = Campaign(game)
    if not campaign.view.is_at_war:
        return False
    campaign.end_turn()
    view = campaign.view
    return [entry.kind for entry in last_turns_entries(view) if card_for(view, entry)] == [Kind.BATTLE]


def _possible(campaign):
    """Returns the home's queue, and what it can take by name."""
    queue = Queue(campaign.view.empire.home)
    return queue, {offer.name: offer.plan for offer in offers(campaign.view, queue) if not offer.obstacle}


def _with_ships_queued(game):
    campaign = Campaign(game)
    queue, plans = _possible(campaign)
    for name in FIRST_PROJECTS:
        campaign.give(AddProject(queue, plans[name]))
    return campaign.game


def _overreaching(game):
    """Fills the home's queue, pushes industry and sells the smithore that it needs."""
    campaign = Campaign(game)
    queue, plans = _possible(campaign)
    for plan in list(plans.values())[::4]:
        campaign.give(AddProject(queue, plan))
    for colony in campaign.view.empire.colonies:
        campaign.give(SetShare(colony.system, "industry", 45))
    campaign.give(SetStandingOrder("smithore"))
    kept = campaign.forecast.ledger["smithore"].used * 2 // 3
    if (spare := (campaign.view.empire.stock["smithore"] - kept) // UNIT) > 0:
        campaign.give(Sell("smithore", spare))
    return campaign.game
