"""Saves behind a Spire that is all but finished, lets each rival attack, and pays cash for the full truce.

The price of peace goes by the payer's Census, so it first parts with every colony that the Beacon can spare.
"""

from sparring.peaceful.courting import credits, on_table, rivals, sell, worth
from sparring.seat import ME, Seat, Table
from sparring.truce import land, stores, truces
from sparring.truce.colonies import DISCOVERIES
from sparring.truce.land import WARES, Wares
from sparring.truce.lobby import Lobbyist
from sparring.truce.player import COSTS, LENS, LIT, SPIRE, spare_colonies
from sparring.truce.spire import Spire

_ARMISTICE = [{"kind": "treaty", "treaty": "armistice"}]
_PRICE = 120  # credits for each Census, about what an attacker asks of a likely winner
_DEAREST = 170  # the same, with enough in hand for a truce that runs out too soon
_CORE = 14  # the Census that it expects to keep, once its MULEs all make energy
_MOST_ITEMS = 10  # that fit on the table beside the Armistice and the money
_CROPS = {"food": 250, "energy": 520, "smithore": 50, "crystite": 160}  # a turn, to pay for the Lens at once
_REFITS = 60  # energy a turn that refits will have added before the Beacon is lit
_KEPT = 1.3  # times the Lens's cost, above which it sells a ware
_PATIENCE = 12  # turns of waiting for which it lets the Lens take a turn longer
_LAST_CHANCE = 95  # the turn on which it goes ahead with what it has
_FLEET = 150  # the strength from which a sighting is a war fleet
_FAR = 99  # jumps


class Ransomer(Lobbyist):
    _site: int | None = None

    def treat(self, seat: Seat, turns: int) -> None:
        if self._built < LENS:
            super().treat(seat, turns)
            return
        spare = self._spare(seat, turns) if self._built == LIT else set()
        exposed = [rival for rival in rivals(seat) if rival["truce"] < turns and not _promised(seat, rival)]
        if spare and credits(seat) < _DEAREST * _census(seat) * len(exposed):
            truces.shed_colonies(seat, spare)
            seat.look()
        distance = _nearest_fleets(seat, self._beacon_site(seat))
        for other in sorted(seat.enemies, key=lambda other: distance.get(other, _FAR)):
            # A truce that is bought before the Lens stands would run out before the count does.
            if self._built == LIT or distance.get(other, _FAR) <= 1:
                dear = credits(seat) < _DEAREST * _census(seat) * len(exposed)
                pay_ransom(seat, other, spare if dear else set())
                seat.look()

    def _beacon_site(self, seat: Seat) -> int:
        """Returns the colony that is farthest from any rival's, and keeps to it once a stage is queued."""
        if self._site not in seat.colonies:
            self._site = safest_colony(seat)
        return self._site or 0

    def _spare(self, seat: Seat, turns: int) -> set[int]:
        return spare_colonies(seat, land.fields(seat), turns) - {self._beacon_site(seat)}

    def prices(self, seat: Seat, made: Wares, use: Wares) -> Wares:
        if self._built != SPIRE or not self._waited:
            return super().prices(seat, made, use)
        return {w: min(3, max(0.15, (_CROPS[w] / (made[w] + 10)) ** 2)) for w in WARES}

    def build(self, seat: Seat, use: Wares, surplus: Wares) -> None:
        if self._built != SPIRE or not self._waited:
            super().build(seat, use, surplus)
            return
        for ware in WARES:
            kept = COSTS[SPIRE][ware] - self._paid[ware] + _KEPT * COSTS[LENS][ware] + use[ware]
            band = {"sell_above": int(kept), "least_price": 0.1}
            if ware != "crystite":
                band |= {"buy_below": int(use[ware]) + 3, "most_price": 3}
            seat.give("set_standing_order", good=ware, band=band)
        for other in [rival["other"] for rival in rivals(seat) if not rival["war"]]:
            any(sell(seat, other, [e["item"]]) for e in on_table(seat, other, "can_give", "discovery"))
        self._time_the_spire(seat, surplus)
        self._count_paid(seat)

    def _is_ready(self, seat: Seat, spire: Spire, surplus: Wares) -> bool:
        """Returns whether the Lens could follow at once, and it has the ransom for every rival."""
        prices = seat.view["prices"]
        lacking = {w: COSTS[LENS][w] - spire.forecast["stock"][w] - prices[w]["shelf"] / 2 for w in WARES}
        delay = max(lacking[w] / max(5, surplus[w]) for w in WARES)
        census = min(_CORE, _census(seat) - _census(seat, self._spare(seat, truces.TRUCE)))
        ransom = _PRICE * census * sum(not _promised(seat, rival) for rival in rivals(seat))
        ready = (
            credits(seat) >= ransom
            and delay <= 1 + self._waited / _PATIENCE
            and surplus["energy"] >= stores.POWER - _REFITS
            and all(season["good"] != "energy" for season in seat.view["lean_seasons"])
            and len(seat.view["discoveries"]["known"]) >= DISCOVERIES
            and not seat.enemies
        )
        return ready or seat.turn >= _LAST_CHANCE


def pay_ransom(seat: Seat, other: int, spare: set[int]) -> bool:
    """Buys peace with spare colonies and cash, since a likely winner's promises are worth nothing."""
    colonies = [entry["item"] for entry in on_table(seat, other, "can_give", "colony")]
    gives = [item for item in colonies if item["system"] in spare][:_MOST_ITEMS]
    if (owed := -worth(seat, other, gives=gives, takes=_ARMISTICE)) > 0:
        gives.append({"kind": "credits", "amount": int(owed) + 1})
    accepts = seat.game.weigh_deal(other, gives=gives, takes=_ARMISTICE)["accepts"]
    return accepts and seat.give("offer_deal", other=other, gives=gives, takes=_ARMISTICE)


def safest_colony(seat: Seat) -> int:
    """Returns the working colony that is farthest from any other empire's, or the home in a tie."""
    foreign = [system["id"] for system in seat.view["systems"] if system["owner"] not in (ME, None)]

    def depth(system: int) -> int:
        jumps = seat.jumps_from(system)
        return min((jumps.get(other, _FAR) for other in foreign), default=_FAR)

    return int(
        max((c["system"] for c in seat.view["colonies"] if c["productivity"]), key=depth, default=seat.home)
    )


def _nearest_fleets(seat: Seat, site: int) -> dict[int, int]:
    jumps = seat.jumps_from(site)
    seen = [
        (jumps.get(s["system"], _FAR), s["owner"]) for s in seat.view["sightings"] if s["strength"] > _FLEET
    ]
    return {owner: distance for distance, owner in sorted(seen, key=lambda pair: -pair[0])}


def _promised(seat: Seat, rival: Table) -> bool:
    """Returns whether a warning that it heeded binds the rival until the Beacon could have won."""
    warning = rival["their_warning"]
    return bool(warning) and warning["outcome"] == "heeded" and warning["until"] > seat.turn + truces.TRUCE


def _census(seat: Seat, among: set[int] | None = None) -> int:
    return sum(c["census"] for c in seat.view["colonies"] if among is None or c["system"] in among)
