"""One item of the report, and the registry that finds an event's wording."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import singledispatch
from typing import NamedTuple

from engine.attention.places import Place
from engine.attention.stakes import NO_STAKE, Stake, Weight
from engine.state.dilemmas import DilemmaArose
from engine.state.fleet import NATIVES
from engine.state.news import OTHER, PLACE, News
from engine.surface.grid import square_name
from engine.view.names import name_of
from engine.view.own import View
from tui.widgets.quote_text import Quote

WATCH = "Watch"  # the subject for lasting warnings, as opposed to this turn's events


class Tone(IntEnum):
    """How good or bad a story is, the worst first."""

    BAD = 0
    WARNING = 1
    GOOD = 2
    PLAIN = 3


def trouble_tone(stake: Stake) -> Tone:
    return {Weight.GRAVE: Tone.BAD, Weight.NOTABLE: Tone.WARNING, Weight.SLIGHT: Tone.PLAIN}[stake.weight]


class Gist(NamedTuple):
    """Stories with one `lead` are told in one line, as a list of their items."""

    lead: str
    item: str


@dataclass(frozen=True)
class Story:
    """One item of news in words. `page` is the screen that shows its place, and `what` is as in a `Place`."""

    tone: Tone
    text: str
    page: str
    system: int | None = None
    planet: int | None = None
    gist: Gist | None = None
    what: str = ""
    subject: str = ""  # `stories` fills in the event, and a subject if there is none
    event: News | None = None
    stake: Stake = NO_STAKE
    quote: Quote | None = None  # `voiced_stories` fills it in
    tab: str = ""

    def weighed(self, stake: Stake) -> "Story":
        """Returns the story with its stake. The wording says if it is good or bad, and the stake how much."""
        if stake.weight is Weight.SLIGHT or self.tone is Tone.PLAIN:
            tone = Tone.PLAIN
        else:
            tone = Tone.GOOD if self.tone is Tone.GOOD else trouble_tone(stake)
        return replace(self, tone=tone, stake=stake)

    @property
    def place(self) -> Place:
        square, fleet = (getattr(self.event, name, None) for name in ("square", "fleet"))
        asks = isinstance(self.event, DilemmaArose)
        return Place(self.page, self.system, self.planet, square, fleet, self.what, self.tab, asks=asks)


@singledispatch
def tell(event: News, view: View) -> Story:
    raise TypeError(f"{type(event).__name__} has no wording")


def system_name(view: View, system: int) -> str:
    return view.chart.name(system)


def planet_name(view: View, system: int, planet: int) -> str:
    return view.chart.systems[system].planet_name(planet)


def plot_name(view: View, system: int, planet: int, square: int) -> str:
    return f"{planet_name(view, system, planet)}, {square_name(square)}"


def side_name(view: View, owners: Iterable[int], system: int) -> str:
    """Returns the name of those who fought as one side in a system."""
    where = f" of {system_name(view, system)}"
    return " and ".join(name_of(view, owner) + where * (owner == NATIVES) for owner in owners)


def with_names(view: View, text: str, place: int | None = None, other: int | None = None) -> str:
    """Puts names in for PLACE and OTHER, in one pass, so that no name is itself read as either."""
    names = {} if place is None else {PLACE: system_name(view, place)}
    names |= {} if other is None else {OTHER: name_of(view, other)}
    return re.sub(r"\{\w+}", lambda found: names.get(found[0], found[0]), text)


def missed_roll(roll: int, bonus: int, die: int) -> str:
    added = f", with a {'bonus' if bonus > 0 else 'penalty'} of {abs(bonus)}," * bool(bonus)
    return f"A roll of {roll}{added} did not beat {die}."


def several(count: int, name: str) -> str:
    """Words a count of a design, as in "3 × Crete", since a design's name has no plural."""
    return f"{count} × {name}" if count > 1 else name
