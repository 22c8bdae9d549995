"""The Store page: its selected ware, the quantity on the till, and its orders."""

from engine.attention.market_day import board_shows_a_gain
from engine.attention.places import Place
from engine.base.amounts import units
from engine.economy.books import Book
from engine.economy.market_needs import is_market_day, next_market_day
from engine.economy.store_trades import can_trade
from engine.orders.order import Order
from engine.orders.shortages import BuyShortages, lacking, short_behind_blockade, undersold
from engine.orders.store import Buy, Sell
from engine.rules.economy import CREDITS
from engine.rules.minds import Layer
from engine.rules.wording import product_name
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.economy.alerts import season_alerts
from tui.screens.page import Page
from tui.screens.store.charts import paint_charts
from tui.screens.store.market_day import MarketDialog
from tui.screens.store.panels import paint_corral, paint_delicacies, paint_standing
from tui.screens.store.standing_orders import StandingDialog
from tui.screens.store.till import Till
from tui.screens.store.wares import paint_wares
from tui.session import Session
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Line, Span

MOST_ROWS = 6
TILL_WIDTH = 40
TALL = 20
ROWS_A_BLOCKADE = 12  # of the page, for each blockaded colony that it names
BLOCKADE = Span("! Every colony is blockaded: no trade and no standing order goes through.", Ink.BAD, True)


def _held_by(book: Book) -> list[Span]:
    """Returns a blockaded colony's stocks, in the top bar's way."""
    spans = [Span(f"{book.name}, blockaded, holds  ", Ink.WARN)]
    for good, kind in book.statement.view.rules.resources.items():
        if (kind.held_by == "empire" and kind.stored) or good in book.short:
            held, short = brief(book.stock.get(good, 0)), good in book.short
            spans.append(Span(f"{kind.short or kind.name} ", Ink(kind.hue)))
            spans.append(Span(f"{held}{'!' * short} ", Ink.BAD if short else Ink.TEXT, bold=short))
    return spans


