"""How much land and field time a colony has, and what a MULE costs."""

from engine.figures import Figure, Unit, count, total
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony, Site
from engine.surface.grid import walks


def allowance(rules: Rules, colony: Colony) -> Figure:
    parts = count("Every colony", rules.surface.base_plots), count("Census", colony.census)
    return total("Plots allowed", *parts, unit=Unit.COUNT)


def plots_held(colony: Colony) -> int:
    return sum(len(site.plots) - site.plots.count(UNCLAIMED) for site in colony.sites)


def field_time(rules: Rules, colony: Colony) -> Figure:
    return total("Field time", count("Every colony", rules.surface.field_time), unit=Unit.COUNT)


def ticks_left(rules: Rules, colony: Colony) -> int:
    return max(0, field_time(rules, colony).value - colony.ticks_used)


def fits_today(rules: Rules, colony: Colony, ticks: int) -> bool:
    return ticks <= ticks_left(rules, colony)


def job_time(rules: Rules, site: Site, square: int) -> Figure:
    walk = count("Walk there and back", 2 * walks(rules, site.terrain)[square])
    return total("Ticks", walk, count("The work", rules.surface.job_time), unit=Unit.COUNT)


def mule_cost(rules: Rules, good: str, refit: bool = False) -> Figure:
    mule = Figure("MULE", 0 if refit else rules.surface.mule_price)
    return total("Credits", mule, Figure("Outfit", rules.outfits[good].fee))
