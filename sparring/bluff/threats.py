"""Walks the boats up to a rival's colonies in peace, and provokes a war once enough are about to fall."""

from collections import Counter
from dataclasses import dataclass, field
from math import ceil

from sparring.debtor.boats import aboard
from sparring.debtor.prizes import Chart
from sparring.seat import Seat, Table
from sparring.warlike.submission import censuses

_FALLING, _HOME, _PRIDE = 12, 4, 20  # points for a colony, the times that a home counts, and points off
_POINT = 0.25  # credits, for each Census of the side that pays
_HOME_SHIELD = 4
_UNSEEN, _PATROL = 5, 15  # the strength that it expects of a guard never seen, and at most of an old one
_MARGIN = 1.5  # strength, for the ships that a colony may launch meanwhile
_NEAR, _REACH = 2, 9  # jumps: from which a boat will count as the next turn opens, and the most it is sent
_WORTH_A_WAR, _GATHERED = 100, 0.7  # credits, and the share of a plan's points that must be near
_KEPT = 1.5  # how much better its present victim seems
_PORT = 4  # the Output at which a colony can raise Marines
_REFUSAL = 8  # Tension
_ABSURD = [{"kind": "credits", "amount": 100_000}]


@dataclass(frozen=True)
class Threat:
    """What it takes to make a colony count as about to fall."""

    strength: float
    troops: float
    points: int

    def made_by(self, boats: list[Table]) -> bool:
        strength, troops = (sum(boat[key] for boat in boats) for key in ("strength", "troop_strength"))
        return bool(strength > self.strength and troops >= self.troops)


@dataclass
class Plan:
    posts: dict[int, int] = field(default_factory=dict)  # by boat
    points: int = 0
    near: int = 0  # the points that would count next turn
    jumps: int = 0


def find_threats(seat: Seat, other: int) -> dict[int, Threat]:
    guards, garrisons = Counter[int](), Counter[int]()
    for seen in seat.view["sightings"]:
        if seen["owner"] == other:
            fresh = seen["turn"] >= seat.turn - 1
            guards[seen["system"]] += seen["strength"] if fresh else min(seen["strength"], _PATROL)
            garrisons[seen["system"]] += seen["troop_strength"] * fresh
    return {
        system["id"]: Threat(
            guards.get(system["id"], _UNSEEN) + _MARGIN,
            max(1, system["defenders"]["troops_needed"] + garrisons[system["id"]]),
            _FALLING * (_HOME if system["defenders"]["shield"] >= _HOME_SHIELD else 1),
        )
        for system in seat.view["systems"]
        if system["owner"] == other
    }


def share_out(threats: dict[int, Threat], boats: list[Table], chart: Chart) -> Plan:
    """Gives the cheapest threats the nearest boats, and spreads the rest among them."""
    free, plan = {boat["id"]: boat for boat in boats}, Plan()

    def cost(system: int) -> float:
        threat, nearest = threats[system], min((chart.away(boat, system) for boat in boats), default=0)
        return (max(threat.strength / 4, threat.troops / 6) + 0.4 * nearest) / threat.points

    for system in sorted(threats, key=cost):
        group: list[Table] = []
        for boat in sorted(free.values(), key=lambda boat: chart.away(boat, system)):
            if threats[system].made_by(group) or chart.away(boat, system) > _REACH:
                break
            group.append(boat)
        if threats[system].made_by(group):
            jumps = chart.away(group[-1], system)
            plan.jumps = max(plan.jumps, jumps)
            plan.points += threats[system].points
            plan.near += threats[system].points * (jumps <= _NEAR)
            plan.posts |= {free.pop(boat["id"])["id"]: system for boat in group}
    sought, extra = sorted(set(plan.posts.values())), Counter[int]()
    for boat in free.values() if sought else ():
        plan.posts[boat["id"]] = min(
            sought, key=lambda system: chart.away(boat, system) + 0.7 * extra[system]
        )
        extra[plan.posts[boat["id"]]] += 1
    return plan


def provoke(seat: Seat, relation: Table) -> None:
    """Makes demands until their refusals have brought the Tension to 100, so that the war has no attacker."""
    for _ in range(ceil((100 - relation["tension"]) / _REFUSAL)):
        seat.give("offer_deal", other=relation["other"], takes=_ABSURD, demand=True)


class Bluffs:
    def __init__(self) -> None:
        self._victim: int | None = None
        self._waited = False

    def __call__(self, seat: Seat, boats: list[Table]) -> None:
        chart, loaded, census = Chart(seat, boats), [boat for boat in boats if aboard(boat)], censuses(seat)

        def ransom(relation: Table, points: int) -> float:
            return (points - _PRIDE) * _POINT * census[relation["other"]]

        def appeal(choice: tuple[Table, Plan]) -> float:
            relation, plan = choice
            habit = _KEPT if relation["other"] == self._victim else 1
            return habit * ransom(relation, plan.points) / (max(plan.jumps, relation["truce"]) + 4)

        choices = [
            (relation, share_out(find_threats(seat, relation["other"]), loaded, chart))
            for relation in seat.view["relations"]
            if relation["other"] in census
        ]
        if not choices:
            return
        relation, plan = max(choices, key=appeal)
        self._victim = relation["other"]
        ripe = not relation["truce"] and not relation["war"] and ransom(relation, plan.near) >= _WORTH_A_WAR
        if ripe and (self._waited or plan.near >= _GATHERED * plan.points):
            provoke(seat, relation)
        self._waited = ripe
        _sail(seat, boats, chart, plan.posts)


def _sail(seat: Seat, boats: list[Table], chart: Chart, posts: dict[int, int]) -> None:
    ports = [colony["system"] for colony in seat.view["colonies"] if colony["output"] >= _PORT] or [seat.home]
    for boat in boats:
        port = min(ports, key=lambda port: chart.away(boat, port))
        seat.give("move_fleet", fleet=boat["id"], system=posts.get(boat["id"], port))
