"""The bargaining table: an offer, their counter-offer, and a deal."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from string import digits

from textual import events

from engine.base.amounts import price_text, units
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.diplomacy.bargains import MOST_UNITS, check_means, list_price, within_means
from engine.diplomacy.treaty_chances import relation_with
from engine.orders.deals import AnswerBargain, Haggle
from engine.orders.order import Order
from engine.rules.economy import CREDITS
from engine.rules.wording import product_name
from engine.state.relations import Bargain
from engine.store.price_figures import asks, pays
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.drafts import Drafts
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.news.diplomacy import lot_text
from tui.news.story import tell
from tui.screens.diplomacy.parties import Party
from tui.text.numbers import brief
from tui.text.typed_numbers import AMOUNT, read_number
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, width_of

FIELDS = "You", "Ware", "Units", "Credits"
FIRST_LOT, CREDIT_STEP = 10, 10
LABEL_WIDTH, ENTRY_WIDTH = 9, 12


class HagglingDialog(Dialog[Order], Helped):
    """Stays open from offer to counter-offer, and closes on a deal."""

    SUBJECT = "Deals"
    INTRO = (
        "Trade goods for credits with another empire. Step or type the terms, and make an offer. They may "
        "take it, refuse, or name terms of their own for you to accept."
    )
    BINDINGS = bindings("deal")

    def __init__(
        self, campaign: Campaign, party: Party, give: Callable[[Order], bool], drafts: Drafts
    ) -> None:
        super().__init__(["Deal with ", Span(party.name, party.ink)])
        self._campaign, self._other, self._give = campaign, party.id, give
        self._cursor, self._reply = (
            ListCursor(count=len(FIELDS)),
            "Step or type your terms. They will answer at once.",
        )
        opening = Bargain(campaign.view.empire.seat, next(iter(campaign.view.rules.wares)), FIRST_LOT, 0)
        self._drafts, self._begun = drafts.bargains, (campaign.view.turn, party.id)
        first = within_means(campaign.view, self._theirs) if self._theirs else self._at_list(opening)
        self._bargain = self._drafts.pop(self._begun, first)
        self._typed = ""  # into the selected figure, since it was last stepped or selected
        self._typed_in = 0

    @property
    def _theirs(self) -> Bargain | None:
        return relation_with(self._campaign.view, self._other).bargain

    @property
    def _buying(self) -> bool:
        return self._bargain.buyer != self._other

    def _at_list(self, bargain: Bargain) -> Bargain:
        return replace(bargain, credits=list_price(self._campaign.view, bargain.good, bargain.units))

    def _lack(self, bargain: Bargain) -> str | None:
        try:
            check_means(self._campaign.view, bargain)
        except Refused as refused:
            return str(refused)
        return None

    def wanted_width(self) -> int:
        return 72

    def wanted_height(self, width: int) -> int:
        return len(FIELDS) + 7

    def paint(self, canvas: Canvas) -> None:
        view, bargain = self._campaign.view, self._bargain
        good, stock, resource = bargain.good, view.empire.stock, view.rules.resources[bargain.good]
        quote = (asks if self._buying else pays)(view.counter, good)
        sold_here = not (self._buying and view.rules.wares[good].shipped)
        rows = (
            ("buy" if self._buying else "sell", f"{quote.label} {quote.text}" if sold_here else ""),
            (
                Span(resource.name, Ink(resource.hue)),
                f"The market price is {price_text(view.market.stalls[good].price)}",
            ),
            (str(bargain.units), f"You hold {brief(stock.get(good, 0))} {product_name(view.rules, good)}"),
            (units(bargain.credits), f"You hold {brief(stock.get(CREDITS, 0))} credits"),
        )
        form, below = canvas.split_y(len(FIELDS))
        for index, row in self._cursor.rows(form, len(FIELDS)):
            row.text(0, 0, FIELDS[index])
            row.text(
                LABEL_WIDTH + 3, 0, rows[index][0], Ink.BRIGHT, bold=True, width=ENTRY_WIDTH, align="center"
            )
            row.text(LABEL_WIDTH + ENTRY_WIDTH + 9, 0, rows[index][1], Ink.DIM)
            row.hotspot((LABEL_WIDTH, 0, ENTRY_WIDTH + 6, 1), wheel=partial(self._roll, index))
            less, more = ("[-]", "[+]") if FIELDS[index] in ("Units", "Credits") else ("[<]", "[>]")
            for x, sign, step in ((LABEL_WIDTH, less, -1), (LABEL_WIDTH + ENTRY_WIDTH + 3, more, 1)):
                row.text(x, 0, sign, Ink.ACCENT)
                row.hotspot((x, 0, len(sign), 1), partial(self._press, index, step))
        below.rule(0, "Your offer")
        self._paint_terms(below.sub(0, 1, height=1), bargain, key_for("deal.offer"), self.action_offer)
        below.rule(2, "Their answer")
        below.paragraph(0, 3, self._reply)
        if theirs := self._theirs:
            self._paint_terms(below.sub(0, 5, height=1), theirs, key_for("deal.accept"), self.action_accept)
        below.rule(6)

    def _paint_terms(self, row: Canvas, bargain: Bargain, key: str, press: Callable[[], object]) -> None:
        verb = "Sell" if bargain.buyer == self._other else "Buy"
        terms = f"{verb} {lot_text(self._campaign.view, bargain)}"
        if lack := self._lack(bargain):
            warning = Span(lack, Ink.WARN)
            both = [Span(f"{terms}. ", Ink.DIM), warning]
            row.text(0, 0, both if width_of(both) <= row.width else warning)
            return
        row.fill(Ink.SELECTED)
        row.text(1, 0, terms, Ink.BRIGHT, bold=True)
        row.text(0, 0, f"{key} ", Ink.ACCENT, bold=True, align="right")
        row.hotspot(row.rect, press)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "accept":
            return not self._campaign.refusal(AnswerBargain(self._other, True))
        return action != "offer" or not self._lack(self._bargain)

    def _press(self, index: int, step: int) -> None:
        self._cursor.select(index)
        self.action_step(step)

    def _roll(self, index: int, step: int) -> None:
        self._press(index, -step)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._typed = ""
        self.sheet.redraw()

    def action_step(self, step: int) -> None:
        """Changes the selected field. A new quantity starts from the Store's price."""
        view, bargain, wares = self._campaign.view, self._bargain, list(self._campaign.view.rules.wares)
        match FIELDS[self._cursor.index]:
            case "You":
                bargain = replace(bargain, buyer=self._other if self._buying else view.empire.seat)
            case "Ware":
                good = wares[(wares.index(bargain.good) + (1 if step > 0 else -1)) % len(wares)]
                bargain = self._at_list(replace(bargain, good=good))
            case "Units":
                bargain = self._at_list(replace(bargain, units=min(MOST_UNITS, max(1, bargain.units + step))))
            case _:
                bargain = replace(bargain, credits=max(0, bargain.credits + step * CREDIT_STEP))
        self._bargain, self._typed = bargain, ""
        self.sheet.redraw()

    def on_key(self, event: events.Key) -> None:
        """Types a figure. The first digit replaces the old one, and a key that would spoil it is ignored."""
        field, digit = FIELDS[self._cursor.index], event.character or ""
        before = self._typed * (self._typed_in == self._cursor.index)
        if event.key == "backspace" and before:
            typed = before[:-1]
        elif digit and digit in {"Units": digits, "Credits": f"{digits}."}.get(field, ""):
            typed = before + digit
        else:
            return
        event.stop()
        with suppress(Refused):
            if field == "Units":
                count = min(MOST_UNITS, max(1, int(typed or 0)))
                self._bargain = self._at_list(replace(self._bargain, units=count))
            else:
                self._bargain = replace(self._bargain, credits=read_number(AMOUNT, f"0{typed}"))
            self._typed, self._typed_in = typed[:ENTRY_WIDTH], self._cursor.index
        self.sheet.redraw()

    def action_offer(self) -> None:
        self._say(Haggle(self._other, self._bargain))

    def action_accept(self) -> None:
        self._say(AnswerBargain(self._other, True))

    def _say(self, order: Order) -> None:
        if not self.is_active or not self._give(order):
            return
        view = self._campaign.view
        if relation_with(view, self._other).dealt:
            self.answer(None)
        else:
            self._reply = tell(view.empire.news[-1], view).text
            self.sheet.redraw()

    def action_back(self) -> None:
        self._drafts[self._begun] = self._bargain
        super().action_back()
