"""What type a planet is now, and which of a system's planets is best to land on."""

from engine.base.records import replace
from engine.rules.galaxy import PlanetType
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import System


def type_key(system: System, planet: int, colony: Colony | None) -> str:
    """Returns the planet's current type.

    `colony` is the one in that system, which may have terraformed it.
    """
    site = colony.site(planet) if colony else None
    return site.terraformed if site and site.terraformed else system.planets[planet]


def planet_type(rules: Rules, system: System, planet: int, colony: Colony | None) -> PlanetType:
    return rules.planet_types[type_key(system, planet, colony)]


def by_promise(rules: Rules, system: System, race: str) -> list[int]:
    """Returns an unsettled system's planets, the best for this race first: by its tastes, then by promise."""
    tastes, kinds = rules.races[race].taste, system.planets
    return sorted(range(len(kinds)), key=lambda p: (-tastes(kinds[p]), -rules.planet_types[kinds[p]].promise))


def as_home(rules: Rules, race: str, system: System, traits: tuple[str, ...]) -> System:
    """Returns the system with a home's importance, the race's planets and these traits."""
    planets = home_planets(rules, race, system.planets)
    return replace(system, importance=rules.home.importance, traits=traits, planets=planets)


def home_planets(rules: Rules, race_key: str, rolled: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the rolled planets, with the race's home planet and its sisters in place of the first."""
    race = rules.races[race_key]
    own = (race.home or rules.home.planet, *race.sisters)
    return (*own, *rolled[len(own) :])
