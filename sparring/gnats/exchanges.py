"""Opens every planet of a rich colony, since each begins again at the cheap first level of the Exchange."""

from sparring.seat import Seat, Table

_OUTPUT = 9  # of a colony whose Commerce repays an Outpost and its Exchange
_REPAID = 16  # turns, the most that it waits for a further level


def build_exchanges(seat: Seat) -> None:
    """Keeps one Exchange or Outpost in hand at each rich colony."""
    busy = {p["system"] for p in seat.view["projects"] if p["name"].startswith(("Exchange", "Outpost"))}
    for colony in seat.view["colonies"]:
        if colony["output"] >= _OUTPUT and colony["system"] not in busy:
            any(seat.give("add_project", queue=queue, plan=plan) for queue, plan in _jobs(seat, colony))


def _jobs(seat: Seat, colony: Table) -> list[tuple[Table, Table]]:
    """Returns the queues and plans of what is worth building, the best first."""
    system = {"system": colony["system"]}
    levels = [
        (offer["repays"], queue, offer["plan"])
        for queue in (system | {"planet": site["planet"]} for site in colony["sites"])
        for offer in seat.game.offers(**queue, look_ahead=False)
        if offer["plan"].get("what") == "exchange" and offer["repays"] and not offer["unobtainable"]
    ]
    levels.sort(key=lambda level: level[0])
    outposts = [o for o in seat.game.offers(**system, look_ahead=False) if o["plan"]["kind"] == "outpost"]
    worthy = [(queue, plan) for repays, queue, plan in levels if repays <= _REPAID]
    return worthy + [(system, offer["plan"]) for offer in outposts]
