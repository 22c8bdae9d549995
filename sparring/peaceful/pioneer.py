"""Grabs land while there is any, and then trades, allies and builds as the magnate does."""

from sparring.peaceful.magnate import Magnate
from sparring.seat import Seat
from sparring.warlike.land_grab import LandGrab

_SETTLED = 32  # the turn from which convoys trade


class Pioneer:
    race = "ilune"

    def __init__(self) -> None:
        self._settler, self._magnate = LandGrab(), Magnate()

    def __call__(self, seat: Seat) -> None:
        (self._settler if seat.turn < _SETTLED else self._magnate)(seat)
