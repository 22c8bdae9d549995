"""What an investment gains each turn at today's prices, and how soon it repays its cost."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import FULL
from engine.base.figures import Figure, Unit, negated, total
from engine.base.records import Frozen, Record, replace
from engine.colonies.output import mule_outputs
from engine.plots.allowances import mule_cost
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.colony import Colony, Site
from engine.surface.grid import marked
from engine.surface.yields import mules
from engine.view.own import View

Prices = Frozen[str, int]  # millionths of a credit, by resource


class Payback(Record, frozen=True):
    gain: Figure  # credits a turn
    cost: Figure

    @property
    def turns(self) -> int | None:
        """Returns the turns that the gain takes to repay the cost, or None if it never does."""
        return -(-self.cost.value // self.gain.value) if self.gain.value > 0 else None

    @property
    def figure(self) -> Figure:
        """Returns the turns to repay with their parts, or the gain alone if it never repays."""
        if self.turns is None:
            return replace(self.gain, label=f"{self.gain.label}, which never repays")
        return Figure("Turns to repay", self.turns, Unit.COUNT, (self.cost, self.gain), "cost over gain")


def store_prices(view: View) -> Prices:
    """Returns the Store's prices. What it does not trade is worth the credits that it converts to."""
    converted = {good: kind.converts and FULL // kind.converts for good, kind in view.rules.resources.items()}
    traded = {good: stall.price for good, stall in view.market.stalls.items()}
    return Frozen({**converted, **traded, CREDITS: FULL})


def priced(
    rules: Rules, prices: Mapping[str, int], goods: Mapping[str, int], label: str = "{}"
) -> Iterator[Figure]:
    """Yields the worth in credits of each of these goods. `label` has a place for the good's name."""
    for good, amount in goods.items():
        name = rules.resources[good].name
        parts = Figure(name, abs(amount)), Figure("Price", prices[good], Unit.PRICE)
        worth = Figure(label.format(name), abs(amount) * prices[good] // FULL, parts=parts, note="multiplied")
        yield negated(worth) if amount < 0 else worth


def mule_payback(view: View, colony: Colony, site: Site, square: int, good: str) -> Payback:
    """Weighs a MULE for `good` on this square, in place of any that stands there.

    It counts the neighbours' gains, the people's taste and the colony's bonuses, but no lean season.
    """
    return fitting_payback(view, colony, site, {square: good})


def fitting_payback(view: View, colony: Colony, site: Site, fits: Mapping[int, str]) -> Payback:
    """Weighs several MULEs together, as `mule_payback` weighs one. `fits` has the good for each square."""
    rules, prices = view.at(colony).local_rules, store_prices(view)
    standing, plots = mules(rules, site), site.plots
    for square, good in fits.items():
        plots = marked(plots, square, rules.outfits[good].letter)
    fitted = replace(site, plots=plots)
    before, after = (mule_outputs(view.at(replace(colony, sites=(each,)))) for each in (site, fitted))
    new, old = list(fits.values()), [standing[square] for square in fits if square in standing]
    parts: list[Figure] = []
    for good in new:
        parts += priced(rules, prices, {good: after[good] - before[good]}, "{} made")
        if good not in old:
            parts += map(negated, priced(rules, prices, rules.outfits[good].needs, "{} needed"))
    for good in old:
        if good not in new:
            parts += priced(rules, prices, {good: after[good] - before[good]}, "{} given up")
            parts += priced(rules, prices, rules.outfits[good].needs, "{} saved")
    # A new main crop changes what the other MULEs make.
    others = {good: after[good] - before[good] for good in after if good not in (*new, *old)}
    parts += priced(rules, prices, {good: more for good, more in others.items() if more}, "Other {}")
    costs = [
        part for square, good in fits.items() for part in mule_cost(view, good, square in standing).parts
    ]
    return Payback(total("Credits gained a turn", *parts), total("Cost", *costs))
