"""How near the seat is to a victory by Census, and what that means for its purse."""

from collections.abc import Mapping

from sparring.seat import ME, Seat
from sparring.warlike.submission import censuses

LAST_CHEAP_TURN = 80  # the next one is judged for a commanding lead, and peace with a winner is dear
_SHARE, _LEAD, _LEAD_SHARE = 2 / 3, 1.8, 0.4
_GROWTH = 1.08  # the most that a year's end adds to its lead
_YEAR = 12  # turns


def own_census(seat: Seat) -> int:
    return sum(colony["census"] for colony in seat.view["colonies"])


def would_win(census: Mapping[int, float], *, by_lead: bool) -> bool:
    """Returns whether these figures would start the seat's count."""
    total, best = sum(census.values()), max((n for other, n in census.items() if other != ME), default=0)
    commanding = census[ME] >= _LEAD * best and census[ME] >= _LEAD_SHARE * total
    return census[ME] >= _SHARE * total or (by_lead and commanding)


def nearly_wins(seat: Seat) -> bool:
    grown = censuses(seat) | {ME: own_census(seat) * _GROWTH}
    return not seat.view["race"]["unmet"] and would_win(grown, by_lead=seat.turn >= LAST_CHEAP_TURN)


def is_counting(seat: Seat) -> bool:
    return any(count["seats"] == [ME] for count in seat.view["race"]["countdowns"])


def count_may_begin(seat: Seat) -> bool:
    """Returns whether the count is at hand with no more fighting: by a year's growth, or by the calendar."""
    return nearly_wins(seat) and (seat.turn % _YEAR == 0 or seat.turn == LAST_CHEAP_TURN)
