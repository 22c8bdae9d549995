"""One opened planet as the Surface page reads it, and the words for what is on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.base.amounts import FULL, percent
from engine.base.figures import Figure
from engine.colonies.effects import ColonyView
from engine.galaxy.planets import planet_type
from engine.orders.plots import Assay, ClaimPlot, PlaceMule
from engine.plots.harvest import harvest
from engine.rules.economy import CRYSTITE
from engine.rules.galaxy import PlanetType
from engine.rules.model import Rules
from engine.rules.surface import Terrain
from engine.state.colony import UNCLAIMED, Colony, Job, Site
from engine.state.planet_news import PlanetEvent
from engine.surface.assay_odds import known_level
from engine.surface.best_assay import best_assay
from engine.surface.grid import LEVELS, terrains_by_letter
from engine.surface.heat import Heat, heat_map
from engine.surface.yields import can_make, mules, plot_yield
from engine.view.own import View
from tui.look.inks import Ink
from tui.text.numbers import brief, tenths
from tui.widgets.spans import Span

GUESS = "?"
BEST = Span("★", Ink.AMBER, bold=True)
SHORT_LEVELS = ("None", "Low", "Med", "High", "V.Hi")
LEVEL_INKS = (Ink.DIM, Ink.BLUE, Ink.VIOLET, Ink.PINK, Ink.BRIGHT)


def output_text(amount: int, guessed: bool) -> str:
    return tenths(amount) + GUESS if guessed else brief(amount)


def chance_text(chance: int) -> str:
    """Writes a chance so that only the impossible reads 0%."""
    return "<1%" if 0 < chance < FULL // 100 else percent(chance)


def level_span(level: int, short: bool = False) -> Span:
    return Span((SHORT_LEVELS if short else LEVELS)[level], LEVEL_INKS[level], bold=level > 0)


@dataclass(frozen=True)
class Land:
    view: View
    colony_view: ColonyView
    site: Site

    @property
    def rules(self) -> Rules:
        return self.colony_view.local_rules

    @property
    def colony(self) -> Colony:
        return self.colony_view.colony

    @property
    def kind(self) -> PlanetType:
        return planet_type(self.rules, self.colony_view.system, self.site.planet, self.colony)

    @cached_property
    def sites(self) -> list[Site]:
        """Returns the colony's opened planets, from the star outward."""
        return sorted(self.colony.sites, key=lambda site: site.planet)

    @cached_property
    def mules(self) -> Mapping[int, str]:
        return mules(self.rules, self.site)

    @cached_property
    def harvests(self) -> dict[str, Figure]:
        """Returns the output of each good that a MULE makes here."""
        goods = (good for good in self.rules.outfits if good in self.mules.values())
        return {good: harvest(self.view, self.colony_view, self.site, good) for good in goods}

    @cached_property
    def jobs(self) -> dict[int, Job]:
        return {job.square: job for job in self.colony.jobs if job.planet == self.site.planet}

    @cached_property
    def best_assay(self) -> int | None:
        return best_assay(self.rules, self.site, self.jobs)

    @cached_property
    def heat(self) -> dict[int, Heat]:
        return heat_map(self.rules, self.site)

    @cached_property
    def news(self) -> list[PlanetEvent]:
        """Returns what befell this planet last turn."""
        events = (event for event in self.view.empire.news if isinstance(event, PlanetEvent))
        return [e for e in events if (e.system, e.planet) == (self.colony.system, self.site.planet)]

    def terrain(self, square: int) -> Terrain:
        return terrains_by_letter(self.rules)[self.site.terrain[square]]

    def owns(self, square: int) -> bool:
        return self.site.plots[square] != UNCLAIMED

    def reading(self, square: int) -> int | None:
        return known_level(self.site.readings, self.site.craters, square)

    def can_make(self, square: int, good: str) -> bool:
        return can_make(self.rules, self.site, square, good)

    def guessed(self, square: int, good: str) -> bool:
        return good == CRYSTITE and self.reading(square) is None

    def yield_text(self, square: int, good: str) -> str:
        return output_text(plot_yield(self.rules, self.site, square, good).value, self.guessed(square, good))

    def ink(self, good: str) -> Ink:
        return Ink(self.rules.resources[good].hue)

    def name(self, good: str) -> str:
        return self.rules.resources[good].name

    def letter(self, good: str) -> str:
        return self.rules.outfits[good].letter

    def claim(self, square: int) -> ClaimPlot:
        return ClaimPlot(self.colony.system, self.site.planet, square)

    def assay(self, square: int) -> Assay:
        return Assay(self.colony.system, self.site.planet, square)

    def place(self, square: int, good: str) -> PlaceMule:
        return PlaceMule(self.colony.system, self.site.planet, square, good)
