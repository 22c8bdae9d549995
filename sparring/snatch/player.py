"""Lives from truce to truce, and breaks each to take a few more colonies, until it has the winning Census."""

from sparring.hulls import Drawings
from sparring.seat import Seat
from sparring.snatch.census import LAST_CHEAP_TURN, nearly_wins, own_census
from sparring.snatch.parties import REIVER
from sparring.snatch.police import police
from sparring.snatch.strikes import Strikes
from sparring.snatch.truces import make_peace, renew_truces
from sparring.snatch.yards import build_parties, set_labour
from sparring.warlike.home import buy_staples, mothball_the_guard
from sparring.warlike.settlers import Settlers

_SCOUTING, _COLONIES = 2, 9  # parties of Scouts, and the colonies that it settles
_EXCHANGES = 2  # at home, one to a planet
_ARMING = 8  # the turn from which it builds parties
_SETTLING, _STUDYING = 18, 30  # and on which governors get expansion and research
_RESEARCH, _INDUSTRY = 25, 8  # percent of the home's labour, until the design is ready
_SAVING = LAST_CHEAP_TURN - 8  # the turn after which it saves to renew every truce at once
# Credits that it keeps for each Census: early, later, for all the truces, and for a peace as a winner.
_EARLY_PURSE, _PURSE, _TRUCES_PURSE, _WINNERS_PURSE = 5.4, 9, 16, 85
_LEAST_BUDGET = 10  # percent


class Snatch:
    race = "human"  # whose Marines it builds

    def __init__(self) -> None:
        self._drawings, self._settlers = Drawings((REIVER,)), Settlers(_SCOUTING, _COLONIES)
        self._strikes = Strikes()
        self._exchanges = 0
        self._sailed = False

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mothball_the_guard(seat)
        self._drawings.research(seat)
        for question in seat.view["questions"]:
            if question["kind"] == "call_to_arms":
                seat.give("answer_call", other=question["other"], accept=False)
        make_peace(seat)
        if seat.turn <= _SETTLING:
            self._settlers(seat)
            self._build_exchanges(seat)
        police(seat)
        if self._drawings.done and seat.turn >= _ARMING:
            reiver = self._drawings.keys[REIVER]
            self._strikes(seat, reiver)
            self._sailed |= len(self._strikes.posts) > 1
            build_parties(seat, reiver, self._strikes, self._reserve(seat))
        else:
            set_labour(seat, industry=_INDUSTRY, research=0 if self._drawings.done else _RESEARCH)
        renew_truces(seat, self._strikes.victims, finishing=self._strikes.finishing)
        buy_staples(seat)
        self._hand_over(seat)

    def _build_exchanges(self, seat: Seat) -> None:
        sites = seat.view["colonies"][0]["sites"][self._exchanges : _EXCHANGES]
        if sites and seat.turn > _SCOUTING and not any("Exchange" in name for name in seat.queued_at_home):
            queue = {"system": seat.home, "planet": sites[0]["planet"]}
            seat.give("add_project", queue=queue, plan={"kind": "building", "what": "exchange"})
            self._exchanges += 1

    def _reserve(self, seat: Seat) -> float:
        if seat.turn > LAST_CHEAP_TURN and nearly_wins(seat):
            return _WINNERS_PURSE * own_census(seat)
        if seat.turn > _SAVING or nearly_wins(seat):
            return _TRUCES_PURSE * own_census(seat)
        return (_PURSE if seat.turn > _STUDYING else _EARLY_PURSE) * own_census(seat) * self._sailed

    def _hand_over(self, seat: Seat) -> None:
        """Leaves the economy to governors, with a budget that spares the reserve."""
        cash = max(1, seat.game.books()["ledger"]["credits"]["closing"])
        spare = cash - (self._reserve(seat) + 60) * self._sailed
        seat.give("set_budget", percent=max(_LEAST_BUDGET, int(100 * spare / cash)))
        late = ["expansion"] * (seat.turn >= _SETTLING) + ["research"] * (seat.turn >= _STUDYING)
        seat.give("govern", layers=["store", *late])
        seat.give("govern", layers=["plots", "kitchen"], systems=sorted(seat.colonies))
        if outlying := sorted(seat.colonies - {seat.home}):
            seat.give("govern", layers=["sliders", "queues"], systems=outlying)
