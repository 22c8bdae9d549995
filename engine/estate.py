"""A colony together with all that bears on it."""

from collections.abc import Callable, Iterator
from functools import cached_property

from engine.figures import Figure, count
from engine.records import Frozen, Record
from engine.rules.effects import Effects
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import System

# Sources of effects, each with its name.
Sources = tuple[tuple[str, Effects], ...]


class Estate(Record, frozen=True, dict=True):
    rules: Rules
    system: System
    colony: Colony
    perks: Sources = ()  # the effects that reach the whole empire

    @cached_property
    def sources(self) -> Sources:
        """All but the races, whose effects are averaged."""
        rules = self.rules
        traits = (rules.traits[key] for key in self.system.traits)
        buildings = (rules.buildings[built.building] for built in self.colony.buildings if not built.off)
        return (
            *((t.name, t.effects) for t in traits),
            *((b.name, b.effects) for b in buildings),
            *self.perks,
            *self._stamina(),
        )

    def _stamina(self) -> Sources:
        if not (percent := self.colony.stamina):
            return ()
        regions = Frozen(dict.fromkeys(self.rules.sliders, percent))
        return (
            ("Stamina", Effects(regions=regions, field_time=self.rules.surface.field_time * percent // 100)),
        )

    def counts(self, effect: Callable[[Effects], int], scale: int = 1) -> Iterator[Figure]:
        """What each source adds to one effect, times `scale`. Races count by their share of the Census."""
        for name, effects in self.sources:
            if value := effect(effects):
                yield count(name, value * scale)
        census = self.colony.census
        for key, people in self.colony.people.items():
            race = self.rules.races[key]
            if value := effect(race.effects) * scale * people // census:
                yield count(race.name if people == census else f"{race.name}, {people} of {census}", value)
