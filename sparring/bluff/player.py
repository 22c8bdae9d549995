"""Builds and makes peace as `debtor` does, but only threatens the colonies that it would land on."""

from functools import cached_property

from sparring.bluff.threats import Bluffs
from sparring.debtor.player import Debtor
from sparring.seat import Seat, Table


class Bluffer(Debtor):
    @cached_property
    def _bluffs(self) -> Bluffs:
        return Bluffs()

    def command(self, seat: Seat, boats: list[Table]) -> None:
        self._bluffs(seat, boats)
