"""A run stops for the Council's ordinary business only while the player takes part in it."""

from engine.attention.concerns import ConcernKind as Kind
from engine.attention.stopping import KnownConcerns, asks_before_running, worth_mentioning
from engine.base.records import replace
from engine.campaign import Moment
from engine.orders.council import CastVote
from engine.state.council import Ballot, Motion, Vote
from tests.builders.attention import stops
from tests.builders.council import MEETS, debating, met, open_floor, seated
from tests.builders.governors import all_governed
from tests.builders.states import give, view, with_plenty

SPLIT = Ballot(1, Vote.FOR), Ballot(2, Vote.AGAINST), Ballot(3, Vote.ABSTAIN)


def having_seen(*games):
    known = KnownConcerns(view(seated()))
    for game in games:
        known.open_turn(view(game))
    return known


def closed(*agenda):
    """The turn after the player's turn to propose."""
    game = open_floor()
    return replace(game, turn=game.turn + 1, council=replace(game.council, agenda=agenda))


def general_law():
    return next(key for key, law in seated().rules.resolutions.items() if law.reach != "target")


def last_turn(motion):
    return replace(debating(motion), turn=MEETS)


def test_a_floor_that_was_let_go_is_only_mentioned_until_the_player_proposes_again():
    floor, used = open_floor(), closed(Motion(0, general_law()))
    assert Kind.FLOOR in stops(floor, known=having_seen(used))
    assert Kind.FLOOR not in stops(floor, known=having_seen(closed()))
    assert Kind.FLOOR in stops(floor, known=having_seen(closed(), used))
    assert Kind.FLOOR in [concern.kind for concern in worth_mentioning(Moment(floor).concerns)]


def test_a_floor_that_was_let_go_does_not_keep_a_run_from_starting():
    concerns = Moment(all_governed(with_plenty(open_floor(seated(2, 9, 9, 9))))).concerns
    floor = [concern for concern in concerns if concern.kind is Kind.FLOOR]
    assert asks_before_running(floor) and not asks_before_running(floor, having_seen(closed()))


def test_a_deciding_vote_that_was_let_go_stops_no_run_until_the_player_votes_again():
    close = last_turn(Motion(1, general_law(), None, SPLIT))
    silent, voted = met(close), met(give(close, CastVote(Vote.FOR, general_law())))
    assert Kind.VOTE in stops(close, known=having_seen(voted))
    assert Kind.VOTE not in stops(close, known=having_seen(silent))
    assert Kind.VOTE in stops(close, known=having_seen(silent, voted))


def test_silence_on_a_foregone_vote_lets_nothing_go():
    all_for = tuple(Ballot(seat, Vote.FOR) for seat in (1, 2, 3))
    known = having_seen(met(last_turn(Motion(1, general_law(), None, all_for))))
    assert Kind.VOTE in stops(last_turn(Motion(1, general_law(), None, SPLIT)), known=known)


def test_a_resolution_against_the_player_stops_a_run_whatever_was_let_go():
    known = having_seen(closed(), met(last_turn(Motion(1, general_law(), None, SPLIT))))
    sanctions = Motion(1, "sanctions", 0, (Ballot(2, Vote.FOR), Ballot(3, Vote.FOR)))
    assert Kind.VOTE in stops(last_turn(sanctions), known=known)
