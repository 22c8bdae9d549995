"""The dialog in which a ware's standing order is written."""

from functools import partial
from typing import NamedTuple

from textual import events

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.field_types import Number
from engine.campaign import Campaign
from engine.orders.order import Order
from engine.orders.store import SetStandingOrder
from engine.rules.wording import product_name
from engine.state.market import StandingOrder
from engine.store.price_figures import asks, pays
from tui.dialogs.dialog import Dialog
from tui.drafts import Drafts
from tui.keys import bindings, keyed
from tui.look.inks import Ink
from tui.screens.store.words import effect_text, standing_text
from tui.text.typed_numbers import AMOUNT, PRICE, number_text, read_number
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

CENT = PRICE.scale // UNIT
LABEL_WIDTH, ENTRY_WIDTH = 26, 14


class Field(NamedTuple):
    name: str
    label: str
    kind: Number
    step: int
    blank: str


FIELDS = (
    Field("sell_above", "Sell what I hold above", AMOUNT, UNIT, "never"),
    Field("least_price", "  for at least", PRICE, CENT, "any price"),
    Field("buy_below", "Buy until I hold", AMOUNT, UNIT, "never"),
    Field("most_price", "  for at most", PRICE, CENT, "any price"),
)


class StandingDialog(Dialog[Order]):
    BINDINGS = bindings("standing_order")

    def __init__(self, campaign: Campaign, good: str, drafts: Drafts) -> None:
        view = campaign.view
        super().__init__(f"Standing order for {product_name(view.rules, good)}")
        self._campaign, self._good = campaign, good
        self._fields = FIELDS[:2] if view.rules.wares[good].shipped else FIELDS
        band = view.empire.standing.get(good, StandingOrder())
        held = {field: getattr(band, field.name) for field in self._fields}
        self._given = ["" if value is None else number_text(f.kind, value) for f, value in held.items()]
        self._drafts, self._begun = drafts.standing, (good, band)
        self._texts = dict(zip(self._fields, self._drafts.pop(self._begun, self._given), strict=True))
        self._cursor = ListCursor(count=len(self._fields))
        self._typing: Field | None = None

    @property
    def _field(self) -> Field:
        return self._fields[self._cursor.index]

    def _order(self) -> SetStandingOrder:
        """Raises Refused."""
        limits = {field.name: read_number(field.kind, text) for field, text in self._texts.items() if text}
        order = SetStandingOrder(self._good, StandingOrder(**limits))
        order.change(self._campaign.view)
        return order

    def wanted_width(self) -> int:
        return 60

    def wanted_height(self, width: int) -> int:
        return len(self._fields) + 6

    def paint(self, canvas: Canvas) -> None:
        form, below = canvas.split_y(len(self._fields))
        for index, row in self._cursor.rows(form, len(self._fields)):
            field = self._fields[index]
            row.text(0, 0, field.label)
            entry = Span(self._texts[field], Ink.BRIGHT, bold=True) if self._texts[field] else field.blank
            row.text(LABEL_WIDTH + 3, 0, entry, Ink.DIM, width=ENTRY_WIDTH, align="center")
            for x, sign, step in ((LABEL_WIDTH, "[-]", -1), (LABEL_WIDTH + ENTRY_WIDTH + 3, "[+]", 1)):
                row.text(x, 0, sign, Ink.ACCENT)
                row.hotspot((x, 0, len(sign), 1), partial(self._press, index, step))
        is_given = list(self._texts.values()) == self._given
        below.rule(
            0,
            "Type a figure, or step it"
            if is_given
            else keyed("Not in force until you press {standing_order.accept}"),
        )
        below.rule(below.height - 1)
        try:
            order = self._order()
        except Refused as refused:
            below.paragraph(0, 1, str(refused), Ink.BAD)
            return
        y = below.paragraph(
            0, 1, standing_text(self._campaign.view.rules, self._good, order.band), Ink.BRIGHT
        )
        below.text(0, y, effect_text(self._campaign.preview(order).forecast.deals, self._good), Ink.DIM)

    def _press(self, index: int, step: int) -> None:
        self._cursor.select(index)
        self.action_step(step)

    def _write(self, text: str, typing: bool = False) -> None:
        self._texts[self._field], self._typing = text[:ENTRY_WIDTH], self._field if typing else None
        self.sheet.redraw()

    def on_key(self, event: events.Key) -> None:
        """Types a figure. The first digit replaces what was there."""
        if event.character and event.character in "0123456789.,-":
            event.stop()
            self._write(self._texts[self._field] * (self._typing == self._field) + event.character, True)

    def action_step(self, way: int) -> None:
        """Steps the selected figure. A blank one starts from the present stock or price."""
        field, view = self._field, self._campaign.view
        try:
            value = read_number(field.kind, self._texts[field]) + way * field.step
        except Refused:
            now = (pays if field.name == "least_price" else asks)(view.counter, self._good).value
            value = now if field.kind is PRICE else view.empire.stock.get(self._good, 0)
            value += -value % field.step if field.name == "most_price" else -(value % field.step)
        self._write(number_text(field.kind, max(field.step if field.kind is PRICE else 0, value)))

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._write(self._texts[self._field])

    def action_clear(self) -> None:
        self._write("")

    def action_erase(self) -> None:
        self._write(self._texts[self._field][:-1], True)

    def action_back(self) -> None:
        self._drafts[self._begun] = list(self._texts.values())
        super().action_back()

    def action_accept(self) -> None:
        try:
            self.answer(self._order())
        except Refused:
            self.app.bell()
