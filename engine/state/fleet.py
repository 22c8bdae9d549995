"""Forces, held as counts by design."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Count, DesignKey, Name, Number, Positive, Small, SystemId
from engine.base.records import Frozen, Record, replace
from engine.rules.war import Stance

# Owners of forces that have no seat.
RAIDERS, NATIVES = -1, -2
Owner = Annotated[int, Number(NATIVES, 11)]
MOST_WANTED = 999  # of one design, in a fleet's make-up


class Task(StrEnum):
    """A standing order, carried out at the fleet's destination."""

    HOLD = "hold"
    EXPLORE = "explore"
    COLONISE = "colonise"
    TRADE = "trade"
    PATROL = "patrol"
    REPAIR = "repair"
    ATTACK = "attack"
    BOMBARD = "bombard"
    INVADE = "invade"
    JOIN = "join"


# These start a fight, at war or not.
HOSTILE_TASKS = frozenset({Task.ATTACK, Task.BOMBARD, Task.INVADE})


class Target(StrEnum):
    """What a bombardment aims at."""

    PRODUCTIVITY = "productivity"
    CENSUS = "census"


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
    crippled: bool = False
    unsupplied: bool = False  # just now, which halves its AS and AF
    supply_level: Small = 0  # gained for each turn out of supply
    stores_used: Small = 0  # turns out of supply that brought no level, since it was last in supply

    @property
    def is_worn(self) -> bool:
        return self.stripped or self.crippled or self.supply_level > 0


class Objective(Record, frozen=True):
    """A colony that a fleet is to take later, and whose it was when the order was given."""

    system: SystemId
    owner: Owner


class Fleet(Record, frozen=True):
    id: Count
    system: SystemId
    squads: tuple[Squad, ...]
    task: Task = Task.HOLD
    readiness: Readiness = Readiness.ACTIVE
    stance: Stance = Stance.STEADY
    target: Target = Target.PRODUCTIVITY
    destination: SystemId | None = None
    heading: Heading | None = None  # the lane to explore; with none, the nearest
    planet: Small | None = None  # the one to colonise; with none, the best type
    insists: bool = False  # on one roll at that lane, in range or not
    resumes: bool = False  # exploring, once it is repaired
    against: frozenset[Owner] = frozenset()  # whom it was sent to attack, bombard or invade
    joins: Count | None = None  # the fleet that it follows; with none, it joins whatever waits at its goal
    onward: tuple[Objective, ...] = ()  # to invade after this one
    name: Name | None = None
    wanted: Frozen[DesignKey, Positive] = Frozen()  # its make-up

    @property
    def goal(self) -> int:
        """Returns the system where the fleet's task is to be done."""
        return self.system if self.destination is None else self.destination

    @property
    def wanted_squads(self) -> tuple[Squad, ...]:
        return tuple([Squad(design, count) for design, count in self.wanted.items()])

    def bound(self, system: int) -> "Fleet":
        return replace(self, destination=None if system == self.system else system)

    def reaching(self, system: int) -> "Fleet":
        """Returns the fleet in that system, on the way to its goal."""
        goal = self.goal
        return replace(self, system=system, destination=None if system == goal else goal)

    def holding(self) -> "Fleet":
        """Returns the fleet with no orders."""
        kept = self.readiness, self.stance, self.target
        return Fleet(self.id, self.system, self.squads, Task.HOLD, *kept, name=self.name, wanted=self.wanted)

    def is_sent_against(self, owner: int) -> bool:
        """Returns whether it has orders to fight this owner. Orders that name no foe are against anyone."""
        return self.task in HOSTILE_TASKS and (owner in self.against or not self.against)

    def count(self, design: str) -> int:
        return sum([squad.count for squad in self.squads if squad.design == design])
