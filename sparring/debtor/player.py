"""Takes a rival's outlying colonies on one turn, promises tribute for peace, and goes on to the next."""

from sparring.debtor.boats import launch
from sparring.debtor.debts import settle
from sparring.debtor.swoops import Swoops
from sparring.debtor.yards import build
from sparring.hulls import Drawings
from sparring.seat import Seat, Table
from sparring.snatch.parties import REIVER
from sparring.snatch.police import police
from sparring.snatch.yards import set_labour
from sparring.warlike.home import buy_staples, mothball_the_guard
from sparring.warlike.settlers import Settlers

_SCOUTING, _COLONIES = 2, 9  # parties of Scouts, and the colonies that it settles
_EXCHANGES = 2  # at home, one to a planet
_ARMING = 8  # the turn from which it builds boats
_SETTLING, _STUDYING = 18, 30  # and on which governors get expansion and research
_RESEARCH, _INDUSTRY = 25, 8  # percent of the home's labour, until the design is ready
_HURRIED = range(12, 22)  # the turns on which boats come first
_ARMED = 60  # boats
_LEAN, _FAIR, _AMPLE = 45, 70, 90  # the governors' budget: on those turns, until it is armed, and then


class Debtor:
    race = "human"  # whose Marines it builds

    def __init__(self) -> None:
        self._drawings, self._settlers = Drawings((REIVER,)), Settlers(_SCOUTING, _COLONIES)
        self._swoops = Swoops(self.spares)
        self._exchanges = 0

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mothball_the_guard(seat)
        self._drawings.research(seat)
        for question in seat.view["questions"]:
            if question["kind"] == "call_to_arms":
                seat.give("answer_call", other=question["other"], accept=False)
        for other in settle(seat):
            self._swoops.forget(other)
        if seat.turn <= _SETTLING:
            self._settlers(seat)
            self._build_exchanges(seat)
        police(seat)
        fleet = 0
        if self._drawings.done and seat.turn >= _ARMING:
            reiver = self._drawings.keys[REIVER]
            boats, lacking = launch(seat, reiver)
            self.command(seat, boats)
            build(seat, reiver, fleet := len(boats), lacking)
        else:
            set_labour(seat, industry=_INDUSTRY, research=0 if self._drawings.done else _RESEARCH)
        buy_staples(seat)
        _hand_over(seat, fleet)

    def spares(self, relation: Table) -> bool:
        """Returns whether it leaves this rival alone for now."""
        return False

    def command(self, seat: Seat, boats: list[Table]) -> None:
        self._swoops(seat, boats)

    def _build_exchanges(self, seat: Seat) -> None:
        sites = seat.view["colonies"][0]["sites"][self._exchanges : _EXCHANGES]
        if sites and seat.turn > _SCOUTING and not any("Exchange" in name for name in seat.queued_at_home):
            queue = {"system": seat.home, "planet": sites[0]["planet"]}
            seat.give("add_project", queue=queue, plan={"kind": "building", "what": "exchange"})
            self._exchanges += 1


def _hand_over(seat: Seat, boats: int) -> None:
    """Leaves the economy to governors. It keeps no reserve, since it pays for peace on credit."""
    budget = _LEAN if seat.turn in _HURRIED else _FAIR if boats < _ARMED else _AMPLE
    seat.give("set_budget", percent=100 if seat.turn < _HURRIED.start else budget)
    late = ["expansion"] * (seat.turn >= _SETTLING) + ["research"] * (seat.turn >= _STUDYING)
    seat.give("govern", layers=["store", *late])
    seat.give("govern", layers=["plots", "kitchen"], systems=sorted(seat.colonies))
    if outlying := sorted(seat.colonies - {seat.home}):
        seat.give("govern", layers=["sliders", "queues"], systems=outlying)
