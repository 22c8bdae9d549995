"""What an empire asks for an Alliance, since an ally may come to share its victory."""

from engine.base.amounts import UNIT
from engine.diplomacy.runaways import known_sizes
from engine.state.relations import Treaty
from engine.view.near_winners import is_near_to_winning
from engine.view.own import View


def has_victory_to_share(view: View, seat: int, ally: int) -> bool:
    """Returns whether the empire is the largest known, or has a Beacon, with time for a new ally to count."""
    rules, sizes = view.rules.victory, known_sizes(view)
    if view.verdict or not rules.allied_turns or view.turn + rules.allied_turns > rules.last_turn:
        return False
    is_largest = sizes.get(seat, 0) == max(sizes.values()) > sizes.get(ally, 0)
    return is_largest or seat in view.foreign_view.beacons or is_near_to_winning(view, seat)


def has_other_ally(view: View, ally: int, seat: int) -> bool:
    """Returns whether `ally` is known to have an ally that is not the empire's too, and so to back both."""
    ties = [tie for tie in view.foreign_view.public_relations if Treaty.ALLIANCE in tie.treaties]
    theirs, ours = ({tie.other(one) for tie in ties if one in (tie.a, tie.b)} for one in (ally, seat))
    return bool(view.rules.victory.allied_turns and theirs - ours - {seat})


def price_of_sharing(view: View, ally: int) -> int:
    """Returns the credits that this empire adds to its price for an Alliance. A small ally pays more."""
    seat = view.empire.seat
    if not (reasons := has_victory_to_share(view, seat, ally) + has_other_ally(view, ally, seat)):
        return 0
    return reasons * _price_of_a_share(view, ally)


def price_of_catching_up(view: View, ally: int, census: int) -> int:
    """Returns what a leader adds for selling this Census to an ally too small to share its victory.

    That is the price of sharing, times the part of the ally's shortfall that the sale would make up.
    """
    rules, seat, sizes = view.rules.victory, view.empire.seat, known_sizes(view)
    is_leading = sizes.get(seat, 0) == max(sizes.values()) or seat in view.foreign_view.beacons
    if view.verdict or not (census and is_leading):
        return 0
    shortfall = rules.partner * view.empire.census - 100 * view.foreign_view.standings[ally].census
    if shortfall <= 0:
        return 0
    return _price_of_a_share(view, ally) * min(shortfall, census * (100 + rules.partner)) // shortfall


def _price_of_a_share(view: View, ally: int) -> int:
    ours, theirs = view.empire.census, view.foreign_view.standings[ally].census
    return view.rules.victory.share_price * ours * ours * UNIT // max(1, ours + theirs)
