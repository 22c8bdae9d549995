"""The side panel: the selected square, and a button for everything that can be done there."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.base.amounts import units
from engine.base.figures import Figure
from engine.base.records import replace
from engine.orders.order import Order
from engine.orders.plots import PlotOrder, SellMule
from engine.plots.allowances import assay_fee, job_time, mule_cost
from engine.plots.auctions import appraisal
from engine.plots.harvest import new_mule_gain
from engine.plots.stakes import assay_gain
from engine.rules.economy import CRYSTITE
from engine.surface.assay_odds import HIGH
from engine.surface.best_assay import high_chance, mean_level
from engine.surface.grid import STORE, square_name
from engine.surface.yields import plot_yield
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.surface.auction import lot
from tui.screens.surface.land import BEST, LEVEL_INKS, Land, chance_text, level_span
from tui.screens.surface.preview import FITTED, added, forgone, itemised, payback, timing
from tui.text.numbers import brief, signed, tenths
from tui.text.paybacks import repay_text
from tui.text.safe_text import elided
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, fitting, width_of, wrap

PRICE_WIDTH = 5
PAYBACK_WIDTH = 24  # the columns from which a MULE's gain is marked as credits
# The rows that everything but the MULE buttons needs.
OTHER_ROWS = 14
NOTE = "Each turn, with the neighbours' gains."


def _called(label: str, figure: Callable[[], Figure]) -> Callable[[], Figure]:
    """Gives a figure a label that makes sense away from the panel, in the list of the screen's figures."""
    return lambda: replace(figure(), label=label)


