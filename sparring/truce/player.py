"""Builds a Beacon with no fleet, and times its second stage so that two rounds of truces see it home."""

from sparring.peaceful.courting import credits, keep_the_peace, rivals
from sparring.seat import ME, Seat
from sparring.truce import colonies, land, stores, truces
from sparring.truce.land import WARES, Field, Wares
from sparring.truce.spire import Spire, resume_spire
from sparring.warlike.home import mothball_the_guard
from sparring.warlike.settlers import Settlers

_STAGES = ("footing", "spire", "lens")
_DISCOVERIES = (9, 12, 13)
COSTS = [
    dict(zip(WARES, cost, strict=True))
    for cost in ((900, 700, 900, 350), (800, 1150, 1400, 800), (450, 1050, 450, 1050))
]
SPIRE, LENS, LIT = 1, 2, 3  # the stages that stand while it works on each
_HOLD = 10  # turns that the Beacon must shine
_WORTHS = {"food": 0.55, "energy": 0.6, "smithore": 0.9, "crystite": 1.0}  # credits, when none lags
_ENOUGH, _AMPLE = 550, 1100  # energy a turn that powers the Beacon: in a good season, and in a lean one
_LONGEST_WAIT = 8  # turns for which it holds the Spire back for want of that
# The turns on which it begins, or ends, each part of its opening.
_PATROLLING, _STUDYING, _REFITTING, _WAKING, _SETTLED, _GROWN = 8, 10, 20, 24, 40, 48
_RESERVE, _PURSE = 150, 500  # credits, before the Footing stands and afterwards
_BOUGHT = 50  # units of a staple that the Store can be counted on for each turn


