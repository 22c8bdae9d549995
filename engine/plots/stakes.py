"""What an assay, or a plot at auction, stands to gain in credits at today's prices. No rule reads these."""

from engine.base.amounts import FULL
from engine.base.figures import Figure, Unit, count, negated, total
from engine.base.records import replace
from engine.plots.auctions import appraisal
from engine.plots.payback import Payback, mule_payback
from engine.rules.economy import CRYSTITE
from engine.state.colony import Colony, Site
from engine.surface.assay_odds import site_odds
from engine.surface.grid import LEVELS, marked
from engine.surface.yields import can_make, mules
from engine.view.own import View

YEARS_HELD = 2  # for which a bought plot's gain is counted


def _uses(view: View, colony: Colony, site: Site, square: int) -> dict[str, Payback]:
    """Weighs each MULE that could stand on the plot, but for any that does."""
    rules = view.at(colony).local_rules
    goods = (good for good in rules.outfits if good != mules(rules, site).get(square))
    return {g: mule_payback(view, colony, site, square, g) for g in goods if can_make(rules, site, square, g)}


def assay_gain(view: View, colony: Colony, site: Site, square: int) -> Figure:
    """Returns the credits a turn that are gained, on average, by choosing a plot's use after its assay.

    What the reading tells of other plots comes on top. The plot must be one that could take a mine.
    """
    uses, odds = _uses(view, colony, site, square), site_odds(site)[square]
    other = max([0, *(use.gain.value for good, use in uses.items() if good != CRYSTITE)])
    mined, parts = 0, []
    for level in (level for level, ways in enumerate(odds.ways) if ways):
        read = replace(site, readings=marked(site.readings, square, str(level)))
        gain, chance = mule_payback(view, colony, read, square, CRYSTITE).gain.value, odds.chance(level)
        mined += gain * chance // FULL
        best = Figure("Best use", max(gain, other)), Figure("Chance", chance, Unit.RATE)
        worth = max(gain, other) * chance // FULL
        parts.append(Figure(f"If it reads {LEVELS[level]}", worth, parts=best, note="multiplied"))
    blind = Figure("The best use with no assay", min(max(mined, other), sum(part.value for part in parts)))
    figure = total("Credits a turn that an assay gains here", *parts, negated(blind))
    return replace(figure, note="on this plot alone")


def lot_gain(view: View, colony: Colony, site: Site, square: int) -> Figure:
    """Returns what a plot that is bought at its appraisal clears with its best MULE, in the years counted."""
    left = view.rules.victory.last_turn - view.turn
    turns = (
        YEARS_HELD * view.rules.colonies.year
        if left < 0
        else min(left, YEARS_HELD * view.rules.colonies.year)
    )
    parts = [negated(appraisal(view, site, square))]
    best = max(_uses(view, colony, site, square).values(), key=lambda use: use.gain.value, default=None)
    if best and best.gain.value * turns > best.cost.value:
        factors = best.gain, count("Turns", turns)
        made = Figure("Its best MULE makes", best.gain.value * turns, parts=factors, note="multiplied")
        parts += [made, negated(replace(best.cost, label="The MULE"))]
    return replace(total("Credits that the plot clears", *parts), note=f"in {turns} turns")
