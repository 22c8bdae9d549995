"""Turns spare credits into the cheapest hulls, at every colony that has the industry for them."""

from collections import Counter

from sparring.hulls import Hull
from sparring.one_stack.building import TROOP_STRENGTH, TROOPS, TROOPSHIP, reserve, units_left
from sparring.seat import ME, Seat, Table
from sparring.warlike.home import hold_share

GNAT = Hull("Gnat", 1, (1, 6), defence=2, anti_ship=3)
_INDUSTRY, _MOST_INDUSTRY = 25, 60  # percent of the home's labour for each turn of income in hand, and in all
_BUDGET = 40  # the percent of spare credits that governors keep while the swarm is too small
_RICH = 1.5  # turns of income in hand, at which it adds a shipyard for its industry
_MOST_UPKEEP = 65  # percent of income
_PACE = 12  # times the turn, is a swarm that is ample against unseen foes
_AMPLE = 2.5  # times the strongest rival
_DEAREST = 3  # credits for a unit of smithore
_LARGE = 3  # the Productivity of a colony that builds with no shipyard, and the output of one that gets one
_BATCH, _YARD_WORK = 3, 12  # credits on order at a colony: for each point of its output, and besides
_FERRIES = 3  # in one order, each with its troops
_FERRY_PRICE = TROOPSHIP.cost + TROOPSHIP.carries * TROOPS.cost


class Hives:
    """Builds the troops that the next landing needs, and spends the rest on gnats."""

    def __init__(self) -> None:
        self._income = 0.0
        self._yards: set[int] = set()

    def build(self, seat: Seat, keys: dict[Hull, str], stack: Table | None, landing: int) -> None:
        ledger = seat.game.books()["ledger"]
        money, strength = ledger["credits"], stack["strength"] if stack else 0
        self._income = max(1, money["made"], 0.9 * self._income)
        credits = max(0, money["closing"] - reserve(seat, money["upkeep"]))
        foes = [empire["strength"] or 0 for empire in seat.view["race"]["empires"] if empire["seat"] != ME]
        ample = max([_PACE * seat.turn, *(_AMPLE * foe for foe in foes)])
        wanted = 100 * money["upkeep"] < _MOST_UPKEEP * self._income and strength <= ample
        in_hand = credits / self._income
        seat.give("set_budget", percent=_BUDGET if wanted and in_hand < 2 else 100)
        hold_share(seat, "industry", int(min(_MOST_INDUSTRY, _INDUSTRY * in_hand)) * wanted)
        queued = _on_order(seat, keys)
        troops = sum(f["troop_strength"] for f in seat.view["fleets"] if keys[TROOPSHIP] in f["units"])
        troops += TROOP_STRENGTH * sum(count for (_, hull), count in queued.items() if hull is TROOPS)
        spent = 0
        for colony in self._hives(seat, expanding=wanted and in_hand > _RICH):
            system = colony["system"]
            room = int(min(credits - spent, _BATCH * colony["output"] + _YARD_WORK))
            room = max(0, room - sum(hull.cost * queued[system, hull] for hull in keys))
            ferries = min(_FERRIES, room // _FERRY_PRICE) * (troops < min(landing, strength / 2))
            gnats = (room - ferries * _FERRY_PRICE) // GNAT.cost * wanted
            troops += TROOP_STRENGTH * ferries * TROOPSHIP.carries
            for hull, count in (TROOPS, ferries * TROOPSHIP.carries), (TROOPSHIP, ferries), (GNAT, gnats):
                plan = {"kind": "unit", "what": keys[hull]}
                if count and seat.give("add_project", queue={"system": system}, plan=plan, count=count):
                    spent += count * hull.cost
        price = seat.view["prices"]["smithore"]
        lacking = int(min(spent / 2 - ledger["smithore"]["closing"], price["shelf"]))
        if lacking > 0 and price["asks"] < _DEAREST:
            seat.give("buy", good="smithore", units=lacking)

    def _hives(self, seat: Seat, *, expanding: bool) -> list[Table]:
        """Returns the colonies that build, the largest first, and gives one more a shipyard if expanding."""
        blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        able = [c for c in seat.view["colonies"] if c["output"] >= _LARGE and c["system"] not in blockaded]
        able.sort(key=lambda colony: -colony["output"])
        shipyard = {"kind": "building", "what": "shipyard"}
        for colony in able if expanding else ():
            if seat.give("add_project", queue={"system": colony["system"]}, plan=shipyard):
                self._yards.add(colony["system"])
                break
        return [c for c in able if c["productivity"] >= _LARGE or c["system"] in self._yards]


def _on_order(seat: Seat, keys: dict[Hull, str]) -> Counter[tuple[int, Hull]]:
    """Returns how many of each hull each colony is still to make."""
    queued = Counter[tuple[int, Hull]]()
    for project in seat.view["projects"]:
        for hull in keys:
            if hull.name in project["name"]:
                queued[project["system"], hull] += units_left(project["name"])
    return queued
