"""A colony together with all that bears on it."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import asdict

from engine.base.figures import Figure, Unit
from engine.base.records import Frozen, Record, remembers
from engine.rules.effects import Effect, Effects
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.empire import Empire
from engine.state.galaxy import System

# Sources of effects, each with its name.
Sources = tuple[tuple[str, Effects], ...]
# For each effect, and its key if it has keys: the sources that add to it, and how much.
_Index = Mapping[tuple[str, str | None], list[tuple[str, int]]]


class _Gifts:
    """The effects of a place and its people. They seldom change, so each sum is kept."""

    def __init__(self, local: _Index, racial: _Index, census: int) -> None:
        self.local, self.racial, self._census = local, racial, census
        self.sums: dict[tuple[str, str | None, int], int] = {}

    def terms(self, effect: Effect, key: str | None, scale: int) -> list[tuple[str, int]]:
        """Races count by their share of the Census."""
        terms = [(name, value * scale) for name, value in self.local.get((effect, key), ())]
        for name, gift in self.racial.get((effect, key), ()):
            if value := gift * scale // self._census:
                terms.append((name, value))
        return terms


class ColonyView(Record, frozen=True, dict=True):
    rules: Rules
    system: System
    colony: Colony
    perks: Sources = ()  # the effects that reach the whole empire

    def bonus(self, effect: Effect, key: str | None = None, scale: int = 1) -> int:
        """What all the sources add to one effect, times `scale`."""
        # Not a cached_property, which takes a lock in Python 3.11: most estates are asked only once.
        gifts: _Gifts = self.__dict__.get("gifts") or self._find_gifts()
        sought, added = (effect, key), 0
        if sought in gifts.local or sought in gifts.racial:
            if (effect, key, scale) not in gifts.sums:
                gifts.sums[effect, key, scale] = sum([value for _, value in gifts.terms(effect, key, scale)])
            added = gifts.sums[effect, key, scale]
        return added + self._stamina(effect, key) * scale if self.colony.stamina else added

    def counts(
        self, effect: Effect, key: str | None = None, scale: int = 1, unit: Unit = Unit.COUNT
    ) -> list[Figure]:
        """The parts of `bonus`."""
        terms = (self.__dict__.get("gifts") or self._find_gifts()).terms(effect, key, scale)
        if self.colony.stamina and (value := self._stamina(effect, key)):
            terms.append(("Stamina", value * scale))
        return [Figure(name, value, unit) for name, value in terms]

    def _find_gifts(self) -> _Gifts:
        colony = self.colony
        gifts = _gifts(
            colony.system, self.rules, self.system.traits, colony.buildings, self.perks, colony.people
        )
        self.__dict__["gifts"] = gifts
        return gifts

    def _stamina(self, effect: Effect, key: str | None) -> int:
        if effect == "field_time":
            return (self.rules.surface.field_time * self.colony.stamina + 50) // 100
        return self.colony.stamina if effect == "free" and key in self.rules.sliders else 0


def perks_of(rules: Rules, empire: Empire) -> Sources:
    works = tuple([key for colony in empire.colonies for key in colony.great_works])
    return _perks(rules.without_designs, works, empire.studies)


@lru_cache(maxsize=256)
def _perks(rules: Rules, great_works: tuple[str, ...], studies: tuple[str, ...]) -> Sources:
    works, learnt = (rules.great_works[key] for key in great_works), (rules.studies[key] for key in studies)
    return (*((w.name, w.effects) for w in works), *((s.name, s.effects) for s in learnt))


@remembers(lambda system, *_: system)
def _gifts(
    system: int,
    rules: Rules,
    traits: tuple[str, ...],
    buildings: tuple[Built, ...],
    perks: Sources,
    people: Frozen[str, int],
) -> _Gifts:
    return _Gifts(_local(rules, traits, buildings, perks), _racial(rules, people), sum(people.values()))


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
