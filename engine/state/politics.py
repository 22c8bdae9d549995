"""Coalitions, protectors and calls to arms, and the news of them."""

from enum import StrEnum

from engine.base.field_types import Amount, Count, Seat
from engine.base.records import Record
from engine.state.news import News, Who


class Coalition(Record, frozen=True):
    """Two or more empires that have drawn together against one that is running away with the game."""

    target: Seat
    members: tuple[Seat, ...]  # in the order in which they joined
    began: Count
    rallied: Count | None = None  # the turn of its latest call to war

    def has_just_struck(self, turn: int, holds: int) -> bool:
        return self.rallied is not None and turn < self.rallied + holds


class Protection(Record, frozen=True):
    """A promise to go to war for a small empire, if it is attacked."""

    protector: Seat
    ward: Seat
    until: Count  # the last turn that it covers


class Bond(StrEnum):
    """What gives one empire the right to call another to arms."""

    ALLIANCE = "alliance"
    COALITION = "coalition"
    PROTECTION = "protection"


class Call(Record, frozen=True):
    """A call to arms. Only one to the player is kept, until the turn ends."""

    caller: Seat
    enemy: Seat
    bond: Bond


class Invitation(Record, frozen=True):
    """An empire asks the player into a coalition. It waits until the turn ends."""

    host: Seat
    target: Seat


class Plea(Record, frozen=True):
    """A small empire asks for the player's protection. It has set the `fee` aside until the turn ends."""

    ward: Seat
    fee: Amount


class Politics(Record, frozen=True):
    coalitions: tuple[Coalition, ...] = ()
    protections: tuple[Protection, ...] = ()
    calls: tuple[Call, ...] = ()
    invitation: Invitation | None = None
    pleas: tuple[Plea, ...] = ()
    invited: Count | None = None  # the turn on which the player was last asked into a coalition, or left one
    begged: Count | None = None  # the turn on which the player was last asked for protection

    def coalition_of(self, member: int) -> Coalition | None:
        return next((each for each in self.coalitions if member in each.members), None)

    def coalition_against(self, target: int) -> Coalition | None:
        return next((each for each in self.coalitions if each.target == target), None)

    def protector_of(self, ward: int) -> int | None:
        return next((each.protector for each in self.protections if each.ward == ward), None)

    def are_partners(self, one: int, other: int) -> bool:
        """Returns whether the two are in one coalition, or one protects the other."""
        groups = [each.members for each in self.coalitions] + [
            (p.protector, p.ward) for p in self.protections
        ]
        return any(one in group and other in group for group in groups)

    def are_opposed(self, one: int, other: int) -> bool:
        """Returns whether one of the two is in a coalition against the other."""
        pairs = (one, other), (other, one)
        return any(each.target == a and b in each.members for each in self.coalitions for a, b in pairs)


class CoalitionStep(StrEnum):
    FORMED = "formed"
    JOINED = "joined"
    LEFT = "left"
    STRUCK = "struck"  # it went to war together
    ENDED = "ended"  # the danger has passed
    COLLAPSED = "collapsed"  # too few members were left


class CoalitionChanged(News, frozen=True):
    """`seats` are those who took the step."""

    target: Who
    step: CoalitionStep
    seats: tuple[Who, ...]

    @property
    def named(self) -> tuple[int, ...]:
        return (self.target, *self.seats)


class Reply(StrEnum):
    """How a call, an invitation or a plea stands."""

    ASKED = "asked"
    ACCEPTED = "accepted"
    REFUSED = "refused"
    LAPSED = "lapsed"  # the player let the turn end, and the default was taken


class Excuse(StrEnum):
    """Why a computer empire said no."""

    TOO_STRONG = "too_strong"  # the enemy is
    PACT = "pact"  # it has one with the enemy, and was not asked to defend anyone
    DISTRUST = "distrust"
    STRETCHED = "stretched"  # it has all the wards that it can guard


class CalledToArms(News, frozen=True):
    caller: Who
    called: Who
    enemy: Who
    bond: Bond
    reply: Reply
    excuse: Excuse | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return self.caller, self.called, self.enemy


class Invited(News, frozen=True):
    """The player was asked into a coalition or, as the `host`, found nobody who would join one."""

    host: Who
    target: Who
    reply: Reply

    @property
    def named(self) -> tuple[int, ...]:
        return self.host, self.target


class ProtectionSought(News, frozen=True):
    ward: Who
    protector: Who
    reply: Reply
    fee: Amount = 0
    excuse: Excuse | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return self.ward, self.protector


class ProtectionEnded(News, frozen=True):
    ward: Who
    protector: Who

    @property
    def named(self) -> tuple[int, ...]:
        return self.ward, self.protector


class Subsidised(News, frozen=True):
    """A member of a coalition paid towards another's war."""

    giver: Who
    taker: Who
    credits: Amount

    @property
    def named(self) -> tuple[int, ...]:
        return self.giver, self.taker
