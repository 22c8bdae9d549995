"""The columns of the table of colonies: what each shows, and what it sorts by."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.amounts import FULL, percent
from engine.economy.output import in_good_order, output
from engine.economy.statement import Production
from engine.forecast import Forecast
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.view import View
from tui.theme import Ink
from tui.widgets.canvas import Align
from tui.widgets.lists import Column
from tui.widgets.spans import Line, Span, width_of

ROOMY = 112


@dataclass(frozen=True)
class Field:
    name: str
    column: Column
    key: Callable[[Colony], int | str]
    cell: Callable[[Colony], Line]


class Roll:
    """All the colonies at one moment. A cell is worked out only when it is asked for."""

    def __init__(self, view: View, forecast: Forecast) -> None:
        self.view, self._forecast = view, forecast
        self.places = {colony.system: place for place, colony in enumerate(view.empire.colonies)}
        self._hungry = {hunger.system for hunger in forecast.hungry}

    def fields(self, width: int) -> list[Field]:
        """The first is the order of funding."""
        roomy = width >= ROOMY

        def field(
            name: str,
            short: str,
            key: Callable[[Colony], int | str],
            cell: Callable[[Colony], Line] | None = None,
            least: int = 0,
            align: Align = "right",
        ) -> Field:
            title = name if roomy and len(name) <= len("Agriculture") else short
            column = Column(
                title, max(least, width_of(title)), align, stretch=align == "left", optional=not least
            )
            return Field(name, column, key, cell or (lambda colony: str(key(colony))))

        names = {key: self.view.rules.regions[key].name for key in self.view.rules.sliders}
        return [
            field(
                "Funding order", "#", lambda c: self.places[c.system] + 1, least=len(str(len(self.places)))
            ),
            field("Colony", "Colony", lambda c: self.view.chart.systems[c.system].name, None, 9, "left"),
            field("Census", "Cen", lambda c: c.census),
            field("Morale", "Mor", lambda c: c.morale, _morale),
            field("Productivity", "Prod" if roomy else "Pro", lambda c: c.productivity),
            field("Output", "Out", lambda c: output(self.view.estate(c)).value),
            *(field(name, name[:3], partial(_share, k), partial(_lock, k)) for k, name in names.items()),
            field("Trouble", "Trouble", self._ease, partial(self._trouble, roomy), 15, "left"),
        ]

    def _slowest(self, colony: Colony) -> Production | None:
        lines = (*self._forecast.regions(colony.system), *self._forecast.mules(colony.system))
        return min((line for line in lines if line.limit and line.full), key=lambda p: p.rate, default=None)

    def _ease(self, colony: Colony) -> int:
        """Hunger sorts first, then blockade, then the lowest rate."""
        if colony.system in self._hungry or colony.blockaded:
            return -1 - (colony.system in self._hungry)
        return slowest.rate if (slowest := self._slowest(colony)) else FULL

    def _trouble(self, roomy: bool, colony: Colony) -> Line:
        spans = [Span("hungry ", Ink.BAD, True)] * (colony.system in self._hungry)
        spans += [Span("blockade" + " " * roomy, Ink.BAD, True)] * colony.blockaded
        if (slowest := self._slowest(colony)) and slowest.limit and (roomy or not spans):
            good = product_name(self.view.rules, slowest.limit)
            spans.append(Span(f"{percent(slowest.rate)} {good}", Ink.WARN))
        return spans or Span("·", Ink.FAINT)


def _morale(colony: Colony) -> Line:
    return str(colony.morale) if in_good_order(colony) else Span(f"!{colony.morale}", Ink.BAD, True)


def _share(region: str, colony: Colony) -> int:
    return colony.shares[region]


def _lock(region: str, colony: Colony) -> Line:
    share = colony.shares[region]
    if region in colony.locks:
        return Span(f"{'■' * (share < 100)}{share}", Ink.WARN)
    return Span(str(share), Ink.TEXT if share else Ink.FAINT)
