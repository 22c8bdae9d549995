"""A colony's split of labour: whole percents that sum to 100."""

from collections.abc import Collection, Mapping
from math import isqrt

from engine.base.amounts import FULL
from engine.base.records import Frozen
from engine.rules.economy import Preset
from engine.rules.model import Rules


def factor(rules: Rules, share: int) -> int:
    """Returns a slider's factor in millionths: the square root of its share over the even share."""
    return isqrt(share * FULL * FULL // rules.colonies.even_share)


def spread(points: int, weights: Mapping[str, int]) -> dict[str, int]:
    """Deals whole points in proportion to the weights (evenly if all are 0), by largest remainder."""
    if not any(weights.values()):
        weights = dict.fromkeys(weights, 1)
    whole = sum(weights.values())
    dealt = {key: points * weight // whole for key, weight in weights.items()}
    by_remainder = sorted(weights, key=lambda key: -(points * weights[key] % whole))
    for key in by_remainder[: points - sum(dealt.values())]:
        dealt[key] += 1
    return dealt


def even_shares(rules: Rules) -> Frozen[str, int]:
    return Frozen(spread(100, dict.fromkeys(rules.sliders, 1)))


def share_range(shares: Mapping[str, int], locks: Collection[str], region: str) -> tuple[int, int]:
    """Returns the lowest and highest share that the locks leave to this region."""
    if region in locks or all(other in locks or other == region for other in shares):
        return shares[region], shares[region]
    return 0, 100 - sum(shares[locked] for locked in locks)


def moved(
    rules: Rules, shares: Mapping[str, int], locks: Collection[str], region: str, to: int
) -> Frozen[str, int]:
    """Sets one share. The unlocked others give or take the difference, in proportion."""
    free = {other: shares[other] for other in rules.sliders if other != region and other not in locks}
    return Frozen({**shares, region: to, **spread(sum(free.values()) + shares[region] - to, free)})


def weighted(
    rules: Rules, shares: Mapping[str, int], locks: Collection[str], weights: Mapping[str, int]
) -> Frozen[str, int]:
    """Splits the unlocked labour by these weights. Locked shares stay."""
    free = {region: weights.get(region, 0) for region in rules.sliders if region not in locks}
    return Frozen({**shares, **spread(sum(shares[region] for region in free), free)})


def preset_shares(rules: Rules, preset: Preset) -> Frozen[str, int]:
    """Returns the split that a preset gives a colony with no slider locked."""
    return weighted(rules, even_shares(rules), (), preset.weights)
