"""What can be laid over the grid: a mark for each square, and a legend for the marks."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.plots.allowances import fits_today, job_time, ticks_left
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.surface.yields import plot_yield
from tui.look import Look
from tui.look.inks import Ink
from tui.screens.surface.heat import scale
from tui.screens.surface.land import BEST, GUESS, LEVEL_INKS, Land, level_span
from tui.text.numbers import tenths
from tui.widgets.spans import Span

CREW = "»"
PROMISING = 2 * UNIT  # the expected level from which a guess is labelled
BARRED = Span("×", Ink.FAINT)


class Mark(NamedTuple):
    """An overlay's mark on a square.

    `heat`, from 0 to 1, is how strongly the ground takes the label's colour.
    """

    label: Span
    heat: float = 0


class Overlay:
    @property
    def title(self) -> str:
        raise NotImplementedError

    def mark(self, land: Land, square: int) -> Mark | None:
        raise NotImplementedError

    def legend(self, land: Land, look: Look) -> list[Span | str]:
        raise NotImplementedError

    def detail_legend(self) -> list[Span | str]:
        """Follows the legend when the tiles are large."""
        return []


class TerrainOverlay(Overlay):
    """The land as it is, with what is known of each plot."""

    title = "Terrain"

    def mark(self, land: Land, square: int) -> Mark | None:
        if job := land.jobs.get(square):
            task = land.letter(job.good) if job.good else GUESS
            return Mark(Span(f"{CREW}{task}{job.ticks}", Ink.WARN, bold=True))
        if good := land.mules.get(square):
            return Mark(Span(land.yield_text(square, good), land.ink(good), bold=True))
        level = land.reading(square)
        return None if level is None else Mark(level_span(level, short=True))

    def legend(self, land: Land, look: Look) -> list[Span | str]:
        return [
            *(
                Span("╭╮", Ink.TEXT, stand_in=".-."),
                " yours  ",
                Span("▛▜▀" if look.has_pixels else "[F]>", Ink.TEXT),
                " MULE, yield  ",
            ),
            *(Span(CREW, Ink.WARN), " crew, ticks  ", Span(GUESS, Ink.TEXT), " guess"),
        ]


@dataclass(frozen=True)
class YieldOverlay(Overlay):
    good: str
    name: str

    @property
    def title(self) -> str:
        return self.name

    def mark(self, land: Land, square: int) -> Mark:
        if not land.can_make(square, self.good):
            return Mark(BARRED)
        made = plot_yield(land.rules, land.site, square, self.good).value
        label = Span(land.yield_text(square, self.good), land.ink(self.good), bold=True)
        return Mark(label, made / (land.rules.surface.most_yield * UNIT))

    def legend(self, land: Land, look: Look) -> list[Span | str]:
        guess = f"  {GUESS} guess" if self.good == CRYSTITE else ""
        return [Span(self.name, land.ink(self.good)), f" a turn, with bonuses  {BARRED.text} none{guess}"]


class WalkOverlay(Overlay):
    title = "Walk"

    def mark(self, land: Land, square: int) -> Mark:
        ticks = job_time(land.rules, land.site, square).value
        if fits_today(land.colony_view, ticks):
            heat = 1 - ticks / ticks_left(land.colony_view) if ticks else 1
            return Mark(Span(str(ticks), Ink.TEAL, bold=True), heat)
        return Mark(Span(f"{ticks}{CREW}", Ink.WARN))

    def legend(self, land: Land, look: Look) -> list[Span | str]:
        return [
            "Ticks for a job: ",
            Span("done at once", Ink.TEAL),
            "  ",
            Span(f"{CREW} takes longer", Ink.WARN),
        ]


@dataclass(frozen=True)
class AssayOverlay(Overlay):
    """Shows each plot's expected level as heat. A MULE keeps its yield, and few other plots have a label."""

    title = "Assay"

    def mark(self, land: Land, square: int) -> Mark | None:
        heat, best = land.heat.get(square), square == land.best_assay
        if square in land.mules or square in land.jobs:
            mark = TerrainOverlay().mark(land, square)
            assert mark is not None
            return mark._replace(label=replace(mark.label, text=BEST.text * best + mark.label.text))
        if heat is None:
            return Mark(BARRED)
        if heat.certain and (heat.level or land.reading(square) is not None):
            return Mark(level_span(heat.level, short=True))
        guess = tenths(heat.expected)
        if best:
            return Mark(Span(BEST.text + guess, BEST.ink, bold=True))
        return Mark(Span(guess + GUESS, LEVEL_INKS[heat.level])) if heat.expected >= PROMISING else None

    def legend(self, land: Land, look: Look) -> list[Span | str]:
        best: list[Span | str] = [] if land.best_assay is None else ["  ", BEST, " assay next"]
        known = sum(heat.certain for heat in land.heat.values())
        return [*scale(look), *best, "  ", Span(f"{known}/{len(land.heat)}", Ink.TEXT), " known"]

    def detail_legend(self) -> list[Span | str]:
        return ["  ", Span(f"2.5{GUESS}", Ink.TEXT), f" expected level  {BARRED.text} no mining"]


def overlays(rules: Rules) -> list[Overlay]:
    yields = [YieldOverlay(good, rules.resources[good].name) for good in rules.outfits]
    return [TerrainOverlay(), *yields, WalkOverlay(), AssayOverlay()]
