"""Work that was left with Escape, and waits for its dialog to be opened again. None of it is saved."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.rules.fleets import Design
from engine.state.deals import Offer, Terms
from engine.state.fleet import Fleet
from engine.state.food import Dish
from engine.state.market import StandingOrder


class Shift(NamedTuple):
    """A transfer: which of the fleets alongside, which way, and how many of each design."""

    partner: int
    taking: bool
    counts: dict[str, int]


@dataclass
class Drafts:
    """Each is filed under what it started from, so that it lapses once that has changed."""

    designs: dict[tuple[str, Design], Design] = field(default_factory=dict)
    transfers: dict[tuple[Fleet, ...], Shift] = field(default_factory=dict)
    standing: dict[tuple[str, StandingOrder], list[str]] = field(default_factory=dict)
    # By the turn, the other empire and its waiting offer. Beside the terms is whether they are a demand.
    deals: dict[tuple[int, int, Offer | None], tuple[Terms, bool]] = field(default_factory=dict)
    # By the turn, the colony, its menu and the place on it.
    dishes: dict[tuple[int, int, tuple[Dish, ...], int], Dish] = field(default_factory=dict)
