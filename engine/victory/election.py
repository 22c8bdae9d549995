"""Winning by the Council's vote."""

from collections.abc import Sequence

from engine.base.figures import Figure, Unit, count
from engine.state.council import Motion
from engine.state.game import GameState
from engine.state.victory import Ascendant, Way
from engine.victory.sides import Side
from engine.view.own import View
from engine.voting.tally import tallies

_LABEL = "Progress to election by the Council"


def ruler(game: GameState, sides: Sequence[Side]) -> Side | None:
    """A ruler wins alone."""
    return next((side for side in sides if side == (game.council.ruler,)), None)


def front_runner(game: GameState, sides: Sequence[Side]) -> list[Ascendant]:
    """Warns of the candidate who is nearest to election, from the turn that the agenda is fixed."""
    if not game.council.is_debating(game.turn + 1) or all(m.resolution for m in game.council.agenda):
        return []
    elections = [each for each in tallies(game) if each.motion.resolution is None]
    best = max(elections, key=lambda each: 100 * each.ayes // each.needed.value, default=None)
    if best is None:
        return []
    wins_on = game.council.meets if best.passes else None
    return [Ascendant((best.motion.sponsor,), best.ayes, best.needed.value, Way.COUNCIL, wins_on)]


def election_progress(view: View, side: Side) -> Figure:
    """Returns the votes that the side's best candidate has or would have, out of those that it needs."""
    known = [s for s in side if s == view.empire.seat or s in view.foreign_view.standings]
    if not (view.council.meets and known and view.empire.colonies):
        return Figure(_LABEL, 0, Unit.PERCENT, note="the Council has not formed")
    polls = [view.foreign_view.poll(view.council.motion(None, seat) or Motion(seat)) for seat in known]
    best = max(polls, key=lambda poll: 100 * poll.ayes // poll.needed.value)
    parts = count("Votes for it as ruler", best.ayes), best.needed
    percent = min(100, 100 * best.ayes // best.needed.value)
    return Figure(_LABEL, percent, Unit.PERCENT, parts, "the first, out of the second")
