"""Why wars are fought, how they stand and how they end, and the news of it."""

from enum import StrEnum

from engine.base.field_types import Amount, Count, Seat, SystemId
from engine.base.records import Record
from engine.state.news import News, Who


class Grievance(StrEnum):
    """Why an empire went to war. Beside some is what their cause's `system` or `other` holds."""

    NONE = "none"  # it gave no cause
    INDEPENDENCE = "independence"
    LOST_COLONY = "lost_colony"  # system: the colony that it wants back
    BETRAYAL = "betrayal"
    ATTACKS = "attacks"
    THREATS = "threats"
    DEMAND = "demand"
    ALLY = "ally"  # other: the empire that it stands by
    PROTECTION = "protection"  # other: the tributary that it protects
    BARGAIN = "bargain"  # other: the empire that paid it to fight
    NEAR_VICTORY = "near_victory"  # system: the other's Beacon, if it has one
    TOO_LARGE = "too_large"
    COVETED = "coveted"  # system: the one that it wanted for itself
    FLEET = "fleet"  # system: where the fleet stood
    MARKET = "market"
    BORDERS = "borders"  # system: the other's colony on the border


class WarCause(Record, frozen=True):
    grievance: Grievance
    system: SystemId | None = None
    other: Who | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return () if self.other is None else (self.other,)


class Threat(Record, frozen=True):
    """A colony that its `holder`'s enemy blockades, or has the forces at hand to take."""

    system: SystemId
    holder: Seat
    blockaded: bool = False
    falling: bool = False
    home: bool = False


class Motive(StrEnum):
    """Why a war ended in a bare Armistice. Beside some is the side that they are about."""

    COALITION = "coalition"  # the two joined one
    SECOND_FRONT = "second_front"  # the side that had another war
    LOSING = "losing"  # the side that trailed
    DEADLOCK = "deadlock"
    COUNCIL = "council"  # it ordered the peace


class Settlement(Record, frozen=True):
    """What the loser of a war gave for peace."""

    winner: Who
    colonies: tuple[SystemId, ...] = ()
    credits: Amount = 0
    tribute: Amount = 0  # credits each turn
    turns: Count = 0  # of the tribute
    forsaken: tuple[Who, ...] = ()  # the allies that it gave up
    tributary: bool = False
    more: bool = False  # it gave other things, such as goods or maps


class WarHeardOf(News, frozen=True):
    """A war began between two other empires. If it has an attacker, `declared` is set and that is `one`."""

    one: Who
    other: Who
    cause: WarCause | None = None
    declared: bool = False

    @property
    def named(self) -> tuple[int, ...]:
        return self.one, self.other, *(self.cause.named if self.cause else ())


class PeaceMade(News, frozen=True):
    """A war ended, which may be the hearer's own. With no `terms`, it was by a bare Armistice."""

    one: Who
    other: Who
    turns: Count = 0  # that it lasted, if that is on record
    terms: Settlement | None = None
    motive: Motive | None = None  # of a bare Armistice
    by: Seat | None = None  # the side that the motive is about
    truce: Count = 0  # turns

    @property
    def named(self) -> tuple[int, ...]:
        sides = (self.one, self.other) if self.by is None else (self.one, self.other, self.by)
        return *sides, *(self.terms.forsaken if self.terms else ())


class TruceBroken(News, frozen=True):
    breaker: Who
    victim: Who

    @property
    def named(self) -> tuple[int, ...]:
        return self.breaker, self.victim


class TruceEnded(News, frozen=True):
    other: Who
    winner: Seat | None = None  # the side that ended it early, by coming near to winning

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)


class TributaryFreed(News, frozen=True):
    overlord: Who
    tributary: Who

    @property
    def named(self) -> tuple[int, ...]:
        return self.overlord, self.tributary
