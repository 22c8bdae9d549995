"""Buys up a ware when its lean season is announced, at the Store and from rivals, and sells it back dear."""

from sparring.peaceful.courting import buy, court, credits, hand_over, keep_the_peace, on_table, rivals, sell
from sparring.seat import Seat, Table

_CHEAP = 1.3  # times the opening price, up to which it buys
_DEAR = 2.0  # and from which it sells
_OPENING = {"food": 0.6, "energy": 0.5, "smithore": 1.0}
_KEPT = 2  # turns of its own need


def corner_a_ware(seat: Seat) -> None:
    if not seat.colonies:
        return
    seat.give("set_budget", percent=100)
    keep_the_peace(seat)
    for season in seat.view["lean_seasons"]:
        ware = season["good"]
        rise = seat.view["prices"][ware]["price"] / _OPENING[ware]
        if rise >= _DEAR:
            _sell_out(seat, ware)
        elif rise <= _CHEAP and seat.turn >= season["first"] - 1 and seat.turn < season["last"]:
            _buy_up(seat, season)
    for rival in rivals(seat):
        court(seat, rival, pay=credits(seat) if rival["war"] else 0)
    # While the corner lasts, the governor of the Store would sell it off.
    hand_over(seat, *["store"] * bool(seat.view["lean_seasons"]))


def _buy_up(seat: Seat, season: Table) -> None:
    """A supply is better than a stock: it does not spoil, and it comes while the seller is short."""
    ware, turns = season["good"], season["last"] - seat.turn + 1
    for rival in rivals(seat):
        entries = on_table(seat, rival["other"], "can_take", "goods", "supply")
        items = [
            e["item"] | {"amount": e["most"]} for e in entries if e["item"]["good"] == ware and e["most"]
        ]
        items = [item | {"turns": turns} if item["kind"] == "supply" else item for item in items]
        any(buy(seat, rival["other"], lot, credits(seat)) for lot in (items, items[:1], items[1:]) if lot)
    price = seat.view["prices"][ware]
    seat.give(
        "buy", good=ware, units=max(1, int(min(price["shelf"], credits(seat) / price["asks"] / 2, 120)))
    )


def _sell_out(seat: Seat, ware: str) -> None:
    for rival in rivals(seat):
        ledger = seat.game.books()["ledger"][ware]
        spare = ledger["opening"] - _KEPT * (ledger["eaten"] + ledger["upkeep"] + ledger["used"])
        wanted = seat.game.deal_table(rival["other"])["wants"][ware]["now"]
        if (amount := int(min(spare, wanted))) > 0:
            sell(seat, rival["other"], [{"kind": "goods", "good": ware, "amount": amount}])
