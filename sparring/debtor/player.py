"""Takes a rival's outlying colonies on one turn, promises tribute for peace, and goes on to the next."""

from functools import cached_property

from sparring.debtor.boats import launch
from sparring.debtor.debts import settle
from sparring.debtor.swoops import Swoops
from sparring.debtor.yards import build
from sparring.seat import Seat, Table
from sparring.snatch.raider import Raider

_HURRIED = range(12, 22)  # the turns on which boats come first
_ARMED = 60  # boats
_LEAN, _FAIR, _AMPLE = 45, 70, 90  # the governors' budget: on those turns, until it is armed, and then


class Debtor(Raider):
    _boats = 0

    @cached_property
    def _swoops(self) -> Swoops:
        return Swoops(self.spares)

    def spares(self, relation: Table) -> bool:
        """Returns whether it leaves this rival alone for now."""
        return False

    def command(self, seat: Seat, boats: list[Table]) -> None:
        self._swoops(seat, boats)

    def _end_wars(self, seat: Seat) -> None:
        for other in settle(seat):
            self._swoops.forget(other)

    def _raid(self, seat: Seat, reiver: str) -> None:
        boats, lacking = launch(seat, reiver)
        self.command(seat, boats)
        self._boats = len(boats)
        build(seat, reiver, self._boats, lacking)

    def _budget(self, seat: Seat) -> int:
        """Keeps no reserve, since it pays for peace on credit."""
        if seat.turn < _HURRIED.start:
            return 100
        return _LEAN if seat.turn in _HURRIED else _FAIR if self._boats < _ARMED else _AMPLE
