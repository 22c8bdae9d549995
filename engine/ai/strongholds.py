"""The colonies that an empire defends at any cost: its home, and that of a Beacon which is far along."""

from engine.projects.beacon import stage_in_hand
from engine.state.beacon import is_finished
from engine.view.near_winners import has_alarming_beacon
from engine.view.own import View


def strongholds(view: View) -> tuple[int, ...]:
    """Returns their systems, the Beacon's first."""
    beacon, home = view.empire.beacon, view.empire.home
    if beacon is None or beacon.system == home or not has_alarming_beacon(view, view.empire.seat):
        return (home,)
    return beacon.system, home


def beacon_post(view: View) -> int | None:
    """Returns the system of the empire's Beacon, if that is finished and has time to win."""
    beacon = view.empire.beacon
    if beacon is None or not is_finished(view.rules, beacon) or not view.empire.colony(beacon.system):
        return None
    return beacon.system if has_alarming_beacon(view, view.empire.seat) else None


def staked_beacon(view: View) -> int | None:
    """Returns the system of the empire's Beacon, if that is far along, and is finished or still queued."""
    beacon = view.empire.beacon
    if beacon is None or not view.empire.colony(beacon.system):
        return None
    is_pursued = is_finished(view.rules, beacon) or stage_in_hand(view.empire) is not None
    return beacon.system if is_pursued and has_alarming_beacon(view, view.empire.seat) else None
