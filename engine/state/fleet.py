"""Forces, held as counts by design."""

from enum import StrEnum
from typing import Annotated

from engine.kinds import Count, DesignKey, Number, Small, SystemId
from engine.records import Record


class Task(StrEnum):
    """A standing order, carried out at the fleet's destination."""

    HOLD = "hold"
    EXPLORE = "explore"
    COLONISE = "colonise"
    TRADE = "trade"


class Readiness(StrEnum):
    ACTIVE = "active"
    RESERVE = "reserve"
    WAKING = "waking"


class Heading(Record, frozen=True):
    """Names a lane from one of its ends, without saying where it leads."""

    direction: Annotated[int, Number(1, 6)]
    far: bool = False  # two hexes out


class Squad(Record, frozen=True):
    design: DesignKey
    count: Annotated[int, Number(1, 10**9)]
    stripped: bool = False  # moves, but has no attack, abilities or upkeep


class Fleet(Record, frozen=True):
    id: Count
    system: SystemId
    squads: tuple[Squad, ...]
    task: Task = Task.HOLD
    readiness: Readiness = Readiness.ACTIVE
    destination: SystemId | None = None
    heading: Heading | None = None  # the lane to explore; with none, the nearest
    planet: Small | None = None  # the one to colonise; with none, the most promising

    @property
    def goal(self) -> int:
        """The system where its task is to be done."""
        return self.system if self.destination is None else self.destination

    def count(self, design: str) -> int:
        return sum(squad.count for squad in self.squads if squad.design == design)
