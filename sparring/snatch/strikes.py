"""Walks the parties up to their targets in peace, and lands them together."""

from collections import Counter

from sparring.seat import ME, Seat, Table
from sparring.snatch.census import LAST_CHEAP_TURN, count_may_begin, is_counting, own_census, would_win
from sparring.snatch.parties import MARINES, REIVER, is_fit, muster
from sparring.snatch.targets import FAR, Jumps, Target, assign, find_targets
from sparring.warlike.submission import censuses

_PATIENCE = 2  # turns for which a lone party waits for company
_CAUTIOUS = 30  # the turn from which rivals have fleets that make a failure dear
# Peace is priced in points of the war's balance. A colony is worth 15, and six landings in ten succeed.
_POINT, _COLONY, _SUCCESS = 0.25, 15, 0.6
_EARLY_RISK, _RISK = 22, 30  # points that it must be able to pay if none does
_WINNERS_RISK = 380  # the same, if the landings would make it a winner, whom peace costs four times as much
_PORT = 4  # the Output at which a colony can raise Marines
_POLICING = 3  # jumps that an idle party goes to clear out raiders


class Strikes:
    def __init__(self) -> None:
        self.posts: dict[int, int] = {}  # by party
        self.victims: set[int] = set()  # of this turn
        self.finishing = False  # whether this turn's landings should start the count
        self.marines_wanted = Counter[int]()  # by system
        self._waited = Counter[int]()  # by rival

    def __call__(self, seat: Seat, reiver: str) -> None:
        parties, targets = muster(seat, reiver), find_targets(seat)
        fit = [party for party in parties if is_fit(seat, party, reiver)]
        jumps = {party["id"]: seat.jumps_from(party["system"]) for party in parties}
        self.posts = assign(seat, fit, targets, jumps, self.posts)
        near = [p for p in fit if jumps[p["id"]].get(self.posts.get(p["id"], -1), FAR) <= 1]
        ripe = [
            t for t in targets.values() if t.falls_to([p for p in near if self.posts[p["id"]] == t.system])
        ]
        self._choose_victims(seat, ripe, [targets[system] for system in set(self.posts.values())])
        for party in fit:
            if (post := self.posts.get(party["id"])) is not None:
                target, away = targets[post], jumps[party["id"]][post]
                # One that is still a jump short as the next turn opens puts its colony "about to fall".
                able = target in ripe if away <= 1 else away == 2 and target.falls_to([party])
                seat.give("set_stance", fleet=party["id"], stance="aggressive")
                landing = able and target.owner in self.victims
                if not (landing and seat.give("invade", fleet=party["id"], system=post)):
                    seat.give("move_fleet", fleet=party["id"], system=post)
        self._rest(seat, [party for party in parties if party["id"] not in self.posts], jumps, reiver)

    def _choose_victims(self, seat: Seat, ripe: list[Target], sought: list[Target]) -> None:
        """Picks the rivals to strike now, as far as it could pay for the peace if the landings failed."""
        self.victims, self.finishing = set(), False
        cash = seat.game.books()["ledger"]["credits"]["closing"]
        resting = is_counting(seat) or count_may_begin(seat)
        for relation in seat.view["relations"]:
            other = relation["other"]
            theirs = [target for target in ripe if target.owner == other]
            self._waited[other] = self._waited[other] + 1 if theirs else 0
            if not theirs or self.finishing:
                continue
            if relation["war"]:
                self.victims.add(other)
                continue
            gathered = len(theirs) >= min(2, sum(target.owner == other for target in sought))
            timely = gathered or self._waited[other] >= _PATIENCE or relation["truce"] in (1, 2)
            # A rival whose tribute is cut short by an attack takes no more promises.
            bound = seat.turn >= _CAUTIOUS and (relation["contracts"] or seat.enemies)
            finishing = _would_finish(seat, theirs)
            risk = _risk(seat, len(theirs), finishing=finishing)
            if timely and not (resting or bound) and cash >= risk:
                cash -= risk
                self.victims.add(other)
                self.finishing = finishing
                seat.give("break_treaty", other=other, treaty="non_aggression")
                if not relation["truce"]:
                    # Landings count in the balance only in a war. One in a truce begins its own, unannounced.
                    seat.give("declare_war", other=other)

    def _rest(self, seat: Seat, idle: list[Table], jumps: Jumps, reiver: str) -> None:
        """Sends parties with no target against raiders, or else to the nearest port for Marines."""
        self.marines_wanted = Counter()
        blockaded = {trouble["system"] for trouble in seat.view["troubles"] if trouble["kind"] == "blockade"}
        ports = [c["system"] for c in seat.view["colonies"] if c["output"] >= _PORT]
        ports = [port for port in ports if port not in blockaded] or [seat.home]
        forces = Counter[int]()
        for seen in seat.view["sightings"]:
            forces[seen["system"]] += seen["strength"]
        for party in idle:
            away = dict.fromkeys(seat.colonies, FAR) | jumps[party["id"]]
            raided = [s for s in sorted(blockaded) if away[s] <= _POLICING and forces[s] < party["strength"]]
            policing = bool(raided) and is_fit(seat, party, reiver)
            goal = min(raided if policing else ports, key=lambda system: away[system])
            blockaded.discard(goal)
            seat.give("move_fleet", fleet=party["id"], system=goal)
            if not policing and away[goal] <= 1:
                berths = REIVER.carries * party["units"][reiver]
                self.marines_wanted[goal] += max(0, berths - party["units"].get(MARINES, 0))


def _would_finish(seat: Seat, targets: list[Target]) -> bool:
    census: dict[int, float] = dict(censuses(seat))
    for target in targets:
        census[ME] += 1.15 * target.census
        census[target.owner] = census.get(target.owner, 0) - 1.15 * target.census
    return not seat.view["race"]["unmet"] and would_win(census, by_lead=seat.turn >= LAST_CHEAP_TURN)


def _risk(seat: Seat, landings: int, *, finishing: bool) -> float:
    """Returns the credits that next turn's peace may cost."""
    if finishing:
        points = _WINNERS_RISK - 4 * _COLONY * landings
    else:
        points = (_RISK if seat.turn >= _CAUTIOUS else _EARLY_RISK) - _COLONY * int(landings * _SUCCESS)
    return max(0, points) * _POINT * own_census(seat)
