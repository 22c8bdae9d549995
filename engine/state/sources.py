"""A source of effects: what it gives, whom it reaches, and for how long."""

from engine.base.field_types import Count, Name, RaceKey, SystemId
from engine.base.records import Record
from engine.rules.effects import Effects


class Scope(Record, frozen=True):
    """Whom a source reaches. With neither field set, it reaches the whole empire."""

    system: SystemId | None = None  # only the colony there
    race: RaceKey | None = None  # by this race's share of the Census


class Source(Record, frozen=True):
    """Anything that has effects, such as a building, a study or a race."""

    name: Name
    effects: Effects
    scope: Scope = Scope()
    last_turn: Count | None = None  # the last turn on which it counts; None if it never ends

    def counts_on(self, turn: int) -> bool:
        return self.last_turn is None or turn <= self.last_turn


Sources = tuple[Source, ...]
