"""Adds up the effects of sources, for one colony or for an empire's fleets and proposals."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import get_args

from msgspec.structs import asdict

from engine.base.figures import Figure, Unit
from engine.base.records import Frozen, Record, cache_last
from engine.colonies.local_rules import Amendments, amended
from engine.colonies.sources import (
    colony_sources,
    depends_on_colonies,
    empire_sources,
    held_at,
    only_buildings_with,
)
from engine.rules.effects import ColonyEffect, Effect, Effects, EmpireEffect, RuleEffect
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.empire import Empire
from engine.state.galaxy import System
from engine.state.sources import Source, Sources

# An effect, with its region or resource if it is a table.
_Entry = tuple[str, str | None]
_AMENDING = frozenset(get_args(RuleEffect))


class Bonuses:
    """The sums of some sources' effects. A race's source counts for its `people` out of `census`."""

    def __init__(self, groups: Iterable[Sources], people: Mapping[str, int], census: int) -> None:
        self._people, self._census = people, census
        self._indexes = [_index(group) for group in groups if group]
        self.present = set[_Entry]().union(*self._indexes)  # the effects that any source has
        self._totals: dict[tuple[str, str | None, int], int] = {}
        self._amendments: Amendments | None = None

    def including(self, source: Source) -> "Bonuses":
        """Returns these sums with one source more."""
        more = Bonuses([(source,)], self._people, self._census)
        more._indexes += self._indexes
        more.present |= self.present
        return more

    def total(self, effect: Effect, key: str | None = None, scale: int = 1) -> int:
        """Returns the sum of one effect, times `scale`. Each part is scaled before it is rounded down."""
        if (total := self._totals.get((effect, key, scale))) is None:
            total = 0
            for index in self._indexes:
                for source, value in index.get((effect, key), ()):
                    total += self._part(source, value * scale)
            self._totals[effect, key, scale] = total
        return total

    def parts(
        self, effect: Effect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """Returns what each source adds to the total."""
        return [
            Figure(self._label(source), part, unit)
            for index in self._indexes
            for source, value in index.get((effect, key), ())
            if (part := self._part(source, value * scale))
        ]

    def amendments(self) -> Amendments:
        """Returns the sums that amend the rules. Rounding makes a mixed colony go by its majority."""
        if self._amendments is None:
            hundredths = Counter[_Entry]()
            for index in self._indexes:
                for entry in (entry for entry in index if entry[0] in _AMENDING):
                    hundredths[entry] += sum(
                        self._part(source, value * 100) for source, value in index[entry]
                    )
            sums = {entry: (total + 50) // 100 for entry, total in hundredths.items()}
            self._amendments = Frozen({entry: total for entry, total in sums.items() if total})
        return self._amendments

    def _part(self, source: Source, value: int) -> int:
        race = source.scope.race
        return value if race is None else value * self._people.get(race, 0) // self._census

    def _label(self, source: Source) -> str:
        reached = self._people[source.scope.race] if source.scope.race else self._census
        share = f", {reached} of {self._census}" if reached < self._census else ""
        until = "" if source.last_turn is None else f", through turn {source.last_turn}"
        return source.name + share + until


class ColonyView(Record, frozen=True, dict=True):
    """A colony together with its system, the rules, and the sources that its empire holds."""

    rules: Rules
    system: System
    colony: Colony
    held_sources: Sources = ()

    def bonus(self, effect: ColonyEffect, key: str | None = None, scale: int = 1) -> int:
        """Returns what all the sources add to one effect here, times `scale`."""
        # Not a cached_property, which takes a lock in Python 3.11: most views are asked only once.
        bonuses: Bonuses = self.__dict__.get("bonuses") or self._find_bonuses()
        return bonuses.total(effect, key, scale) if (effect, key) in bonuses.present else 0

    def bonus_parts(
        self, effect: ColonyEffect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """Returns what each source adds to `bonus`."""
        bonuses: Bonuses = self.__dict__.get("bonuses") or self._find_bonuses()
        return bonuses.parts(effect, key, scale, unit) if (effect, key) in bonuses.present else []

    @property
    def local_rules(self) -> Rules:
        """Returns the rules of this colony's plots, kitchen and regions, as its effects amend them."""
        bonuses: Bonuses = self.__dict__.get("bonuses") or self._find_bonuses()
        return amended(self.rules, sums) if (sums := bonuses.amendments()) else self.rules

    def supposing(self, effects: Effects) -> "ColonyView":
        """Returns the colony as it would be with these effects too, far sooner than by changing it."""
        supposed = ColonyView(self.rules, self.system, self.colony, self.held_sources)
        bonuses: Bonuses = self.__dict__.get("bonuses") or self._find_bonuses()
        supposed.__dict__["bonuses"] = bonuses.including(Source("Supposed", effects))
        return supposed

    def _find_bonuses(self) -> Bonuses:
        colony, traits, held = self.colony, self.system.traits, self.held_sources
        bonuses = self.__dict__["bonuses"] = _colony_bonuses(
            colony.system, colony.stamina, self.rules, traits, colony.buildings, colony.people, held
        )
        return bonuses


