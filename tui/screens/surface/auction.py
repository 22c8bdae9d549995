"""A plot that is up for auction: its sign on the grid, and the sealed bid."""

from collections.abc import Callable

from engine.base.amounts import units
from engine.base.errors import Refused
from engine.orders.order import Order
from engine.orders.plots import Bid
from engine.plots.auctions import appraisal, speculators_range
from engine.plots.stakes import lot_gain
from engine.state.colony import Auction
from engine.surface.grid import square_name
from tui.dialogs.prompt import Prompt
from tui.look.inks import Ink
from tui.screens.surface.land import Land
from tui.text.numbers import brief
from tui.text.typed_numbers import AMOUNT, read_number
from tui.widgets.canvas import Canvas


def lot(land: Land) -> Auction | None:
    """Returns the colony's auction, if it is on this planet."""
    auction = land.colony.auction
    return auction if auction and auction.planet == land.site.planet else None


def paint_sign(tile: Canvas) -> None:
    tile.text(0, 0, "◆BID", Ink.PAPER, on=Ink.AMBER, bold=True, align="center")


def bid_of(land: Land, text: str) -> Bid:
    """Raises Refused."""
    return Bid(land.colony.system, read_number(AMOUNT, text))


def bid_prompt(land: Land, auction: Auction, refusal: Callable[[Order], str | None]) -> Prompt:
    def check(text: str) -> str | None:
        try:
            return refusal(bid_of(land, text))
        except Refused as refused:
            return str(refused)

    worth = appraisal(land.view, land.site, auction.square).text
    least, most = speculators_range(land.view, land.site, auction.square)
    gain = lot_gain(land.view, land.colony, land.site, auction.square)
    stake = f"{'a profit' if gain.value > 0 else 'a loss'} of {brief(abs(gain.value))} credits {gain.note}"
    hint = (
        f"Speculators bid from {units(least)} to {units(most)} credits. "
        f"At {worth}, with its best MULE, the plot makes {stake}. "
        "A losing bid comes back as the turn ends. Bid 0 to withdraw."
    )
    return Prompt(
        f"Bid for {square_name(auction.square)}", units(auction.bid) if auction.bid else "", check, hint
    )
