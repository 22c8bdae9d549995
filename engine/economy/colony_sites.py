"""What a colony in a free system would gain each turn, and how soon it would repay its founding.

The estimate uses only what the empire knows, so its ground is a sample of the planet's type.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.base.amounts import FULL, UNIT, portion
from engine.base.figures import Figure, negated, total
from engine.base.records import Frozen, Record, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity_of, free_income, full_output, meals, mule_outputs, paid_output
from engine.colonies.sliders import spread
from engine.economy.building_gains import todays_prices
from engine.economy.ruling import ruling_cost, ruling_due
from engine.fleets.colonising import extra_settlers
from engine.galaxy.planets import by_promise
from engine.plots.allowances import allowance, mule_cost
from engine.plots.finds import best_find, find_worth
from engine.plots.payback import Payback, Prices, priced, store_prices
from engine.rules.economy import CREDITS, CRYSTITE
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony, Site
from engine.state.galaxy import System
from engine.state.sources import Sources
from engine.surface.generate import generate_surface
from engine.surface.grid import SQUARES, marked
from engine.surface.yields import PlanetYields, mules
from engine.view.own import View

_NO_SYSTEM = -1  # so that a sample is never the true ground of any planet


class _Estimate(Record, frozen=True):
    """A young colony's earnings and equipment, apart from the rest of the empire."""

    census: int
    earnings: tuple[Figure, ...]
    mules: Frozen[str, int]  # how many, by good
    productivity_cost: int


def likely_landing(view: View, system: int) -> int:
    """Returns the planet with the best crystite find, or else the best type. Planners weigh only this one."""
    find, planets = (
        best_find(view, system),
        by_promise(view.rules, view.chart.systems[system], view.empire.race),
    )
    return find.planet if find and find.planet in planets else planets[0]


def by_gain(view: View, system: int) -> list[int]:
    """Returns a free system's planets, the greatest gain first. Of equal gains, the better type leads."""
    planets = by_promise(view.rules, view.chart.systems[system], view.empire.race)
    return sorted(planets, key=lambda planet: -site_payback(view, system, planet).gain.value)


def best_landing(view: View, system: int) -> int:
    """Returns the planet on which a colony would gain most. It is the one that the player is shown."""
    return by_gain(view, system)[0]


