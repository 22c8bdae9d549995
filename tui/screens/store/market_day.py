"""The dialog of market day: the board, the player's sealed orders, and the floor."""

from collections.abc import Callable
from functools import partial

from textual.timer import Timer

from engine.base.amounts import UNIT, price_text, units
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.economy.market_needs import Means, is_market_day, next_market_day, others_on_board
from engine.economy.market_stakes import likely_price, saving
from engine.explain.market_day import balance_figure, floor_figure
from engine.orders.market_day import SealOrder
from engine.orders.order import Order
from engine.state.market_day import SealedOrder, Side
from engine.view.near_winners import ware_denied_to_us
from engine.view.own import View
from tui.dialogs.dialog import Dialog
from tui.dialogs.prompt import Prompt
from tui.keys import bindings, keyed
from tui.look.inks import Ink
from tui.screens.store.floor import after_clearing, before_clearing, paint_floor
from tui.screens.store.till import BUYING, SELLING
from tui.screens.store.words import balance_text
from tui.text.numbers import brief
from tui.text.typed_numbers import COUNT, PRICE, read_number
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.spans import Line, Span

CENT = PRICE.scale // UNIT
STEPS, STEP_SECONDS = 8, 0.08
MOST_ROWS = 6
ORDER_ACTIONS = ("side", "units", "limit", "type_units", "type_limit", "default", "stay_out")
ORDER_COLUMNS = (
    Column("Ware", 8),
    Column("You", 11, "right"),
    Column("Others: spare", 13, "right"),
    Column("lack", 4, "right"),
    Column("Your order", 24, stretch=True),
)
RESULT_COLUMNS = (
    Column("Ware", 8),
    Column("Traded", 7, "right"),
    Column("Price", 7, "right"),
    Column("The Store's price", 18, "right"),
)


