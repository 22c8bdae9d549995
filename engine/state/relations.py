"""How two empires in contact stand with each other."""

from enum import StrEnum

from engine.kinds import Percent, Seat, Shift
from engine.records import Frozen, Record


class Treaty(StrEnum):
    ARMISTICE = "armistice"
    NON_AGGRESSION = "non_aggression"
    TRADE = "trade"
    ALLIANCE = "alliance"


class Cause(StrEnum):
    """Of a change in Tension."""

    FIGHTING = "fighting"
    BOMBARDMENT = "bombardment"
    CONQUEST = "conquest"


class Relation(Record, frozen=True):
    """`a` is the lower seat."""

    a: Seat
    b: Seat
    tension: Percent
    war: bool = False
    treaties: frozenset[Treaty] = frozenset()
    causes: Frozen[Cause, Shift] = Frozen()  # what each has added to the Tension

    def other(self, seat: int) -> int:
        return self.b if seat == self.a else self.a
