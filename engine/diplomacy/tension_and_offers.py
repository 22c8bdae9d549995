"""Diplomacy as a turn ends: offers lapse, Tension drifts, and computer empires make new offers."""

from engine.base.dice import Dice
from engine.base.records import replace
from engine.diplomacy.memory import has_quarrel, opinion_points
from engine.diplomacy.shared_victory import has_other_ally, has_victory_to_share
from engine.diplomacy.treaties import persuades, sign, with_treaty_news
from engine.diplomacy.treaty_chances import relation_with, why_cannot_propose, why_cannot_sign
from engine.diplomacy.war_balance import wish_for_peace
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.relations import Cause, Relation, Treaty, TreatyStep
from engine.state.wars_and_treaties import provoke, relation_of, with_relation
from engine.units.squads import trading_systems
from engine.view.own import view_of


def lapse_offers(game: GameState) -> GameState:
    return replace(game, relations=tuple(replace(r, offer=None) if r.offer else r for r in game.relations))


def drift_tension(game: GameState) -> GameState:
    for relation in game.relations:
        game = _drift(game, relation)
    return game


def make_offers(game: GameState, dice: Dice) -> GameState:
    """Lets computer empires offer treaties, and clears the turn's proposals."""
    for relation in game.relations:
        rolls = dice.rolls("envoy", relation.a, relation.b)
        if rolls.chance(game.rules.diplomacy.eagerness):
            by = rolls.pick([seat for seat in (relation.a, relation.b) if seat != game.person])
            game = _offer_treaty(game, by, relation.other(by), dice)
    game = replace(game, relations=tuple(replace(r, proposed=False) for r in game.relations))
    return _withdraw_offers(game)


def _withdraw_offers(game: GameState) -> GameState:
    """Withdraws the offers that the turn has made impossible to sign."""
    for relation in game.relations:
        if relation.offer and why_cannot_sign(game.rules, relation, relation.offer):
            game = with_relation(game, replace(relation, offer=None))
    return game


def _drift(game: GameState, relation: Relation) -> GameState:
    rules, one, other = game.rules.diplomacy, relation.a, relation.b
    if relation.goodwill and not game.turn % rules.forget_every:
        game = with_relation(game, replace(relation, goodwill=relation.goodwill - 1))
    convoys = (_trades_with(game.empires[a], game.empires[b]) for a, b in ((one, other), (other, one)))
    is_supplied = relation.contracts and any(c.needs_trade and not c.halted for c in relation.contracts)
    has_dealt = relation.dealt and not relation.token
    if has_dealt or is_supplied or (Treaty.TRADE in relation.treaties and any(convoys)):
        game = provoke(game, one, other, Cause.TRADE, -rules.trade)
    if game.turn % rules.drift_every:
        return game
    if relation_of(game, one, other).tension > rules.calm:
        game = provoke(game, one, other, Cause.TIME, -1)
    ours, theirs = ({colony.system for colony in game.empires[seat].colonies} for seat in (one, other))
    borders = [
        lane
        for lane in game.galaxy.lanes
        if (lane.a in ours and lane.b in theirs) or (lane.b in ours and lane.a in theirs)
    ]
    crowding = min(len(borders), rules.crowding, rules.crowded - relation_of(game, one, other).tension)
    if crowding > 0 and Treaty.ALLIANCE not in relation.treaties and not _has_open_borders(game, relation):
        game = provoke(game, one, other, Cause.BORDERS, crowding)
    return _brood(game, relation_of(game, one, other))


def _has_open_borders(game: GameState, relation: Relation) -> bool:
    return any(view_of(game, seat).bonus("open_borders") for seat in (relation.a, relation.b))


def _brood(game: GameState, relation: Relation) -> GameState:
    """Moves the Tension a point by the worse of their opinions. A person's own opinion does not count."""
    if relation.war or not relation.incidents:
        return game
    rules, holders = game.rules.memory, (seat for seat in (relation.a, relation.b) if seat != game.person)
    worst = min(opinion_points(relation, seat, game.turn) for seat in holders)
    if worst <= -rules.sways and relation.tension < rules.bitter:
        return provoke(game, relation.a, relation.b, Cause.GRUDGES, 1)
    return provoke(game, relation.a, relation.b, Cause.GOOD_OPINION, -1) if worst >= rules.sways else game


def _trades_with(guest: Empire, host: Empire) -> bool:
    return not trading_systems(guest.fleets).isdisjoint([colony.system for colony in host.colonies])


def _offer_treaty(game: GameState, by: int, other: int, dice: Dice) -> GameState:
    """Offers the player a treaty, as often as a computer empire would have accepted it."""
    view = view_of(game, by)
    relation = relation_with(view, other)
    # Two computer empires ally only when a planner asks for it, and a leader gives no share away.
    may_ally = other == game.person and not (
        has_victory_to_share(view, by, other) or has_other_ally(view, other, by)
    )
    treaties = (treaty for treaty in Treaty if may_ally or treaty is not Treaty.ALLIANCE)
    possible = [treaty for treaty in treaties if not why_cannot_propose(view, relation, treaty)]
    is_sore = -opinion_points(relation, by, game.turn) >= game.rules.memory.sways
    if not relation.war and (is_sore or has_quarrel(relation, by, game.turn)):
        return game
    if relation.war and wish_for_peace(view, relation, by).value < 0:
        return game
    winning = relation.war and view.empire.census >= view.empire.peak_census
    if not possible or (winning and relation.tension > game.rules.diplomacy.weary):
        return game
    treaty = dice.rolls("agenda", by, other).pick(possible)
    if not persuades(view, other, treaty, dice):
        return game
    if other != game.person:
        return sign(game, by, other, treaty)
    return with_treaty_news(
        with_relation(game, replace(relation, offer=treaty)), other, by, treaty, TreatyStep.OFFERED
    )