@dataclass(frozen=True)
class SidePanel:
    land: Land
    square: int
    allows: Callable[[Order], bool]
    give: Callable[[PlotOrder], object]
    bid: Callable[[], object]
    prospect: Callable[[], object]
    prospecting: bool  # the assay overlay is on
    compact: bool = False  # the best moves have taken some of its rows

    def paint(self, canvas: Canvas) -> None:
        land, square = self.land, self.square
        inside = canvas.box(square_name(square).capitalize())
        inside.text(0, 0, land.terrain(square).name, Ink.BRIGHT, bold=True)
        if square == STORE:
            self._paint_store(inside.sub(0, 2))
            return
        if (auction := lot(land)) and auction.square == square:
            worth = appraisal(land.view, land.site, square)
            inside.text(0, 1, f"◆ Appraised at {worth.text}", Ink.AMBER)
            inside.explains((0, 1, inside.width, 1), _called("This plot is appraised at", lambda: worth))
        elif self._shows_odds and square not in land.mules:
            self._paint_assay_gain(inside.sub(0, 1, height=1))
        else:
            inside.text(0, 1, self._holding())
        self._paint_reading(inside.sub(0, 2, height=1 if self.compact else 3))
        needs, verdict = timing(land, square)
        if self.compact:
            inside = inside.sub(0, -3)
            inside.text(0, 6, needs)
            canvas.text(1, canvas.height - 1, [" ", verdict, " "], width=canvas.width - 1)
        else:
            inside = inside.sub(0, 1)
            inside.rule(4, "A job here")
            inside.text(0, 5, needs)
            inside.text(0, 6, verdict)
        inside.explains(
            (0, 6, inside.width, 1) if self.compact else (0, 5, inside.width, 2),
            _called("Ticks for a job here", partial(job_time, land.rules, land.site, square)),
            current=square not in land.mules and not self._shows_odds,
        )
        fee = assay_fee(land.view)
        claim, assay = inside.sub(0, 7, height=1).split_x(inside.width // 2 - 2 * bool(fee))
        self._button(claim.sub(0, 0, claim.width - 1), key_for("surface.claim"), "Claim", land.claim(square))
        self._button(
            assay, key_for("surface.assay"), f"Assay {units(fee)}" if fee else "Assay", land.assay(square)
        )
        self._paint_dealing(inside)
        self._paint_mules(inside.sub(0, 9), max(1, (inside.height - OTHER_ROWS) // len(land.rules.outfits)))

    @property
    def _shows_odds(self) -> bool:
        land, square = self.land, self.square
        return self.prospecting and land.can_make(square, CRYSTITE) and land.guessed(square, CRYSTITE)

    @property
    def _is_on_sale(self) -> bool:
        auction = lot(self.land)
        return auction is not None and auction.square == self.square

    def _paint_dealing(self, inside: Canvas) -> None:
        """Paints the button that sells the MULE, or that bids for the plot, or else the Store's stock."""
        land, square, row = self.land, self.square, inside.sub(0, 8, height=1)
        if square in land.mules:
            sale = SellMule(land.colony.system, land.site.planet, square)
            offer = f"Sell MULE for {units(land.rules.mules.refund)}"
            self._button(row, key_for("surface.sell"), fitting(row.width - 2, f"{offer} Cr", offer), sale)
        elif (auction := lot(land)) and auction.square == square:
            row.fill(Ink.SELECTED)
            label = f" Your bid: {units(auction.bid)}" if auction.bid else " Bid at auction"
            row.text(0, 0, [Span(key_for("surface.bid"), Ink.ACCENT, bold=True), label], Ink.BRIGHT)
            row.hotspot(row.rect, self.bid)
        else:
            row.text(0, 0, self._corral())

    def _corral(self) -> Span:
        left = self.land.view.market.mules
        return Span(f"MULEs in Store: {left}", Ink.TEXT if left else Ink.WARN)

    def _holding(self) -> Line:
        land, square = self.land, self.square
        if good := land.mules.get(square):
            return [
                "Makes ",
                Span(f"{land.yield_text(square, good)} {land.name(good).lower()}", land.ink(good)),
            ]
        return "Yours, with no MULE" if land.owns(square) else Span("Unclaimed", Ink.DIM)

    def _paint_assay_gain(self, row: Canvas) -> None:
        gain = assay_gain(self.land.view, self.land.colony, self.land.site, self.square)
        amount = signed(gain.value)
        wordings = f"Assay: {amount} Cr a turn", f"Assay: {amount} Cr/turn", f"Assay: {amount} Cr"
        if not gain.value and self.square == self.land.best_assay:
            wordings = "Assay: a clue to other plots", "Assay: only a clue", "Assay: a clue"
        elif not gain.value:
            wordings = "Assay: no gain on this plot", "Assay: no gain here", "Assay: no gain"
        row.text(0, 0, fitting(row.width, *wordings), Ink.TEXT if gain.value else Ink.DIM)
        row.explains(row.rect, lambda: gain)

    def _paint_reading(self, canvas: Canvas) -> None:
        land, square = self.land, self.square
        if not land.can_make(square, CRYSTITE):
            canvas.text(0, 0, "No crystite mining", Ink.DIM)
        elif (level := land.reading(square)) is not None:
            canvas.text(0, 0, ["Crystite: ", level_span(level)])
        else:
            high, mean = high_chance(land.site, square), mean_level(land.site, square)
            room = canvas.width - width_of(chance_text(high.value)) - 1
            canvas.text(0, 0, fitting(room, f"{high.label} crystite", "High+ crystite", high.label), Ink.DIM)
            canvas.text(0, 0, chance_text(high.value), LEVEL_INKS[HIGH], align="right")
            odds = _called(f"{high.label} crystite here", lambda: high)
            canvas.explains((0, 0, canvas.width, 1), odds, current=self.prospecting)
            canvas.text(0, 1, mean.label, Ink.DIM)
            canvas.text(0, 1, tenths(mean.value), LEVEL_INKS[HIGH], align="right")
            canvas.explains((0, 1, canvas.width, 1), _called(f"{mean.label} of crystite here", lambda: mean))
        if square == land.best_assay:
            why = fitting(canvas.width - 1, " Best assay: tells most", " Assay tells most")
            canvas.text(0, 2, BEST)
            canvas.text(1, 2, why, Ink.AMBER)
        elif land.best_assay is not None:
            key = Span(key_for("surface.best_assay"), Ink.ACCENT, bold=True)
            canvas.text(0, 2, [key, " Go to best assay"], Ink.DIM)
            canvas.hotspot((0, 2, canvas.width, 1), self.prospect)

    def _button(self, row: Canvas, key: str, label: Line, order: PlotOrder) -> bool:
        """Paints a button, and returns whether it is allowed. A refused one is grey, and a click says why."""
        allowed = self.allows(order)
        row.fill(Ink.SELECTED if allowed else Ink.PANEL)
        row.text(0, 0, Span(key, Ink.ACCENT, bold=True) if allowed else REFUSED)
        row.text(2, 0, label, Ink.BRIGHT if allowed else Ink.FAINT)
        row.hotspot(row.rect, partial(self.give, order))
        return allowed

    def _paint_mules(self, canvas: Canvas, pitch: int) -> None:
        land, square = self.land, self.square
        canvas.rule(0, "A refit adds" if square in land.mules else "A MULE adds")
        canvas.text(0, 0, " Cr", Ink.DIM, align="right")
        # A plot's yield has up to three parts that count, and they are shown whole or not at all.
        pitch, y = min(pitch, 5) if pitch > 3 else 1, 1
        weighs = 2 * len(land.rules.outfits) < canvas.height
        for good in land.rules.outfits:
            offered = land.can_make(square, good) and land.mules.get(square) != good
            height = max(pitch, 1 + (weighs and offered))
            self._paint_outfit(canvas.sub(0, y, height=height), good)
            y += height
        if square in land.mules:
            canvas.text(0, y, ["Loses ", forgone(land, square)], Ink.DIM)
            y += 1
        if y + len(wrap(NOTE, canvas.width)) < canvas.height:
            y = canvas.paragraph(0, y, NOTE, Ink.DIM)
        if square in land.mules or self._is_on_sale:
            canvas.text(0, max(y, canvas.height - 1), self._corral())

    def _paint_payback(self, row: Canvas, good: str) -> None:
        worth, name = payback(self.land, self.square, good), self.land.name(good)
        gain = signed(worth.gain.value)
        short = repay_text(worth) if worth.turns is None else f"repays in {worth.turns}"
        shortest = "never" if worth.turns is None else f"in {worth.turns} turns"
        wordings = [f"{gain} Cr, {short}"] * (row.width >= PAYBACK_WIDTH) + [f"{gain} {short}"]
        text = fitting(row.width - 2, *wordings, f"{gain} {shortest}")
        row.text(
            min(2, max(0, row.width - width_of(text))), 0, text, Ink.DIM if worth.turns is None else Ink.TEXT
        )
        row.explains(row.rect, _called(f"{name} MULE: {worth.figure.label.lower()}", lambda: worth.figure))

    def _paint_outfit(self, entry: Canvas, good: str) -> None:
        land, square = self.land, self.square
        row, order, name = entry.sub(0, 0, height=1), land.place(square, good), land.name(good)
        if not land.can_make(square, good):
            self._button(row, "+", name, order)
            return
        if fitted := land.mules.get(square) == good:
            figure = replace(plot_yield(land.rules, land.site, square, good), label=f"{name} from this MULE")
        else:
            figure = new_mule_gain(land.rules, land.site, square, good)
        entry.explains(entry.rect, lambda: figure, current=fitted and not self._shows_odds)
        parts = figure.parts if fitted else itemised(figure, entry.height - 2)
        if fitted and len(parts) >= entry.height:
            parts = ()  # discoveries can add more than there is room for, and part of a sum would mislead
        for y, part in enumerate(parts, 1 if fitted else 2):
            entry.text(2, y, f"{part.text} {part.label}", Ink.DIM)
        if not fitted and entry.height > 1:
            self._paint_payback(entry.sub(0, 1, height=1), good)
        if fitted:
            self._button(row, "+", elided(name, row.width - 3 - len(FITTED)), order)
            row.text(0, 0, FITTED, Ink.DIM, align="right")
            return
        gained, room = added(land, square, good), row.width - 3 - PRICE_WIDTH
        amount = fitting(room - width_of(name), gained.text, gained.text.removeprefix("+"))
        allowed = self._button(row, "+", elided(name, room - width_of(amount)), order)
        ink = land.ink(good) if allowed else Ink.DIM
        row.text(0, 0, amount, ink, bold=allowed, width=row.width - PRICE_WIDTH, align="right")
        refit = square in land.mules
        credits = mule_cost(land.view, good, refit).value
        shown = fitting(PRICE_WIDTH - 1, units(credits), tenths(credits), brief(credits))
        row.text(0, 0, shown, Ink.TEXT if allowed else Ink.DIM, align="right")
        label = f"Credits to {'refit' if refit else 'fit a MULE'} for {name.lower()}"
        cost = _called(label, partial(mule_cost, land.view, good, refit))
        row.explains((row.width - PRICE_WIDTH + 1, 0, PRICE_WIDTH, 1), cost)

    def _paint_store(self, canvas: Canvas) -> None:
        land = self.land
        y = canvas.paragraph(0, 0, "Every MULE and assay crew sets out from here.", Ink.DIM) + 1
        canvas.text(0, y, self._corral())
        y += 2
        canvas.rule(y, "Credits for a MULE")
        for row, good in enumerate(land.rules.outfits, y + 1):
            canvas.text(0, row, land.name(good), land.ink(good))
            canvas.text(0, row, mule_cost(land.view, good).text, align="right")
