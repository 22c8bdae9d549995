"""Walks the boats up to one rival's colonies in peace, and lands on them all with no declaration."""

from collections.abc import Callable

from sparring.debtor.boats import aboard
from sparring.debtor.prizes import Chart, Plan, find_prizes, share_out
from sparring.seat import ME, Seat, Table
from sparring.warlike.submission import censuses

_GATHERED = 0.75  # the share of a plan's worth that must be in reach
_PATIENCE = 2  # turns for which it waits for that
_FEE = 6  # about the worth that a peace costs, however many colonies fell
_KEPT, _AT_WAR = 2.5, 5  # how much better its present victim seems, and an enemy
_PORT = 4  # the Output at which a colony can raise Marines


class Swoops:
    def __init__(self, spares: Callable[[Table], bool] = lambda _: False) -> None:
        self._spares = spares  # whether to leave the rival of a relation alone
        self._victim: int | None = None
        self._posts: dict[int, int] = {}  # by boat
        self._waited = 0

    def forget(self, other: int) -> None:
        if other == self._victim:
            self._victim, self._posts = None, {}

    def __call__(self, seat: Seat, boats: list[Table]) -> None:
        chart, loaded = Chart(seat, boats), [boat for boat in boats if aboard(boat)]
        least = min(16, 5 + censuses(seat)[ME] / 4)  # the worth that repays a peace
        choice = self._choose(seat, loaded, chart, least)
        self._victim, self._posts, landings = None, {}, set[int]()
        if choice:
            relation, plan = choice
            self._victim, self._posts = relation["other"], plan.posts
            near = [b for b in loaded if chart.away(b, plan.posts[b["id"]]) <= 1]
            ripe = {
                system
                for system, prize in plan.prizes.items()
                if prize.falls_to([boat for boat in near if plan.posts[boat["id"]] == system])
            }
            ready = sum(plan.prizes[system].worth for system in ripe)
            self._waited = self._waited + 1 if ready >= least else 0
            timely = ready >= least and (ready >= _GATHERED * plan.worth or self._waited >= _PATIENCE)
            if timely and not relation["truce"] and not seat.enemies:
                seat.give("break_treaty", other=relation["other"], treaty="non_aggression")
                landings, self._waited = ripe, 0
            elif relation["war"]:
                landings = ripe
        self._sail(seat, boats, chart, landings)

    def _choose(
        self, seat: Seat, boats: list[Table], chart: Chart, least: float
    ) -> tuple[Table, Plan] | None:
        census = censuses(seat)

        def appeal(choice: tuple[Table, Plan]) -> float:
            relation, plan = choice
            habit = (_KEPT if relation["other"] == self._victim else 1) * (_AT_WAR if relation["war"] else 1)
            turns = max(plan.jumps, relation["truce"]) + 5
            return float((plan.worth - _FEE) * census[relation["other"]] ** 0.5 / turns * habit)

        choices = [
            (relation, plan)
            for relation in seat.view["relations"]
            if not self._spares(relation)
            for plan in [share_out(find_prizes(seat, relation["other"]), boats, chart, self._posts)]
            if plan.worth >= 0.8 * least or (plan.worth and relation["war"])
        ]
        return max(choices, key=appeal, default=None)

    def _sail(self, seat: Seat, boats: list[Table], chart: Chart, landings: set[int]) -> None:
        enemies = seat.enemies
        hostile = {system["id"] for system in seat.view["systems"] if system["owner"] in enemies}
        blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        ports = [c["system"] for c in seat.view["colonies"] if c["output"] >= _PORT]
        ports = [port for port in ports if port not in blockaded] or [seat.home]
        for boat in boats:
            if boat["task"] == "invade" and boat["system"] in hostile:
                continue
            post = self._posts.get(boat["id"])
            if post is None:
                post = min(ports, key=lambda port: chart.away(boat, port))
            elif post in landings and chart.away(boat, post) <= 2:
                seat.give("set_stance", fleet=boat["id"], stance="aggressive")
                if seat.give("invade", fleet=boat["id"], system=post):
                    continue
            seat.give("move_fleet", fleet=boat["id"], system=post)
