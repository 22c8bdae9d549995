"""The till: a slider from selling to buying, and what the trade would come to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from engine.base.amounts import price_text, units
from engine.campaign import Campaign
from engine.forecast.this_turn import Forecast
from engine.orders.shortages import short_behind_blockade
from engine.orders.store import Buy, Sell, most_to_buy, most_to_sell
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.store.price_figures import average, lot_text
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.text.numbers import brief, tenths
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.spans import Span, width_of, wrap

SELLING, BUYING = Ink.ORANGE, Ink.TEAL


@dataclass(frozen=True)
class Till:
    """The trade being set up. `quantity` is above 0 to buy and below 0 to sell."""

    campaign: Campaign
    good: str
    quantity: int

    @property
    def reach(self) -> tuple[int, int]:
        view = self.campaign.view
        return -most_to_sell(view, self.good), most_to_buy(view, self.good)

    @property
    def order(self) -> Buy | Sell:
        return Buy(self.good, self.quantity) if self.quantity >= 0 else Sell(self.good, -self.quantity)

    def paint(self, canvas: Canvas, choose: Callable[[int], object], commit: Callable[[], object]) -> None:
        self._paint_slider(canvas.sub(0, 0, height=1), choose)
        self._paint_steps(canvas.sub(0, 1, height=1), choose)
        below = canvas.sub(0, 2 + (canvas.height > 8))
        if not self.quantity:
            self._paint_advice(below)
        elif refusal := self.campaign.refusal(self.order):
            below.paragraph(0, 0, refusal, Ink.WARN)
        else:
            self._paint_quote(below, commit)

    def _paint_advice(self, canvas: Canvas) -> None:
        """Paints the most useful advice first, and no sentence that would be cut off."""
        (least, most), ware = self.reach, self.campaign.view.rules.wares[self.good]
        if ware.shipped:
            offer = f"You can sell {-least}. The price drops a step for each {lot_text(ware)}."
            how = "Slide {store.sell} to sell; {store.trade} makes the trade."
        else:
            offer = f"You can sell {-least} or buy {most}."
            how = "Slide {store.sell} to sell and {store.buy} to buy; {store.trade} makes the trade."
        why = Span(self.campaign.refusal(Buy(self.good, 1)) or "", Ink.DIM if ware.shipped else Ink.WARN)
        if least or most:
            moves = "Each unit traded moves the price." * (not ware.shipped)
            advice = [
                Span(offer, Ink.TEXT),
                *((keyed(how), why) if ware.shipped else (why, keyed(how))),
                moves,
            ]
        else:
            advice = ["You have nothing to trade here.", why]
        y = 0
        for line in filter(width_of, advice):
            if not y or y + len(wrap(line, canvas.width)) <= canvas.height:
                y = canvas.paragraph(0, y, line, Ink.DIM)

    def _paint_slider(self, row: Canvas, choose: Callable[[int], object]) -> None:
        least, most = self.reach
        row.text(0, 0, "Sell", SELLING if least else Ink.FAINT, bold=True)
        row.text(0, 0, "Buy", BUYING if most else Ink.FAINT, bold=True, align="right")
        half = max(1, (row.width - 10) // 2)
        track = row.sub(5, 0, 2 * half + 1)
        cells = max(1, abs(self.quantity) * half // max(1, most if self.quantity > 0 else -least))
        knob = half + cells * ((self.quantity > 0) - (self.quantity < 0))
        track.glyphs(0, 0, f"{('─' if least else '·') * half}┼{('─' if most else '·') * half}", Ink.FAINT)
        track.glyphs(min(half + 1, knob), 0, "━" * abs(knob - half), BUYING if knob > half else SELLING)
        track.glyphs(knob, 0, "●", Ink.BRIGHT)

        def drag(step: Drag) -> None:
            # A cell can span many units, so taking hold of the knob must not move it.
            if step.x != knob:
                choose(round((step.x - half) * (most if step.x > half else -least) / half))

        track.hotspot(track.rect, drag=drag, wheel=lambda step: choose(self.quantity - step))

    def _paint_steps(self, row: Canvas, choose: Callable[[int], object]) -> None:
        (least, most), now = self.reach, self.quantity
        steps = ("all", least), ("-10", now - 10), ("-1", now - 1), ("+1", now + 1), ("+10", now + 10)
        pitch = (row.width + 1) // 6
        for place, (label, target) in enumerate((*steps, ("all", most))):
            button = row.sub(place * pitch + (place > 2) * (row.width + 1 - 6 * pitch), 0, pitch - 1)
            live = max(least, min(target, most)) != now
            button.fill(Ink.SELECTED if live else Ink.PANEL)
            button.text(
                0, 0, label, (BUYING if place > 2 else SELLING) if live else Ink.FAINT, align="center"
            )
            button.hotspot(button.rect, partial(choose, target))

    def _paint_quote(self, canvas: Canvas, commit: Callable[[], object]) -> None:
        view = self.campaign.view
        deal, after = self.order.deal(view), self.campaign.preview(self.order)
        verb, ink = ("Buy", BUYING) if self.quantity > 0 else ("Sell", SELLING)
        button = canvas.sub(0, 0, height=1)
        button.fill(ink.tint)
        button.text(
            1, 0, f"{verb} {abs(self.quantity)} for {units(deal.credits)} credits", Ink.BRIGHT, bold=True
        )
        button.text(0, 0, f"{key_for('store.trade')} ", Ink.ACCENT, bold=True, align="right")
        button.hotspot(button.rect, commit)
        canvas.explains((0, 0, canvas.width, 2), partial(average, deal))
        moved = f"{price_text(view.market.stalls[self.good].price)} → {price_text(deal.price)}"
        canvas.text(0, 1, [Span(average(deal).text, Ink.BRIGHT), " each"], Ink.DIM)
        canvas.text(0, 1, ["price ", Span(moved, Ink.BRIGHT)], Ink.DIM, align="right")

        def held(good: str, name: str, shown: Callable[[int], str]) -> list[Span]:
            stocks = (shown(each.empire.stock.get(good, 0)) for each in (view, after.view))
            return [Span(f"{name} ", Ink.DIM), Span(" → ".join(stocks), Ink.BRIGHT)]

        room = canvas.width - canvas.text(0, 2, held(self.good, product_name(view.rules, self.good), brief))
        # A small trade would not show in whole credits.
        name, short = product_name(view.rules, CREDITS), view.rules.resources[CREDITS].short
        purses = held(CREDITS, name, tenths), held(CREDITS, short or name, tenths)
        spare_credits = next(
            (line for line in purses if width_of(line) < room), held(CREDITS, short or name, brief)
        )
        canvas.text(0, 2, spare_credits, align="right")
        canvas.paragraph(0, 3, list(self._shortages(after.forecast)) or "No shortage this turn.", Ink.DIM)

    def _shortages(self, forecast: Forecast) -> Iterator[Span]:
        before, after, rules = self.campaign.forecast.short, forecast.short, self.campaign.view.rules
        cut_off = short_behind_blockade(forecast)
        for goods, words, ink in (
            (after - before, "! Leaves you short of", Ink.BAD),
            (before - after, "Ends the shortage of", Ink.GOOD),
            (before & after - cut_off, "Still short of", Ink.WARN),
            (before & cut_off, "The blockade keeps out", Ink.WARN),
        ):
            if goods:
                yield Span(f"{words} {', '.join(product_name(rules, g) for g in sorted(goods))}. ", ink)
