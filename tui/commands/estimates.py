"""What a run of games says of a measure, with a 95% confidence interval."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, quantiles
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_Z = NormalDist().inv_cdf(0.975)
_RESAMPLES = 1000


class Estimate(NamedTuple):
    """A measure over games. `value` is None when no game shows it, and `interval` when too few do."""

    value: float | None = None
    interval: tuple[float, float] | None = None
    games: int = 0


def share_of_games(hits: Sequence[bool]) -> Estimate:
    """Returns the share of the games that are hits, with Wilson's interval."""
    if not (games := len(hits)):
        return Estimate()
    share, weight = sum(hits) / games, _Z**2 / games
    middle = (share + weight / 2) / (1 + weight)
    reach = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Estimate(share, (max(0, middle - reach), min(1, middle + reach)), games)


def resampled(statistic: Callable[[list[T]], float], games: Iterable[tuple[int, Sequence[T]]]) -> Estimate:
    """Estimates a statistic by a bootstrap. It draws whole seeds, since a seed's readings go together."""
    shown = sorted(((seed, readings) for seed, readings in games if readings), key=lambda game: game[0])
    by_seed: dict[int, list[T]] = {}
    for seed, readings in shown:
        by_seed.setdefault(seed, []).extend(readings)
    if not (seeds := list(by_seed.values())):
        return Estimate()

    def of(drawn: list[list[T]]) -> float:
        return statistic([reading for readings in drawn for reading in readings])

    if len(seeds) == 1:
        return Estimate(of(seeds), None, len(shown))
    dice = Random(0)
    cuts = quantiles((of(dice.choices(seeds, k=len(seeds))) for _ in range(_RESAMPLES)), n=40)
    return Estimate(of(seeds), (cuts[0], cuts[-1]), len(shown))


def pooled(games: Iterable[tuple[int, int, int]]) -> Estimate:
    """Returns the sum of the parts over the sum of the wholes, from each game's seed, part and whole."""
    return resampled(_ratio, ((seed, [(part, whole)]) for seed, part, whole in games if whole or part))


def _ratio(pairs: list[tuple[int, int]]) -> float:
    return sum(part for part, _ in pairs) / max(1, sum(whole for _, whole in pairs))
