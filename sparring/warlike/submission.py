"""Buys the submission of beaten enemies, whose Census then counts toward their overlord's victory."""

from collections.abc import Sequence
from itertools import combinations

import engine
from sparring.seat import ME, Seat

SHARE = 0.68  # of the Census, with a little to spare
_BEATEN = 25  # the lead at which an enemy can submit
_MARGIN = 2  # Census by which it wants to stay ahead of each tributary
_ARMISTICE = [{"kind": "treaty", "treaty": "armistice"}]
_TRIBUTARY = [{"kind": "tributary"}]


def censuses(seat: Seat) -> dict[int, int]:
    return {empire["seat"]: empire["census"] for empire in seat.view["race"]["empires"]}


def take_submissions(seat: Seat) -> bool:
    """Buys on one turn the submissions that give the winning Census. Returns whether the fighting is over."""
    if seat.view["race"]["unmet"]:
        return False
    census = censuses(seat)
    smaller = [r for r in seat.view["relations"] if census[r["other"]] <= census[ME]]
    held = census[ME] + sum(census[r["other"]] for r in smaller if r["overlord"] == ME)
    lacking = SHARE * sum(census.values()) - held
    if lacking <= 0 or len(seat.tributaries) > 1:
        return True
    beaten = [r["other"] for r in smaller if r["war"] and r["balance"] >= _BEATEN]
    for size in range(1, len(beaten) + 1):
        for group in combinations(beaten, size):
            # The copy only shows whether it can pay them all: nothing in a deal is rolled.
            if sum(census[other] for other in group) >= lacking and subdue(seat.game.copy(), group):
                subdue(seat.game, group)
                seat.look()
                return True
    return False


def subdue(game: engine.Game, enemies: Sequence[int]) -> bool:
    """Pays each enemy's price for its submission, and returns whether all have submitted."""
    for other in enemies:
        verdict = game.weigh_deal(other, gives=_ARMISTICE, takes=_TRIBUTARY)
        terms = {"gives": _ARMISTICE, "takes": _TRIBUTARY} if verdict["accepts"] else verdict["asking"]
        if not terms or _TRIBUTARY[0] not in terms["takes"]:
            return False
        game.give("offer_deal", other=other, **terms)
    return True


def stay_the_larger(seat: Seat) -> None:
    """Buys a colony from each tributary that is about to outgrow its overlord, if it can pay."""
    census = censuses(seat)
    for other in sorted(seat.tributaries):
        if census[other] < census[ME] - _MARGIN:
            continue
        theirs = [system for system in seat.view["systems"] if system["owner"] == other]
        for system in sorted(theirs, key=lambda system: -system["defenders"]["militia"]):
            terms = seat.game.weigh_deal(other, takes=[{"kind": "colony", "system": system["id"]}])["asking"]
            if terms and seat.give("offer_deal", other=other, **terms):
                break
