"""Who is about to win. Everyone knows this, and rivals act on it."""

from collections.abc import Mapping, Set

from engine.state.beacon import is_alarming, is_finished, lacking, turns_to_hold
from engine.state.partners import are_partners, groups
from engine.state.relations import Treaty
from engine.view.own import View


def is_near_to_winning(view: View, seat: int) -> bool:
    """Returns whether an empire holds the winning Census, or has a Beacon that is far along and can win."""
    if view.verdict:
        return False
    return has_alarming_beacon(view, seat) or any(seat in hold.seats for hold in view.foreign_view.holds)


def is_counting_down(view: View, seat: int) -> bool:
    """Returns whether an empire has only to hold what it has: the winning Census, or a finished Beacon."""
    beacon = view.foreign_view.beacons.get(seat)
    is_lit = beacon is not None and is_finished(view.rules, beacon)
    return is_lit or any(seat in hold.seats for hold in view.foreign_view.holds)


def count_text(view: View, seat: int) -> str:
    """Tells an empire whose count has begun why rivals fear it. A dark Beacon counts nothing just now."""
    beacon = view.foreign_view.beacons.get(seat)
    if beacon and beacon.dark and not any(seat in hold.seats for hold in view.foreign_view.holds):
        return "Your Beacon could shine again"
    return "Your count has begun"


def has_alarming_beacon(view: View, seat: int) -> bool:
    rules, beacon = view.rules, view.foreign_view.beacons.get(seat)
    if beacon is None or view.verdict or not is_alarming(rules, beacon):
        return False
    soonest = view.turn + turns_to_hold(rules) - beacon.held - is_finished(rules, beacon)
    return soonest <= rules.victory.last_turn


def must_be_stopped(view: View, seat: int, by: int) -> bool:
    """Returns whether one empire is about to win a victory in which the other has no part."""
    if seat == by or not is_near_to_winning(view, seat):
        return False
    pair = {seat, by}
    if any(pair.issubset(hold.seats) for hold in view.foreign_view.holds):
        return False
    census = {seat: standing.census for seat, standing in view.foreign_view.standings.items()}
    census[view.empire.seat] = view.empire.census
    partners = {
        (tie.a, tie.b)
        for tie in view.foreign_view.public_relations
        if Treaty.ALLIANCE in tie.treaties
        and are_partners(view.rules.victory, tie, [census.get(tie.a, 0), census.get(tie.b, 0)], view.turn)
    }
    if (min(pair), max(pair)) not in partners:
        return True
    return has_alarming_beacon(view, seat) and _is_left_out(census, partners, seat, by)


def _is_left_out(census: Mapping[int, int], partners: Set[tuple[int, int]], builder: int, ally: int) -> bool:
    """Returns whether a Beacon would win for a larger side than any with this ally in it."""
    sides = (
        side for side in groups({seat for pair in partners for seat in pair}, partners) if builder in side
    )
    sizes = {side: sum(census.get(seat, 0) for seat in side) for side in sides}
    return max(size for side, size in sizes.items() if ally in side) < max(sizes.values())


def is_last_chance(view: View, seat: int, by: int) -> bool:
    """Returns whether one empire must stop another whose count has begun."""
    return must_be_stopped(view, seat, by) and is_counting_down(view, seat)


def empire_to_stop(view: View) -> int | None:
    """Returns the known empire that this one has most reason to stop, if there is any."""
    beacons, standings = view.foreign_view.beacons, view.foreign_view.standings
    if not (beacons or view.foreign_view.holds):
        return None

    def urgency(seat: int) -> tuple[int, int]:
        beacon = beacons.get(seat)
        return beacon.stages + beacon.held if beacon else 0, standings[seat].census

    seats = (seat for seat in standings if must_be_stopped(view, seat, view.empire.seat))
    return max(seats, key=urgency, default=None)


def denied_ware(view: View, seat: int) -> str | None:
    """Returns the ware that this empire keeps from that one's Beacon: what it needs most, by worth."""
    if not (has_alarming_beacon(view, seat) and must_be_stopped(view, seat, view.empire.seat)):
        return None
    return _most_wanted(view, seat)


def ware_denied_to_us(view: View) -> str | None:
    """Returns the ware that rivals keep from this empire's own Beacon, if any of them must stop it."""
    seat = view.empire.seat
    rivals = (other.seat for other in view.known_empires)
    if has_alarming_beacon(view, seat) and any(must_be_stopped(view, seat, rival) for rival in rivals):
        return _most_wanted(view, seat)
    return None


def _most_wanted(view: View, seat: int) -> str | None:
    rules, beacon = view.rules, view.foreign_view.beacons[seat]
    wanted = rules.beacon.power if is_finished(rules, beacon) else lacking(rules, beacon)
    sold = [good for good in wanted if good in rules.wares and not rules.wares[good].shipped]
    return max(sold, key=lambda good: wanted[good] * rules.wares[good].price, default=None)
