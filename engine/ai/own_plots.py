"""What a race's own rule adds to the worth of a plot, for the planner of plots."""

from collections.abc import Mapping

from engine.colonies.customs import peaks_held, peaks_on
from engine.colonies.effects import ColonyView
from engine.colonies.output import cropped
from engine.state.colony import UNCLAIMED, Site
from engine.surface.grid import marked
from engine.surface.yields import site_yields


def with_crops(
    colony_view: ColonyView, site: Site, square: int, good: str, change: Mapping[str, int]
) -> dict[str, int]:
    """Returns the change that a MULE makes to a planet's yields, counting the main crop before and after."""
    made = site_yields(colony_view.local_rules, site)
    later = {key: made.get(key, 0) + change.get(key, 0) for key in {**made, **change}}
    plots = marked(site.plots, square, colony_view.rules.outfits[good].letter)
    before, after = cropped(colony_view, site.plots, made), cropped(colony_view, plots, later)
    return {key: amount - before.get(key, 0) for key, amount in after.items()}


def mountain_worth(colony_view: ColonyView, site: Site, square: int) -> int:
    """Returns the credits a turn that claiming a square is worth for its peaks alone."""
    if site.plots[square] != UNCLAIMED or not (peaks := peaks_on(site.terrain[square])):
        return 0
    # A point of Capacity is a point on the growth roll too, so the two are weighed alike.
    roof = 0 if peaks_held(colony_view.colony) else -colony_view.bonus("roofless")
    worth = colony_view.rules.planners.plots.capacity_worth
    return worth * (peaks * colony_view.bonus("halls") + 100 * roof) // 100