# The economy asks about a colony both with and without its stamina, so each has a slot.
@cache_last(lambda system, stamina, *_: (system, not stamina))
def _colony_bonuses(
    system: int,
    stamina: int,
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    people: Frozen[str, int],
    held: Sources,
) -> Bonuses:
    return _shared_bonuses(rules, traits, buildings, people, stamina, held_at(held, system))


@lru_cache(maxsize=2048)
def _shared_bonuses(
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    people: Frozen[str, int],
    stamina: int,
    held_here: Sources,
) -> Bonuses:
    groups = colony_sources(rules, traits, buildings, people, stamina, held_here)
    return Bonuses(groups, people, max(1, sum(people.values())))


@cache_last(lambda seat, effect, *_: (seat, effect))
def bonus_by_colony(
    seat: int,
    effect: ColonyEffect,
    rules: Rules,
    systems: Mapping[int, System],
    colonies: tuple[Colony, ...],
    held: Sources,
) -> Frozen[int, int]:
    """Returns the system of each colony that has a rare effect, with how much. It asks few colonies."""
    if (keys := only_buildings_with(rules, held, effect)) is not None:
        colonies = tuple([c for c in colonies for built in c.buildings if built.building in keys])
    found = ((c.system, ColonyView(rules, systems[c.system], c, held).bonus(effect)) for c in colonies)
    return Frozen({system: bonus for system, bonus in found if bonus})


def empire_bonuses(
    rules: Rules, systems: Mapping[int, System], empire: Empire, held: Sources, effect: EmpireEffect
) -> Bonuses:
    """Returns sums that hold this effect for an empire's fleets and proposals.

    The empire's own race counts in full, and any other by its share of the empire's Census.
    """
    if not depends_on_colonies(rules, held, effect):
        return _held_bonuses(held)
    people = Counter[str]()
    for colony in empire.colonies:
        people.update(colony.people)
    census = people[empire.race] = max(1, empire.census)
    return Bonuses([empire_sources(rules, systems, empire, held, effect)], people, census)


@lru_cache(maxsize=256)
def _held_bonuses(held: Sources) -> Bonuses:
    return Bonuses([held], {}, 1)


@lru_cache(maxsize=4096)
def _index(sources: Sources) -> Mapping[_Entry, list[tuple[Source, int]]]:
    """Returns, for each effect, the sources that have it and how much."""
    index: dict[_Entry, list[tuple[Source, int]]] = {}
    for source in sources:
        for entry, value in _entries(source.effects):
            index.setdefault(entry, []).append((source, value))
    return index


@lru_cache(maxsize=1024)
def _entries(effects: Effects) -> list[tuple[_Entry, int]]:
    fields = asdict(effects).items()
    tables = ((effect, value if isinstance(value, dict) else {None: value}) for effect, value in fields)
    return [((effect, key), value) for effect, table in tables for key, value in table.items() if value]
