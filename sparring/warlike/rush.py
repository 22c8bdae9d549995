"""The early rush: one design that carries its own provisions, against a neighbour that has not yet armed."""

from sparring.hulls import Drawings, Hull
from sparring.one_stack.building import Yards
from sparring.one_stack.marching import March
from sparring.one_stack.mustering import Army
from sparring.one_stack.player import wage_war
from sparring.peaceful.courting import hand_over, rivals
from sparring.seat import Seat
from sparring.warlike.home import buy_smithore, buy_staples, hold_share
from sparring.warlike.settlers import Settlers
from sparring.warlike.submission import subdue, take_submissions

_CORSAIR = Hull("Corsair", 2, (1, 4), defence=3, anti_ship=4, abilities=("atmospheric", "supply"))
# Everyone can build these two, so they need no research.
_ARGO = Hull("Argo", 3, (1, 3), defence=3, carries=4)
_MARINES = Hull("Marines", 2, (1, 4), defence=3, anti_ship=3, kind="troops")
_COLONIES = 5  # that it settles
_ARMING, _STUDYING = 9, 31  # the turns from which it builds ships, and leaves research to its governor
_RESEARCH, _INDUSTRY = 25, 15  # percent of the home's labour, for the design and then for the ships
_PACE = 18  # times the turn, is a stack that is ample
_SPARED = 2  # colonies left to an enemy, at which it is made a tributary


class Rush:
    def __init__(self) -> None:
        self._drawings, self._settlers = Drawings((_CORSAIR,)), Settlers(1, _COLONIES)
        self._yards, self._army, self._march = Yards({_CORSAIR: 2}, _ARGO, _MARINES, _PACE), Army(), March()

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        self._drawings.research(seat)
        hold_share(seat, "research", 0 if self._drawings.done else _RESEARCH)
        self._settlers(seat)
        if self._drawings.done and seat.turn >= _ARMING:
            self._make_war(seat)
        else:
            seat.give("set_budget", percent=100)
        hand_over(seat, "war", "expansion", *["research"] * (seat.turn < _STUDYING))

    def _make_war(self, seat: Seat) -> None:
        take_submissions(seat)
        for rival in rivals(seat):
            if rival["war"] and rival["colonies"] <= _SPARED and subdue(seat.game, [rival["other"]]):
                seat.look()
        keys = self._drawings.keys | {_ARGO: "argo", _MARINES: "marines"}
        wage_war(seat, keys, self._army, self._march, self._yards)
        building = any(hull.name in project for hull in keys for project in seat.queued_at_home)
        hold_share(seat, "industry", _INDUSTRY * building)
        if building:
            buy_smithore(seat)
        buy_staples(seat)
