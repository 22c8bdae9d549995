"""Lean seasons: at most once a year, one good yields less across the galaxy."""

from collections.abc import Iterable
from functools import lru_cache

from engine.base.dice import Dice
from engine.base.records import Record
from engine.rules.model import Rules


class LeanSeason(Record, frozen=True):
    good: str
    first: int  # turns, both included
    last: int


@lru_cache(maxsize=64)
def announced(rules: Rules, seed: int, turn: int) -> tuple[LeanSeason, ...]:
    """Returns the seasons that are known on this turn and not yet over."""
    lean, length = rules.lean, rules.colonies.year
    seasons = []
    for year in range(max(lean.first_year, (turn - 1) // length + 1), (turn + lean.notice - 1) // length + 2):
        if lean.goods and (year - lean.first_year) % lean.every == 0:
            spared = lean.shorter_at_first if year == lean.first_year else 0
            rolls, turns = Dice(seed).rolls("lean", year), min(max(1, lean.turns - spared), length)
            first = (year - 1) * length + rolls.die(length - turns + 1)
            seasons.append(LeanSeason(rolls.pick(lean.goods), first, first + turns - 1))
    return tuple(season for season in seasons if season.first - lean.notice <= turn <= season.last)


def lean_goods(seasons: Iterable[LeanSeason], turn: int) -> frozenset[str]:
    return frozenset(season.good for season in seasons if season.first <= turn <= season.last)