class MarketDialog(Dialog[Order]):
    """Each change is an order at once, so there is nothing to confirm."""

    BINDINGS = bindings("market_day")

    def __init__(self, campaign: Campaign, good: str, give: Callable[[Order, object], object]) -> None:
        super().__init__("Market day")
        self._campaign, self._give = campaign, give
        self._wares = list(campaign.view.rules.wares)
        self._cursor = ListCursor(self._wares.index(good), count=len(self._wares))
        self._shows_result = not is_market_day(campaign.view)
        self._steps, self._refusal = STEPS, ""
        self._timer: Timer | None = None
        self._visit = object()

    @property
    def _view(self) -> View:
        return self._campaign.view

    @property
    def _good(self) -> str:
        return self._wares[self._cursor.index]

    @property
    def _means(self) -> Means:
        return Means.expected(self._view, self._campaign.forecast)

    def wanted_width(self) -> int:
        return 88

    def wanted_height(self, width: int) -> int:
        return min(MOST_ROWS, len(self._wares)) + self._view.empires + 9

    def on_mount(self) -> None:
        self._walk()

    def paint(self, canvas: Canvas) -> None:
        wares, below = canvas.split_y(min(MOST_ROWS, len(self._wares)) + 1)
        (self._paint_result if self._shows_result else self._paint_orders)(wares, below)

    def _ware_name(self, good: str) -> Span:
        resource = self._view.rules.resources[good]
        return Span(resource.name, Ink(resource.hue), bold=True)

    def _paint_orders(self, wares: Canvas, below: Canvas) -> None:
        view, good, means = self._view, self._good, self._means
        table(wares, ORDER_COLUMNS, [self._order_row(means, ware) for ware in self._wares], self._cursor)
        order = means.order(good)
        below.rule(0, f"{self._ware_name(good).text}: {self._stake(order)}")
        floor, foot = below.sub(0, 1).split_y(-3)
        paint_floor(
            floor, before_clearing(view, good, order), view.market.stalls[good].price, "Store's price"
        )
        self._paint_buttons(foot, order)
        foot.paragraph(0, 1, Span(self._refusal, Ink.WARN) if self._refusal else self._advice(order), Ink.DIM)

    def _stake(self, order: SealedOrder) -> str:
        if not (saved := saving(self._view, self._good, order)):
            return "the orders clear as this turn ends"
        price = price_text(likely_price(self._view, self._good, order))
        return f"if filled at {price}, your order beats the Store by {brief(saved)} Cr"

    def _order_row(self, means: Means, good: str) -> list[Cell]:
        balance, order, sealed = means.balance(good), means.order(good), self._view.empire.sealed.get(good)
        others = [balance for _, balance in others_on_board(self._view, good)]
        yours = Span(balance_text(balance), Ink.BAD if balance < 0 else Ink.TEXT)

        def paint_yours(cell: Canvas) -> None:
            cell.text(0, 0, yours, align="right")
            cell.explains(cell.rect, partial(balance_figure, means, good), current=good == self._good)

        terms = f"{order.side} {order.units} at {price_text(order.limit)}" if order.units else "none"
        ink = (BUYING if order.side is Side.BUY else SELLING) if order.units else Ink.DIM
        usual = " (standing order)" if good in self._view.empire.standing else " (default)"
        whose = usual if sealed is None else " (careful)" * sealed.careful
        spare = sum(other for other in others if other > 0)
        is_withheld = spare and good == ware_denied_to_us(self._view)
        return [
            self._ware_name(good),
            paint_yours,
            Span(f"{spare} withheld", Ink.WARN) if is_withheld else str(spare),
            str(-sum(other for other in others if other < 0)),
            [Span(terms, ink), Span(whose, Ink.DIM)],
        ]

    def _paint_buttons(self, row: Canvas, order: SealedOrder) -> None:
        steps = (-10, -1, 1, 10)
        groups: list[dict[str, Callable[[], object]]] = [
            {f" {side.capitalize()} ": partial(self.action_side, side) for side in Side},
            {"Amount": self.action_type_units}
            | {f"{step:+}".center(3): partial(self.action_units, step) for step in steps},
            {"Limit": self.action_type_limit}
            | {f"{step / UNIT:+.2f}": partial(self.action_limit, step) for step in steps},
        ]
        x = 0
        for buttons in groups:
            for label, press in buttons.items():
                chosen = bool(order.units) and label.strip().lower() == order.side
                end = row.text(x, 0, label, Ink.ACCENT if chosen else Ink.TEXT, on=Ink.SELECTED, bold=chosen)
                row.hotspot((x, 0, end - x, 1), press)
                x = end + 1
            x += 2

    def _advice(self, order: SealedOrder) -> Line:
        is_selling = order.units and order.side is Side.SELL
        if self._good == ware_denied_to_us(self._view) and not is_selling:
            ware = self._ware_name(self._good).text.lower()
            return Span(f"Rivals who would stop your Beacon sell no {ware}, at any price.", Ink.WARN)
        if not order.units:
            return keyed(
                "You have no order. {market_day.buy} bids for this ware, and {market_day.sell} offers it."
            )
        if order.careful:
            return "This order is careful: it trades only with other empires, and leaves what you need."
        bound = "pay at most" if order.side is Side.BUY else "get at least"
        deal = next((deal for deal in self._campaign.forecast.late_deals if deal.good == self._good), None)
        alone = f"trade {abs(deal.units)} for {units(deal.credits)} credits" if deal else "trade nothing"
        short = order.side is Side.SELL and order.units > max(0, self._means.balance(self._good))
        warning = Span(" That is more than you can spare.", Ink.WARN) if short else ""
        return [
            f"You {bound} {price_text(order.limit)} each. ",
            f"If no rival traded this turn, you would {alone}.",
            warning,
        ]

    def _paint_result(self, wares: Canvas, below: Canvas) -> None:
        view, floors = self._view, self._view.market.floors
        table(wares, RESULT_COLUMNS, list(map(self._result_row, self._wares)), self._cursor, click=self._walk)
        picture, foot = below.sub(0, 1).split_y(-1)
        if floor := floors.get(self._good):
            below.rule(0, f"{self._ware_name(self._good).text} on turn {floor.turn}")
            label = "Cleared at" if floor.volume else "Store's price"
            paint_floor(picture, after_clearing(view, floor), floor.price, label, self._steps / STEPS)
        else:
            below.rule(0)
            picture.text(0, 0, "No market day has been held yet.", Ink.DIM)
        if is_market_day(view):
            foot.text(0, 0, "This was the last market day. Another is being held today.", Ink.DIM)
        else:
            foot.text(0, 0, f"The next market day is turn {next_market_day(view)}.", Ink.DIM)

    def _result_row(self, good: str) -> list[Cell]:
        floor = self._view.market.floors.get(good)
        if not floor or not floor.volume:
            unmoved = Span(price_text(floor.before) if floor else "", Ink.DIM)
            return [self._ware_name(good), Span("none", Ink.DIM), "", unmoved]

        def paint_price(cell: Canvas) -> None:
            cell.text(0, 0, price_text(floor.price), Ink.BRIGHT, align="right")
            cell.explains(cell.rect, partial(floor_figure, floor), current=good == self._good)

        moved = f"{price_text(floor.before)} → {price_text(floor.after)}"
        return [self._ware_name(good), str(floor.volume), paint_price, moved]

    def _walk(self, _row: int = 0) -> None:
        """Starts the figures walking. The timer ends with the walk, so that an idle screen sends nothing."""
        if self._timer:
            self._timer.stop()
        self._steps, self._refusal = STEPS, ""
        if self._shows_result and self._good in self._view.market.floors and not self.sheet.look.ascii:
            self._steps, self._timer = 0, self.set_interval(STEP_SECONDS, self._step)
        self.sheet.redraw()

    def _step(self) -> None:
        self._steps = min(STEPS, self._steps + 1)
        if self._steps == STEPS and self._timer:
            self._timer.stop()
        self.sheet.redraw()

    def _seal(self, sealed: SealedOrder | None) -> None:
        order = SealOrder(self._good, sealed)
        self._refusal = self._campaign.refusal(order) or ""
        if not self._refusal:
            self._give(order, (self._visit, self._good))
        self.sheet.redraw()

    def _own_order(self) -> SealedOrder:
        """Returns the order in force as one of the player's own. With none, it is at the Store's price."""
        order = replace(self._means.order(self._good), careful=False)
        return order if order.units else SealedOrder(limit=self._view.market.stalls[self._good].price)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "other_day":
            return is_market_day(self._view) and bool(self._view.market.floors)
        return not self._shows_result or action not in ORDER_ACTIONS

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._walk()

    def action_other_day(self) -> None:
        self._shows_result = not self._shows_result
        self._walk()

    def action_side(self, side: str) -> None:
        order = self._own_order()
        self._seal(replace(order, side=Side(side), units=max(1, order.units)))

    def action_units(self, step: int) -> None:
        order = self._own_order()
        self._seal(replace(order, units=max(0, order.units + step)))

    def action_limit(self, cents: int) -> None:
        order = self._own_order()
        limit = max(1, round(order.limit / CENT) + cents) * CENT
        self._seal(replace(order, units=max(1, order.units), limit=limit))

    def action_type_units(self) -> None:
        order = self._own_order()
        title = f"Units of {self._ware_name(self._good).text.lower()} to {order.side}"
        hint = "Type a whole number. With 0 you trade none."
        self._ask(title, str(order.units), hint, lambda text: replace(order, units=read_number(COUNT, text)))

    def action_type_limit(self) -> None:
        order = self._own_order()
        order = replace(order, units=max(1, order.units))
        bound = "Most to pay" if order.side is Side.BUY else "Least to take"
        self._ask(
            f"{bound} for a unit of {self._ware_name(self._good).text.lower()}",
            price_text(order.limit),
            f"The Store's price is {price_text(self._view.market.stalls[self._good].price)}.",
            lambda text: replace(order, limit=read_number(PRICE, text)),
        )

    def _ask(self, title: str, value: str, hint: str, read: Callable[[str], SealedOrder]) -> None:
        """Asks for a figure, and seals the order that `read` makes of it."""

        def check(text: str) -> str | None:
            try:
                return self._campaign.refusal(SealOrder(self._good, read(text)))
            except Refused as refused:
                return str(refused)

        def answered(text: str | None) -> None:
            if text is not None:
                self._seal(read(text))

        self.app.push_screen(Prompt(title, value, check, hint), answered)

    def action_default(self) -> None:
        self._seal(None)

    def action_stay_out(self) -> None:
        self._seal(SealedOrder())
