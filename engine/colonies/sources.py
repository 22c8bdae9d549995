"""Lists the sources of effects. No other module needs to know where an effect comes from."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import get_args

from msgspec.structs import asdict

from engine.base.records import Frozen, cache_last
from engine.colonies.customs import customs_of
from engine.colonies.levels import effects_at, level_name
from engine.rules.effects import ColonyEffect, Effects, EmpireEffect
from engine.rules.model import Rules
from engine.state.colony import Built, Colony
from engine.state.empire import Empire
from engine.state.galaxy import System
from engine.state.sources import Scope, Source, Sources

# The scope of a source that stands in the colony that it helps. It names no real system, so that like
# colonies have equal sources and can share their sums.
_OWN_COLONY = Scope(system=-1)


def held_sources(rules: Rules, empire: Empire, turn: int) -> Sources:
    """Returns what the empire itself holds: great works, studies, its race's rule, and grants that last."""
    held = empire.race, empire.colonies, empire.studies, empire.granted
    return _held(empire.seat, rules.without_designs, turn, *held)


@cache_last(lambda seat, *_: seat)
def _held(
    seat: int,
    rules: Rules,
    turn: int,
    race: str,
    colonies: tuple[Colony, ...],
    studies: tuple[str, ...],
    granted: Sources,
) -> Sources:
    works = tuple([key for colony in colonies for key in colony.great_works])
    lasting = _works_and_studies(rules, works, studies) + customs_of(rules, race, colonies)
    return *lasting, *[source for source in granted if source.counts_on(turn)]


def held_at(held: Sources, system: int) -> Sources:
    """Returns those of an empire's sources that reach its colony in this system."""
    return tuple([source for source in held if source.scope.system in (None, system)])


def lasting_sources(
    rules: Rules,
    traits: Iterable[str],
    buildings: Iterable[Built],
    races: Iterable[str],
    held_here: Sources,
) -> list[Sources]:
    """Returns the sources that reach one colony, stamina apart, in groups that like colonies share."""
    return [
        tuple(_traits_and_buildings(rules, traits, _running(buildings))),
        held_here,
        _races(rules, tuple(races)),
    ]


def empire_sources(
    rules: Rules, systems: Mapping[int, System], empire: Empire, held: Sources, effect: EmpireEffect
) -> Sources:
    """Returns every source from which the empire's fleets and proposals can have this effect.

    A source at one colony keeps to itself any effect that a colony can have. It lends the others to the
    empire, and a trait or a building then counts once, at its highest level, however many colonies have it.
    """
    races = dict.fromkeys([empire.race, *(key for colony in empire.colonies for key in colony.people)])
    colonies = () if effect in get_args(ColonyEffect) else empire.colonies
    traits = dict.fromkeys(key for colony in colonies for key in systems[colony.system].traits)
    highest: dict[str, int] = {}
    for key, level in (running for colony in colonies for running in _running(colony.buildings)):
        highest[key] = max(level, highest.get(key, 0))
    places = {None, *(colony.system for colony in colonies)}
    return (
        *_races(rules, tuple(races)),
        *_traits_and_buildings(rules, traits, highest.items()),
        *(source for source in held if source.scope.system in places),
    )


@lru_cache(maxsize=1024)
def depends_on_colonies(rules: Rules, held: Sources, effect: EmpireEffect) -> bool:
    """Returns whether an effect can come from anything but a source that reaches the whole empire.

    Where it cannot, callers need not visit every colony.
    """
    return effect in _effects_of_places(rules) or any(
        getattr(source.effects, effect) for source in held if source.scope != Scope()
    )


@lru_cache(maxsize=64)
def _effects_of_places(rules: Rules) -> frozenset[str]:
    """Returns the effects that some trait, building or race has."""
    sources = (
        *_traits_and_buildings(rules, rules.traits, [(key, 1) for key in rules.buildings]),
        *_races(rules, tuple(rules.races)),
    )
    return frozenset(name for source in sources for name, value in asdict(source.effects).items() if value)


@lru_cache(maxsize=1024)
def only_buildings_with(rules: Rules, held: Sources, effect: ColonyEffect) -> frozenset[str] | None:
    """Returns the buildings that have an effect, or None if it can come from something else too."""
    others = *_traits_and_buildings(rules, rules.traits, ()), *_races(rules, tuple(rules.races)), *held
    if any(getattr(source.effects, effect) for source in others):
        return None
    return frozenset(key for key, building in rules.buildings.items() if getattr(building.effects, effect))


@lru_cache(maxsize=256)
def _works_and_studies(rules: Rules, great_works: tuple[str, ...], studies: tuple[str, ...]) -> Sources:
    works, learnt = (rules.great_works[key] for key in great_works), (rules.studies[key] for key in studies)
    return *(Source(w.name, w.effects) for w in works), *(Source(s.name, s.effects) for s in learnt)


def _traits_and_buildings(
    rules: Rules, traits: Iterable[str], buildings: Iterable[tuple[str, int]]
) -> Iterator[Source]:
    for key in traits:
        yield Source(rules.traits[key].name, rules.traits[key].effects, _OWN_COLONY)
    for key, level in buildings:
        building = rules.buildings[key]
        yield Source(level_name(building, level), effects_at(building.effects, level), _OWN_COLONY)


def _running(buildings: Iterable[Built]) -> list[tuple[str, int]]:
    return [(built.building, built.level) for built in buildings if not built.off]


@lru_cache(maxsize=256)
def _races(rules: Rules, races: tuple[str, ...]) -> Sources:
    return tuple(Source(rules.races[key].name, rules.races[key].effects, Scope(race=key)) for key in races)


@lru_cache(maxsize=256)
def stamina_source(rules: Rules, percent: int) -> Source:
    ticks = (rules.surface.field_time * percent + 50) // 100
    effects = Effects(free=Frozen(dict.fromkeys(rules.sliders, percent)), field_time=ticks)
    return Source("Stamina", effects, _OWN_COLONY)
