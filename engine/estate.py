"""A colony together with all that bears on it."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import asdict

from engine.figures import Figure, Unit
from engine.records import Record
from engine.rules.effects import Effect, Effects
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.galaxy import System

# Sources of effects, each with its name.
Sources = tuple[tuple[str, Effects], ...]
# For each effect, and its key if it has keys: the sources that add to it, and how much.
_Index = Mapping[tuple[str, str | None], list[tuple[str, int]]]


class Estate(Record, frozen=True, dict=True):
    rules: Rules
    system: System
    colony: Colony
    perks: Sources = ()  # the effects that reach the whole empire

    def counts(self, effect: Effect, key: str | None = None, scale: int = 1) -> list[Figure]:
        """What each source adds to one effect, times `scale`. Races count by their share of the Census."""
        rules, colony, sought = self.rules, self.colony, (effect, key)
        if not (indexes := self.__dict__.get("indexes")):
            indexes = _local(rules, self.system.traits, colony.buildings, self.perks), _races(rules)
            self.__dict__["indexes"] = indexes
        local, races = indexes
        parts = [Figure(name, value * scale, Unit.COUNT) for name, value in local.get(sought, ())]
        if colony.stamina and (value := self._stamina(effect, key)):
            parts.append(Figure("Stamina", value * scale, Unit.COUNT))
        if gifts := races.get(sought):
            census, gifted = colony.census, dict(gifts)
            for race, people in colony.people.items():
                if value := gifted.get(race, 0) * scale * people // census:
                    name = rules.races[race].name + f", {people} of {census}" * (people < census)
                    parts.append(Figure(name, value, Unit.COUNT))
        return parts

    def _stamina(self, effect: Effect, key: str | None) -> int:
        if effect == "field_time":
            return self.rules.surface.field_time * self.colony.stamina // 100
        return self.colony.stamina if effect == "regions" and key in self.rules.sliders else 0


@lru_cache(maxsize=8192)
def _local(rules: Rules, traits: tuple[str, ...], buildings: tuple[Built, ...], perks: Sources) -> _Index:
    running = (rules.buildings[built.building] for built in buildings if not built.off)
    found = (rules.traits[key] for key in traits)
    return _indexed((*((t.name, t.effects) for t in found), *((b.name, b.effects) for b in running), *perks))


@lru_cache(maxsize=64)
def _races(rules: Rules) -> _Index:
    return _indexed(tuple((key, race.effects) for key, race in rules.races.items()))


def _indexed(sources: Sources) -> _Index:
    index: dict[tuple[str, str | None], list[tuple[str, int]]] = {}
    for name, effects in sources:
        for sought, value in _listed(effects):
            index.setdefault(sought, []).append((name, value))
    return index


@lru_cache(maxsize=1024)
def _listed(effects: Effects) -> list[tuple[tuple[str, str | None], int]]:
    fields = asdict(effects).items()
    tables = ((effect, value if isinstance(value, dict) else {None: value}) for effect, value in fields)
    return [((effect, key), value) for effect, table in tables for key, value in table.items() if value]
