"""Offers and demands that wait for the player, what follows a demand, and the end of each turn's talks."""

from engine.base.records import replace
from engine.diplomacy.contracts import covers, review_contracts
from engine.diplomacy.memory import remember
from engine.rules.economy import CREDITS
from engine.rules.memory import Deed
from engine.state.deals import DealStep, Dealt, ItemKind, Offer
from engine.state.game import GameState
from engine.state.memory import Outcome, Ultimatum, Want
from engine.state.relations import Cause, Relation
from engine.state.wars_and_treaties import provoke, relation_of, with_news_for, with_relation


def put_to(game: GameState, seat: int, offer: Offer) -> GameState:
    """Leaves the terms for that empire to answer."""
    relation = replace(relation_of(game, seat, offer.by), deal=offer)
    if not offer.reply:
        relation = replace(relation, approached=game.turn)
    step = DealStep.DEMANDED if offer.demand else DealStep.COUNTERED if offer.reply else DealStep.OFFERED
    return with_news_for(with_relation(game, relation), seat, Dealt(offer.by, step, offer.terms_for(seat)))


def decline(game: GameState, relation: Relation) -> GameState:
    """Takes the waiting terms away. A demand counts as refused."""
    offer, game = relation.deal, with_relation(game, replace(relation, deal=None))
    return defy(game, offer.by, relation.other(offer.by)) if offer and offer.demand else game


def defy(game: GameState, by: int, other: int) -> GameState:
    """Notes that the other empire has refused this one's demand."""
    game = remember(remember(game, other, by, Deed.THREATENED), by, other, Deed.DEFIED)
    return provoke(game, by, other, Cause.DEMANDS, game.rules.deals.demands.tension)


def appease(game: GameState, by: int, other: int) -> GameState:
    """Notes that the other empire has met this one's demand, which buys it some turns of peace."""
    rules = game.rules.deals.demands
    game = remember(remember(game, other, by, Deed.THREATENED), by, other, Deed.HEEDED)
    relation = relation_of(game, by, other)
    promise = Ultimatum(by, Want.PAY, 0, game.turn + rules.spares, outcome=Outcome.HEEDED)
    ultimatums = (*(old for old in relation.ultimatums if old.by != by), promise)
    game = with_relation(game, replace(relation, ultimatums=ultimatums))
    return provoke(game, by, other, Cause.DEMANDS, -rules.tension)


def lapse_deals(game: GameState) -> GameState:
    for relation in game.relations:
        if relation.deal:
            game = decline(game, relation)
    return game


def close_talks(game: GameState) -> GameState:
    """Reviews the contracts, ends the pledges that have run out, and withdraws offers that cannot be kept."""
    game = review_contracts(game)
    for relation in game.relations:
        if relation.dealt or relation.pledges or relation.deal:
            pledges = (p for p in relation.pledges if p.last_turn > game.turn and (p.embargo or relation.war))
            deal = relation.deal if relation.deal and _can_keep(game, relation.deal) else None
            game = with_relation(
                game, replace(relation, dealt=False, token=False, pledges=tuple(pledges), deal=deal)
            )
    return game


def _can_keep(game: GameState, offer: Offer) -> bool:
    at_once = (item for item in offer.terms.gives if item.kind in (ItemKind.CREDITS, ItemKind.GOODS))
    return covers(game.empires[offer.by].stock, {item.good or CREDITS: -item.amount for item in at_once})
