"""One policy for every kitchen, and how each of them stands."""

from functools import partial

from engine.base.records import replace
from engine.explain.kitchens import sales_income
from engine.orders.kitchens import SellSurplus, SetPolicy
from engine.orders.order import Order
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.state.food import Service
from tui.look.inks import Ink
from tui.screens.kitchen.tab import Tab, radio
from tui.screens.kitchen.teams import FOCUSES
from tui.text.numbers import brief
from tui.widgets.abridging import listed
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column
from tui.widgets.spans import Line, Span

SERVICES: dict[Service | None, tuple[str, str]] = {
    None: ("Off", "No policy. Choose it to close every kitchen."),
    Service.CANTINA: ("Cantina", "Every kitchen runs itself, for stamina."),
    Service.RATIONS: ("Rations", "Every kitchen runs itself, for the fleets."),
}
COLUMNS = (
    Column("Colony", 12),
    Column("Run by", 8),
    Column("Teams", 13),
    Column("Menu", 10),
    Column("Foods", 5, "right"),
    Column("Stamina", 7, "right"),
    Column("Sells", 5),
    Column("Serves", 24, stretch=True, optional=True),
)


class PolicyTab(Tab):
    TITLE = "Policy"

    def enter(self) -> None:
        self.cursor.index = list(SERVICES).index(self.page.view.empire.policy.service)

    def actions(self) -> set[str]:
        return {"go", "choose"}

    def _choices(self) -> list[tuple[Line, str, Order]]:
        policy, selling = self.page.view.empire.policy, self.kitchen.selling
        return [
            *(
                (radio(service is policy.service, name), words, SetPolicy(replace(policy, service=service)))
                for service, (name, words) in SERVICES.items()
            ),
            (
                _tick(policy.selling, "All sell surplus"),
                "In every kitchen. This sets the policy afresh.",
                SetPolicy(replace(policy, selling=not policy.selling)),
            ),
            (
                _tick(selling, "This kitchen sells"),
                "What its menu does not need goes to the Store.",
                SellSurplus(self.colony.system, not selling),
            ),
        ]

    def choose(self) -> None:
        self.page.give(self._choices()[self.cursor.index][2])

    def paint(self, canvas: Canvas) -> None:
        choices, empire = self._choices(), self.page.view.empire
        upper, lower = canvas.split_y(len(choices) + 4)
        listing, below = upper.box("Policy", "for the whole empire", focused=True, pad=0).split_y(
            len(choices)
        )
        for index, row in self.cursor.rows(listing, len(choices), click=lambda _: self.choose()):
            row.text(0, 0, choices[index][0])
            row.text(25, 0, choices[index][1], Ink.DIM)
        below.text(
            2, 1, "New colonies follow it too. Set a focus or a menu to take one kitchen over.", Ink.DIM
        )
        forecast = self.page.forecast
        sold = f"sales {brief(sales_income(forecast))} credits · " if forecast.sales else ""
        inside = lower.box("Kitchens", f"{sold}{brief(empire.rations)} rations in stock")
        self.scroll.table(inside, COLUMNS, [self._row(colony) for colony in empire.colonies])
        self.scroll.paint_hint(lower)

    def _row(self, colony: Colony) -> list[Cell]:
        kitchen, here = colony.kitchen, colony is self.colony
        name = self.page.view.chart.systems[colony.system].name
        none = Span("·", Ink.FAINT)

        def paint_name(cell: Canvas) -> None:
            cell.text(0, 0, name, Ink.BRIGHT if here else Ink.TEXT, bold=here)
            cell.hotspot(cell.rect, partial(self.page.session.select, colony.system))

        def paint_dishes(cell: Canvas) -> None:
            names = [find.food.name for find in kitchen.on_menu()]
            cell.text(0, 0, listed(names, cell.width), Ink.DIM)

        return [
            paint_name,
            _open_campaign(colony),
            FOCUSES[kitchen.focus][0] if kitchen.focus else none,
            f"{kitchen.service}, {len(kitchen.menu)}" if kitchen.menu else none,
            str(len(kitchen.finds)),
            Span(f"{colony.stamina:+}%", Ink.GOOD if colony.stamina > 0 else Ink.BAD)
            if colony.stamina
            else none,
            "yes" if kitchen.selling else none,
            paint_dishes,
        ]


def _open_campaign(colony: Colony) -> Line:
    if Layer.KITCHEN in colony.governed:
        return Span("governor", Ink.TEAL)
    return Span("itself", Ink.TEAL) if colony.kitchen.automatic else "you"


def _tick(on: bool, label: str) -> Line:
    return [Span("[x] " if on else "[ ] ", Ink.GOOD if on else Ink.FAINT), radio(on, label)[1]]
