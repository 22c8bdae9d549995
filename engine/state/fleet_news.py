"""What befell a fleet on its way."""

from engine.base.field_types import Count, Name, Prose, SystemId
from engine.state.news import News, Who


class Intercepted(News, frozen=True):
    """Hostile forces kept a fleet from its second jump."""

    system: SystemId
    fleet: Count


class MetInLane(News, frozen=True):
    """A fleet met foes head on, and both stopped at `system` to fight."""

    system: SystemId
    fleet: Count
    driven_back: bool = False


class StoodDown(News, frozen=True):
    """A fleet gave up orders that it could no longer carry out.

    In `reason`, PLACE stands for the name of `place`, and OTHER for that of `other`.
    """

    system: SystemId
    fleet: Count
    reason: Prose
    place: SystemId | None = None
    other: Who | None = None

    @property
    def named(self) -> tuple[int, ...]:
        return () if self.other is None else (self.other,)


class CaughtUp(News, frozen=True):
    """So many units caught up with a fleet, and are now part of it."""

    system: SystemId
    fleet: Count
    count: Count


class PressedOn(News, frozen=True):
    """A fleet that is taking colonies in turn has set out for the next, which is at `system`."""

    system: SystemId
    fleet: Count
    passed: tuple[SystemId, ...] = ()  # those that it can no longer take


class Imperilled(News, frozen=True):
    system: SystemId
    fleet: Count
    crippled: Count = 0
    lost: Count = 0


class TurnedBack(News, frozen=True):
    """Explorers made for the colony at `system`, to be mended."""

    system: SystemId
    fleet: Count


class LeftSupply(News, frozen=True):
    """A fleet has left supply. `turns` is how many more it can stay out before it loses a unit."""

    system: SystemId
    fleet: Count
    turns: Count


class Perished(News, frozen=True):
    """Units were lost for want of supply, or only crippled."""

    system: SystemId
    fleet: Count
    name: Name
    count: Count
    crippled: bool = False
