"""Adds up the effects of sources, for one colony or for an empire's fleets and proposals."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple, get_args

from msgspec.structs import asdict

from engine.base.figures import Figure, Unit
from engine.base.records import Frozen, Record, cache_last, cached_property, replace
from engine.colonies.local_rules import Amendments, amended
from engine.colonies.sources import (
    depends_on_colonies,
    empire_sources,
    held_at,
    lasting_sources,
    only_buildings_with,
    stamina_source,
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


class _Group(NamedTuple):
    """Some sources, made ready to be added to others."""

    givers: Mapping[_Entry, list[tuple[Source, int]]]  # the sources that have each effect, and how much
    sums: dict[_Entry, int]  # of the sources that are not a race's
    racial: Sources
    amends: bool  # whether any of them changes a rule


class Bonuses:
    """The sums of some sources' effects. A race's source counts for its `people` out of `census`."""

    def __init__(self, groups: Iterable[Sources], people: Mapping[str, int], census: int) -> None:
        self._people, self._census = people, census
        self._groups: list[_Group] = []
        self.whole: dict[_Entry, int] = {}  # the sums of the sources that count in full
        self.partial: list[tuple[dict[_Entry, int], int]] = []  # the others, each with the people it reaches
        for sources in filter(None, groups):
            self._add(_group(sources))

    def _add(self, group: _Group) -> None:
        self._groups.append(group)
        self.whole = _summed(self.whole, group.sums)
        for source in group.racial:
            if (reached := self._people.get(str(source.scope.race), 0)) == self._census:
                self.whole = _summed(self.whole, _entries(source.effects))
            else:
                self.partial.append((_entries(source.effects), reached))

    def including(self, source: Source) -> "Bonuses":
        """Returns these sums with one source more."""
        more = Bonuses((), self._people, self._census)
        more._groups, more.whole, more.partial = [*self._groups], self.whole, [*self.partial]
        more._add(group := _group((source,)))
        if not group.amends:
            more.amendments = self.amendments
        return more

    def total(self, effect: str, key: str | None = None, scale: int = 1) -> int:
        """Returns the sum of one effect, times `scale`. Each part is scaled before it is rounded down."""
        total = self.whole.get(entry := (effect, key), 0) * scale
        for entries, reached in self.partial:
            if entry in entries:
                total += entries[entry] * scale * reached // self._census
        return total

    def parts(
        self, effect: Effect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """Returns what each source adds to the total."""
        return [
            Figure(self._label(source), part, unit)
            for group in self._groups
            for source, value in group.givers.get((effect, key), ())
            if (part := self._part(source, value * scale))
        ]

    @cached_property
    def amendments(self) -> Amendments:
        """Returns the sums that amend the rules. Rounding makes a mixed colony go by its majority."""
        tables = self.whole, *[entries for entries, _ in self.partial]
        amending = [entry for table in tables for entry in table if entry[0] in _AMENDING]
        return Frozen({entry: n for entry in amending if (n := (self.total(*entry, 100) + 50) // 100)})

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
        bonuses = self._bonuses
        if bonuses.partial:
            return bonuses.total(effect, key, scale)
        return bonuses.whole.get((effect, key), 0) * scale

    def bonus_parts(
        self, effect: ColonyEffect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """Returns what each source adds to `bonus`."""
        bonuses = self._bonuses
        return (
            bonuses.parts(effect, key, scale, unit)
            if bonuses.partial or (effect, key) in bonuses.whole
            else []
        )

    @cached_property
    def local_rules(self) -> Rules:
        """Returns the rules of this colony's plots, kitchen and regions, as its effects amend them."""
        return amended(self.rules, sums) if (sums := self._bonuses.amendments) else self.rules

    def supposing(self, effects: Effects) -> "ColonyView":
        """Returns the colony as it would be with these effects too, far sooner than by changing it."""
        supposed = ColonyView(self.rules, self.system, self.colony, self.held_sources)
        vars(supposed)["_bonuses"] = _including(self._bonuses, Source("Supposed", effects))
        return supposed

    def with_shares(self, shares: Frozen[str, int]) -> "ColonyView":
        """Returns the colony as it would be with this split of labour."""
        return replace(self, colony=replace(self.colony, shares=shares))

    @cached_property
    def _bonuses(self) -> Bonuses:
        rules, colony, held = self.rules, self.colony, self.held_sources
        lasting = _lasting_bonuses(
            colony.system, rules, self.system.traits, colony.buildings, colony.people, held
        )
        # Stamina changes with each meal, and the other sources seldom do.
        return _including(lasting, stamina_source(rules, colony.stamina)) if colony.stamina else lasting


