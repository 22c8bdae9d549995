"""One dialog to split a fleet, move units between two, and load or unload them."""

from functools import partial

from engine.base.records import Frozen
from engine.orders.fleets import SplitFleet, Transfer
from engine.orders.order import Order
from engine.state.fleet import Fleet
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.drafts import Drafts, Shift
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import berth_span, fitted_fleet_line
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.spans import Span

WIDTH = 74
COLUMNS = (
    Column("Design", 24),
    Column("Stay", 5, "right"),
    Column("", 12, stretch=True),
    Column("Go", 5, "right"),
)


class TransferDialog(Dialog[Order], Helped):
    SUBJECT = "Split, transfer or load"
    INTRO = (
        "Move units into a new fleet, or between two fleets in one system. Choose how many of each design"
        " go. Flights and troops travel in berths."
    )
    BINDINGS = bindings("transfer")

    def __init__(self, roster: Roster, fleet: Fleet, drafts: Drafts) -> None:
        super().__init__("Split, transfer or load")
        self._roster, self._fleet = roster, fleet
        self._partners: list[Fleet | None] = [None, *roster.alongside(fleet)]
        self._drafts, self._begun = drafts.transfers, (fleet, *roster.alongside(fleet))
        self._partner, self._taking, self._counts = self._drafts.pop(self._begun, Shift(0, False, {}))
        self._cursor = ListCursor()

    @property
    def _ends(self) -> tuple[Fleet, Fleet | None]:
        partner = self._partners[self._partner]
        return (partner, self._fleet) if partner and self._taking else (self._fleet, partner)

    @property
    def _designs(self) -> list[str]:
        return list(dict.fromkeys(squad.design for squad in self._ends[0].squads))

    @property
    def _order(self) -> Order:
        source, into = self._ends
        units = Frozen({design: count for design, count in self._counts.items() if count})
        return Transfer(source.id, into.id, units) if into else SplitFleet(source.id, units)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "agree":
            return self._roster.refusal(self._order) is None
        return {"partner": len(self._partners) > 1, "swap": self._partner > 0}.get(action, True)

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return 8 + max(
            len({squad.design for squad in fleet.squads}) for fleet in (*self._partners, self._fleet) if fleet
        )

    def _numbered(self, id: int, fleet: Fleet, room: int) -> list[Span]:
        number = f"#{id} "
        return [Span(number), *fitted_fleet_line(self._roster.view.rules, fleet, room - len(number))]

    def paint(self, canvas: Canvas) -> None:
        view, (source, into) = self._roster.view, self._ends
        for y, (word, fleet) in enumerate((("From", source), ("To", into))):
            room = canvas.width - 16 * self.check_action(("swap", "partner")[y], ())
            line = self._numbered(fleet.id, fleet, room - 5) if fleet else [Span("a new fleet")]
            canvas.text(0, y, [Span(f"{word:5}", Ink.DIM), *line], Ink.BRIGHT, width=room)
        if self.check_action("swap", ()):
            paint_buttons(canvas.sub(0, 0), [(key_for("transfer.swap"), "swap", self.action_swap)])
        if self.check_action("partner", ()):
            paint_buttons(
                canvas.sub(0, 1), [(key_for("transfer.other_fleet"), "other fleet", self.action_partner)]
            )
        canvas.rule(2)
        listing, below = canvas.sub(0, 3).split_y(-4)
        table(listing, COLUMNS, [self._row(design) for design in self._designs], self._cursor)
        below.rule(0)
        below.rule(3)
        if not any(self._counts.values()):
            keys = key_for("transfer.fewer", "transfer.more")
            below.text(0, 1, f"Choose how many go, with {keys} or the mouse.", Ink.DIM)
        elif refusal := self._roster.refusal(self._order):
            below.paragraph(0, 1, refusal, Ink.WARN)
        else:
            after = self._order.change(view)
            for y, id in enumerate((source.id, into.id if into else view.empire.next_id), 1):
                if fleet := after.fleet(id):
                    below.text(0, y, self._numbered(id, fleet, below.width - 16), width=below.width - 16)
                    below.text(0, y, ["berths ", berth_span(view, fleet)], Ink.DIM, align="right")

    def _row(self, design: str) -> list[Cell]:
        going, name = self._counts.get(design, 0), self._roster.view.designs[design].name
        staying = str(self._ends[0].count(design) - going)
        return [name, staying, partial(self._paint_slider, design), Span(str(going), Ink.BRIGHT, bold=True)]

    def _paint_slider(self, design: str, canvas: Canvas) -> None:
        most, going, track = self._ends[0].count(design), self._counts.get(design, 0), canvas.width - 5
        knob = round(track * going / most)
        bar = Span("━" * knob + "●", Ink.ACCENT), Span("─" * (track - knob), Ink.BORDER)
        canvas.text(0, 0, [Span("- ", Ink.ACCENT), *bar, Span(" +", Ink.ACCENT)])

        def slide(drag: Drag) -> None:
            self._set(design, round((drag.x - 2) * most / track))

        canvas.hotspot((2, 0, track + 1, 1), drag=slide)
        canvas.hotspot((0, 0, 2, 1), partial(self._set, design, going - 1))
        canvas.hotspot((track + 3, 0, 2, 1), partial(self._set, design, going + 1))

    def _set(self, design: str, count: int) -> None:
        self._cursor.index = self._designs.index(design)
        self._counts[design] = max(0, min(count, self._ends[0].count(design)))
        self._changed()

    def _changed(self) -> None:
        self.refresh_bindings()
        self.sheet.redraw()

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._changed()

    def action_shift(self, step: int) -> None:
        design = self._designs[self._cursor.index]
        self._set(design, self._counts.get(design, 0) + step)

    def action_all(self) -> None:
        design = self._designs[self._cursor.index]
        most = self._ends[0].count(design)
        self._set(design, 0 if self._counts.get(design) == most else most)

    def action_halve(self) -> None:
        self._counts = {design: self._ends[0].count(design) // 2 for design in self._designs}
        self._changed()

    def action_partner(self) -> None:
        if self._taking:
            self.action_swap()
        self._partner = (self._partner + 1) % len(self._partners)
        self._changed()

    def action_swap(self) -> None:
        self._taking, self._counts, self._cursor.index = not self._taking, {}, 0
        self._changed()

    def action_back(self) -> None:
        if any(self._counts.values()):
            self._drafts[self._begun] = Shift(self._partner, self._taking, self._counts)
        super().action_back()

    def action_agree(self) -> None:
        self.answer(self._order)
