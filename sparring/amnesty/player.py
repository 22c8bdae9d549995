"""Plays as a `debtor` that pays its debts, and saves its landings for any meeting that votes on peace."""

from functools import cached_property

from sparring.amnesty.raids import allot, bare_colonies, declare, land
from sparring.amnesty.votes import lobby, motion, turns_to_meeting
from sparring.amnesty.yards import build_more
from sparring.debtor.boats import aboard
from sparring.debtor.player import Debtor
from sparring.debtor.prizes import Chart
from sparring.seat import Seat, Table
from sparring.snatch.parties import REIVER

_STAGING = 6  # turns before the meeting from which the boats take their posts
_PORT = 4  # the Output at which a colony can raise Marines


class Amnesty(Debtor):
    @cached_property
    def _posts(self) -> dict[int, int]:
        return {}  # by boat

    def spares(self, relation: Table) -> bool:
        """An attack on a creditor is a broken deal, after which it takes only cash."""
        return bool(relation["contracts"])

    def command(self, seat: Seat, boats: list[Table]) -> None:
        lobby(seat)
        if not motion(seat) or turns_to_meeting(seat) > _STAGING:
            super().command(seat, boats)
        elif turns_to_meeting(seat):
            self._stage(seat, boats)
        else:
            land(seat, boats, declare(seat, boats))
        build_more(seat, self._drawings.keys[REIVER], len(boats))

    def _stage(self, seat: Seat, boats: list[Table]) -> None:
        chart, loaded = Chart(seat, boats), [boat for boat in boats if aboard(boat)]
        prizes = bare_colonies(
            seat, {relation["other"] for relation in seat.view["relations"]} - seat.enemies
        )
        self._posts = allot(prizes, loaded, chart, turns_to_meeting(seat) + 1, self._posts)
        ports = [c["system"] for c in seat.view["colonies"] if c["output"] >= _PORT] or [seat.home]
        for boat in boats:
            port = min(ports, key=lambda port: chart.away(boat, port))
            seat.give("move_fleet", fleet=boat["id"], system=self._posts.get(boat["id"], port))
