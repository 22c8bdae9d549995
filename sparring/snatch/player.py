"""Lives from truce to truce, and breaks each to take a few more colonies, until it has the winning Census."""

from functools import cached_property

from sparring.seat import Seat
from sparring.snatch.census import LAST_CHEAP_TURN, nearly_wins, own_census
from sparring.snatch.raider import STUDYING, Raider
from sparring.snatch.strikes import Strikes
from sparring.snatch.truces import make_peace, renew_truces
from sparring.snatch.yards import build_parties

_SAVING = LAST_CHEAP_TURN - 8  # the turn after which it saves to renew every truce at once
# Credits that it keeps for each Census: early, later, for all the truces, and for a peace as a winner.
_EARLY_PURSE, _PURSE, _TRUCES_PURSE, _WINNERS_PURSE = 5.4, 9, 16, 85
_LEAST_BUDGET = 10  # percent


class Snatch(Raider):
    _sailed = False

    @cached_property
    def _strikes(self) -> Strikes:
        return Strikes()

    def _end_wars(self, seat: Seat) -> None:
        make_peace(seat)

    def _raid(self, seat: Seat, reiver: str) -> None:
        self._strikes(seat, reiver)
        self._sailed |= len(self._strikes.posts) > 1
        build_parties(seat, reiver, self._strikes, self._reserve(seat))

    def _keep_truces(self, seat: Seat) -> None:
        renew_truces(seat, self._strikes.victims, finishing=self._strikes.finishing)

    def _reserve(self, seat: Seat) -> float:
        if seat.turn > LAST_CHEAP_TURN and nearly_wins(seat):
            return _WINNERS_PURSE * own_census(seat)
        if seat.turn > _SAVING or nearly_wins(seat):
            return _TRUCES_PURSE * own_census(seat)
        return (_PURSE if seat.turn > STUDYING else _EARLY_PURSE) * own_census(seat) * self._sailed

    def _budget(self, seat: Seat) -> int:
        """Spares the reserve."""
        cash = max(1, seat.game.books()["ledger"]["credits"]["closing"])
        spare = cash - (self._reserve(seat) + 60) * self._sailed
        return max(_LEAST_BUDGET, int(100 * spare / cash))
