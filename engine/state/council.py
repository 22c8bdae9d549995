"""The Council's agenda and its laws, and the news of them. All of it is public."""

from enum import StrEnum

from engine.base.field_types import Count, Seat, SystemId
from engine.base.records import Record, replace
from engine.rules.council import ResolutionKey
from engine.state.news import News, Who


class Vote(StrEnum):
    FOR = "for"
    AGAINST = "against"
    ABSTAIN = "abstain"
    DEFY = "defy"  # against, and it will not obey if the resolution passes

    @property
    def side(self) -> "Vote":
        return Vote.AGAINST if self is Vote.DEFY else self


class Ballot(Record, frozen=True):
    """A vote that has been cast. One that has a `buyer` cannot be changed."""

    seat: Seat
    vote: Vote
    buyer: Seat | None = None


class Motion(Record, frozen=True):
    """A question for the next meeting. With no `resolution`, it is to elect its sponsor as ruler."""

    sponsor: Seat
    resolution: ResolutionKey | None = None
    target: Seat | None = None
    ballots: tuple[Ballot, ...] = ()

    @property
    def candidate(self) -> int | None:
        return self.sponsor if self.resolution is None else None

    @property
    def seats(self) -> tuple[int, ...]:
        return (self.sponsor,) if self.target is None else (self.sponsor, self.target)

    @property
    def bare(self) -> "Motion":
        return replace(self, ballots=())

    def ballot_of(self, seat: int) -> Ballot | None:
        return next((ballot for ballot in self.ballots if ballot.seat == seat), None)

    def with_ballot(self, ballot: Ballot) -> "Motion":
        return replace(self, ballots=(*(old for old in self.ballots if old.seat != ballot.seat), ballot))


class Law(Record, frozen=True):
    """A resolution that has passed. It `binds` those who have something to obey, and have not defied it."""

    resolution: ResolutionKey
    until: Count  # its last turn
    target: Seat | None = None
    backers: tuple[Seat, ...] = ()
    binds: tuple[Seat, ...] = ()
    defiers: tuple[Seat, ...] = ()


class Council(Record, frozen=True):
    meets: Count = 0  # the turn at whose end it next votes, or 0 if it has not formed
    closes: Count = 0  # the last turn on which anything can be put on that agenda
    sponsors: tuple[Seat, ...] = ()  # who may put a resolution on it
    agenda: tuple[Motion, ...] = ()
    laws: tuple[Law, ...] = ()
    ruler: Seat | None = None

    def is_open(self, turn: int) -> bool:
        """Returns whether the agenda can still be changed."""
        return bool(self.meets) and turn <= self.closes

    def is_debating(self, turn: int) -> bool:
        """Returns whether votes can be cast and bought."""
        return self.closes < turn <= self.meets

    def motion(self, resolution: str | None, candidate: int | None) -> Motion | None:
        return next((m for m in self.agenda if (m.resolution, m.candidate) == (resolution, candidate)), None)

    def with_motion(self, motion: Motion) -> "Council":
        agenda = tuple(motion if old.bare == motion.bare else old for old in self.agenda)
        return replace(self, agenda=agenda)


class CouncilFormed(News, frozen=True):
    meets: Count


class AgendaOpened(News, frozen=True):
    """The hearer may put a resolution on the agenda, or stand for ruler, until turn `closes` ends."""

    closes: Count
    may_propose: bool = False
    may_stand: bool = False


class MotionPut(News, frozen=True):
    """The agenda is fixed, and has this motion."""

    motion: Motion
    meets: Count

    @property
    def named(self) -> tuple[int, ...]:
        return self.motion.seats


class MotionDecided(News, frozen=True):
    """The motion holds every member's vote. `silent` says that the hearer cast none, and so abstained."""

    motion: Motion
    ayes: Count
    noes: Count
    needed: Count
    passed: bool
    until: Count
    silent: bool = False

    @property
    def named(self) -> tuple[int, ...]:
        return self.motion.seats


class LawDefied(News, frozen=True):
    seat: Seat
    resolution: ResolutionKey
    backers: tuple[Seat, ...] = ()
    target: Seat | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return (self.seat,)


class HandedBack(News, frozen=True):
    """A peace undid a conquest. If the colony was `ours` it went to `other`, and if not it came."""

    system: SystemId
    other: Who
    resolution: ResolutionKey
    ours: bool = True

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)