def site_payback(view: View, system: int, planet: int | None = None) -> Payback:
    """Weighs a colony on this planet, or on the one that `best_landing` gives."""
    rules, empire, prices = view.rules, view.empire, store_prices(view)
    planet = best_landing(view, system) if planet is None else planet
    place, first = view.chart.systems[system], rules.colonies.first_census + extra_settlers(view, system)
    young = _estimate(rules.without_designs, place, planet, empire.race, first, view.held_sources, prices)
    finds = (find for find in empire.finds if (find.system, find.planet) == (system, planet))
    gain = total(
        f"Credits gained a turn, at Census {young.census}",
        *young.earnings,
        *(find_worth(view, find) for find in finds),
        negated(_added_ruling(view, system)),
    )
    # Industry counts for as much in a convoy as it does in a building.
    to_build = {good: price * FULL // UNIT for good, price in todays_prices(view).items()}
    cost = total(
        "Cost",
        total("Convoy", *priced(rules, to_build, rules.designs[CONVOY].cost)),
        Figure(
            f"{sum(young.mules.values())} MULEs",
            sum(count * mule_cost(view, good).value for good, count in young.mules.items()),
        ),
        Figure("Productivity", young.productivity_cost),
    )
    return Payback(gain, cost)


def _added_ruling(view: View, system: int) -> Figure:
    """Returns the whole rise, since what Commerce is too small to pay today is taken as it grows."""

    def parts() -> tuple[Figure, Figure]:
        after, before = ruling_cost(view, system), ruling_cost(view)
        return replace(after, label="With this colony"), negated(replace(before, label="Without it"))

    return Figure("Added cost of ruling", ruling_due(view, system) - ruling_due(view), find=parts)


@lru_cache(maxsize=2048)
def _estimate(
    rules: Rules, system: System, planet: int, race: str, first: int, held: Sources, prices: Prices
) -> _Estimate:
    young = _young_colony(rules, system, race, first, held)
    colony, staples = young.colony, _paying_staples(young.local_rules, system.planets[planet], prices)
    fitted, made, needs, given, eaten = _young_flows(young, planet, staples)
    earnings = (
        *(_takings(young, key, prices) for key in rules.sliders if rules.regions[key].makes == CREDITS),
        total(
            f"{sum(fitted.values())} MULEs on typical ground",
            *priced(rules, prices, made, "{} made"),
            *map(negated, priced(rules, prices, needs, "{} needed")),
        ),
        total("Needing no input", *priced(rules, prices, given)),
        negated(total("Feeding its people", *priced(rules, prices, eaten))),
    )
    levels = range(_first_productivity(rules, system) + 1, colony.productivity + 1)
    return _Estimate(colony.census, earnings, fitted, sum(levels) * rules.colonies.productivity_cost)


class _Flows(NamedTuple):
    """A young colony's MULEs, and its goods each turn. Prices bear on these only through the staples."""

    mules: Frozen[str, int]
    made: Mapping[str, int]
    needed: Mapping[str, int]
    given: Mapping[str, int]
    eaten: Mapping[str, int]


@lru_cache(maxsize=2048)
def _young_flows(young: ColonyView, planet: int, staples: tuple[str, ...]) -> _Flows:
    local = young.local_rules
    site = _worked(local, young.system.planets[planet], staples, allowance(young).value)
    young = replace(young, colony=replace(young.colony, sites=(replace(site, planet=planet),)))
    fitted = Counter(mules(young.rules, site).values())
    needs, eaten, given = Counter[str](), Counter[str](), Counter[str]()
    for good, count in fitted.items():
        needs.update(portion(local.outfits[good].needs, count, 1))
    for good, figure in meals(young):
        eaten[good] += figure.value
    for good, figure in free_income(young, trades=False):
        given[good] += figure.value
    return _Flows(Frozen(fitted), mule_outputs(young), needs, given, eaten)


def _first_productivity(rules: Rules, system: System) -> int:
    return sum(rules.traits[key].productivity for key in system.traits)


@lru_cache(maxsize=2048)
def _young_colony(rules: Rules, system: System, race: str, first: int, held: Sources) -> ColonyView:
    """Returns the colony after a few years of average growth, with all its labour in Commerce."""
    die = rules.colonies.growth_die
    shares = Frozen(spread(100, {key: int(rules.regions[key].makes == CREDITS) for key in rules.sliders}))
    founded = Colony(system.id, Frozen({race: first}), first, 0, shares, (_sample(rules, system.planets[0]),))
    capacity = capacity_of(ColonyView(rules, system, founded, held))
    # A roll of the die plus this must beat the die, so this many of its faces bring growth.
    faces = min(die, capacity if rules.colonies.growth_adds == "capacity" else first)
    grown = first + (2 * rules.sites.years * faces + die) // (2 * die)
    census = max(first, min(grown, rules.races[race].room(capacity)))
    colony = replace(
        founded, people=Frozen({race: census}), morale=census, productivity=min(census, capacity)
    )
    return ColonyView(rules, system, colony, held)


def _takings(young: ColonyView, key: str, prices: Prices) -> Figure:
    region, paid = young.local_rules.regions[key], paid_output(young, key)
    needs = priced(young.rules, prices, portion(region.needs, paid, UNIT), "{} needed")
    made = Figure("Credits made", full_output(young, key, paid))
    return total(f"{region.name}, with all the labour", made, *map(negated, needs))


@lru_cache(maxsize=256)
def _sample(rules: Rules, kind: str) -> Site:
    return generate_surface(rules, 0, _NO_SYSTEM, 0, kind)[0]


@lru_cache(maxsize=256)
def _paying_staples(rules: Rules, kind: str, prices: Prices) -> tuple[str, ...]:
    """Returns the goods whose first MULE would earn more than it needs, the best first."""
    gains = {}
    for good, outfit in rules.outfits.items():
        if good != CRYSTITE:
            best = _first_yield(rules, kind, good)
            gains[good] = best * prices[good] - sum(prices[need] * n for need, n in outfit.needs.items())
    return tuple(sorted((good for good in gains if gains[good] > 0), key=lambda good: -gains[good]))


@lru_cache(maxsize=1024)
def _first_yield(rules: Rules, kind: str, good: str) -> int:
    return max(PlanetYields(rules, _sample(rules, kind), good).openings(SQUARES).values(), default=0)


@lru_cache(maxsize=1024)
def _worked(rules: Rules, kind: str, goods: tuple[str, ...], plots: int) -> Site:
    """Returns the sample with its plots dealt to the goods in turn, each on its best free square."""
    site = _sample(rules, kind)
    for place in range(min(plots, len(SQUARES)) if goods else 0):
        good, free = goods[place % len(goods)], (s for s in SQUARES if site.plots[s] == UNCLAIMED)
        if yields := PlanetYields(rules, site, good).openings(free):
            square = max(yields, key=yields.__getitem__)
            site = replace(site, plots=marked(site.plots, square, rules.outfits[good].letter))
    return site
