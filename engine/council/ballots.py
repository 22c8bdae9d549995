"""Recording a vote."""

from engine.base.records import replace
from engine.state.council import Ballot, Motion, Vote
from engine.state.game import GameState


def cast(game: GameState, motion: Motion, ballot: Ballot) -> GameState:
    """Records the ballot. A vote for a candidate takes back the member's vote for any other."""
    council = game.council
    if motion.candidate is not None and ballot.vote is Vote.FOR:
        for other in council.agenda:
            if other.candidate is not None and (old := other.ballot_of(ballot.seat)) and old.vote is Vote.FOR:
                council = council.with_motion(other.with_ballot(Ballot(ballot.seat, Vote.AGAINST)))
    return replace(game, council=council.with_motion(motion.with_ballot(ballot)))
