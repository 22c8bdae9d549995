"""Amounts, shortened for the screen. The engine's `units` gives them exactly."""

from engine.base.amounts import UNIT, units

_SUFFIXES = ((10**9, "G"), (10**6, "M"), (10**3, "k"))


def brief(amount: int) -> str:
    """Writes an amount in four characters and a sign, never rounding up: 0.25, 7.5, 41, 9999, 12k."""
    size, sign = abs(amount), "-" if amount < 0 else ""
    if size < 10 * UNIT:
        return sign + units(size if size < UNIT else size - size % 10)
    whole = size // UNIT
    if whole < 10_000:
        return f"{sign}{whole}"
    return next(f"{sign}{whole // scale}{suffix}" for scale, suffix in _SUFFIXES if whole >= scale)


def in_full(amount: int) -> str:
    """Writes an amount as `brief` does, but with all its digits: 7.5, 41, 12345."""
    return str(amount // UNIT) if amount >= 10 * UNIT else brief(amount)


def tenths(amount: int) -> str:
    """Writes an amount with one decimal, so that a column lines up: 19.2, 6.0."""
    if abs(amount) >= 10_000 * UNIT:
        return brief(amount)
    whole, tenth = divmod((abs(amount) + 5) // 10, 10)
    return f"{'-' if amount < 0 and (whole or tenth) else ''}{whole}.{tenth}"


def signed(amount: int) -> str:
    return f"{'+' if amount >= 0 else ''}{brief(amount)}"


def counted(number: int, noun: str) -> str:
    """Writes a count with its noun: 1 ship, 2 ships."""
    return f"{number} {noun}{'s' * (number != 1)}"
