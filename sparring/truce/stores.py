"""Sells what the Beacon cannot use yet, and buys what holds it up."""

from sparring.peaceful.courting import buy, credits, on_table, rivals
from sparring.seat import Seat
from sparring.truce.land import WARES, Wares

POWER = 250  # energy that a finished Beacon draws
_SHELTERED = 50  # units of each ore that a colony keeps
_HOARDING = 26  # the turn from which it keeps ore for the Footing
_DEAREST = 2.2  # credits for a unit
_LOT = 150  # units, the most that it buys from the Store at once
_MARGIN = 1.3  # by which the price of a lot may exceed that of its first unit


def keep_stocks(seat: Seat, use: Wares, wanted: set[str], *, lit: bool) -> None:
    """Buys each turn's needs, and sells the surplus of all that is not `wanted`."""
    lean = {season["good"] for season in seat.view["lean_seasons"]}
    for ware in WARES:
        need = 0 if ware == "crystite" else int(1.05 * use[ware]) + 3 + POWER * (lit and ware == "energy")
        band: Wares = {"buy_below": need, "most_price": 6 if lit else 3} if need else {}
        if lit and ware == "energy" and ware in lean:
            band["buy_below"] = 2 * need
        if ware not in wanted:
            kept = int(need * (3 if ware in lean else 1.3))
            if ware in ("smithore", "crystite") and seat.turn >= _HOARDING and not lit:
                kept = max(kept, _SHELTERED * len(seat.colonies))
            band |= {"sell_above": kept, "least_price": 0.15}
        seat.give("set_standing_order", good=ware, band=band or None)


def buy_from_store(seat: Seat, lacking: Wares, reserve: float) -> None:
    for ware, lack in lacking.items():
        price = seat.view["prices"][ware]
        if price["asks"] and price["asks"] < _DEAREST:
            units = int(
                min(price["shelf"], lack, _LOT, (credits(seat) - reserve) / (_MARGIN * price["asks"]))
            )
            if units > 0:
                seat.give("buy", good=ware, units=units)


def buy_from_rivals(seat: Seat, lacking: Wares, reserve: float) -> None:
    for other in [rival["other"] for rival in rivals(seat) if "trade" in rival["treaties"]]:
        on_sale = {
            entry["item"]["good"]: entry["most"] for entry in on_table(seat, other, "can_take", "goods")
        }
        for ware, lack in lacking.items():
            price = max(0.8, seat.view["prices"][ware]["price"])
            amount = int(min(on_sale.get(ware, 0), lack, (credits(seat) - reserve) / (_MARGIN * price)))
            item = {"kind": "goods", "good": ware, "amount": amount}
            if amount > 15 and price < _DEAREST and buy(seat, other, [item], credits(seat)):
                break