_latest_views: dict[int, ColonyView] = {}  # by system


def colony_view_of(rules: Rules, system: System, colony: Colony, held: Sources) -> ColonyView:
    """Returns the view of a colony. It keeps the sums of the last view there, if the sources are the same."""
    last = _latest_views.get(colony.system)
    if last is not None and (last.rules, last.system, last.held_sources) != (rules, system, held):
        last = None
    if last is not None and last.colony is colony:
        return last
    view = _latest_views[colony.system] = ColonyView(rules, system, colony, held)
    if last is not None and _own_sources(last.colony) == _own_sources(colony):
        vars(view).update(vars(last))
    return view


# All of a colony that the cached properties of its view depend on.
_own_sources = attrgetter("stamina", "buildings", "people")


@cache_last(lambda system, *_: system)
def _lasting_bonuses(
    system: int,
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    people: Frozen[str, int],
    held: Sources,
) -> Bonuses:
    return _shared_bonuses(rules, traits, buildings, people, held_at(held, system))


@lru_cache(maxsize=2048)
def _shared_bonuses(
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    people: Frozen[str, int],
    held_here: Sources,
) -> Bonuses:
    groups = lasting_sources(rules, traits, buildings, people, held_here)
    return Bonuses(groups, people, max(1, sum(people.values())))


@lru_cache(maxsize=2048)
def _including(bonuses: Bonuses, source: Source) -> Bonuses:
    return bonuses.including(source)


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
    found = ((c.system, colony_view_of(rules, systems[c.system], c, held).bonus(effect)) for c in colonies)
    return Frozen({system: bonus for system, bonus in found if bonus})


def empire_bonuses(
    rules: Rules, systems: Mapping[int, System], empire: Empire, held: Sources, effect: EmpireEffect
) -> Bonuses:
    """Returns sums that hold this effect for an empire's fleets and proposals.

    The empire's own race counts in full, and any other by its share of the empire's Census.
    """
    if not depends_on_colonies(rules, held, effect):
        return _held_bonuses(held)
    people: dict[str, int] = {}
    for colony in empire.colonies:
        for race, count in colony.people.items():
            people[race] = people.get(race, 0) + count
    census = people[empire.race] = max(1, sum(people.values()))
    return Bonuses([empire_sources(rules, systems, empire, held, effect)], people, census)


@lru_cache(maxsize=256)
def _held_bonuses(held: Sources) -> Bonuses:
    return Bonuses([held], {}, 1)


@lru_cache(maxsize=4096)
def _group(sources: Sources) -> _Group:
    index: dict[_Entry, list[tuple[Source, int]]] = {}
    sums: dict[_Entry, int] = {}
    for source in sources:
        for entry, value in _entries(source.effects).items():
            index.setdefault(entry, []).append((source, value))
            if source.scope.race is None:
                sums[entry] = sums.get(entry, 0) + value
    racial = tuple([source for source in sources if source.scope.race is not None])
    return _Group(index, sums, racial, any(effect in _AMENDING for effect, _ in index))


def _summed(one: dict[_Entry, int], other: dict[_Entry, int]) -> dict[_Entry, int]:
    sums = one | other
    for entry in one.keys() & other.keys():
        sums[entry] += one[entry]
    return sums


@lru_cache(maxsize=1024)
def _entries(effects: Effects) -> dict[_Entry, int]:
    fields = asdict(effects).items()
    tables = ((effect, value if isinstance(value, dict) else {None: value}) for effect, value in fields)
    return {(effect, key): value for effect, table in tables for key, value in table.items() if value}
