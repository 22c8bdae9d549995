"""What type a planet is now, and which of a system's planets is best to land on."""

from engine.rules.galaxy import PlanetType
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import System


def type_key(system: System, planet: int, colony: Colony | None) -> str:
    """The planet's current type. `colony` is the one in that system, which may have terraformed it."""
    site = colony.site(planet) if colony else None
    return site.terraformed if site and site.terraformed else system.planets[planet]


def planet_type(rules: Rules, system: System, planet: int, colony: Colony | None) -> PlanetType:
    return rules.planet_types[type_key(system, planet, colony)]


def by_promise(rules: Rules, system: System) -> list[int]:
    """An unsettled system's planets, the most promising first."""
    return sorted(range(len(system.planets)), key=lambda p: -planet_type(rules, system, p, None).promise)
