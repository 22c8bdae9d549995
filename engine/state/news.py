"""What a turn reports. Events are data; the interface words them.

Every subclass of `News` in a module of this package is an event, and saves with no more code.
An event gives an empire by its seat and a system by its number, so that it reads right on any later turn.
"""

from enum import StrEnum
from functools import cache, reduce
from importlib import import_module
from operator import or_
from pkgutil import iter_modules
from typing import Annotated, Any

from engine import state
from engine.base import schema
from engine.base.field_types import (
    Count,
    DesignKey,
    FieldType,
    Known,
    Level,
    Number,
    Percent,
    Prose,
    Rate,
    ResourceKey,
    Shift,
    Small,
    Square,
    SystemId,
)
from engine.base.records import Record, tag_of
from engine.rules.research import StudyKey

# In an event's text, these stand for the names of a system and an empire that its other fields give.
PLACE, OTHER = "{place}", "{other}"

# Whom an event names: a seat, RAIDERS or NATIVES, or from this code down, one of the hearer's `stray_names`.
FIRST_STRAY = -3
Who = Annotated[int, Number(-1000, 11)]


class News(Record, frozen=True, tag_field="event", tag=tag_of):
    @property
    def named(self) -> tuple[int, ...]:
        """Returns the owners whose names this event makes known, even to an empire that has not met them."""
        return ()


def event_kinds() -> list[type[News]]:
    for module in iter_modules(state.__path__):
        import_module(f"{state.__name__}.{module.name}")
    return sorted(News.__subclasses__(), key=lambda kind: kind.__name__)


@cache
def _union() -> FieldType:
    return schema.field_type_of(reduce(or_, event_kinds()))


class _AnyEvent(FieldType):
    def read(self, value: Any, known: Known) -> Any:
        return _union().read(value, known)

    def write(self, value: News, whole: bool) -> Any:
        return _union().write(value, whole)


Event = Annotated[News, _AnyEvent()]


class Explored(News, frozen=True):
    system: SystemId
    origin: SystemId
    surveyed: bool = False  # charted from the colony at `origin`, with no Scouts


class FoundNothing(News, frozen=True):
    system: SystemId
    roll: Small
    bonus: Small


class Arrived(News, frozen=True):
    system: SystemId
    fleet: Count


class Founded(News, frozen=True):
    system: SystemId


class Grew(News, frozen=True):
    system: SystemId
    census: Small
    source: SystemId | None = None  # the full colony whose gain this was


class DidNotGrow(News, frozen=True):
    system: SystemId
    roll: Small
    bonus: Shift


class Finished(News, frozen=True):
    name: Prose
    system: SystemId | None = None  # whose queue it was in
    place: SystemId | None = None  # where a great work stands
    study: StudyKey | None = None


class Shortage(News, frozen=True):
    resource: ResourceKey
    met: Rate
    system: SystemId | None = None  # a blockaded colony


class Hungry(News, frozen=True):
    """A colony was not fed in full. `risk` is the chance of losing a point of Census."""

    system: SystemId
    fed: Rate
    risk: Percent


class Starved(News, frozen=True):
    system: SystemId
    census: Small


class Rung(StrEnum):
    """The shortfall ladder, mildest first."""

    SWITCH_OFF = "switch_off"
    RESERVE = "reserve"
    SCRAP_BUILDING = "scrap_building"
    SCRAP_SHIP = "scrap_ship"
    STRIP = "strip"
    STRIP_ANY = "strip_any"


class Setback(News, frozen=True):
    """What the ladder took for want of `resource`."""

    rung: Rung
    resource: ResourceKey
    name: Prose
    system: SystemId
    count: Count = 1


class Dropped(News, frozen=True):
    """A project that became impossible."""

    name: Prose
    reason: Prose
    system: SystemId | None = None


class Disorder(News, frozen=True):
    system: SystemId
    morale: Small


class BrokeAway(News, frozen=True):
    system: SystemId


class HeirLost(News, frozen=True):
    """The colony that was chosen to get this one's growth has left the empire."""

    system: SystemId
    heir: SystemId


class LeanAhead(News, frozen=True):
    resource: ResourceKey
    first: Count
    last: Count


class Assayed(News, frozen=True):
    """A plot's level became known. `mined` means that a MULE showed it, with no assay."""

    system: SystemId
    planet: Small
    square: Square
    level: Level
    mined: bool = False


class Installed(News, frozen=True):
    system: SystemId
    planet: Small
    square: Square
    good: ResourceKey


class ForeignAssay(News, frozen=True):
    """Another empire made an assay. `system` is None if the hearer had not explored it."""

    empire: Who
    square: Square
    level: Level
    system: SystemId | None = None
    planet: Small = 0

    @property
    def named(self) -> tuple[int, ...]:
        return (self.empire,)


class Designed(News, frozen=True):
    design: DesignKey
    opens_level: bool = False  # it was the last advance of its Tech Level
