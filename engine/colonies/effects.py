"""Adds up the effects of sources, for one colony or for an empire's fleets and proposals."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec.structs import asdict

from engine.base.figures import Figure, Unit
from engine.base.records import Frozen, Record, remembers
from engine.colonies.sources import colony_sources, depends_on_colonies, empire_sources
from engine.rules.effects import ColonyEffect, Effect, Effects, EmpireEffect
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.empire import Empire
from engine.state.galaxy import System
from engine.state.sources import Source, Sources

# An effect, with its region or resource if it is a table.
_Entry = tuple[str, str | None]


class Bonuses:
    """The sums of some sources' effects. A race's source counts for its `people` out of `census`."""

    def __init__(self, sources: Iterable[Source], people: Mapping[str, int], census: int) -> None:
        self._census = census
        self._terms: dict[_Entry, list[tuple[Source, int, int]]] = {}
        self._totals: dict[tuple[str, str | None, int], int] = {}
        for source in sources:
            reached = census if source.scope.race is None else people.get(source.scope.race, 0)
            for entry, value in _entries(source.effects):
                self._terms.setdefault(entry, []).append((source, value, reached))

    def total(self, effect: Effect, key: str | None = None, scale: int = 1) -> int:
        """Returns the sum of one effect, times `scale`. Each part is scaled before it is rounded down."""
        if (terms := self._terms.get((effect, key))) is None:
            return 0
        if (known := self._totals.get((effect, key, scale))) is None:
            known = sum([value * scale * reached // self._census for _, value, reached in terms])
            self._totals[effect, key, scale] = known
        return known

    def parts(
        self, effect: Effect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """Returns what each source adds to the total."""
        return [
            Figure(self._label(source, reached), part, unit)
            for source, value, reached in self._terms.get((effect, key), ())
            if (part := value * scale * reached // self._census)
        ]

    def _label(self, source: Source, reached: int) -> str:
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
        return bonuses.total(effect, key, scale)

    def bonus_parts(
        self, effect: ColonyEffect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """Returns what each source adds to `bonus`."""
        bonuses: Bonuses = self.__dict__.get("bonuses") or self._find_bonuses()
        return bonuses.parts(effect, key, scale, unit)

    def _find_bonuses(self) -> Bonuses:
        colony, traits, held = self.colony, self.system.traits, self.held_sources
        bonuses = self.__dict__["bonuses"] = _colony_bonuses(
            colony.system, colony.stamina, self.rules, traits, colony.buildings, colony.people, held
        )
        return bonuses


# The economy asks about a colony both with and without its stamina, so each has a slot.
@remembers(lambda system, stamina, *_: (system, not stamina))
def _colony_bonuses(
    system: int,
    stamina: int,
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    people: Frozen[str, int],
    held: Sources,
) -> Bonuses:
    sources = colony_sources(rules, system, traits, buildings, people, stamina, held)
    return Bonuses(sources, people, max(1, sum(people.values())))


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
    return Bonuses(empire_sources(rules, systems, empire, held, effect), people, census)


@lru_cache(maxsize=256)
def _held_bonuses(held: Sources) -> Bonuses:
    return Bonuses(held, {}, 1)


@lru_cache(maxsize=1024)
def _entries(effects: Effects) -> list[tuple[_Entry, int]]:
    fields = asdict(effects).items()
    tables = ((effect, value if isinstance(value, dict) else {None: value}) for effect, value in fields)
    return [((effect, key), value) for effect, table in tables for key, value in table.items() if value]
