"""Stays at peace, and allies with whoever will make the best joint score, just in time for it to count."""

from sparring.peaceful.courting import PACTS, court, credits, give_gift, hand_over, keep_the_peace, rivals
from sparring.peaceful.landlord import buy_colony
from sparring.seat import ME, Seat

_SAVING = 60  # the turn from which governors are held back
_WOOING = 84  # and from which it seeks Alliances
_PRICE = 500  # credits, the most that it pays for one until time runs short
_WITHIN_A_GIFT = range(21, 36)  # Tensions that a gift brings within the limit of an Alliance
_URGENT = 93
_TOO_LATE = 96  # for an Alliance to be 24 turns old at the end
_LEAST_SHARE = 0.64  # of an ally's Census, with a margin over what the rules ask


def ride_coattails(seat: Seat) -> None:
    if not seat.colonies:
        return
    wooing = _WOOING <= seat.turn <= _TOO_LATE
    own = next(empire["census"] for empire in seat.view["race"]["empires"] if empire["seat"] == ME)
    allies = [rival for rival in rivals(seat) if "alliance" in rival["treaties"]]
    too_small = any(own < _LEAST_SHARE * ally["census"] for ally in allies)
    seat.give("set_budget", percent=50 if seat.turn >= _SAVING and (too_small or not allies) else 100)
    keep_the_peace(seat, allies=wooing, loyal=seat.turn > _WOOING)
    by_score = sorted(rivals(seat), key=lambda rival: -rival["score"])
    for rival in by_score:
        if too_small and rival is by_score[0] and buy_colony(seat, rival["other"], credits(seat)):
            continue
        if wooing and rival["tension"] in _WITHIN_A_GIFT and "alliance" not in rival["treaties"]:
            give_gift(seat, rival)
        price = credits(seat) if rival["war"] or seat.turn >= _URGENT else _PRICE * wooing
        court(seat, rival, (*PACTS, "alliance") if wooing else PACTS, pay=min(price, credits(seat)))
    hand_over(seat)
