"""The auction floor: buyers walk up from the left and sellers down from the right, as far as their limits."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.base.amounts import price_text
from engine.economy.market_needs import others_on_board
from engine.economy.market_orders import orders_seen
from engine.state.market_day import Floor, SealedOrder, Side
from engine.store.price_figures import asks, pays
from engine.view.names import name_of
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.store.till import BUYING, SELLING
from tui.widgets.canvas import Canvas

NAME_WIDTH, NOTE_WIDTH = 17, 25


class Walker(NamedTuple):
    """One figure on the floor. With no `place`, its order is still sealed and it waits by the wall."""

    name: str
    side: Side
    note: str
    place: int | None = None
    is_yours: bool = False


def before_clearing(view: View, good: str, order: SealedOrder) -> list[Walker]:
    """Returns the player's order, the Store's first prices, and each other empire's line on the board."""
    shelf, walkers = view.market.stalls[good].stock, []
    if order.units:
        note = f"{order.side} {order.units} at {price_text(order.limit)}"
        walkers.append(Walker("You", order.side, note, order.limit, is_yours=True))
    bid, offer = pays(view.counter.on_the_floor, good), asks(view.counter.on_the_floor, good)
    walkers.append(Walker("The Store", Side.BUY, f"bids {bid.text}", bid.value))
    if shelf:
        walkers.append(Walker("The Store", Side.SELL, f"offers {shelf} from {offer.text}", offer.value))
    seen = orders_seen(view, good)
    for seat, balance in others_on_board(view, good):
        if (theirs := seen.get(seat)) and theirs.units:
            note = f"seen: {theirs.side} {theirs.units} at {price_text(theirs.limit)}"
            walkers.append(Walker(name_of(view, seat), theirs.side, note, theirs.limit))
            continue
        side, note = (Side.SELL, f"{balance} to spare") if balance > 0 else (Side.BUY, f"{-balance} short")
        walkers.append(Walker(name_of(view, seat), side, "seen: no order" if theirs else note))
    return walkers


def after_clearing(view: View, floor: Floor) -> list[Walker]:
    """Returns those who traded at the price, and the others where their limits stopped them."""
    you, walkers = view.empire.seat, []
    for stand in sorted(floor.stands, key=lambda stand: (stand.seat != you, -stand.traded)):
        name = (
            "The Store" if stand.seat is None else "You" if stand.seat == you else name_of(view, stand.seat)
        )
        buying = stand.side is Side.BUY
        if stand.traded:
            note = f"{'bought' if buying else 'sold'} {stand.traded}"
            note += f" of {stand.units}" * (stand.traded < stand.units)
        elif floor.volume and stand.limit == floor.price:
            note = "lost the tie"
        else:
            note = f"{'bid' if buying else 'asked'} {price_text(stand.limit)}, no trade"
        reached = (min if buying else max)(stand.limit, floor.price) if floor.volume else stand.limit
        walkers.append(Walker(name, stand.side, note, reached, stand.seat == you))
    return walkers


def paint_floor(canvas: Canvas, walkers: Sequence[Walker], price: int, label: str, walked: float = 1) -> None:
    """Paints a lane for each walker, and a line at `price`. `walked` is how far they have come, 0 to 1."""
    lanes = canvas.sub(NAME_WIDTH + 1, 0, canvas.width - NAME_WIDTH - NOTE_WIDTH - 2)
    middle, last = lanes.width // 2, lanes.width - 1
    # A wild limit stands at the edge, so that it does not crowd the others together.
    reach = max(1, min(price, max((abs(w.place - price) for w in walkers if w.place is not None), default=0)))
    lanes.text(0, 0, f"{label} {price_text(price)}", Ink.BRIGHT, bold=True, align="center")
    canvas.text(0, 0, "buyers ▸", BUYING, width=NAME_WIDTH + 1, align="right")
    canvas.text(canvas.width - NOTE_WIDTH - 1, 0, "◂ sellers", SELLING)
    room = canvas.height - 1
    shown = walkers if len(walkers) <= room else walkers[: max(0, room - 1)]
    for y, walker in enumerate(shown, 1):
        buying = walker.side is Side.BUY
        ink, wall, back = (BUYING, 0, -1) if buying else (SELLING, last, 1)
        x = wall
        if walker.place is not None:
            goal = middle + back + round((walker.place - price) * (middle - 3) / reach)
            x += round((min(max(goal, 0), last) - wall) * walked)
        canvas.text(0, y, walker.name, Ink.BRIGHT if walker.is_yours else Ink.TEXT, width=NAME_WIDTH)
        lanes.glyphs(min(x, wall), y, "·" * (abs(x - wall) + 1), ink)
        lanes.glyphs(middle, y, "│", Ink.ACCENT)
        lanes.glyphs(x, y, "☻", Ink.BRIGHT if walker.is_yours else ink, bold=True)
        canvas.text(canvas.width - NOTE_WIDTH, y, walker.note, ink)
    if hidden := len(walkers) - len(shown):
        canvas.text(0, room, f"and {hidden} more, with less to trade", Ink.DIM)
