"""The columns of the table of colonies: what each shows, and what it sorts by."""

import dataclasses
from collections.abc import Callable
from functools import partial

from engine.base.amounts import FULL, percent
from engine.base.figures import Figure, Unit
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import in_good_order, output
from engine.economy.statement import Production
from engine.explain import colonies, economy
from engine.explain.commons import meal_eaten
from engine.forecast.this_turn import Forecast
from engine.rules.commons import Commons
from engine.rules.wording import product_name
from engine.state.colony import Colony
from engine.view.own import View
from tui.look.inks import Ink
from tui.text.safe_text import shortened
from tui.widgets.canvas import Align
from tui.widgets.lists import Column
from tui.widgets.spans import Line, Span, width_of

ROOMY = 112
MEALS = "Meals"


@dataclasses.dataclass(frozen=True)
class Field:
    name: str
    column: Column
    key: Callable[[Colony], int | str]
    cell: Callable[[Colony], Line]
    figure: Callable[[Colony], Figure] | None


class ColonyColumns:
    """All the colonies at one moment. A cell is worked out only when it is asked for."""

    def __init__(self, view: View, forecast: Forecast) -> None:
        self.view, self._forecast = view, forecast
        self.places = {colony.system: place for place, colony in enumerate(view.empire.colonies)}
        self._hungry = {hunger.system for hunger in forecast.hungry}

    def fields(self, width: int) -> list[Field]:
        """Returns the table's columns. The first is the order of funding."""
        roomy = width >= ROOMY

        def field(
            name: str,
            short: str,
            key: Callable[[Colony], int | str],
            cell: Callable[[Colony], Line] | None = None,
            least: int = 0,
            align: Align = "right",
            why: Callable[[ColonyView], Figure] | None = None,
        ) -> Field:
            title = name if roomy and width_of(name) <= len("Agriculture") else short
            stretch = name == "Trouble" or (name == "Colony" and not roomy)
            column = Column(title, max(least, width_of(title)), align, stretch, optional=not least)
            figure = partial(self._figure, why) if why else None
            return Field(name, column, key, cell or (lambda colony: str(key(colony))), figure)

        names = {key: self.view.rules.regions[key].name for key in self.view.rules.sliders}
        systems = self.view.chart.systems
        longest = max(width_of(systems[system].name) for system in self.places) if roomy else 0
        return [
            field(
                "Funding order", "#", lambda c: self.places[c.system] + 1, least=len(str(len(self.places)))
            ),
            field(
                "Colony", "Colony", lambda c: systems[c.system].name, None, max(9, min(longest, 18)), "left"
            ),
            field("Census", "Cen", lambda c: c.census, why=colonies.census),
            field("Morale", "Mor", lambda c: c.morale, self._morale, why=colonies.morale),
            field(
                "Productivity",
                "Prod" if roomy else "Pro",
                lambda c: c.productivity,
                why=colonies.productivity,
            ),
            field("Output", "Out", lambda c: output(self.view.at(c)).value, why=output),
            *(
                field(
                    name,
                    shortened(name, 3),
                    partial(_share, k),
                    partial(_lock, k, "%" * roomy),
                    why=partial(colonies.share, region=k),
                )
                for k, name in names.items()
            ),
            field(MEALS, MEALS, _plenty, _commons, align="left", why=self._meal),
            field("Trouble", "Trouble", self._ease, self._trouble, 16, "left", self._why_troubled),
        ]

    def with_meals(self, trouble: Field) -> Field:
        """Returns the Trouble column of a table with no room for Meals, which then shows those too."""
        column = dataclasses.replace(trouble.column, title="Trouble or meals")
        return dataclasses.replace(trouble, column=column, cell=partial(self._trouble, or_meals=True))

    def _figure(self, why: Callable[[ColonyView], Figure], colony: Colony) -> Figure:
        colony_view = self.view.at(colony)
        figure = why(colony_view)
        return replace(figure, label=f"{colony_view.system.name}: {figure.label}")

    def _meal(self, colony_view: ColonyView) -> Figure:
        return meal_eaten(self._forecast, colony_view.colony.system)

    def _why_troubled(self, colony_view: ColonyView) -> Figure:
        system = colony_view.colony.system
        if system in self._hungry:
            return colonies.fed(self._forecast, system)
        if slowest := self._slowest(colony_view.colony):
            return replace(economy.production(self._forecast, system, slowest), label=slowest.name)
        return Figure("Slowest rate", FULL, Unit.RATE, note="nothing holds this colony back")

    def _slowest(self, colony: Colony) -> Production | None:
        lines = (*self._forecast.regions(colony.system), *self._forecast.mules(colony.system))
        return min((line for line in lines if line.limit and line.full), key=lambda p: p.rate, default=None)

    def _ease(self, colony: Colony) -> int:
        """Returns a sort key that puts hunger first, then blockade, then the lowest rate."""
        if colony.system in self._hungry or colony.blockaded:
            return -1 - (colony.system in self._hungry)
        return self._forecast.lowest_rates[colony.system]

    def _trouble(self, colony: Colony, or_meals: bool = False) -> Line:
        spans = [Span("hungry" + ", " * colony.blockaded, Ink.BAD, True)] * (colony.system in self._hungry)
        spans += [Span("blockade", Ink.BAD, True)] * colony.blockaded
        if not spans and (slowest := self._slowest(colony)) and slowest.limit:
            good = product_name(self.view.rules, slowest.limit)
            spans.append(Span(f"{percent(slowest.rate)} {good}", Ink.WARN))
        if not spans and or_meals and colony.commons is not Commons.FULL:
            return Span(colony.commons.label.lower(), Ink.DIM)
        return spans or Span("·", Ink.FAINT)

    def _morale(self, colony: Colony) -> Line:
        orderly = in_good_order(self.view.rules, colony)
        return str(colony.morale) if orderly else Span(f"!{colony.morale}", Ink.BAD, True)


def _plenty(colony: Colony) -> int:
    return list(Commons).index(colony.commons)


def _commons(colony: Colony) -> Line:
    inks = {Commons.SHORT: Ink.WARN, Commons.FULL: Ink.FAINT, Commons.FEAST: Ink.GOOD}
    return Span(colony.commons.value, inks[colony.commons])


def _share(region: str, colony: Colony) -> int:
    return colony.shares[region]


def _lock(region: str, sign: str, colony: Colony) -> Line:
    share = colony.shares[region]
    if region in colony.locks:
        return Span(f"{'■' * (share < 100)}{share}{sign}", Ink.WARN)
    return Span(f"{share}{sign}", Ink.TEXT if share else Ink.FAINT)
