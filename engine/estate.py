"""A colony together with all that bears on it."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import asdict

from engine.figures import Figure, Unit
from engine.records import Frozen, Record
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

    def bonus(self, effect: Effect, key: str | None = None, scale: int = 1) -> int:
        """What all the sources add to one effect, times `scale`."""
        added = 0
        for _, value in self._terms(effect, key, scale):
            added += value
        return added

    def counts(
        self, effect: Effect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """The parts of `bonus`."""
        return [Figure(name, value, unit) for name, value in self._terms(effect, key, scale)]

    def _terms(self, effect: Effect, key: str | None, scale: int) -> list[tuple[str, int]]:
        """Races count by their share of the Census."""
        colony, sought = self.colony, (effect, key)
        if not (indexes := self.__dict__.get("indexes")):
            indexes = _indexes(self.rules, self.system.traits, colony.buildings, self.perks, colony.people)
            self.__dict__["indexes"] = indexes
        local, racial = indexes
        terms = [(name, value * scale) for name, value in local[sought]] if sought in local else []
        if colony.stamina and (value := self._stamina(effect, key)):
            terms.append(("Stamina", value * scale))
        if sought in racial:
            census = colony.census
            for name, gift in racial[sought]:
                if value := gift * scale // census:
                    terms.append((name, value))
        return terms

    def _stamina(self, effect: Effect, key: str | None) -> int:
        if effect == "field_time":
            return self.rules.surface.field_time * self.colony.stamina // 100
        return self.colony.stamina if effect == "regions" and key in self.rules.sliders else 0


@lru_cache(maxsize=4096)
def _indexes(
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    perks: Sources,
    people: Frozen[str, int],
) -> tuple[_Index, _Index]:
    return _local(rules, traits, buildings, perks), _racial(rules, people)


@lru_cache(maxsize=8192)
def _local(rules: Rules, traits: tuple[str, ...], buildings: tuple[Built, ...], perks: Sources) -> _Index:
    running = (rules.buildings[built.building] for built in buildings if not built.off)
    found = (rules.traits[key] for key in traits)
    return _indexed((*((t.name, t.effects) for t in found), *((b.name, b.effects) for b in running), *perks))


@lru_cache(maxsize=1024)
def _racial(rules: Rules, people: Frozen[str, int]) -> _Index:
    """Each race's gifts, times its Census."""
    index: dict[tuple[str, str | None], list[tuple[str, int]]] = {}
    census = sum(people.values())
    for key, number in people.items():
        name = rules.races[key].name + f", {number} of {census}" * (number < census)
        for sought, value in _listed(rules.races[key].effects):
            index.setdefault(sought, []).append((name, value * number))
    return index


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
