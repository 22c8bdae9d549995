"""One turn of the recipe: it grows through the rivals' grace, and then swarms each neighbour in turn."""

from sparring.gnats.exchanges import build_exchanges
from sparring.gnats.hives import GNAT, Hives
from sparring.hulls import Drawings
from sparring.one_stack.building import TROOPS, TROOPSHIP
from sparring.one_stack.marching import March
from sparring.one_stack.mustering import Army
from sparring.one_stack.patrols import post_patrols
from sparring.one_stack.player import wage_war
from sparring.peaceful.courting import court, hand_over, keep_the_peace, rivals
from sparring.peaceful.merchant import send_convoys
from sparring.seat import Seat
from sparring.truce.colonies import study
from sparring.warlike.home import buy_staples, hold_share, mothball_the_guard
from sparring.warlike.settlers import Settlers
from sparring.warlike.submission import take_submissions

_PARTIES = 2
# The turns on which it begins the designs and the patrols, the trading convoys, and the swarm.
_STUDYING, _TRADING, _ARMING = 8, 20, 25
_SWARM = 400  # the strength with which it begins a war
_RESEARCH = 25  # percent of the home's labour, until the designs are drawn


class Gnats:
    race = "korrum"

    def __init__(self) -> None:
        self._drawings, self._settlers = Drawings((GNAT, TROOPSHIP, TROOPS)), Settlers(_PARTIES)
        self._hives, self._army, self._march = Hives(), Army(), March(least_strength=_SWARM)

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mothball_the_guard(seat)
        if self._drawings.done:
            study(seat)
        elif seat.turn >= _STUDYING:
            self._drawings.research(seat)
            hold_share(seat, "research", 0 if self._drawings.done else _RESEARCH)
        self._settlers(seat)
        build_exchanges(seat)
        if seat.turn >= _TRADING:
            send_convoys(seat)
        if self._drawings.done and seat.turn >= _ARMING:
            take_submissions(seat)
            wage_war(seat, self._drawings.keys, self._army, self._march, self._hives)
            self._buy_off_the_rest(seat)
        else:
            keep_the_peace(seat)
            for rival in rivals(seat):
                court(seat, rival)
            if seat.turn >= _STUDYING:
                post_patrols(seat)
            seat.give("set_budget", percent=100)
        buy_staples(seat)
        hand_over(seat, "expansion", "war", "research")

    def _buy_off_the_rest(self, seat: Seat) -> None:
        """Pays for peace with all but the victim, since one swarm cannot hold two fronts."""
        seat.look()
        for rival in rivals(seat):
            if rival["other"] != self._march.victim and (rival["war"] or seat.enemies):
                money = seat.game.books()["ledger"]["credits"]
                spare = max(0, money["opening"] - money["upkeep"] - money["bought"])
                court(seat, rival, pay=spare / (1 if rival["war"] else 3))
