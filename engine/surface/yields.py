"""What MULEs make."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.amounts import FULL, UNIT
from engine.figures import Figure, total
from engine.records import replace
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.state.colony import Site
from engine.surface.grid import (
    LEVELS,
    NEIGHBOURS,
    goods_by_letter,
    marked,
    square_name,
    terrains_by_letter,
)
from engine.surface.odds import known_level, site_odds


def can_make(rules: Rules, site: Site, square: int, good: str) -> bool:
    return good in terrains_by_letter(rules)[site.terrain[square]].yields


def mules(rules: Rules, site: Site) -> dict[int, str]:
    """The good that each MULE makes, by square."""
    goods = goods_by_letter(rules)
    return {square: goods[letter] for square, letter in enumerate(site.plots) if letter in goods}


def plot_yield(rules: Rules, site: Site, square: int, good: str) -> Figure:
    """What a MULE for `good` makes on this square at full rate, whether or not one stands there."""
    surface, letter = rules.surface, rules.outfits[good].letter
    terrain = terrains_by_letter(rules)[site.terrain[square]]
    alike = marked(site.plots, square, letter).count(letter)
    adjoins = any(site.plots[neighbour] == letter for neighbour in NEIGHBOURS[square])
    figure = total(
        rules.resources[good].name,
        Figure(terrain.name, terrain.yields[good] * UNIT),
        *([_deposit(rules, site, square)] if good == CRYSTITE else []),
        Figure("Economy of scale", surface.scale_bonus * UNIT if adjoins else 0),
        Figure("Learning curve", alike // surface.learning_group * UNIT),
    )
    if figure.value > surface.most_yield * UNIT:
        return replace(
            figure, value=surface.most_yield * UNIT, note=f"no plot makes over {surface.most_yield}"
        )
    return figure


def site_yields(rules: Rules, site: Site) -> Mapping[str, int]:
    """The planet's output of each good at full rate."""
    return _site_yields(rules, replace(site, queue=()))


def planet_yield(rules: Rules, site: Site, good: str, label: str) -> Figure:
    """One good of `site_yields`, plot by plot."""

    def plots() -> Iterator[Figure]:
        for square in (square for square, made in mules(rules, site).items() if made == good):
            yield replace(plot_yield(rules, site, square, good), label=square_name(square).capitalize())

    made = site_yields(rules, site).get(good, 0)
    return Figure(label, made, find=plots if made else None)


def gain(rules: Rules, site: Site, square: int, good: str) -> dict[str, int]:
    """How the planet's output would change with a MULE for `good` here, its neighbours' gains included."""
    before = site_yields(rules, site)
    after = site_yields(rules, replace(site, plots=marked(site.plots, square, rules.outfits[good].letter)))
    return {key: change for key in rules.outfits if (change := after.get(key, 0) - before.get(key, 0))}


@lru_cache(maxsize=8192)
def _site_yields(rules: Rules, site: Site) -> Mapping[str, int]:
    made: dict[str, int] = {}
    for square, good in mules(rules, site).items():
        made[good] = made.get(good, 0) + _swayed_yield(rules, site, square, good)
    return made


def _swayed_yield(rules: Rules, site: Site, square: int, good: str) -> int:
    made = plot_yield(rules, site, square, good).value
    for sway in site.sways:
        if sway.square == square:
            made = min(max(made + sway.adds * UNIT, 0), rules.surface.most_yield * UNIT) * sway.keeps // 100
    return made


def _deposit(rules: Rules, site: Site, square: int) -> Figure:
    terrain = terrains_by_letter(rules)[site.terrain[square]]
    bonus = terrain.deposit_bonus * UNIT
    level = known_level(site.readings, site.craters, square)
    if level is None:
        odds = site_odds(site)[square]
        label, found = "Deposit, a guess", Figure("Expected level", odds.expected)
        bonus = bonus * odds.at_least(1) // FULL
    else:
        label, found = "Deposit", Figure(LEVELS[level], level * UNIT)
        bonus = bonus if level else 0
    return total(label, found, Figure(terrain.name, bonus)) if bonus else Figure(label, found.value)
