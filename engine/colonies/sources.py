"""Lists the sources of effects. No other module needs to know where an effect comes from."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import get_args

from engine.base.records import Frozen
from engine.rules.effects import ColonyEffect, Effects, EmpireEffect
from engine.rules.model import Rules
from engine.state.colony import Built
from engine.state.empire import Empire
from engine.state.galaxy import System
from engine.state.sources import Scope, Source, Sources


def held_sources(rules: Rules, empire: Empire, turn: int) -> Sources:
    """Returns what the empire itself holds: great works, studies, and granted sources that have not ended."""
    works = tuple([key for colony in empire.colonies for key in colony.great_works])
    lasting = _works_and_studies(rules.without_designs, works, empire.studies)
    if not empire.granted:
        return lasting
    return *lasting, *(source for source in empire.granted if source.counts_on(turn))


def colony_sources(
    rules: Rules,
    system: int,
    traits: Iterable[str],
    buildings: Iterable[Built],
    races: Iterable[str],
    stamina: int,
    held: Sources,
) -> Iterator[Source]:
    """Yields every source that reaches one colony."""
    here = Scope(system=system)
    yield from _traits_and_buildings(rules, traits, _running(buildings), here)
    yield from (source for source in held if source.scope.system in (None, system))
    yield from _races(rules, races)
    if stamina:
        yield Source("Stamina", _stamina_effects(rules, stamina), here)


def empire_sources(
    rules: Rules, systems: Mapping[int, System], empire: Empire, held: Sources, effect: EmpireEffect
) -> Iterator[Source]:
    """Yields every source from which the empire's fleets and proposals can have this effect.

    A source at one colony keeps to itself any effect that a colony can have. It lends the others to the
    empire, and a trait or a building then counts once, however many colonies have it.
    """
    races = dict.fromkeys([empire.race, *(key for colony in empire.colonies for key in colony.people)])
    colonies = () if effect in get_args(ColonyEffect) else empire.colonies
    traits = dict.fromkeys(key for colony in colonies for key in systems[colony.system].traits)
    buildings = dict.fromkeys(key for colony in colonies for key in _running(colony.buildings))
    yield from _races(rules, races)
    yield from _traits_and_buildings(rules, traits, buildings, Scope())
    places = {None, *(colony.system for colony in colonies)}
    yield from (source for source in held if source.scope.system in places)


@lru_cache(maxsize=1024)
def depends_on_colonies(rules: Rules, held: Sources, effect: EmpireEffect) -> bool:
    """Returns whether an effect can come from anything but a source that reaches the whole empire.

    Where it cannot, callers need not visit every colony.
    """
    possible = [
        *_traits_and_buildings(rules, rules.traits, rules.buildings, Scope()),
        *_races(rules, rules.races),
        *(source for source in held if source.scope != Scope()),
    ]
    return any(getattr(source.effects, effect) for source in possible)


@lru_cache(maxsize=256)
def _works_and_studies(rules: Rules, great_works: tuple[str, ...], studies: tuple[str, ...]) -> Sources:
    works, learnt = (rules.great_works[key] for key in great_works), (rules.studies[key] for key in studies)
    return *(Source(w.name, w.effects) for w in works), *(Source(s.name, s.effects) for s in learnt)


def _traits_and_buildings(
    rules: Rules, traits: Iterable[str], buildings: Iterable[str], scope: Scope
) -> Iterator[Source]:
    for key in traits:
        yield Source(rules.traits[key].name, rules.traits[key].effects, scope)
    for key in buildings:
        yield Source(rules.buildings[key].name, rules.buildings[key].effects, scope)


def _running(buildings: Iterable[Built]) -> list[str]:
    return [built.building for built in buildings if not built.off]


def _races(rules: Rules, races: Iterable[str]) -> list[Source]:
    return [Source(rules.races[key].name, rules.races[key].effects, Scope(race=key)) for key in races]


@lru_cache(maxsize=256)
def _stamina_effects(rules: Rules, percent: int) -> Effects:
    ticks = (rules.surface.field_time * percent + 50) // 100
    return Effects(free=Frozen(dict.fromkeys(rules.sliders, percent)), field_time=ticks)
