"""The turn of a recipe that settles a few colonies, and then lives by landing Reivers on its rivals'."""

from abc import ABC, abstractmethod

from sparring.hulls import Drawings
from sparring.seat import Seat
from sparring.snatch.parties import REIVER
from sparring.snatch.police import police
from sparring.snatch.yards import set_labour
from sparring.warlike.home import buy_staples, mothball_the_guard
from sparring.warlike.settlers import Settlers

_SCOUTING, _COLONIES = 2, 9  # parties of Scouts, and the colonies that it settles
_EXCHANGES = 2  # at home, one to a planet
_ARMING = 8  # the turn from which it builds Reivers
_SETTLING, STUDYING = 18, 30  # and on which governors get expansion and research
_RESEARCH, _INDUSTRY = 25, 8  # percent of the home's labour, until the design is ready


class Raider(ABC):
    race = "human"  # whose Marines it builds

    def __init__(self) -> None:
        self._drawings, self._settlers = Drawings((REIVER,)), Settlers(_SCOUTING, _COLONIES)
        self._exchanges = 0

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mothball_the_guard(seat)
        self._drawings.research(seat)
        for question in seat.view["questions"]:
            if question["kind"] == "call_to_arms":
                seat.give("answer_call", other=question["other"], accept=False)
        self._end_wars(seat)
        if seat.turn <= _SETTLING:
            self._settlers(seat)
            self._build_exchanges(seat)
        police(seat)
        if self._drawings.done and seat.turn >= _ARMING:
            self._raid(seat, self._drawings.keys[REIVER])
        else:
            set_labour(seat, industry=_INDUSTRY, research=0 if self._drawings.done else _RESEARCH)
        self._keep_truces(seat)
        buy_staples(seat)
        self._hand_over(seat)

    @abstractmethod
    def _end_wars(self, seat: Seat) -> None: ...

    @abstractmethod
    def _raid(self, seat: Seat, reiver: str) -> None:
        """Commands the Reivers, whose design has this key, and builds more."""

    @abstractmethod
    def _budget(self, seat: Seat) -> int:
        """Returns the percent of its credits that the governors may spend."""

    def _keep_truces(self, seat: Seat) -> None:
        """Lets its truces run out, unless a recipe says otherwise."""
        return

    def _build_exchanges(self, seat: Seat) -> None:
        sites = seat.view["colonies"][0]["sites"][self._exchanges : _EXCHANGES]
        if sites and seat.turn > _SCOUTING and not any("Exchange" in name for name in seat.queued_at_home):
            queue = {"system": seat.home, "planet": sites[0]["planet"]}
            seat.give("add_project", queue=queue, plan={"kind": "building", "what": "exchange"})
            self._exchanges += 1

    def _hand_over(self, seat: Seat) -> None:
        """Leaves the economy to governors."""
        seat.give("set_budget", percent=self._budget(seat))
        late = ["expansion"] * (seat.turn >= _SETTLING) + ["research"] * (seat.turn >= STUDYING)
        seat.give("govern", layers=["store", *late])
        seat.give("govern", layers=["plots", "kitchen"], systems=sorted(seat.colonies))
        if outlying := sorted(seat.colonies - {seat.home}):
            seat.give("govern", layers=["sliders", "queues"], systems=outlying)