class StorePage(Page):
    TITLE = "Store"
    empire_layer = Layer.STORE
    INTRO = (
        "Every empire trades at the one Store. It asks a little more than its price and pays a little less, "
        "and every trade moves the price: by the unit, or by the lot for what is shipped away. "
        "Its shelves are thin, and it builds MULEs from its own "
        "smithore. Trades happen at once; standing orders trade as the turn ends, before anyone eats."
    )
    BINDINGS = bindings("store")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cursor = ListCursor(count=len(self.view.rules.wares))
        self._chosen: tuple[object, int] = None, 0

    @property
    def good(self) -> str:
        return list(self.view.rules.wares)[self.cursor.index]

    @property
    def _occasion(self) -> object:
        """Returns the ware and the moment, since a chosen quantity lasts only while both stay the same."""
        return self.good, self.session.campaign.now

    @property
    def till(self) -> Till:
        occasion, quantity = self._chosen
        return Till(self.session.campaign, self.good, quantity if occasion == self._occasion else 0)

    def point_at(self, place: Place) -> None:
        if place.what in self.view.rules.wares:
            self.cursor.select(list(self.view.rules.wares).index(place.what))

    def paint(self, canvas: Canvas) -> None:
        view, forecast = self.view, self.forecast
        notices: list[Line] = [*([] if can_trade(view.empire) else [BLOCKADE]), *season_alerts(view)]
        if sold := " and ".join(product_name(view.rules, good) for good in undersold(forecast)):
            key = key_for("store.standing_order")
            notices.append(Span(f"! A standing order sells {sold} that you need: {key} changes it.", Ink.BAD))
        if board_shows_a_gain(view, forecast):
            key = key_for("store.market_day")
            canvas.hotspot((0, len(notices), canvas.width, 1), self.action_market_day)
            notices.append(
                Span(f"It is market day: {key} opens the floor and your orders.", Ink.ACCENT, True)
            )
        notices += self._held_apart(canvas.height // ROWS_A_BLOCKADE)
        for y, notice in enumerate(notices):
            canvas.text(1, y, notice)
        wares, below = canvas.sub(0, len(notices)).split_y(min(MOST_ROWS, len(view.rules.wares)) + 3)
        paint_wares(
            wares.box("The Store", self._note(), focused=True, pad=0), self.session.campaign.now, self.cursor
        )
        paint_delicacies(wares.sub(2, wares.height - 1, wares.width - 4), view)
        tall = below.height >= TALL
        left, right = below.split_x(-max(TILL_WIDTH, below.width * 2 // 5) + 2 * (not tall))
        chart, corral = left.split_y(-4 - tall)
        till, standing = right.split_y(11 if tall else min(9, right.height - 4))
        paint_charts(chart, view, self.cursor.index, self.cursor.select)
        paint_corral(corral, view)
        self.till.paint(
            till.box(f"Trade {product_name(view.rules, self.good)}"), self._choose, self.action_trade
        )
        paint_standing(standing, view, forecast, self.good, self._edit)

    def _held_apart(self, most: int) -> list[list[Span]]:
        """Returns a line for each blockaded colony, those in want first."""
        books = sorted(self.session.campaign.books.blockaded, key=lambda book: not book.short)
        lines = [_held_by(book) for book in books[:most]]
        if lines and len(books) > most:
            lines[-1].append(Span(f"· {len(books) - most} more", Ink.DIM))
        return lines

    def _note(self) -> Span:
        if gaps := lacking(self.view, self.forecast):
            short = ", ".join(f"{gap} {product_name(self.view.rules, good)}" for good, gap in gaps.items())
            return Span(f"! short of {short} · {key_for('store.buy_shortfall')} fills", Ink.BAD)
        if short_behind_blockade(self.forecast) & self.view.rules.wares.keys():
            return Span("! short under blockade, where no purchase reaches", Ink.BAD)
        day = next_market_day(self.view)
        when = "today" if is_market_day(self.view) else f"on turn {day}"
        return Span(f"market day {when} · " * bool(day) + "credits a unit")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "trade":
            return self.allows(self.till.order)
        if action == "market_day":
            return next_market_day(self.view) is not None
        if action == "cover":
            return bool(lacking(self.view, self.forecast)) and self.allows(BuyShortages())
        return can_trade(self.view.empire) or action not in ("step", "all")

    def why_not(self, action: str) -> str | None:
        return self.refusal(BuyShortages()) if action == "cover" else None

    def _choose(self, quantity: int) -> None:
        least, most = self.till.reach
        self._chosen = self._occasion, max(least, min(quantity, most))
        self.redraw()

    def _edit(self, good: str) -> None:
        self.ask(StandingDialog(self.session.campaign, good, self.session.drafts))

    def _deal(self, order: Order) -> None:
        before = self.view.empire.stock
        if self.give(order):
            rules, after = self.view.rules, self.view.empire.stock
            moved = {good: abs(after.get(good, 0) - before.get(good, 0)) for good in (*rules.wares, CREDITS)}
            goods = ", ".join(f"{units(moved[g])} {product_name(rules, g)}" for g in rules.wares if moved[g])
            verb = "Sold" if isinstance(order, Sell) else "Bought"
            self.say(f"{verb} {goods} for {units(moved[CREDITS])} credits.")

    def action_go(self, way: str) -> None:
        self.cursor.go(way)
        self.redraw()

    def action_step(self, step: int) -> None:
        before = self.till.quantity
        self._choose(before + step)
        if self.till.quantity == before:
            further = (Buy if step > 0 else Sell)(self.good, abs(before) + 1)
            self.say(self.refusal(further) or "", Ink.WARN)

    def action_all(self, side: int) -> None:
        self._choose(self.till.reach[side])

    def action_trade(self) -> None:
        self._deal(self.till.order)

    def action_cover(self) -> None:
        self._deal(BuyShortages())

    def action_standing(self) -> None:
        self._edit(self.good)

    def action_market_day(self) -> None:
        self.app.push_screen(MarketDialog(self.session.campaign, self.good, self.give))
