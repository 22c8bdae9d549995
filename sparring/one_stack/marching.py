"""Chooses the neighbour to fight, keeps the peace with the rest, and leads the stack."""

from collections import Counter

from sparring.one_stack.mustering import Army
from sparring.seat import ME, Seat, Table

_TO_DECLARE = 1.1  # the stack's strength against all that a neighbour is known to have
_TO_ATTACK = 1.5  # and against what lies at the target or beside it
_TO_SUE = 2  # times the stack's strength that an enemy must have, for peace to be worth asking
_LEAST_STRENGTH = 150  # to begin a war
_LEAST_TROOPS = 18  # in strength, to land
_MILITIA = 10  # the strength supposed for a colony's own defenders
_MEMORY = 8  # turns for which a sighting is believed
_REACH = 4  # jumps that the stack goes for natives, or to relieve a colony


class March:
    def __init__(self) -> None:
        self._victim: int | None = None
        self._troops = 0  # the stack's troop strength last turn
        self._repulsed = Counter[int]()  # by system, the troop strength that failed to take it

    def lead(self, seat: Seat, army: Army, stack: Table | None) -> None:
        if stack is not None:
            jumps = seat.jumps_from(stack["system"])
            if stack["system"] not in seat.colonies and 2 * stack["troop_strength"] < self._troops:
                self._repulsed[stack["system"]] = self._troops
            self._troops = stack["troop_strength"]
            self._choose_victim(seat, stack, jumps)
            if not (army.is_battered(stack) and seat.give("return_for_repair", fleet=stack["id"])):
                self._advance(seat, army, stack, jumps)
        beaten = _known_strengths(seat).get(self._victim, 0) > _TO_SUE * (stack["strength"] if stack else 0)
        _seek_treaties(seat, None if beaten else self._victim)

    def _choose_victim(self, seat: Seat, stack: Table, jumps: dict[int, int]) -> None:
        """Stays with one enemy while it has colonies on the charts, then takes the weakest near by."""
        owners = {system["id"]: system["owner"] for system in seat.view["systems"]}
        distance: dict[int, int] = {}
        for system, far in jumps.items():
            if owners[system] not in (None, ME):
                distance.setdefault(owners[system], far)
        if self._victim in seat.enemies and self._victim in distance:
            return
        known = _known_strengths(seat)
        ready = stack["strength"] >= _LEAST_STRENGTH and stack["troop_strength"] >= _LEAST_TROOPS
        weak = [
            other for other in distance if ready and stack["strength"] >= _TO_DECLARE * known.get(other, 0)
        ]
        choices = (seat.enemies & distance.keys()) or weak
        self._victim = min(choices, key=lambda o: (known.get(o, 0) + 50) * (distance[o] + 2), default=None)

    def _advance(self, seat: Seat, army: Army, stack: Table, jumps: dict[int, int]) -> None:
        """Sends the stack at the nearest target that it outmatches, or else to the nearest colony."""
        seat.give("set_stance", fleet=stack["id"], stance="steady")
        for system, order in self._targets(seat, stack, jumps):
            if order == "invade" and self._owner(seat, system) == self._victim and jumps[system] <= 2:
                self._declare(seat)
            elif order == "invade" and self._owner(seat, system) not in (None, *seat.enemies):
                border = seat.jumps_from(system)
                order, system = "move_fleet", min(seat.colonies, key=lambda own: border.get(own, 99))
                if system == stack["system"]:
                    self._declare(seat)
            if army.send(seat, stack, order, system):
                return
        port = next((system for system in jumps if system in seat.colonies), stack["system"])
        army.send(seat, stack, "patrol", port)

    def _targets(self, seat: Seat, stack: Table, jumps: dict[int, int]) -> list[tuple[int, str]]:
        """Returns the places worth going to, each with the order for it, the best first."""
        ships, troops = Counter[int](), Counter[int]()
        for seen in seat.view["sightings"]:
            if seen["owner"] in (None, self._victim, *seat.enemies) and seat.turn - seen["turn"] <= _MEMORY:
                ships[seen["system"]] += seen["strength"]
                troops[seen["system"]] += seen["troop_strength"]
        besieged = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        ranked, bases = [], seat.colonies
        bases |= {s["id"] for s in seat.view["systems"] if not s["settled"] and bases & set(s["lanes"])}
        for system in seat.view["systems"]:
            place, owner = system["id"], system["owner"]
            near = ships[place] + max((ships[beside] for beside in system["lanes"]), default=0) // 2
            # Deeper targets lie out of supply, and behind the forces that it has not beaten.
            in_reach = place in jumps and not bases.isdisjoint((place, *system["lanes"]))
            if not in_reach or stack["strength"] < _TO_ATTACK * near:
                continue
            ground = max(troops[place] + _MILITIA * (owner is not None), self._repulsed[place])
            can_land = stack["troop_strength"] >= max(_LEAST_TROOPS, _TO_ATTACK * ground)
            natives = system["settled"] and owner is None and jumps[place] <= _REACH and not seat.enemies
            if owner == ME and place in besieged and jumps[place] <= _REACH:
                ranked.append((jumps[place] - 1, place, "move_fleet"))
            elif can_land and owner is not None and owner in (self._victim, *seat.enemies):
                ranked.append((jumps[place] + (owner != self._victim), place, "invade"))
            elif owner in seat.enemies:
                # With too few troops it lays siege, which wears the defenders down until more come.
                ranked.append((jumps[place] + _REACH, place, "attack"))
            elif can_land and natives:
                ranked.append((jumps[place], place, "invade"))
        return [(place, order) for _, place, order in sorted(ranked)]

    def _declare(self, seat: Seat) -> None:
        for relation in seat.view["relations"]:
            if relation["other"] == self._victim and not relation["war"]:
                for treaty in relation["treaties"]:
                    seat.give("break_treaty", other=self._victim, treaty=treaty)
                seat.give("declare_war", other=self._victim)

    @staticmethod
    def _owner(seat: Seat, place: int) -> int | None:
        owners: dict[int, int | None] = {system["id"]: system["owner"] for system in seat.view["systems"]}
        return owners[place]


def _known_strengths(seat: Seat) -> dict[int | None, int]:
    return {empire["seat"]: empire["strength"] or 0 for empire in seat.view["race"]["empires"]}


def _seek_treaties(seat: Seat, victim: int | None) -> None:
    """Seeks peace and trade with everyone but the victim."""
    for relation in seat.view["relations"]:
        other = relation["other"]
        if relation["offer"]:
            seat.give("answer", other=other, accept=other != victim)
        elif other != victim:
            wanted = ["armistice"] if relation["war"] else ["non_aggression", "trade"]
            if treaty := next((t for t in wanted if t not in relation["treaties"]), None):
                seat.give("propose", other=other, treaty=treaty)
