"""Campaigns with governors, and what those said."""

from engine.ai.governors import govern
from engine.base.records import replace
from engine.campaign import Campaign
from engine.orders.governors import Govern
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from engine.state.governing import Governed
from tests.builders.states import fresh, home, news, rules_with, with_empire, with_plenty

CALM = rules_with('options = ["no_raids", "no_planet_events"]')


def calm(**stock):
    return with_plenty(fresh(1, CALM), **stock)


def handed(*layers, on=True):
    return Govern(frozenset(layers), (0,), on)


def by_hand(game, *orders):
    campaign = Campaign(game)
    for order in orders:
        campaign.give(order)
    return campaign.game


def governed_after(game, *orders):
    return govern(by_hand(game, *orders))


def said(game, layer):
    return " | ".join(event.deed for event in news(game, Governed) if event.layer is layer)


def all_governed(game):
    return with_empire(game, governed=EMPIRE_LAYERS, colonies=(replace(home(game), governed=COLONY_LAYERS),))
