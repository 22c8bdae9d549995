"""Projects, and the queues that they wait in."""

from enum import StrEnum

from engine.kinds import Count, Goods, Key, Small, SystemId
from engine.records import Frozen, Record


class WorkKind(StrEnum):
    PRODUCTIVITY = "productivity"
    UNIT = "unit"
    BUILDING = "building"


class Plan(Record, frozen=True):
    """What a project makes. `what` is a key in the rules, for the kinds that have several."""

    kind: WorkKind
    what: Key | None = None


class Project(Record, frozen=True):
    id: Count
    plan: Plan
    paid: Goods = Frozen()
    paused: bool = False
    repeat: bool = False


class Queue(Record, frozen=True):
    """Names a queue: the empire's, a system's, or that of one planet in a system."""

    system: SystemId | None = None
    planet: Small | None = None
