"""The Council's calendar: it forms, fixes an agenda, and votes."""

from itertools import combinations

from engine.base.dice import Dice
from engine.base.records import replace
from engine.council.agenda import why_cannot_stand
from engine.council.laws import enact, repeal
from engine.diplomacy.memory import remember
from engine.rules.memory import Deed
from engine.state.council import AgendaOpened, Ballot, CouncilFormed, MotionDecided, MotionPut, Vote
from engine.state.game import GameState
from engine.state.news import News
from engine.state.relations import Met
from engine.state.wars_and_treaties import relation_between, relation_of, with_news_for, with_relation
from engine.view.own import view_of
from engine.voting.interests import votes_of
from engine.voting.tally import Tally, tallies


def sit(game: GameState, as_seen: GameState) -> GameState:
    """Does the Council's business for the turn. Votes count `as_seen`, so the last tally is the result."""
    council = game.council
    if not council.meets:
        return open_agenda(form(game)) if _is_due_to_form(game) else game
    if game.turn >= council.meets:
        return open_agenda(_meet(game, tallies(as_seen)))
    if game.turn == council.closes:
        return _tell(game, *(MotionPut(each.motion, council.meets) for each in tallies(game)))
    return game


def _is_due_to_form(game: GameState) -> bool:
    rules = game.rules.council
    if not rules.allowed:
        return False
    settled = len(game.independents) + sum([len(empire.colonies) for empire in game.empires])
    return 100 * settled >= rules.settled * len(game.galaxy.systems) and len(votes_of(game)) >= rules.fewest


def form(game: GameState) -> GameState:
    """Brings every empire into contact with every other."""
    game = _tell(game, CouncilFormed(_next_meeting(game)))
    for one, other in combinations(votes_of(game), 2):
        if relation_between(game.relations, one, other) is None:
            game = with_relation(game, replace(relation_of(game, one, other), greeted=True))
            game = with_news_for(with_news_for(game, one, Met(other)), other, Met(one))
    return game


def notice_of(game: GameState) -> int:
    """An election is a victory, so the agenda gets at least the notice that any victory does."""
    return max(game.rules.council.notice, game.rules.victory.notice, 1)


def _next_meeting(game: GameState) -> int:
    return game.turn + max(game.rules.council.every, notice_of(game) + 1)


def open_agenda(game: GameState) -> GameState:
    meets, sponsors = _next_meeting(game), next_sponsors(game)
    council = replace(game.council, meets=meets, closes=meets - notice_of(game), sponsors=sponsors, agenda=())
    game = replace(game, council=council)
    if (seat := game.person) is None:
        return game
    event = AgendaOpened(council.closes, seat in sponsors, not why_cannot_stand(view_of(game, seat)))
    return with_news_for(game, seat, event) if event.may_propose or event.may_stand else game


def next_sponsors(game: GameState) -> tuple[int, ...]:
    """The members take turns, in an order that is drawn once for the campaign."""
    order = Dice(game.seed).rolls("council", "sponsors").shuffled(range(len(game.empires)))
    start = order.index(game.council.sponsors[-1]) + 1 if game.council.sponsors else 0
    members = votes_of(game)
    waiting = [seat for seat in (*order[start:], *order[:start]) if seat in members]
    return tuple(waiting[: game.rules.council.sponsors]) if len(members) > 1 else ()


def _meet(game: GameState, counted: tuple[Tally, ...]) -> GameState:
    game, members, until = repeal(game), votes_of(game), _next_meeting(game)
    for tally in (each for each in counted if all(seat in members for seat in each.motion.seats)):
        game = _remember_votes(_report(game, tally, until), tally)
        if tally.passes and tally.motion.resolution is not None:
            game = enact(game, tally, until)
        elif tally.passes and game.council.ruler is None:
            game = replace(game, council=replace(game.council, ruler=tally.motion.sponsor))
    return game


def _report(game: GameState, tally: Tally, until: int) -> GameState:
    roll = tuple(Ballot(v.seat, v.vote, v.ballot.buyer if v.ballot else None) for v in tally.voters)
    motion = replace(tally.motion, ballots=roll)
    event = MotionDecided(motion, tally.ayes, tally.noes, tally.needed.value, tally.passes, until)
    for voter in tally.voters:
        is_silent = voter.seat == game.person and voter.vote is Vote.ABSTAIN and voter.ballot is None
        if game.empires[voter.seat].out_on is None:
            game = with_news_for(game, voter.seat, replace(event, silent=is_silent))
    return game


def _remember_votes(game: GameState, tally: Tally) -> GameState:
    """A sponsor is grateful for a vote that it did not pay for, and a target resents every vote."""
    motion = tally.motion
    for voter in tally.voters:
        is_free = voter.ballot is None or voter.ballot.buyer is None
        if voter.vote is Vote.FOR and is_free and voter.seat != motion.sponsor:
            game = remember(game, motion.sponsor, voter.seat, Deed.BACKED)
        if voter.vote is Vote.FOR and motion.target is not None and voter.seat != motion.target:
            game = remember(game, motion.target, voter.seat, Deed.CENSURED)
        if voter.vote is Vote.AGAINST and motion.candidate is not None and not tally.passes:
            game = remember(game, voter.seat, motion.sponsor, Deed.PRETENDER)
    return game


def _tell(game: GameState, *events: News) -> GameState:
    for seat in votes_of(game):
        game = with_news_for(game, seat, *events)
    return game
