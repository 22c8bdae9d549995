"""What the odds mean to a prospector: a plot's promise, and where to assay next."""

from collections.abc import Collection
from functools import lru_cache

from engine.base.amounts import FULL
from engine.base.figures import Figure, Unit
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.state.colony import Site
from engine.surface.assay_odds import HIGH, CrystiteOdds, site_odds
from engine.surface.grid import LEVELS, SQUARES, walks
from engine.surface.yields import can_make

_LOG_PLACES = 20  # logarithms are integers here, since math.log2 may differ between machines


def high_chance(site: Site, square: int) -> Figure:
    odds = site_odds(site)[square]
    note = "from the blooms and your readings"
    return Figure("High or better", odds.at_least(HIGH), Unit.RATE, _chances(odds), note)


def mean_level(site: Site, square: int) -> Figure:
    odds = site_odds(site)[square]
    note = "each level, from None 0 up, times its chance"
    return Figure("Expected level", odds.expected, parts=_chances(odds), note=note)


def best_assay(rules: Rules, site: Site, busy: Collection[int] = ()) -> int | None:
    """Returns the plot whose assay tells most about the blooms, or None if all is known.

    That is the minable plot whose reading has the greatest entropy, and of equals the nearest to the Store.
    """
    odds, ticks = site_odds(site), walks(rules, site.terrain)
    plots = (
        square
        for square in SQUARES
        if square not in busy and not odds[square].certain and can_make(rules, site, square, CRYSTITE)
    )
    return max(plots, key=lambda square: (_entropy(odds[square]), -ticks[square]), default=None)


def _chances(odds: CrystiteOdds) -> tuple[Figure, ...]:
    return tuple(
        Figure(name, odds.chance(level), Unit.RATE) for level, name in enumerate(LEVELS) if odds.ways[level]
    )


@lru_cache(maxsize=1024)
def _entropy(odds: CrystiteOdds) -> int:
    """Returns the entropy of a reading, in millionths of a bit."""
    layouts = sum(odds.ways)
    surprise = layouts * _log2(layouts) - sum(ways * _log2(ways) for ways in odds.ways if ways)
    return surprise * FULL // layouts >> _LOG_PLACES


@lru_cache(maxsize=1024)
def _log2(number: int) -> int:
    """Returns the logarithm to `_LOG_PLACES` binary places.

    Each squaring doubles it, and only leading bits matter.
    """
    dropped = 0
    for _ in range(_LOG_PLACES):
        spare = max(0, number.bit_length() - 2 * _LOG_PLACES)
        number, dropped = (number >> spare) ** 2, 2 * (dropped + spare)
    return dropped + number.bit_length() - 1
