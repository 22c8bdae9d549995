"""The Council, as plain values."""

from typing import Any

from engine.council.agenda import why_cannot_propose, why_cannot_stand
from engine.state.council import Law
from engine.view.own import View
from engine.voting.tally import Tally, Voter

Table = dict[str, Any]


def council_table(view: View) -> Table | None:
    council = view.council
    if not council.meets:
        return None
    return {
        "meets": council.meets,
        "closes": council.closes,
        "sponsors": list(council.sponsors),
        "may_propose": not why_cannot_propose(view),
        "may_stand": not why_cannot_stand(view),
        "agenda": [*map(_tally, view.foreign_view.tallies)],
        "laws": [*map(_law, council.laws)],
        "ruler": council.ruler,
    }


def _tally(tally: Tally) -> Table:
    motion = tally.motion
    return {
        "sponsor": motion.sponsor,
        "resolution": motion.resolution,
        "target": motion.target,
        "candidate": motion.candidate,
        "ayes": tally.ayes,
        "noes": tally.noes,
        "needed": tally.needed.value,
        "passes": tally.passes,
        "voters": [*map(_voter, tally.voters)],
    }


def _voter(voter: Voter) -> Table:
    return {
        "seat": voter.seat,
        "votes": voter.votes,
        "vote": voter.vote.value,
        "buyer": voter.ballot.buyer if voter.ballot else None,
        "reasons": [{"label": p.label, "value": p.value} for p in voter.leaning.parts]
        if voter.leaning
        else [],
    }


def _law(law: Law) -> Table:
    return {
        "resolution": law.resolution,
        "target": law.target,
        "until": law.until,
        "backers": list(law.backers),
        "binds": list(law.binds),
        "defiers": list(law.defiers),
    }
