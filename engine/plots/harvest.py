"""What a planet's MULEs bring to its colony, and what one more would add. No rule reads these."""

from engine.base.figures import Figure, Unit, total
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.lean_seasons import lean_goods
from engine.colonies.output import crop_factor, mule_output, taste
from engine.rules.model import Rules
from engine.state.colony import Site
from engine.surface.yields import PlanetYields, planet_yield
from engine.view.own import View


def harvest(view: View, colony_view: ColonyView, site: Site, good: str) -> Figure:
    """Returns a planet's output at full rate. The first part is the plots, and the rest multiply it."""
    rules = colony_view.local_rules
    alone = mule_output(replace(colony_view, colony=replace(colony_view.colony, sites=(site,))), good)
    made = alone.value
    factors = [*taste(colony_view, site.planet), *crop_factor(colony_view, site, good), *alone.parts[1:]]
    if good in lean_goods(view.seasons, view.turn):
        made = made * view.lean_yield // 100
        factors.append(Figure("Lean season", view.lean_yield, Unit.PERCENT, alarm=True))
    parts = planet_yield(rules, site, good, "Its plots"), *factors
    label = f"{rules.resources[good].name} from this planet"
    return Figure(label, made, parts=parts, note="multiplied" if factors else "")


def new_mule_gain(rules: Rules, site: Site, square: int, good: str) -> Figure:
    """Returns the planet's gain of a good from a new MULE: its own yield, then what the others gain by it."""
    workings = PlanetYields(rules, site, good)
    plot = replace(workings.explained(square), label="This plot")
    others = Figure("Other MULEs' gains", workings.gain(square) - plot.value)
    return total(f"{rules.resources[good].name} that a MULE here adds", plot, others)
