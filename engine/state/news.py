"""What a turn reports. Events are data; the interface words them."""

from engine.kinds import Count, Level, Name, Rate, ResourceKey, Shift, Small, Square, SystemId
from engine.records import Record, tag_of


class News(Record, frozen=True, tag_field="event", tag=tag_of):
    pass


class Explored(News, frozen=True):
    system: SystemId
    origin: SystemId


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


class DidNotGrow(News, frozen=True):
    system: SystemId
    roll: Small
    bonus: Shift


class Finished(News, frozen=True):
    name: Name
    system: SystemId | None = None


class Shortage(News, frozen=True):
    resource: ResourceKey
    met: Rate


class Assayed(News, frozen=True):
    """`mined` when a MULE placed on a gamble showed the level."""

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


Event = (
    Explored
    | FoundNothing
    | Arrived
    | Founded
    | Grew
    | DidNotGrow
    | Finished
    | Shortage
    | Assayed
    | Installed
)
