"""An opening that explores and settles faster than the governor of expansion does."""

from sparring.seat import Seat

_SCOUT = "hermes"
_SCOUTS = {_SCOUT, "icarus"}
_PARTY = 5  # Scouts in one order
_SPARE_CONVOYS = 2  # that follow the Scouts, before there is a site for them
_LAST_TURN = 26  # after which the governor takes over, once no site is left
_EVERY_SITE = 99


class Settlers:
    """Builds `parties` of Scouts and then convoys, until it has the `most` colonies that it wants."""

    def __init__(self, parties: int, most: int = _EVERY_SITE) -> None:
        self._parties, self._most = parties, most

    def __call__(self, seat: Seat) -> None:
        _buy_maps(seat)
        if seat.turn > _LAST_TURN and not any(system["site"] for system in seat.view["systems"]):
            seat.give("govern", layers=["expansion"])
            return
        _explore(seat)
        self._build(seat, self._settle(seat))

    def want_every_site(self) -> None:
        self._most = _EVERY_SITE

    def _settle(self, seat: Seat) -> int:
        """Gives each site a convoy, the best pairs first, and returns how many more are wanted."""
        sites = {s["id"]: s["site"]["gain"] for s in seat.view["systems"] if s["site"]}
        convoys = [f for f in seat.view["fleets"] if "convoy" in f["units"] and f["task"] != "trade"]
        parties = [f["system"] for f in seat.view["fleets"] if f["task"] == "explore"]
        wanted = min(len(sites) + _SPARE_CONVOYS * bool(parties), self._most - len(seat.colonies))
        least = min(sites.values(), default=0)
        pairs = [
            ((gain - least + 10) / (jumps.get(site, 20) + 1), fleet["id"], site)
            for fleet in convoys
            for jumps in [seat.jumps_from(fleet["system"])]
            for site, gain in sites.items()
        ]
        idle = {fleet["id"] for fleet in convoys}
        for _, fleet, site in sorted(pairs, reverse=True):
            if fleet in idle and site in sites and seat.give("colonise", fleet=fleet, system=site):
                idle.remove(fleet)
                del sites[site]
        for fleet, system in zip(sorted(idle), parties, strict=False):
            seat.give("move_fleet", fleet=fleet, system=system)
        return wanted - len(convoys)

    def _build(self, seat: Seat, wanted: int) -> None:
        queued = seat.queued_at_home
        if any("Hermes" in name for name in queued):
            return
        if self._parties:
            self._parties -= 1
            seat.build_at_home(_SCOUT, _PARTY)
        elif wanted > 0 and sum("Convoy" in name for name in queued) < 2:
            seat.build_at_home("convoy", min(wanted, 2))


def _explore(seat: Seat) -> None:
    for fleet in seat.view["fleets"]:
        scouts = {key: count for key, count in fleet["units"].items() if key in _SCOUTS}
        if scouts and scouts != fleet["units"]:
            seat.give("split_fleet", fleet=fleet["id"], units=scouts)
            seat.look()
    for fleet in seat.view["fleets"]:
        if fleet["task"] == "hold" and fleet["units"].keys() <= _SCOUTS:
            seat.give("explore", fleet=fleet["id"])


def _buy_maps(seat: Seat) -> None:
    """Buys each rival's maps every third turn, until no lane is left to explore."""
    if seat.turn % 3 or not any(system["unexplored"] for system in seat.view["systems"]):
        return
    for other in [relation["other"] for relation in seat.view["relations"] if not relation["war"]]:
        terms = seat.game.weigh_deal(other, takes=[{"kind": "maps"}])["asking"]
        if terms and seat.give("offer_deal", other=other, **terms):
            seat.look()
