"""Changing a square's terrain."""

from engine.records import replace
from engine.rules.model import Rules
from engine.state.colony import BARE, Colony
from engine.surface.grid import marked
from engine.surface.yields import can_make, mules


def reshaped(rules: Rules, colony: Colony, planet: int, square: int, letter: str) -> Colony:
    """A MULE that cannot work the new terrain is lost, whether it stands there or is on its way."""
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
