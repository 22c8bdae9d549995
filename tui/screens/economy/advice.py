"""The marks of shortage on the sliders, and the cure for one. Both are worked out once the player pauses."""

from asyncio import sleep, to_thread
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from engine.advice import Cure, cheapest_cure, sliders_ahead
from engine.base.amounts import units
from engine.campaign import Moment
from engine.forecast.shortage_lines import ShortageLine, shortage_lines
from engine.orders.colonies import SetCommons
from engine.orders.sliders import SetShare
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span, width_of

PAUSE = 0.08  # seconds; longer than a held key takes to repeat


@dataclass(frozen=True)
class Advice:
    moment: Moment
    system: int
    lines: Mapping[str, Sequence[ShortageLine]]  # by slider
    cure: Cure | None


def advise(moment: Moment, system: int) -> Advice:
    lines = {region: shortage_lines(short) for region, short in sliders_ahead(moment, system).items()}
    return Advice(moment, system, lines, cheapest_cure(moment, system))


class Adviser:
    def __init__(self, page: LivePanel) -> None:
        self._page = page
        self._known: Advice | None = None
        self._wanted: tuple[Moment, int] | None = None
        self._working = False

    def of(self, moment: Moment, system: int) -> Advice | None:
        """Returns the colony's latest advice. If that is out of date, it redraws the page with the new."""
        known = self._known if self._known and self._known.system == system else None
        self._wanted = None if known and known.moment is moment else (moment, system)
        if self._wanted and not self._working:
            self._working = True
            self._page.run_worker(self._work(), group="advice")
        return known

    async def _work(self) -> None:
        await self._page.wait_for_refresh()
        while wanted := self._wanted:
            await sleep(PAUSE if self._known else 0)
            if self._wanted == wanted:
                self._known = await to_thread(advise, *wanted)
                self._wanted = None if self._wanted == wanted else self._wanted
        self._working = False
        self._page.redraw()


def cure_text(view: View, cure: Cure, system: int) -> str:
    rules, order = view.rules, cure.order
    if isinstance(order, SetShare):
        where = f" at {view.chart.systems[order.system].name}" * (order.system != system)
        return f"Set {rules.regions[order.region].name.lower()}{where} to {order.share}%"
    if isinstance(order, SetCommons):
        return "Serve short commons" + f" at all {len(order.systems)} colonies" * (len(order.systems) > 1)
    bought = ", ".join(f"{units(n)} {product_name(rules, good)}" for good, n in cure.goods.items() if n > 0)
    price = brief(-cure.goods.get(CREDITS, 0))
    return f"Buy {bought} for {price} credit{'s' * (price != '1')}"


def growth_text(cure: Cure) -> str:
    return " The chance to grow falls from {}% to {}%.".format(*cure.growth) if cure.growth else ""


def _cure_lines(view: View, cure: Cure, system: int) -> list[str]:
    """Returns the cure in words, the fullest first."""
    what = cure_text(view, cure, system)
    ends = " and ".join(product_name(view.rules, good) for good in cure.ends)
    worth = f"{'costs' if cure.cost > 0 else 'gains'} {brief(abs(cure.cost))} credits in all"
    if not ends:
        return [f"Eases the shortage: {what} ({worth})", f"Eases it: {what}", what]
    if cure.growth:
        falls = f"growth {cure.growth[0]}%→{cure.growth[1]}%"
        return [
            f"Cheapest cure for {ends}: {what} ({worth}; {falls})",
            f"Cure for {ends}: {what} ({falls})",
            f"{what} ({falls})",
            f"Slows growth: {what}",
        ]
    return [f"Cheapest cure for {ends}: {what} ({worth})", f"Cure for {ends}: {what}", f"Cure: {what}", what]


def _limit_text(view: View, share: int, lines: Sequence[ShortageLine]) -> str:
    """Words the nearest mark on a slider."""
    if not lines:
        return "This slider brings no shortage."
    at, side, good = min(lines, key=lambda line: abs(line.share - share))
    return f"! {view.rules.resources[good].name} runs short {'above' if side > 0 else 'below'} {at - side}%."


def paint_advice(
    canvas: Canvas, now: Moment, advice: Advice | None, region: str, take: Callable[[], object]
) -> None:
    """Paints one row: the cure for a shortage, or else what the selected slider's mark means."""
    if advice is None:
        return
    view, key = now.view, list[Span]()
    colony = view.empire.colony(advice.system)
    if advice.cure:
        key = [Span(f"{key_for('economy.cure')} ", Ink.ACCENT, bold=True)]
        lines, ink = _cure_lines(view, advice.cure, advice.system), Ink.WARN
        canvas.hotspot(canvas.rect, take)
    elif advice.moment.books.at(advice.system).short:
        lines, ink = ["No single order ends this shortage."], Ink.WARN
    elif colony and region in advice.lines:
        lines, ink = [_limit_text(view, colony.shares[region], advice.lines[region])], Ink.DIM
    else:
        return
    line = next((line for line in lines if width_of([*key, line]) <= canvas.width), lines[-1])
    canvas.text(0, 0, [*key, Span(line, ink)], align="right")
