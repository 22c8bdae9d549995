"""What empires remember of each other, the warnings that they give, and the news of both."""

from enum import StrEnum

from engine.base.field_types import Amount, Count, Positive, Seat, Shift, Small, SystemId
from engine.base.records import Record
from engine.rules.memory import Deed
from engine.state.market import WareKey
from engine.state.news import News, Who


class Incident(Record, frozen=True):
    """A deed that the `holder` remembers. It fades evenly from `size` to nothing."""

    holder: Seat
    kind: Deed
    size: Shift
    turn: Count
    lasts: Positive
    system: SystemId | None = None
    good: WareKey | None = None
    third: Seat | None = None  # the empire that was betrayed, or fought

    @property
    def gone_on(self) -> int:
        """Returns the first turn on which it is forgotten."""
        return self.turn + self.lasts

    def points(self, turn: int) -> int:
        """Returns what is left of it on that turn. It counts at least a point until it is forgotten."""
        left = min(self.lasts, max(0, self.gone_on - turn))
        points = -(-abs(self.size) * left // self.lasts)
        return points if self.size > 0 else -points


class Want(StrEnum):
    """What would satisfy an empire that gives a warning."""

    WITHDRAW = "withdraw"
    PAY = "pay"
    CEDE = "cede"


class Outcome(StrEnum):
    WAITING = "waiting"
    HEEDED = "heeded"
    DEFIED = "defied"


class Ultimatum(Record, frozen=True):
    """A warning of war. The `credits` always satisfy it, and so does what it wants at the `system`.

    `until` is the last turn to answer. After the answer it is the last turn of the peace that was bought,
    or the last on which the warning still stands.
    """

    by: Seat
    want: Want
    credits: Amount
    until: Count
    system: SystemId | None = None
    grievance: Incident | None = None  # with none, the quarrel is over their border
    outcome: Outcome = Outcome.WAITING
    heeded_before: Small = 0


class Warned(News, frozen=True):
    """A warning passed between this empire and the other, or was heeded or defied."""

    other: Who
    ultimatum: Ultimatum

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)


class Remembered(News, frozen=True):
    """The other empire has noticed a deed of this one's."""

    other: Who
    incident: Incident

    @property
    def named(self) -> tuple[int, ...]:
        return (self.other,)
