"""Buys an Enforced Peace from the Council while its Beacon has one stage, and lights it under that truce."""

from sparring.peaceful.courting import PACTS, buy, court, credits, rivals
from sparring.seat import Seat, Table
from sparring.truce.colonies import DISCOVERIES
from sparring.truce.land import WARES, Wares, fields, harvest
from sparring.truce.player import TruceBuyer
from sparring.truce.spire import Spire, resume_spire
from sparring.truce.truces import renew

_VOTE = [{"kind": "vote", "resolution": "peace", "vote": "for"}]
_TERM = 12  # turns from one meeting to the next
_LOBBYING = 2  # turns before a meeting from which it buys votes, since a rival strikes one deal a turn
_COVERED = 9  # turns of the count that the truce must see out. The enemy's march takes up the rest
_UNEASY = 45  # the Tension above which it sends gifts
_CROP, _POWERED = 330, 550  # food and energy a turn: enough to pay for the Lens at once, and to light it
_LEAST_POWER = 350  # energy a turn, under which it waits for another peace


class Lobbyist(TruceBuyer):
    _cover = 0  # turns, this one included, for which no rival may attack
    _early = 0  # turns before the meeting by which it has bought every vote
    _stays_held = False  # whether a Spire that was once held back waits even when it could not be finished

    def treat(self, seat: Seat, turns: int) -> None:
        passing = lobby(seat, self._early)
        for rival in _nearest_first(seat):
            other = rival["other"]
            if rival["war"]:
                renew(seat, rival)
            elif rival["tension"] > _UNEASY and not rival["truce"]:
                court(seat, rival)
            else:
                any(seat.give("propose", other=other, treaty=t) for t in PACTS if t not in rival["treaties"])
        self._cover = _TERM + 1 if passing else self._truces_left(seat)

    def _truces_left(self, seat: Seat) -> int:
        return min((int(rival["truce"]) for rival in rivals(seat)), default=_TERM)

    def prices(self, seat: Seat, made: Wares, use: Wares) -> Wares:
        prices = super().prices(seat, made, use)
        if self._waited and made["food"] < _CROP and prices["food"] == 1:
            prices["food"] = 2
        if self._waited and made["energy"] > _POWERED:
            prices["energy"] = min(prices["energy"], 0.5)
        return prices

    def _time_the_spire(self, seat: Seat, surplus: Wares) -> bool:
        """Holds it back until the recipe is ready, and returns whether it may deal."""
        if (spire := resume_spire(seat)) is None:
            return True
        if not spire.finishes and not (self._stays_held and self._waited):
            return False  # a purchase now might finish it
        if not self._is_ready(seat, spire, surplus):
            self._hold_back(seat, spire)
        seat.look()
        return True

    def _is_ready(self, seat: Seat, spire: Spire, surplus: Wares) -> bool:
        """Returns whether a truce would cover the Lens and the count."""
        lacking = self._lacking(seat, stages=2)
        delay = max(1, *(lacking[ware] / max(5, surplus[ware]) for ware in WARES))
        powered = harvest(fields(seat))["energy"] >= _LEAST_POWER
        learned = len(seat.view["discoveries"]["known"]) >= DISCOVERIES
        return self._cover - delay >= _COVERED and powered and learned


def lobby(seat: Seat, early: int = 0) -> bool:
    """Proposes the peace and buys its votes. Returns whether it passes `early` turns on, undefied."""
    council = seat.view["council"]
    if not council:
        return False
    if council["may_propose"] and not _motion(seat):
        seat.give("propose_resolution", resolution="peace")
    last = council["meets"] - early
    if not (motion := _motion(seat)) or seat.turn < last - _LOBBYING:
        return False
    seat.give("cast_vote", resolution="peace", vote="for")
    closing = seat.turn == last
    for voter in motion["voters"]:
        # A vote that is sold cannot be changed, so on the last turn it buys even those that it has.
        if voter["seat"] and voter["buyer"] is None and (closing or voter["vote"] != "for"):
            buy(seat, voter["seat"], _VOTE, credits(seat))
    seat.look()
    motion = _motion(seat) or motion
    return closing and motion["passes"] and all(voter["vote"] != "defy" for voter in motion["voters"])


def _motion(seat: Seat) -> Table | None:
    return next((m for m in seat.view["council"]["agenda"] if m.get("resolution") == "peace"), None)


def _nearest_first(seat: Seat) -> list[Table]:
    jumps = seat.jumps_from(seat.home)
    owners = {system["id"]: system["owner"] for system in seat.view["systems"]}
    return sorted(
        rivals(seat),
        key=lambda r: min((n for s, n in jumps.items() if owners[s] == r["other"]), default=len(jumps)),
    )
