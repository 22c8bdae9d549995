"""How much land and field time a colony has, and what a MULE costs."""

from engine.base.amounts import FULL, UNIT
from engine.base.figures import Figure, Unit, count, total
from engine.colonies.effects import ColonyView
from engine.rules.economy import SMITHORE
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony, Site
from engine.store.prices import mule_price
from engine.surface.grid import walks
from engine.view.own import View


def allowance_of(colony_view: ColonyView) -> int:
    """Returns the plots allowed as a plain number. `allowance` explains it."""
    surface, colony = colony_view.rules.surface, colony_view.colony
    outposts = surface.outpost_plots * (len(colony.sites) - 1)
    return surface.base_plots + colony.census + outposts + colony.bought_plots + colony_view.bonus("plots")


def allowance(colony_view: ColonyView) -> Figure:
    surface, colony = colony_view.rules.surface, colony_view.colony
    parts = (
        count("Every colony", surface.base_plots),
        count("Census", colony.census),
        count("Outposts", surface.outpost_plots * (len(colony.sites) - 1)),
        count("Won at auction", colony.bought_plots),
        *colony_view.bonus_parts("plots"),
    )
    listed = tuple([part for part in parts if part.value])
    return Figure("Plots allowed", allowance_of(colony_view), Unit.COUNT, listed)


def plots_held(colony: Colony) -> int:
    return sum([len(site.plots) - site.plots.count(UNCLAIMED) for site in colony.sites])


def may_hold_more(colony_view: ColonyView) -> bool:
    """Returns whether the colony's allowance has room for another plot."""
    return plots_held(colony_view.colony) < allowance_of(colony_view)


def field_time(colony_view: ColonyView) -> Figure:
    base = count("Every colony", colony_view.rules.surface.field_time)
    hunger = count(
        "Hunger", -(base.value * colony_view.rules.surface.hungry_time // 100) * colony_view.colony.hungry
    )
    return total("Field time", base, hunger, *colony_view.bonus_parts("field_time"), unit=Unit.COUNT)


def ticks_left(colony_view: ColonyView) -> int:
    return max(0, field_time(colony_view).value - colony_view.colony.ticks_used)


def fits_today(colony_view: ColonyView, ticks: int) -> bool:
    return ticks <= ticks_left(colony_view)


def job_time(rules: Rules, site: Site, square: int) -> Figure:
    walk = count("Walk there and back", 2 * walks(rules, site.terrain)[square])
    return total("Ticks", walk, count("The work", rules.surface.job_time), unit=Unit.COUNT)


def mule_cost(view: View, good: str, refit: bool = False) -> Figure:
    outfit = Figure("Outfit", view.rules.outfits[good].fee)
    if not refit:
        return total("Credits", mule_price(view.rules, view.market), outfit)
    saved = outfit.value * min(100, view.bonus("refits")) // 100
    sources = ", ".join(part.label for part in view.bonus_parts("refits"))
    return total("Credits", outfit, Figure(sources, -saved))


def assay_fee(view: View) -> int:
    return -(-view.market.stalls[SMITHORE].price * view.rules.surface.assay_fee * UNIT // FULL)
