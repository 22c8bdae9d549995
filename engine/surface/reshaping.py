"""Changing the terrain of a square, or of a whole planet."""

from collections import Counter

from engine.base.records import replace
from engine.rules.galaxy import PlanetType
from engine.rules.model import Rules
from engine.rules.surface import PEAKS, PLAINS, RIVER
from engine.state.colony import BARE, Colony, Site
from engine.surface.generate import RIVER_BED, terrain_counts
from engine.surface.grid import SQUARES, STORE, marked, steps
from engine.surface.makeup import made_up
from engine.surface.yields import can_make, mules


def reshaped(rules: Rules, colony: Colony, planet: int, square: int, letter: str) -> Colony:
    """Changes a square's terrain. A MULE that cannot work it is lost, even one that is on its way."""
    site = colony.site(planet)
    assert site is not None
    site = replace(site, terrain=marked(site.terrain, square, letter))
    if (good := mules(rules, site).get(square)) and not can_make(rules, site, square, good):
        site = replace(site, plots=marked(site.plots, square, BARE))
    jobs = tuple(
        job
        for job in colony.jobs
        if (job.planet, job.square) != (planet, square)
        or not job.good
        or can_make(rules, site, square, job.good)
    )
    return replace(colony.with_site(site), jobs=jobs)


def terraformed(rules: Rules, colony: Colony, planet: int, kind: str) -> Colony:
    """Turns the planet into this type. No dice are rolled, so a forecast knows the result."""
    site = colony.site(planet)
    assert site is not None
    colony = colony.with_site(replace(site, terraformed=kind))
    for square, letter in _changes(rules, site, made_up(rules, kind)).items():
        colony = reshaped(rules, colony, planet, square, letter)
    return colony


def _changes(rules: Rules, site: Site, kind: PlanetType) -> dict[int, str]:
    """Returns the fewest changes that give the type's mix. No water dries, and no mountain rises."""
    terrain, worked = site.terrain, mules(rules, site)
    bed = sorted(RIVER_BED, key=lambda square: terrain[square] != RIVER)
    changes = {square: RIVER for square in bed[: kind.river] if terrain[square] != RIVER}
    land = [s for s in SQUARES if s != STORE and s not in changes and terrain[s] != RIVER]
    # The first to be served keep their terrain: plots with MULEs, then the tallest, then the farthest.
    land.sort(key=lambda s: (s not in worked, -PEAKS.find(terrain[s]), -steps(s, STORE)))
    mountains = [square for square in land if terrain[square] in PEAKS][: kind.mountains]
    lowland = [square for square in land if square not in mountains]
    wanted = Counter(terrain_counts(rules, kind, len(lowland)))
    wanted[PLAINS] += len(lowland) - wanted.total()
    surplus = []
    for square in lowland:
        if wanted[terrain[square]]:
            wanted[terrain[square]] -= 1
        else:
            surplus.append(square)
    return changes | dict(zip(surplus, wanted.elements(), strict=True))
