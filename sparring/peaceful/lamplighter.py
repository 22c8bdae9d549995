"""Settles, trades and allies as the pioneer does, and then lights a Beacon among friends."""

from sparring.peaceful.beacon import FastBeacon
from sparring.peaceful.merchant import send_convoys
from sparring.peaceful.pioneer import Pioneer
from sparring.seat import Seat

_BUILDING = 50  # the turn from which everything goes to the Beacon


class Lamplighter:
    race = "ilune"

    def __init__(self) -> None:
        self._pioneer, self._builder = Pioneer(), FastBeacon()

    def __call__(self, seat: Seat) -> None:
        if seat.turn < _BUILDING:
            self._pioneer(seat)
        elif seat.colonies:
            send_convoys(seat)
            self._builder(seat)
