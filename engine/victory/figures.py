"""The figure in which every way to win states its progress."""

from engine.base.figures import Figure, Unit


def fraction(label: str, reached: Figure, needed: Figure) -> Figure:
    percent = 100 if reached.value >= needed.value else 100 * reached.value // needed.value
    return Figure(label, percent, Unit.PERCENT, (reached, needed), "the first, out of the second")
