"""Putting a resolution into force, defying it, and letting it lapse."""

from engine.base.records import replace
from engine.council.handing_back import hand_back
from engine.diplomacy.memory import remember
from engine.diplomacy.treaties import end_trade, sign
from engine.rules.council import Resolution
from engine.rules.effects import Effects
from engine.rules.memory import Deed
from engine.state.council import Law, LawDefied, Vote
from engine.state.deals import Pledge
from engine.state.game import GameState
from engine.state.peace import Motive
from engine.state.relations import Cause, Relation, Treaty
from engine.state.sources import Source
from engine.state.wars_and_treaties import provoke, relation_of, with_news_for, with_relation
from engine.voting.interests import bound, reached, votes_of
from engine.voting.tally import Tally


def enact(game: GameState, tally: Tally, until: int) -> GameState:
    """Puts a resolution into force. Those who voted to defy it never obey, and pay the price at once."""
    motion, votes = tally.motion, votes_of(game)
    resolution = game.rules.resolutions[key := str(motion.resolution)]
    backers = tuple(voter.seat for voter in tally.voters if voter.vote is Vote.FOR and voter.seat in votes)
    obliged = bound(votes, resolution, motion.target)
    defiers = tuple(voter.seat for voter in tally.voters if voter.vote is Vote.DEFY and voter.seat in obliged)
    law = Law(key, until, motion.target, backers, tuple(s for s in obliged if s not in defiers), defiers)
    game = replace(game, council=replace(game.council, laws=(*game.council.laws, law)))
    for seat in reached(votes, resolution, motion.target):
        if seat not in defiers and resolution.effects != Effects():
            game = game.with_empire(game.empires[seat].with_source(_source(resolution, law), game.turn))
        if resolution.embargo:
            game = _lay_embargo(game, law, seat)
    if resolution.peace:
        game = _enforce_peace(game, law)
    if resolution.cap:
        game = replace(
            game, market=replace(game.market, cap=min(resolution.cap, game.market.cap or resolution.cap))
        )
    for seat in defiers:
        game = _pay_for_defiance(game, law, seat)
    return game


def defy(game: GameState, law: Law, seat: int) -> GameState:
    """Frees an empire from a law that binds it, for the rest of its term."""
    resolution, empire = game.rules.resolutions[law.resolution], game.empires[seat]
    granted = tuple(source for source in empire.granted if source != _source(resolution, law))
    game = game.with_empire(replace(empire, granted=granted))
    for relation in [relation for relation in game.relations if seat in (relation.a, relation.b)]:
        if resolution.peace and _is_councils_truce(law, relation):
            relation = replace(relation, truce_until=0)
        if resolution.embargo and (pledge := Pledge(seat, law.until, embargo=True)) in relation.pledges:
            is_target = relation.other(seat) not in (*law.binds, *law.defiers)
            relation = replace(
                relation, pledges=tuple(p for p in relation.pledges if p != pledge or not is_target)
            )
        game = with_relation(game, relation)
    broken = replace(law, binds=tuple(s for s in law.binds if s != seat), defiers=(*law.defiers, seat))
    laws = tuple(broken if each == law else each for each in game.council.laws)
    return _pay_for_defiance(replace(game, council=replace(game.council, laws=laws)), law, seat)


def repeal(game: GameState) -> GameState:
    """Ends every law, as the Council meets. Sources and pledges have a last turn, and end by themselves."""
    for law in game.council.laws:
        if game.rules.resolutions[law.resolution].peace:
            for relation in [relation for relation in game.relations if _is_councils_truce(law, relation)]:
                game = with_relation(game, replace(relation, truce_until=0))
    return replace(game, council=replace(game.council, laws=()), market=replace(game.market, cap=0))


def _source(resolution: Resolution, law: Law) -> Source:
    return Source(resolution.name, resolution.effects, last_turn=law.until)


def _lay_embargo(game: GameState, law: Law, target: int) -> GameState:
    """The target's allies, its overlord and its tributaries are excused, as they are in a deal."""
    for seat in law.binds:
        relation = relation_of(game, seat, target)
        if Treaty.ALLIANCE in relation.treaties or relation.overlord is not None:
            continue
        pledges = (
            *(p for p in relation.pledges if not (p.embargo and p.by == seat)),
            Pledge(seat, law.until, True),
        )
        game = with_relation(game, replace(relation, pledges=pledges, offer=None, deal=None))
        game = end_trade(game, seat, target)
    return game


def _is_under(law: Law, relation: Relation) -> bool:
    pair = {relation.a, relation.b}
    return not pair.isdisjoint(law.binds) and pair.isdisjoint(law.defiers)


def _is_councils_truce(law: Law, relation: Relation) -> bool:
    return _is_under(law, relation) and relation.truce_until == law.until


def _enforce_peace(game: GameState, law: Law) -> GameState:
    for pair in [relation for relation in game.relations if _is_under(law, relation)]:
        if pair.war:
            if game.rules.resolutions[law.resolution].hands_back:
                game = hand_back(game, pair, law.resolution)
            game = sign(game, pair.a, pair.b, Treaty.ARMISTICE, motive=Motive.COUNCIL)
        relation = relation_of(game, pair.a, pair.b)
        game = with_relation(game, replace(relation, truce_until=max(relation.truce_until, law.until)))
    return game


def _pay_for_defiance(game: GameState, law: Law, seat: int) -> GameState:
    members = votes_of(game)
    backers = tuple(backer for backer in law.backers if backer != seat and backer in members)
    for member in members:
        game = with_news_for(game, member, LawDefied(seat, law.resolution, backers, law.target))
    for backer in backers:
        game = remember(game, backer, seat, Deed.OUTLAW)
        game = provoke(game, seat, backer, Cause.DEFIANCE, game.rules.council.anger)
    return game
