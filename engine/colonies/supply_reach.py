"""Which colonies are supply points."""

from engine.colonies.effects import ColonyView
from engine.colonies.output import in_good_order, utilized_of
from engine.rules.fleets import DEPOT


def supply_reach(colony_view: ColonyView) -> int | None:
    """Returns the jumps that a colony's supply reaches, or None if it is no supply point."""
    rules, colony = colony_view.rules.supply, colony_view.colony
    depot = DEPOT in [built.building for built in colony.buildings if not built.off]
    thriving = (
        in_good_order(colony_view.rules, colony)
        and utilized_of(colony_view.rules, colony) >= rules.least_productivity
    )
    if not (depot or (thriving and rules.without_depot != "nothing")):
        return None
    if colony.blockaded or not (depot or rules.without_depot == "full"):
        return 0
    reach = rules.full_reach if depot and thriving else rules.reach
    return reach + colony_view.bonus("supply_range")
