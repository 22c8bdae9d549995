"""What an empire may put on the agenda, and how it may vote."""

from engine.rules.council import Reach
from engine.state.council import Motion, Vote
from engine.state.wars_and_treaties import is_out
from engine.view.names import name_of
from engine.view.own import View
from engine.voting.interests import bound
from engine.voting.tally import Tally

NO_COUNCIL = "The Council has not formed."


def title_of(view: View, motion: Motion) -> str:
    """Returns the motion's name within a sentence, such as "Embargo on you" or "Zhikka Hive as ruler"."""
    seat = motion.seats[-1]
    name = "you" if seat == view.empire.seat else name_of(view, seat)
    if motion.resolution is None:
        return f"{name} as ruler"
    resolution = view.rules.resolutions[motion.resolution].name
    return resolution if motion.target is None else f"{resolution} on {name}"


def members(view: View) -> dict[int, int]:
    """Returns each member's votes, by seat. All the members have met."""
    met = {seat: standing.census for seat, standing in view.foreign_view.standings.items()}
    return dict(sorted((met | {view.empire.seat: view.empire.census}).items()))


def tally_on(view: View, resolution: str | None, candidate: int | None) -> Tally | None:
    motion = view.council.motion(resolution, candidate)
    return next((each for each in view.foreign_view.tallies if each.motion == motion), None)


def _why_closed(view: View) -> str | None:
    council = view.council
    if not council.meets:
        return NO_COUNCIL
    if is_out(view.empire):
        return "You have no seat in the Council."
    return None if council.is_open(view.turn) else f"The agenda is fixed until turn {council.meets} ends."


def why_cannot_propose(view: View) -> str | None:
    if reason := _why_closed(view):
        return reason
    return None if view.empire.seat in view.council.sponsors else "It is not your turn to propose."


def motion_problem(view: View, motion: Motion) -> str | None:
    """Returns why the resolution cannot go on the agenda in this form."""
    resolution, taken = (
        view.rules.resolutions[str(motion.resolution)],
        view.council.motion(motion.resolution, None),
    )
    if taken and taken.sponsor != motion.sponsor:
        return f"{name_of(view, taken.sponsor)} has proposed that already."
    if resolution.reach is not Reach.TARGET:
        return None if motion.target is None else f"{resolution.name} takes no target."
    return (
        None
        if motion.target in view.foreign_view.standings
        else f"{resolution.name} needs another empire as its target."
    )


def possible_motions(view: View) -> list[Motion]:
    """Returns every resolution that the empire could put, once for each target that it could have."""
    seat, targets = view.empire.seat, list(view.foreign_view.standings)
    motions = (
        Motion(seat, key, target)
        for key, resolution in view.rules.resolutions.items()
        for target in (targets if resolution.reach is Reach.TARGET else [None])
    )
    return [motion for motion in motions if not motion_problem(view, motion)]


def why_no_election(view: View) -> str | None:
    """Returns why the next meeting cannot elect a ruler."""
    rules = view.rules.council
    if not view.rules.victory.by_council:
        return "The Council elects no ruler in this campaign."
    if view.foreign_view.is_decided or view.council.ruler is not None:
        return "The campaign is decided."
    if view.council.meets > view.rules.victory.last_turn:
        return "The campaign will be decided before the next meeting."
    if view.council.meets < rules.election.from_turn:
        return f"No ruler can be elected before turn {rules.election.from_turn}."
    return f"An election needs {rules.fewest} empires." if len(members(view)) < rules.fewest else None


def why_cannot_stand(view: View) -> str | None:
    if reason := _why_closed(view) or why_no_election(view):
        return reason
    if view.council.motion(None, view.empire.seat):
        return "You are standing already."
    is_subject = view.empire.seat in view.foreign_view.tributaries
    return "A tributary cannot stand for ruler." if is_subject else None


def why_no_debate(view: View) -> str | None:
    council = view.council
    if not council.meets:
        return NO_COUNCIL
    return None if council.is_debating(view.turn) else f"Voting opens on turn {council.closes + 1}."


def why_cannot_vote(view: View, tally: Tally, vote: Vote) -> str | None:
    seat, motion = view.empire.seat, tally.motion
    if reason := why_no_debate(view):
        return reason
    if (voter := tally.voter(seat)) is None:
        return "You have no seat in the Council."
    if seat == motion.sponsor:
        return "You vote for your own motion."
    if voter.backs == seat:
        return "A candidate votes for itself."
    if voter.is_pledged:
        return "You have sold that vote."
    if vote is not Vote.DEFY:
        return None
    if motion.resolution is None:
        return "An election cannot be defied."
    obey = bound(members(view), view.rules.resolutions[motion.resolution], motion.target)
    return None if seat in obey else "It would give you nothing to disobey."
