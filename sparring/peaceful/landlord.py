"""Stays at peace, and spends its savings on the colonies of whoever leads."""

from sparring.peaceful.courting import buy, court, credits, hand_over, keep_the_peace, on_table, rivals, worth
from sparring.seat import Seat

_BUYING = 50  # the turn from which a colony is a better buy than the governors' next
_RESERVE = 300  # credits
_CHEAPEST = 200  # credits, under which no colony is for sale


def buy_them_out(seat: Seat) -> None:
    if not seat.colonies:
        return
    seat.give("set_budget", percent=100 if seat.turn < _BUYING else 40)
    keep_the_peace(seat)
    by_score = sorted(rivals(seat), key=lambda rival: -rival["score"])
    for rival in by_score:
        shopping = seat.turn >= _BUYING and rival is by_score[0]
        if not (shopping and buy_colony(seat, rival["other"], credits(seat) - _RESERVE)):
            court(seat, rival, pay=credits(seat) if rival["war"] else 0)
    hand_over(seat)


def buy_colony(seat: Seat, other: int, most: float) -> bool:
    """Buys the dearest colony that it can afford, since a large one costs least for each Census."""
    if most < _CHEAPEST:
        return False
    colonies = [entry["item"] for entry in on_table(seat, other, "can_take", "colony")]
    prices = [(-worth(seat, other, takes=[colony]), colony) for colony in colonies]
    prices.sort(key=lambda offer: -offer[0])
    fair = [item for price, item in prices if prices[0][0] / 2 <= price <= most]
    return any(buy(seat, other, [item], most) for item in fair[:1])
