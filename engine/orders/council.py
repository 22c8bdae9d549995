"""Orders for the Council."""

from engine.base.errors import Refused
from engine.base.field_types import Seat
from engine.base.records import replace
from engine.council import agenda
from engine.council.ballots import cast
from engine.council.laws import defy
from engine.orders.order import Order
from engine.rules.council import ResolutionKey
from engine.state.council import Ballot, Motion, Vote
from engine.state.game import GameState
from engine.view.own import View, view_of


def _with_agenda(game: GameState, *motions: Motion) -> GameState:
    """Elections come first."""
    ordered = sorted(motions, key=lambda motion: motion.resolution is not None)
    return replace(game, council=replace(game.council, agenda=tuple(ordered)))


class ProposeResolution(Order, frozen=True):
    """Puts a resolution on the agenda, in place of any that the empire has put there."""

    resolution: ResolutionKey
    target: Seat | None = None

    def apply(self, game: GameState, seat: int) -> GameState:
        view, motion = view_of(game, seat), Motion(seat, self.resolution, self.target)
        if reason := agenda.why_cannot_propose(view) or agenda.motion_problem(view, motion):
            raise Refused(reason)
        kept = (old for old in game.council.agenda if old.sponsor != seat or old.resolution is None)
        return _with_agenda(game, *kept, motion)


class StandForRuler(Order, frozen=True):
    def apply(self, game: GameState, seat: int) -> GameState:
        if reason := agenda.why_cannot_stand(view_of(game, seat)):
            raise Refused(reason)
        return _with_agenda(game, *game.council.agenda, Motion(seat))


class CastVote(Order, frozen=True):
    """Votes on a resolution, or on a candidate for ruler. The vote can be changed until the meeting."""

    vote: Vote
    resolution: ResolutionKey | None = None
    candidate: Seat | None = None

    def apply(self, game: GameState, seat: int) -> GameState:
        view = view_of(game, seat)
        if (self.resolution is None) == (self.candidate is None):
            raise Refused("A vote names either a resolution or a candidate.")
        if (tally := agenda.tally_on(view, self.resolution, self.candidate)) is None:
            raise Refused("That is not on the agenda." if game.council.meets else agenda.NO_COUNCIL)
        if reason := agenda.why_cannot_vote(view, tally, self.vote):
            raise Refused(reason)
        return cast(game, tally.motion, Ballot(seat, self.vote))


class DefyResolution(Order, frozen=True):
    """Stops obeying a resolution that is in force."""

    resolution: ResolutionKey

    def apply(self, game: GameState, seat: int) -> GameState:
        law = next((law for law in game.council.laws if law.resolution == self.resolution), None)
        if law is None:
            raise Refused("That resolution is not in force.")
        if seat in law.defiers:
            raise Refused("You defy it already.")
        if seat not in law.binds:
            raise Refused("It gives you nothing to disobey.")
        return defy(game, law, seat)

    def reveals(self, before: View, after: View) -> bool:
        return True
