"""A colony's linked sliders, each with what its region makes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, pairwise

from engine.base.amounts import percent
from engine.colonies.sliders import preset_shares, share_range
from engine.economy.growth import growth_chance
from engine.economy.statement import Production, Statement
from engine.explain import economy
from engine.explain.commons import served
from engine.forecast.shortage_lines import ShortageLine
from engine.orders.order import Order
from engine.orders.sliders import SetShares
from engine.rules.economy import CARE
from engine.rules.model import Rules
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu
from tui.look.inks import Ink
from tui.text.numbers import tenths
from tui.widgets.canvas import Canvas, Drag, DragPhase
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, width_of

SHARE_WIDTH = 6
LOCK_WIDTH = 4
YIELD_WIDTH = 34
LONGEST_NAME = 16
LONGEST_TRACK = 101  # a cell for each percent


def product_ink(rules: Rules, product: str) -> Ink:
    return Ink.GREEN if product == CARE else Ink(rules.resources[product].hue)


def limit_note(rules: Rules, production: Production) -> list[Span]:
    """Returns the rate, and the input that holds it there."""
    if production.limit is None:
        return []
    return [Span(f"! {percent(production.rate)}: {product_name(rules, production.limit)}", Ink.BAD, True)]


def made_note(production: Production) -> list[Span]:
    made = Span(tenths(production.made), Ink.BRIGHT, bold=True)
    return [made, Span(f" of {tenths(production.full)}", Ink.DIM)] if production.limit else [made]


def _patches(rules: Rules) -> dict[str, Span]:
    """Neighbours differ in shape as well as in colour."""
    return {
        key: Span("■□"[place % 2], product_ink(rules, rules.regions[key].makes))
        for place, key in enumerate(rules.sliders)
    }


def split_legend(rules: Rules) -> list[Span]:
    return [Span(f"{p.text} {rules.regions[key].name}  ", p.ink) for key, p in _patches(rules).items()]


def split_bar(rules: Rules, colony: Colony, length: int) -> list[Span]:
    """Returns a bar of the colony's shares, end to end."""
    ends = accumulate((colony.shares[key] for key in rules.sliders), initial=0)
    return [
        Span(patch.text * (end * length // 100 - start * length // 100), patch.ink)
        for patch, (start, end) in zip(_patches(rules).values(), pairwise(ends), strict=True)
    ]


@dataclass(frozen=True)
class Sliders:
    statement: Statement
    colony: Colony
    heir: int | None  # the system that gets this colony's growth
    regions: Sequence[Production]
    cursor: ListCursor
    slide: Callable[[int, DragPhase, int], object]  # the row, and the share under the pointer
    lock: Callable[[int], object]
    lines: Mapping[str, Sequence[ShortageLine]]

    def paint(self, canvas: Canvas) -> None:
        """Paints the sliders. With room to spare, each has a second line."""
        pitch = canvas.height // len(self.regions)
        if pitch < 2:
            for index, row in self.cursor.rows(canvas, len(self.regions)):
                self._row(row, index)
            return
        self.cursor.count = len(self.regions)
        for index in range(len(self.regions)):
            band = canvas.sub(0, index * pitch + (pitch > 2), height=2)
            if index == self.cursor.index:
                band.sub(0, 0, height=1).fill(Ink.SELECTED)
                band.glyphs(0, 0, "▸", Ink.ACCENT)
            band.hotspot(band.rect, partial(self.cursor.select, index), wheel=self.cursor.move)
            self._row(band.sub(2, 0, band.width - 3), index)

    def _row(self, row: Canvas, index: int) -> None:
        rules, region = self.statement.view.rules, self.regions[index]
        names = min(LONGEST_NAME, max(width_of(other.name) for other in self.regions)) + 1
        length = min(LONGEST_TRACK, row.width - names - SHARE_WIDTH - LOCK_WIDTH - YIELD_WIDTH)
        chosen = index == self.cursor.index
        row.text(0, 0, region.name, Ink.BRIGHT if chosen else Ink.TEXT, bold=chosen, width=names - 1)
        x = names + length
        if region.key in self.colony.shares:
            locked = region.key in self.colony.locks
            self._track(row.sub(names, 0, length), index)
            row.text(x, 0, f"{self.colony.shares[region.key]}%", Ink.BRIGHT, width=5, align="right")
            row.text(x + SHARE_WIDTH, 0, Span("[■]", Ink.WARN) if locked else Span("[ ]", Ink.FAINT))
            row.hotspot((x + SHARE_WIDTH, 0, 3, 1), partial(self.lock, index))
        else:
            row.text(names, 0, "no slider", Ink.FAINT, width=length)
        x += SHARE_WIDTH + LOCK_WIDTH
        row.text(x, 0, self._yield(region))
        figure = economy.growth if region.makes == CARE else economy.production
        row.explains(row.rect, partial(figure, self.statement, self.colony.system, region), current=chosen)
        needs = ", ".join(product_name(rules, good) for good in rules.regions[region.key].needs)
        row.text(x, 1, f"needs {needs}" if needs else "", Ink.FAINT)

    def _yield(self, region: Production) -> list[Span]:
        rules = self.statement.view.rules
        ink, limit = product_ink(rules, region.makes), limit_note(rules, region)
        if region.makes == CARE:
            colony = served(self.statement, self.colony.system)
            chance = growth_chance(self.statement.view, colony, region.made)
            words = [Span("growth ", ink), Span(chance.text, Ink.BRIGHT, bold=True)]
            if self.heir is None:
                words = [Span("full" if limit else "full: no colony has room", Ink.DIM)]
            elif self.heir != self.colony.system:
                words.append(Span(f" for {self.statement.view.chart.name(self.heir)}", Ink.DIM))
        else:
            words = made_note(region)
            words += [Span(f" {product_name(rules, region.makes)}", ink)] * (not limit)
        locked = [Span("locked", Ink.WARN)] if region.key in self.colony.locks else []
        return [*words, Span("  "), *limit, Span(" " * bool(limit)), *locked]

    def _track(self, track: Canvas, index: int) -> None:
        region, colony, last = self.regions[index], self.colony, max(1, track.width - 1)
        locked, share = region.key in colony.locks, colony.shares[region.key]
        knob = round(share * last / 100)
        reach = round(share_range(colony.shares, colony.locks, region.key)[1] * last / 100)
        ink = Ink.DIM if locked else product_ink(self.statement.view.rules, region.makes)
        track.glyphs(0, 0, ("─" * (reach + 1)).ljust(track.width, "·"), Ink.FAINT)
        track.glyphs(0, 0, "━" * knob, ink)
        for at, side, _ in self.lines.get(region.key, ()):
            # A mark that shares the knob's cell steps aside, to the side on which it lies.
            x = round(at * last / 100)
            x += (x == knob) * (side if (at - share) * side > 0 else -side)
            track.glyphs(x, 0, "!", Ink.BAD, bold=True)
        track.glyphs(knob, 0, "■" if locked else "●", Ink.BRIGHT if index == self.cursor.index else ink)
        for mark in range(0, 101, 25):
            track.glyphs(round(mark * last / 100), 1, "╵", Ink.BORDER)

        def drag(step: Drag) -> None:
            # A cell spans several percents, so taking hold of the knob must not move it.
            self.slide(index, step.phase, share if step.x == knob else round(step.x * 100 / last))

        track.hotspot(track.rect, drag=drag)


def preset_menu(view: View, systems: tuple[int, ...]) -> Menu[Order]:
    rules, choices = view.rules, list[Choice[Order]]()
    for number, preset in enumerate(rules.presets.values(), 1):
        shares = preset_shares(rules, preset)
        split = [f"{rules.regions[key].name} {shares[key]}%" for key in rules.sliders if shares[key]]
        about = f"{', '.join(split)}. Locked sliders stay."
        choices.append(
            Choice(
                SetShares(systems, preset.weights), preset.name, "", about, key=str(number) * (number < 10)
            )
        )
    whom = view.chart.systems[systems[0]].name if len(systems) == 1 else f"{len(systems)} colonies"
    return Menu(f"Preset for {whom}", choices)