class TruceBuyer:
    race = "tessel"  # who learn fast and grow slowly

    def __init__(self) -> None:
        self._settlers = Settlers(parties=1)
        self._built = 0
        self._paid = dict.fromkeys(WARES, 0.0)
        self._waited = 0  # turns for which the Spire has been held back

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        beacon = next((b for b in seat.view["race"]["beacons"] if b["seat"] == ME), {"stages": 0, "held": 0})
        if beacon["stages"] != self._built:
            self._built, self._paid = beacon["stages"], dict.fromkeys(WARES, 0.0)
        keep_the_peace(seat)
        seat.look()
        self.treat(seat, _HOLD - beacon["held"])
        seat.look()
        _guard(seat)
        if seat.turn <= _SETTLED:
            self._settlers(seat)
        ledger = seat.game.books()["ledger"]
        use = {ware: sum(ledger[ware][line] for line in ("eaten", "upkeep", "used")) for ware in WARES}
        self._work(seat, use)
        self.build(seat, use, {ware: ledger[ware]["made"] - use[ware] for ware in WARES})

    def treat(self, seat: Seat, turns: int) -> None:
        """Buys this turn's safety, when the Beacon has so many turns still to shine."""
        if self._built >= LENS:
            _hold_out(seat, turns)
        elif not self._waited:
            truces.stay_safe(seat)

    def _beacon_site(self, seat: Seat) -> int:
        return seat.home

    def _work(self, seat: Seat, use: Wares) -> None:
        colonies.build(seat, growing=seat.turn <= _GROWN, storing=self._built == SPIRE)
        fields = land.fields(seat)
        late = self._built >= LENS or self._waited > 0
        refits = len(seat.colonies) if late else 2 * (seat.turn >= _REFITTING)
        land.farm(
            seat,
            fields,
            self.prices(seat, land.harvest(fields), use),
            refits=refits,
            least=0.5 if late else 2.5,
        )
        if not late:
            land.prospect(seat, fields)
        if seat.turn >= _STUDYING:
            colonies.study(seat)
        shopping = not self._built or _known(seat) < colonies.DISCOVERIES
        if shopping and seat.turn >= _REFITTING and seat.turn % 2 and credits(seat) > 100:
            colonies.buy_a_discovery(seat, credits(seat) - 30)
        seat.look()
        colonies.set_sliders(seat, studying=seat.turn >= _STUDYING and _known(seat) < colonies.DISCOVERIES)

    def prices(self, seat: Seat, made: Wares, use: Wares) -> Wares:
        """Returns what each ware is worth to it: most for those that the Beacon would wait for."""
        if self._built >= LENS or self._waited:
            lacking = self._lacking(seat, stages=LIT)
            prices = {ware: 1.0 if lacking[ware] else 0.2 for ware in WARES}
            prices["food"] = 1 if self._built < LIT or made["food"] < 2 * use["food"] else 0.3
            return prices | {"energy": 1 if made["energy"] < _AMPLE else 0.2}
        left = self._lacking(seat, stages=LIT)
        left["energy"] += 5 * stores.POWER
        left["food"] += COSTS[LENS]["food"]  # half of it spoils, so the Lens needs a large crop
        turns = sum(left.values()) / max(60, sum(made.values()) - sum(use.values()))
        lag = {w: min(2, max(0.4, (use[w] + left[w] / turns + 20) / (made[w] + 15))) for w in WARES}
        return {w: _WORTHS[w] * (lag[w] if seat.turn >= _REFITTING else (lag[w] + 1) / 2) for w in WARES}

    def _lacking(self, seat: Seat, *, stages: int) -> Wares:
        """Returns what the next so many stages need beyond the stock."""
        costs, stock = COSTS[self._built : self._built + stages], seat.view["stock"]
        return {w: max(0, sum(cost[w] for cost in costs) - self._paid[w] - stock[w]) for w in WARES}

    def build(self, seat: Seat, use: Wares, surplus: Wares) -> None:
        built = self._built
        if built == LIT or _known(seat) < _DISCOVERIES[built]:
            stores.keep_stocks(seat, use, {"energy"} if built == LIT else set(), lit=built == LIT)
            return
        plan = {"kind": "beacon", "what": _STAGES[built]}
        seat.give("add_project", queue={"system": self._beacon_site(seat)}, plan=plan)
        wanted = {
            w for w in WARES if built == SPIRE or self._paid[w] < COSTS[built][w] or (w == "energy" and built)
        }
        stores.keep_stocks(seat, use, wanted, lit=False)
        lacking = self._lacking(seat, stages=2 if self._waited else 1)
        delay = {ware: lacking[ware] / max(5, surplus[ware]) for ware in WARES}
        slowest = {
            ware: lacking[ware] for ware in sorted(WARES, key=lambda w: -delay[w])[:2] if lacking[ware]
        }
        reserve = (_RESERVE, _PURSE, 0)[built]
        stores.buy_from_store(seat, slowest, reserve)
        # A rival strikes one deal a turn, and on the Spire's last turn that must be the truce.
        if built != SPIRE or self._time_the_spire(seat, surplus):
            stores.buy_from_rivals(seat, slowest, reserve)
        self._count_paid(seat)

    def _count_paid(self, seat: Seat) -> None:
        """Adds what this turn will put into the stage."""
        ledger, cost = seat.game.books()["ledger"], COSTS[self._built]
        self._paid = {w: min(cost[w], self._paid[w] + ledger[w]["invested"]) for w in WARES}

    def _time_the_spire(self, seat: Seat, surplus: Wares) -> bool:
        """Holds it back until the Lens could follow closely, and returns whether it is still to be held."""
        if (spire := resume_spire(seat)) is None:
            return True
        if not spire.finishes:
            if self._waited:
                truces.stay_safe(seat)
            return False
        # If it can pay for the second truces with all its colonies, the Lens may take most of the first.
        rich = truces.shortfall(seat, turns=truces.TRUCE) <= 0
        patience = min(truces.TRUCE - 3, (5 if rich else 1) + self._waited // 3)
        lacking, bought = self._lacking(seat, stages=2), _BOUGHT * rich
        delay = max(lacking[w] / max(5, surplus[w] + bought * (w != "crystite")) for w in WARES)
        powered = land.harvest(land.fields(seat))["energy"] >= _ENOUGH or self._waited >= _LONGEST_WAIT
        ready = delay <= patience and powered and _known(seat) >= colonies.DISCOVERIES
        if ready and all(truces.renew(seat, rival) for rival in rivals(seat)):
            return False
        self._hold_back(seat, spire)
        seat.look()
        truces.stay_safe(seat)
        return True

    def _hold_back(self, seat: Seat, spire: Spire) -> None:
        self._waited += 1
        seat.give("pause_project", project=spire.project)


def _known(seat: Seat) -> int:
    return len(seat.view["discoveries"]["known"])


def _guard(seat: Seat) -> None:
    """Keeps off raiders with patrols and the home's first ships, and builds no others."""
    mothball_the_guard(seat)
    raided = any(trouble["kind"] == "blockade" for trouble in seat.view["troubles"])
    if seat.turn == _WAKING or (seat.turn < _WAKING and raided):
        seat.give("command_fleets", fleets=[fleet["id"] for fleet in seat.view["fleets"]], command="wake")
    systems = sorted(seat.colonies)
    seat.give("govern", layers=["plots", "sliders", "queues"], systems=systems, on=False)
    seat.give("govern", layers=["kitchen"], systems=systems)
    seat.give("govern", layers=["war"])
    seat.give("set_budget", percent=100)
    for colony in seat.view["colonies"]:
        if colony["productivity"] and seat.turn >= _PATROLLING:
            seat.give("keep_patrolled", system=colony["system"])


def _hold_out(seat: Seat, turns: int) -> None:
    """Renews the truces as they run out. If it cannot pay, it first parts with the colonies it can spare."""
    soonest = min((rival["truce"] for rival in rivals(seat)), default=truces.TRUCE)
    if soonest > 1 or soonest >= turns:
        return
    spare = spare_colonies(seat, land.fields(seat), turns)
    if soonest and truces.shortfall(seat) > 0:
        truces.shed_colonies(seat, spare)
    truces.see_it_out(seat, spare, turns)


def spare_colonies(seat: Seat, fields: list[Field], turns: int) -> set[int]:
    """Returns those without whose energy the Beacon would still shine for these turns."""
    lean = any(season["good"] == "energy" for season in seat.view["lean_seasons"])
    energy = dict.fromkeys(seat.colonies, 0.0)
    for field in fields:
        energy[field.system] += field.crop("energy", field.mules) * (0.3 if lean else 1)

    def lasts(kept: set[int]) -> bool:
        stock = seat.view["stock"]["energy"]
        for _ in range(turns):
            if (stock := stock - stores.POWER) < 0:
                return False
            stock = 0.75 * max(0, stock - 40 - 10 * len(kept)) + sum(energy[system] for system in kept)
        return True

    kept = {seat.home}
    for system in sorted(energy, key=lambda system: (-energy[system], system)):
        if energy[system] and not lasts(kept):
            kept.add(system)
    return seat.colonies - kept
