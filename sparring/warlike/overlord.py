"""Farming tributaries: seizes outlying colonies of two rivals at once, and buys their submission."""

from collections import Counter
from itertools import combinations

from sparring.hulls import Drawings
from sparring.one_stack.patrols import post_patrols
from sparring.peaceful.courting import hand_over
from sparring.seat import ME, Seat
from sparring.warlike.home import buy_staples, hold_share, mothball_the_guard
from sparring.warlike.settlers import Settlers
from sparring.warlike.squads import RANGER, Squads, assign
from sparring.warlike.submission import SHARE, censuses, stay_the_larger, take_submissions

_COLONIES = 9  # that it settles before it sails
_STUDYING, _ARMING = 3, 16  # the turns on which it begins the design, and the squads
_RESEARCH, _INDUSTRY = 15, 12  # percent of the home's labour meanwhile
_TO_SAIL = 6  # squads
_HURRIED, _DESPERATE = 7, 11  # turns after sailing, from which it strikes with two squads in place, or any


class Overlord:
    def __init__(self) -> None:
        self._drawings, self._settlers, self._squads = Drawings((RANGER,)), Settlers(2, _COLONIES), Squads()
        self._victims: set[int] = set()
        self._posts: dict[int, int] = {}  # by squad
        self._sailed = 0
        self.struck = False

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        mothball_the_guard(seat)
        if seat.turn >= _STUDYING and not self._drawings.done:
            self._drawings.research(seat)
            hold_share(seat, "research", 0 if self._drawings.done else _RESEARCH)
        self._settlers(seat)
        arming = self._drawings.done and seat.turn >= _ARMING
        if arming:
            self._make_war(seat)
        for relation in seat.view["relations"]:
            if relation["their_warning"] and not self._sailed:
                seat.give("answer_warning", other=relation["other"], heed=True)
            if not relation["war"] and "trade" not in relation["treaties"]:
                seat.give("propose", other=relation["other"], treaty="trade")
        seat.give("set_budget", percent=100)
        hand_over(seat, "research", "expansion", *("war", "queues") * arming)

    def _make_war(self, seat: Seat) -> None:
        seat.give("govern", layers=["queues"], systems=sorted(seat.colonies), on=False)
        post_patrols(seat)
        if not self.struck:
            self._squads.raise_more(seat, self._drawings.keys[RANGER])
        if not take_submissions(seat):
            self._lead(seat)
        stay_the_larger(seat)
        buy_staples(seat)
        hold_share(seat, "industry", _INDUSTRY if self._squads.lacking > 0 and not self.struck else 0)

    def _lead(self, seat: Seat) -> None:
        """Sends the squads to their colonies in peace, and declares war once enough are there."""
        squads = self._squads.fleets(seat)
        if not self._sailed:
            self._victims = _choose_victims(seat)
            if not self._victims or len(squads) < _TO_SAIL:
                return
            self._sailed = seat.turn
            self._settlers.want_every_site()  # an overlord must be the larger
        self._victims &= {r["other"] for r in seat.view["relations"] if not r["truce"]}
        self._posts = assign(seat, squads, self._victims, self._posts)
        owners = {system["id"]: system["owner"] for system in seat.view["systems"]}
        held = {squad["system"] for squad in squads if self._posts.get(squad["id"]) == squad["system"]}
        there, waited = Counter(owners[system] for system in held), seat.turn - self._sailed
        enough = 0 if waited >= _DESPERATE else 2 if waited >= _HURRIED else max(3, len(squads) // 2 - 1)
        if all(there[other] >= enough for other in self._victims):
            self.struck = True
            for other in sorted(self._victims - seat.enemies):
                seat.give("break_treaty", other=other, treaty="non_aggression")
                seat.give("declare_war", other=other)
                seat.look()
        for squad, system in self._posts.items():
            seat.give(
                "invade" if owners[system] in seat.enemies else "move_fleet", fleet=squad, system=system
            )


def _choose_victims(seat: Seat) -> set[int]:
    """Returns the nearest and smallest rivals whose Census would be enough, once they are on the charts."""
    if seat.view["race"]["unmet"]:
        return set()
    census, jumps = censuses(seat), seat.jumps_from(seat.home)
    near: dict[int, list[int]] = {other: [] for other in census if other != ME}
    for system in seat.view["systems"]:
        if system["owner"] in near and system["id"] in jumps:
            near[system["owner"]].append(jumps[system["id"]])
    trouble = {
        other: sum(sorted(far)[:3]) + max(0, census[other] - census[ME])
        for other, far in near.items()
        if len(far) > 2
    }
    groups = [
        set(group)
        for size in range(1, len(trouble) + 1)
        for group in combinations(trouble, size)
        if census[ME] + sum(census[other] for other in group) >= (SHARE + 0.02) * sum(census.values())
    ]
    return min(groups, key=lambda group: sum(trouble[other] for other in group), default=set())
