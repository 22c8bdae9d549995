"""Stays at peace, and allies with whoever will make the best joint score, just in time for it to count."""

from sparring.peaceful.courting import PACTS, court, credits, hand_over, keep_the_peace, rivals
from sparring.peaceful.landlord import buy_colony
from sparring.seat import ME, Seat

_WOOING = 30  # the turn from which it seeks Alliances
_PRICE = 500  # credits, the most that it pays for one until time runs short
_PURSE = 1000  # credits kept for Alliances and for peace
_URGENT = 90
_TOO_LATE = 96  # for an Alliance to be 24 turns old at the end
_LEAST_SHARE = 0.64  # of an ally's Census, with a margin over what the rules ask


def ride_coattails(seat: Seat) -> None:
    if not seat.colonies:
        return
    wooing = _WOOING <= seat.turn <= _TOO_LATE
    own = next(empire["census"] for empire in seat.view["race"]["empires"] if empire["seat"] == ME)
    allies = [rival for rival in rivals(seat) if "alliance" in rival["treaties"]]
    too_small = any(own < _LEAST_SHARE * ally["census"] for ally in allies)
    seat.give("set_budget", percent=50 if seat.turn >= _WOOING and (too_small or not allies) else 100)
    keep_the_peace(seat, allies=wooing, loyal=seat.turn > _WOOING)
    by_score = sorted(rivals(seat), key=lambda rival: -rival["score"])
    for rival in by_score:
        spare = credits(seat) - (0 if too_small else _PURSE)
        if rival is by_score[0] and buy_colony(seat, rival["other"], spare):
            continue
        price = credits(seat) if rival["war"] or seat.turn >= _URGENT else _PRICE * wooing
        court(seat, rival, (*PACTS, "alliance") if wooing else PACTS, pay=min(price, credits(seat)))
    hand_over(seat)
