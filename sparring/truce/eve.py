"""Finishes the Spire on the eve of a meeting, so that the peace which it has already bought comes after it.

The votes are sold at an ordinary price, and are counted before any rival has answered the Spire.
"""

from sparring.seat import Seat
from sparring.truce.lobby import Lobbyist


class EveOfTheVote(Lobbyist):
    _early = 1

    def _truces_left(self, seat: Seat) -> int:
        """Counts on none, since the Spire voids those that it has."""
        return 0
