"""Chooses the neighbour to fight, keeps the peace with the rest, and leads the stack."""

from collections import Counter

from sparring.one_stack.mustering import Army
from sparring.seat import ME, Seat, Table

_TO_DECLARE = 1.1  # the stack's strength against all that a neighbour is known to have
_TO_ATTACK = 1.3  # and against what lies at the target or beside it
_TO_SUE = 2  # times the stack's strength that an enemy must have, for peace to be worth asking
_LEAST_STRENGTH = 120  # to begin a war
_LEAST_TROOPS = 20  # in strength, to begin a war
_HOME = 45  # the troop strength supposed to be needed for a home
_SPARE = 1.6  # times the troops needed that a war takes, for garrisons and losses
_MEMORY = 8  # turns for which a sighting is believed
_BEYOND = 5  # jumps that are added for a target out of supply
_REACH = 4  # jumps that the stack goes for natives, or to relieve a colony


class March:
    def __init__(self, stance: str = "steady", least_strength: int = _LEAST_STRENGTH) -> None:
        self._stance, self._least_strength = stance, least_strength
        self._victim: int | None = None

    @property
    def victim(self) -> int | None:
        return self._victim

    def lead(self, seat: Seat, army: Army, stack: Table | None) -> None:
        if stack is not None:
            jumps = seat.jumps_from(stack["system"])
            self._choose_victim(seat, stack, jumps)
            if not (army.is_battered(stack) and seat.give("return_for_repair", fleet=stack["id"])):
                self._advance(seat, army, stack, jumps)
        beaten = _known_strengths(seat).get(self._victim, 0) > _TO_SUE * (stack["strength"] if stack else 0)
        _seek_treaties(seat, None if beaten else self._victim)

    def landing(self, seat: Seat) -> int:
        """Returns the troop strength that the hardest landing in view needs."""
        foes = {self._victim, *seat.enemies} - {None}
        needs = [s["defenders"]["troops_needed"] for s in seat.view["systems"] if s["owner"] in foes]
        return int(max([_HOME, *needs]) * (_SPARE if seat.enemies else 1))

    def _choose_victim(self, seat: Seat, stack: Table, jumps: dict[int, int]) -> None:
        """Stays with one enemy while it has colonies on the charts, then takes the weakest near by."""
        owners = {system["id"]: system["owner"] for system in seat.view["systems"]}
        distance: dict[int, int] = {}
        for system, far in jumps.items():
            if owners[system] not in (None, ME, *seat.tributaries):
                distance.setdefault(owners[system], far)
        if self._victim in seat.enemies and self._victim in distance:
            return
        known = _known_strengths(seat)
        ready = stack["strength"] >= self._least_strength and stack["troop_strength"] >= _LEAST_TROOPS
        weak = [
            other for other in distance if ready and stack["strength"] >= _TO_DECLARE * known.get(other, 0)
        ]
        choices = (seat.enemies & distance.keys()) or weak
        self._victim = min(choices, key=lambda o: (known.get(o, 0) + 50) * (distance[o] + 2), default=None)

    def _advance(self, seat: Seat, army: Army, stack: Table, jumps: dict[int, int]) -> None:
        """Sends the stack at the nearest target that it outmatches, or else to the nearest colony."""
        seat.give("set_stance", fleet=stack["id"], stance=self._stance)
        for system, order in self._targets(seat, stack, jumps):
            if order == "invade" and self._owner(seat, system) == self._victim and jumps[system] <= 2:
                self._declare(seat)
            elif order == "invade" and self._owner(seat, system) not in (None, *seat.enemies):
                order = "move_fleet"  # war waits until the stack is near
            if army.send(seat, stack, order, system):
                return
        port = next((system for system in jumps if system in seat.colonies), stack["system"])
        army.send(seat, stack, "patrol", port)

    def _targets(self, seat: Seat, stack: Table, jumps: dict[int, int]) -> list[tuple[int, str]]:
        """Returns the places worth going to, each with the order for it, the best first."""
        ships = Counter[int]()
        for seen in seat.view["sightings"]:
            if seen["owner"] in (None, self._victim, *seat.enemies) and seat.turn - seen["turn"] <= _MEMORY:
                ships[seen["system"]] += seen["strength"]
        besieged = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        besieged &= {seen["system"] for seen in seat.view["sightings"] if seen["owner"] in seat.enemies}
        ranked, bases = [], seat.colonies
        bases |= {s["id"] for s in seat.view["systems"] if not s["settled"] and bases & set(s["lanes"])}
        for system in seat.view["systems"]:
            place, owner = system["id"], system["owner"]
            near = ships[place] + max((ships[beside] for beside in system["lanes"]), default=0) // 2
            # Deeper targets lie out of supply, so they come last.
            beyond = _BEYOND * bases.isdisjoint((place, *system["lanes"]))
            if (
                place not in jumps
                or stack["strength"] < (1 if place == stack["system"] else _TO_ATTACK) * near
            ):
                continue
            needed = system["defenders"]["troops_needed"] if system["defenders"] else 0
            can_land = stack["troop_strength"] >= max(1, needed)
            staying = 2 * (place == stack["system"])  # a siege that is left is soon undone
            natives = system["settled"] and owner is None and jumps[place] <= _REACH and not seat.enemies
            if owner == ME and place in besieged and jumps[place] <= _REACH:
                ranked.append((jumps[place] - 1, place, "move_fleet"))
            elif can_land and owner is not None and owner in (self._victim, *seat.enemies):
                ranked.append((jumps[place] + (owner != self._victim) - staying + beyond, place, "invade"))
            elif owner in seat.enemies:
                # With too few troops it lays siege, which wears the defenders down until more come.
                ranked.append((jumps[place] + _REACH - 2 * staying + beyond, place, "attack"))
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
