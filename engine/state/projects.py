"""Projects, and the queues that they wait in."""

from enum import StrEnum

from engine.base.field_types import Count, Goods, Key, Positive, Small, Square, SystemId
from engine.base.records import Frozen, Record


class ProjectKind(StrEnum):
    PRODUCTIVITY = "productivity"
    PROPAGANDA = "propaganda"
    OUTPOST = "outpost"
    BELT_MINE = "belt_mine"
    UNIT = "unit"
    REFIT = "refit"
    BUILDING = "building"
    TERRAFORM = "terraform"
    CLIMATE = "climate"
    GREAT_WORK = "great_work"
    BEACON = "beacon"
    ADVANCE = "advance"
    VARIANT = "variant"
    STUDY = "study"


class Plan(Record, frozen=True):
    """What a project makes. `what` is a key in the rules; the rest say where, if its queue does not."""

    kind: ProjectKind
    what: Key | None = None
    system: SystemId | None = None
    planet: Small | None = None
    square: Square | None = None
    belt: Small | None = None


class Project(Record, frozen=True):
    id: Count
    plan: Plan
    paid: Goods = Frozen()
    paused: bool = False
    repeat: bool = False
    count: Positive = 1  # still to be made; each is delivered as soon as it is paid for
    delivered: Small = 0
    fleet: Count | None = None  # the one that its units are to join


class Queue(Record, frozen=True):
    """Names a queue: the empire's, a system's, or that of one planet in a system."""

    system: SystemId | None = None
    planet: Small | None = None

    @property
    def level(self) -> str:
        return "empire" if self.system is None else "system" if self.planet is None else "planet"
