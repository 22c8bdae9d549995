"""The Council's decisions, and what is at stake in its news."""

from collections.abc import Iterator

from engine.attention.stakes import Scale
from engine.base.records import Record
from engine.council import agenda
from engine.diplomacy.treaty_chances import relation_with
from engine.orders.council import CastVote, ProposeResolution, StandForRuler
from engine.orders.order import Order
from engine.state import council
from engine.state.council import Motion, Vote
from engine.state.news import News
from engine.state.relations import Treaty
from engine.view.near_winners import is_near_to_winning
from engine.view.own import View

# Shares of the empire's worth, in percent.
ELECTION, AIMED, LAW, OTHERS = 50, 20, 1, 0
IN_REACH = 75  # percent of the votes for a ruler, from which the rest might be won or bought


class CouncilFloor(Record, frozen=True):
    """The player may put a resolution to the meeting on this turn."""

    meets: int


class Candidacy(Record, frozen=True):
    """The player may stand for ruler at the meeting on this turn."""

    meets: int


class CouncilVote(Record, frozen=True):
    motion: Motion
    meets: int


CouncilSubject = CouncilFloor | Candidacy | CouncilVote
Answers = dict[str, tuple[Order, ...]]


def council_questions(view: View) -> Iterator[tuple[CouncilSubject, Answers, int, str]]:
    """Yields each question's subject, answers, deadline and default."""
    seat, state = view.empire.seat, view.council
    if not (_has_proposed(view) or agenda.why_cannot_propose(view)):
        # A resolution that needs a target is offered against the largest other empire.
        votes = agenda.members(view)
        motions = sorted(
            agenda.possible_motions(view), key=lambda m: 0 if m.target is None else votes[m.target]
        )
        answers: Answers = {
            str(m.resolution): (ProposeResolution(str(m.resolution), m.target),) for m in motions
        }
        yield CouncilFloor(state.meets), answers | {"pass": ()}, state.closes, "pass"
    if not agenda.why_cannot_stand(view):
        yield Candidacy(state.meets), {"stand": (StandForRuler(),), "stay out": ()}, state.closes, "stay out"
    for tally in view.foreign_view.tallies if state.is_debating(view.turn) else ():
        motion, voter = tally.motion, tally.voter(seat)
        if voter and voter.ballot is None and voter.backs is None and not voter.is_pledged:
            allowed = (vote for vote in Vote if not agenda.why_cannot_vote(view, tally, vote))
            answers = {vote.value: (CastVote(vote, motion.resolution, motion.candidate),) for vote in allowed}
            yield CouncilVote(motion.bare, state.meets), answers, state.meets, Vote.ABSTAIN.value


def is_newly_asked(view: View) -> bool:
    return any(isinstance(event, council.MotionPut) for event in view.empire.news)


def can_outvote(view: View) -> bool:
    """Returns whether the player could pass anything. Of two members, only the larger can."""
    votes = agenda.members(view)
    return len(votes) > 2 or 2 * votes[view.empire.seat] > sum(votes.values())


def is_in_reach(view: View, candidate: int) -> bool:
    """Returns whether an empire is near to being elected, or would be if it stood."""
    poll = view.foreign_view.poll(view.council.motion(None, candidate) or Motion(candidate))
    return 100 * poll.ayes >= IN_REACH * poll.needed.value


def needs_our_vote(view: View, motion: Motion) -> bool:
    """Returns whether silence could cost the player anything, as the others now lean."""
    if motion.resolution is None:
        return is_in_reach(view, motion.sponsor)
    tally = next(each for each in view.foreign_view.tallies if each.motion.bare == motion)
    if motion.target == view.empire.seat:
        # One that only renews a law in force is no news.
        in_force = ((law.resolution, law.target) for law in view.council.laws)
        return tally.passes and (motion.resolution, motion.target) not in in_force
    voter = tally.voter(view.empire.seat)
    return voter is not None and _is_ours_to_decide(view, motion, tally.ayes - tally.noes, voter.votes)


def _is_ours_to_decide(view: View, motion: Motion, lead: int, votes: int) -> bool:
    return -votes < lead <= votes and (motion.target is None or _has_stake_in(view, motion.target))


def is_ordinary(view: View, motion: Motion) -> bool:
    """Returns whether it is a resolution that strikes neither the player nor an empire about to win."""
    if motion.resolution is None or motion.target == view.empire.seat:
        return False
    return motion.target is None or not is_near_to_winning(view, motion.target)


def has_taken_part(view: View) -> bool:
    """Returns whether the player has a resolution on the agenda, or voted at the meeting just held."""
    decided = (event for event in view.empire.news if isinstance(event, council.MotionDecided))
    return _has_proposed(view) or any(event.motion.resolution and not event.silent for event in decided)


def has_let_floor_go(view: View) -> bool:
    """Returns whether the agenda has just closed on the player's turn to propose, which they did not use."""
    state = view.council
    was_ours = view.turn == state.closes + 1 and view.empire.seat in state.sponsors
    return was_ours and not _has_proposed(view) and can_outvote(view)


def has_let_vote_go(view: View) -> bool:
    """Returns whether the player was silent at the meeting just held, on what they could have decided."""
    return any(
        event.silent
        and is_ordinary(view, event.motion)
        and _is_ours_to_decide(view, event.motion, event.ayes - event.noes, view.empire.census)
        for event in view.empire.news
        if isinstance(event, council.MotionDecided)
    )


def _has_proposed(view: View) -> bool:
    return any(motion.sponsor == view.empire.seat and motion.resolution for motion in view.council.agenda)


def _has_stake_in(view: View, seat: int) -> bool:
    """Returns whether a blow at this empire touches the player: it is an enemy, an ally or about to win."""
    tie = relation_with(view, seat)
    return bool(tie.war) or Treaty.ALLIANCE in tie.treaties or is_near_to_winning(view, seat)


def motion_worth(scale: Scale, motion: Motion) -> int:
    is_aimed = motion.target == scale.view.empire.seat
    return scale.empire // 100 * (ELECTION if motion.resolution is None else AIMED if is_aimed else LAW)


def council_worth(scale: Scale, event: News) -> int | None:
    percent = scale.empire // 100
    match event:
        case council.CouncilFormed():
            return AIMED * percent
        case council.AgendaOpened():
            return LAW * percent
        case council.MotionPut(motion=motion) | council.MotionDecided(motion=motion):
            return motion_worth(scale, motion)
        case council.HandedBack(system=system):
            return 2 * scale.colony(system)
        case council.LawDefied(seat=seat, backers=backers):
            return (LAW if scale.view.empire.seat in (seat, *backers) else OTHERS) * percent
    return None
