"""What the crystite finds that an empire knows of are worth."""

from engine.base.amounts import UNIT
from engine.base.figures import Figure, total
from engine.plots.payback import priced, store_prices
from engine.rules.economy import CRYSTITE
from engine.state.empire import Find
from engine.surface.grid import LEVELS
from engine.view.own import View


def best_find(view: View, system: int) -> Find | None:
    finds = (find for find in view.empire.finds if find.system == system)
    return max(finds, key=lambda find: find.level, default=None)


def find_worth(view: View, find: Find) -> Figure:
    """Returns the credits a turn that the deposit gives, on the plot and on a few poorer ones beside it."""
    levels = find.level + view.rules.sites.find_neighbours * max(0, find.level - 1)
    worth = priced(view.rules, store_prices(view), {CRYSTITE: levels * UNIT}, "{} in the bloom")
    return total(f"Crystite find: {LEVELS[find.level]}", *worth)
