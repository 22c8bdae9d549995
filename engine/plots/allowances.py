"""How much land and field time a colony has, and what a MULE costs."""

from engine.base.amounts import FULL, UNIT
from engine.base.figures import Figure, Unit, count, total
from engine.colonies.effects import Estate
from engine.rules.economy import SMITHORE
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony, Site
from engine.store.prices import mule_price
from engine.surface.grid import walks
from engine.view.own import View


def allowance(estate: Estate) -> Figure:
    surface, colony = estate.rules.surface, estate.colony
    return total(
        "Plots allowed",
        count("Every colony", surface.base_plots),
        count("Census", colony.census),
        count("Outposts", surface.outpost_plots * (len(colony.sites) - 1)),
        count("Won at auction", colony.bought_plots),
        *estate.counts("plots"),
        unit=Unit.COUNT,
    )


def plots_held(colony: Colony) -> int:
    return sum([len(site.plots) - site.plots.count(UNCLAIMED) for site in colony.sites])


def may_hold_more(estate: Estate) -> bool:
    """Whether the colony's allowance has room for another plot."""
    return plots_held(estate.colony) < allowance(estate).value


def field_time(estate: Estate) -> Figure:
    base = count("Every colony", estate.rules.surface.field_time)
    hunger = count("Hunger", -(base.value * estate.rules.surface.hungry_time // 100) * estate.colony.hungry)
    return total("Field time", base, hunger, *estate.counts("field_time"), unit=Unit.COUNT)


def ticks_left(estate: Estate) -> int:
    return max(0, field_time(estate).value - estate.colony.ticks_used)


def fits_today(estate: Estate, ticks: int) -> bool:
    return ticks <= ticks_left(estate)


def job_time(rules: Rules, site: Site, square: int) -> Figure:
    walk = count("Walk there and back", 2 * walks(rules, site.terrain)[square])
    return total("Ticks", walk, count("The work", rules.surface.job_time), unit=Unit.COUNT)


def mule_cost(view: View, good: str, refit: bool = False) -> Figure:
    mule = [] if refit else [mule_price(view.rules, view.market)]
    return total("Credits", *mule, Figure("Outfit", view.rules.outfits[good].fee))


def assay_fee(view: View) -> int:
    return -(-view.market.stalls[SMITHORE].price * view.rules.surface.assay_fee * UNIT // FULL)
