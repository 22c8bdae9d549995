"""Amounts are integers in hundredths and rates in millionths, so that every machine plays alike."""

from collections.abc import Mapping

from engine.base.records import Frozen

UNIT = 100
FULL = 1_000_000
LIMIT = 1_000_000_000 * UNIT


def units(amount: int) -> str:
    """Writes an amount exactly, as a person would: 12, 12.5 or 0.25."""
    whole, part = divmod(abs(amount), UNIT)
    return f"{'-' if amount < 0 else ''}{whole}.{part:02}".rstrip("0").removesuffix(".")


def percent(rate: int) -> str:
    """Writes a rate, rounded down so that a shortage never reads as 100%."""
    return f"{rate * 100 // FULL}%"


def price_text(price: int) -> str:
    """Writes a price to the nearest thousandth of a credit."""
    whole, part = divmod((price + 500) // 1000, 1000)
    return f"{whole}.{part:03}"


def added(goods: Mapping[str, int], more: Mapping[str, int]) -> Frozen[str, int]:
    """Adds two sets of goods. The sum has no zeroes, and is in one order however it came about."""
    totals = {**goods}
    for good, amount in more.items():
        totals[good] = totals.get(good, 0) + amount
    return Frozen({good: n if n < LIMIT else LIMIT for good, n in sorted(totals.items()) if n})


def portion(goods: Mapping[str, int], numerator: int, denominator: int = 100) -> Frozen[str, int]:
    """Returns a share of each good, rounded down."""
    shares = sorted(goods.items())
    return Frozen(
        {good: min(n, LIMIT) for good, amount in shares if (n := amount * numerator // denominator)}
    )


def subtracted(goods: Mapping[str, int], cost: Mapping[str, int]) -> Frozen[str, int]:
    return added(goods, {good: -amount for good, amount in cost.items()})
