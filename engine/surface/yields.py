"""What MULEs make."""

from collections.abc import Iterable, Iterator, Mapping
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
from engine.surface.odds import Odds, known_level, site_odds


def can_make(rules: Rules, site: Site, square: int, good: str) -> bool:
    return good in terrains_by_letter(rules)[site.terrain[square]].yields


def mules(rules: Rules, site: Site) -> dict[int, str]:
    """The good that each MULE makes, by square."""
    goods = goods_by_letter(rules)
    return {square: goods[letter] for square, letter in enumerate(site.plots) if letter in goods}


def plot_yield(rules: Rules, site: Site, square: int, good: str) -> Figure:
    """What a MULE for `good` makes on this square at full rate, whether or not one stands there."""
    return plot_yields(rules, site, (square,), good)[0]


def plot_yields(rules: Rules, site: Site, squares: Iterable[int], good: str) -> list[Figure]:
    """`plot_yield` for each square, at less cost."""
    rules, letter, yields = rules.civil, rules.outfits[good].letter, []
    alike, beside = site.plots.count(letter), _beside(site.plots, letter)
    for square in squares:
        deposit = _deposit(rules, site, square) if good == CRYSTITE else None
        learnt = (alike + (site.plots[square] != letter)) // rules.surface.learning_group
        yields.append(_plot_yield(rules, site.terrain[square], good, deposit, square in beside, learnt))
    return yields


def _beside(plots: str, letter: str) -> set[int]:
    beside, square = set[int](), -1
    while (square := plots.find(letter, square + 1)) >= 0:
        beside.update(NEIGHBOURS[square])
    return beside


@lru_cache(maxsize=4096)
def _plot_yield(
    rules: Rules, ground: str, good: str, deposit: Figure | None, adjoins: bool, learnt: int
) -> Figure:
    surface, terrain = rules.surface, terrains_by_letter(rules)[ground]
    figure = total(
        rules.resources[good].name,
        Figure(terrain.name, terrain.yields[good] * UNIT),
        *([deposit] if deposit else []),
        Figure("Economy of scale", surface.scale_bonus * UNIT if adjoins else 0),
        Figure("Learning curve", learnt * UNIT),
    )
    if figure.value > surface.most_yield * UNIT:
        return replace(
            figure, value=surface.most_yield * UNIT, note=f"no plot makes over {surface.most_yield}"
        )
    return figure


def worked(site: Site) -> Site:
    """Only what bears on its yields, to key a cache."""
    if not (site.queue or site.cards_drawn or site.covers or site.mined):
        return site
    return replace(site, queue=(), cards_drawn=0, covers=(), mined=frozenset())


def site_yields(rules: Rules, site: Site) -> Mapping[str, int]:
    """The planet's output of each good at full rate."""
    return _site_yields(rules.civil, worked(site))


def planet_yield(rules: Rules, site: Site, good: str, label: str) -> Figure:
    """One good of `site_yields`, plot by plot."""

    def plots() -> Iterator[Figure]:
        for square in (square for square, made in mules(rules, site).items() if made == good):
            yield replace(plot_yield(rules, site, square, good), label=square_name(square).capitalize())

    made = site_yields(rules, site).get(good, 0)
    return Figure(label, made, find=plots if made else None)


def gain(rules: Rules, site: Site, square: int, good: str) -> dict[str, int]:
    """How the planet's output would change with a MULE for `good` here, its neighbours' gains included."""
    rules, old = rules.civil, goods_by_letter(rules).get(site.plots[square])
    before, after = (
        site_yields(rules, site),
        replace(site, plots=marked(site.plots, square, rules.outfits[good].letter)),
    )
    # MULEs of other goods are not affected.
    changes = (
        (key, _yield_of(rules, after, key) - before.get(key, 0))
        for key in rules.outfits
        if key in (good, old)
    )
    return {key: change for key, change in changes if change}


@lru_cache(maxsize=2048)
def _site_yields(rules: Rules, site: Site) -> Mapping[str, int]:
    return {good: _yield_of(rules, site, good) for good in dict.fromkeys(mules(rules, site).values())}


def _yield_of(rules: Rules, site: Site, good: str) -> int:
    letter = rules.outfits[good].letter
    squares = [square for square, plot in enumerate(site.plots) if plot == letter]
    made = dict(
        zip(squares, [figure.value for figure in plot_yields(rules, site, squares, good)], strict=True)
    )
    for sway in (sway for sway in site.sways if sway.square in made):
        swayed = min(max(made[sway.square] + sway.adds * UNIT, 0), rules.surface.most_yield * UNIT)
        made[sway.square] = swayed * sway.keeps // 100
    return sum(made.values())


def _deposit(rules: Rules, site: Site, square: int) -> Figure:
    level = known_level(site.readings, site.craters, square)
    return _deposit_of(rules.civil, site.terrain[square], site_odds(site)[square] if level is None else level)


@lru_cache(maxsize=4096)
def _deposit_of(rules: Rules, ground: str, level: int | Odds) -> Figure:
    terrain = terrains_by_letter(rules)[ground]
    bonus = terrain.deposit_bonus * UNIT
    if isinstance(level, Odds):
        label, found = "Deposit, a guess", Figure("Expected level", level.expected)
        bonus = bonus * level.at_least(1) // FULL
    else:
        label, found = "Deposit", Figure(LEVELS[level], level * UNIT)
        bonus = bonus if level else 0
    return total(label, found, Figure(terrain.name, bonus)) if bonus else Figure(label, found.value)
