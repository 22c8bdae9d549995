"""A type of planet as a campaign's make-up changes it."""

from functools import lru_cache

from engine.base.field_types import COLUMNS, ROWS
from engine.base.records import Frozen, replace
from engine.rules.galaxy import PlanetType
from engine.rules.model import Rules
from engine.rules.surface import MOST_BLOOMS, TALLEST, Blooms, Makeup
from engine.surface.grid import LEVELS

DESERT = "desert"


def made_up(rules: Rules, kind: str) -> PlanetType:
    """Returns the settings from which planets of this type are made in this campaign."""
    return _made_up(rules.makeup, rules.planet_types[kind], DESERT in rules.terrains)


@lru_cache(maxsize=256)
def _made_up(makeup: Makeup, kind: PlanetType, has_desert: bool) -> PlanetType:
    river = kind.river and kind.river + makeup.river
    mountains = min((kind.mountains * makeup.mountains + 50) // 100, ROWS * COLUMNS - 1 - river)
    peaks = mountains and (kind.peaks * mountains * makeup.height // kind.mountains + 50) // 100
    shares = dict(kind.shares)
    if makeup.desert and has_desert:
        shares = {key: share * (100 - makeup.desert) // 100 for key, share in shares.items()}
        shares[DESERT] = shares.get(DESERT, 0) + makeup.desert
    return replace(
        kind,
        river=river,
        mountains=mountains,
        peaks=_within(peaks, mountains, mountains * TALLEST),
        shares=Frozen(shares),
        blooms=Blooms(
            _within(kind.blooms.count + makeup.blooms, 0, MOST_BLOOMS),
            _within(kind.blooms.level + makeup.bloom_level, 1, len(LEVELS) - 1),
        ),
    )


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))
