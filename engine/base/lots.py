"""Ties between empires go by a merit that players can see, and then by lot. They never go by seat."""

from collections.abc import Callable, Iterable

from engine.base.dice import Dice


def by_lot(dice: Dice, seats: Iterable[int], *subject: int | str) -> list[int]:
    """Returns the seats in an order that is drawn for this subject."""
    return dice.rolls("lots", *subject).shuffled(sorted(seats))


def by_merit(dice: Dice, seats: Iterable[int], merit: Callable[[int], int], *subject: int | str) -> list[int]:
    """Returns the seats with the greatest merit first. Equals draw lots."""
    return sorted(by_lot(dice, seats, *subject), key=merit, reverse=True)
