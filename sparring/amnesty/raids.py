"""Shares the boats among every rival's bare colonies, and lands where the Council will end the war."""

from sparring.amnesty.votes import bound
from sparring.debtor.boats import aboard
from sparring.debtor.prizes import Chart, Prize, find_prizes, parties, posts_of
from sparring.seat import Seat, Table


def bare_colonies(seat: Seat, rivals: set[int]) -> dict[int, Prize]:
    """Returns those that have no shield, and so can fall in the one turn of war."""
    shielded = {s["id"] for s in seat.view["systems"] if s["defenders"] and s["defenders"]["shield"]}
    prizes = {system: prize for other in sorted(rivals) for system, prize in find_prizes(seat, other).items()}
    return {system: prize for system, prize in prizes.items() if system not in shielded}


def allot(
    prizes: dict[int, Prize], boats: list[Table], chart: Chart, reach: int, old: dict[int, int]
) -> dict[int, int]:
    """Returns each boat's post: the best prizes for their cost get the nearest, and the rest are spread."""
    posts = posts_of(parties(prizes, boats, chart, old, reach, len(boats)))
    sought = list(posts.values())
    for boat in [boat for boat in boats if boat["id"] not in posts]:
        if near := [system for system in sought if chart.away(boat, system) <= reach]:
            crowd = list(posts.values())
            posts[boat["id"]] = min(
                near, key=lambda s: crowd.count(s) / sought.count(s) + chart.away(boat, s) / 4
            )
    return posts


def _in_reach(seat: Seat, boats: list[Table], rivals: set[int]) -> dict[int, int]:
    loaded = [boat for boat in boats if aboard(boat)]
    return allot(bare_colonies(seat, rivals), loaded, Chart(seat, boats), 1, {})


def declare(seat: Seat, boats: list[Table]) -> set[int]:
    """Declares each war that would win a colony, and that the peace would still end. Returns the enemies."""

    def worth(other: int) -> float:
        prizes = bare_colonies(seat, {other})
        return sum(prizes[system].worth for system in set(_in_reach(seat, boats, {other}).values()))

    for other in sorted(filter(worth, bound(seat) - seat.enemies), key=lambda other: -worth(other)):
        trial = Seat(seat.game.copy())  # only to read the tally, which a war changes
        _declare(trial, other)
        if trial.enemies & bound(seat) <= bound(trial):
            _declare(seat, other)
    return seat.enemies


def _declare(seat: Seat, other: int) -> None:
    seat.give("break_treaty", other=other, treaty="non_aggression")
    seat.give("declare_war", other=other)
    seat.look()


def land(seat: Seat, boats: list[Table], rivals: set[int]) -> None:
    """Invades every bare colony of these rivals that the boats can take this turn."""
    for boat, system in _in_reach(seat, boats, rivals).items():
        seat.give("set_stance", fleet=boat, stance="aggressive")
        seat.give("invade", fleet=boat, system=system)
