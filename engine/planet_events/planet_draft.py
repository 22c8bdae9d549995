"""A planet while an event is changing it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from engine.base.records import replace
from engine.rules.model import Rules
from engine.state.colony import BARE, Colony, Site, YieldModifier
from engine.state.game import GameState
from engine.surface.deposits import TrueGround
from engine.surface.grid import SQUARES, marked
from engine.surface.reshaping import reshaped
from engine.surface.yields import mules
from engine.view.own import View


@dataclass
class PlanetDraft:
    """One planet and its colony. `game` is only for what all empires share: the colony here is newer."""

    game: GameState
    view: View
    ground: TrueGround
    colony: Colony
    planet: int

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def local_rules(self) -> Rules:
        return self.view.at(self.colony).local_rules

    @property
    def place(self) -> tuple[int, int]:
        return self.colony.system, self.planet

    @property
    def site(self) -> Site:
        site = self.colony.site(self.planet)
        assert site is not None
        return site

    @site.setter
    def site(self, site: Site) -> None:
        self.colony = self.colony.with_site(site)

    @property
    def mules(self) -> Mapping[int, str]:
        return mules(self.rules, self.site)

    def squares_of(self, terrains: Collection[str]) -> list[int]:
        letters, terrain = {self.rules.terrains[key].letter for key in terrains}, self.site.terrain
        return [square for square in SQUARES if terrain[square] in letters]

    def modify_yields(self, sways: Iterable[YieldModifier]) -> None:
        self.site = replace(self.site, sways=(*self.site.sways, *sways))

    def reshape(self, square: int, letter: str) -> None:
        self.colony = reshaped(self.local_rules, self.colony, self.planet, square, letter)

    def call_off(self, square: int, *, assay: bool) -> None:
        """Ends the assay of a square, or else the fitting of its MULE."""
        target = self.planet, square, assay
        jobs = (job for job in self.colony.jobs if (job.planet, job.square, job.good is None) != target)
        self.colony = replace(self.colony, jobs=tuple(jobs))

    def wreck(self, square: int) -> None:
        """Destroys any MULE on the square, and ends its refit. The plot stays claimed."""
        if square in self.mules:
            self.site = replace(self.site, plots=marked(self.site.plots, square, BARE))
            self.call_off(square, assay=False)

    def lost_since(self, standing: Mapping[int, str]) -> tuple[str, ...]:
        left = self.mules
        return tuple(good for square, good in standing.items() if square not in left)
