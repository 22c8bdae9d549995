"""Endless expansion: charts the galaxy early, settles every free system, and pays for peace."""

from sparring.peaceful.courting import court, credits, hand_over, keep_the_peace, rivals
from sparring.seat import Seat
from sparring.warlike.home import mothball_the_guard
from sparring.warlike.settlers import Settlers

_PARTIES = 2
_STUDYING = 13  # the turn from which it spares anything for research
_ARMING = 30  # and on which it wakes the home's guard


class LandGrab:
    def __init__(self) -> None:
        self._settlers = Settlers(_PARTIES)

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mothball_the_guard(seat)
        if seat.turn == _ARMING:
            seat.give("command_fleets", fleets=[fleet["id"] for fleet in seat.view["fleets"]], command="wake")
        self._settlers(seat)
        keep_the_peace(seat)
        for rival in rivals(seat):
            court(seat, rival, pay=credits(seat) if seat.turn >= _ARMING else 0)
        seat.give("set_budget", percent=100)
        hand_over(seat, "expansion", *["research"] * (seat.turn < _STUDYING))
