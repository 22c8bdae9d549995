"""Which concerns stop a run of turns."""

from collections.abc import Container, Hashable, Iterable, Sequence

from engine.attention import rivals
from engine.attention.concerns import Concern, ConcernKind, Stop, invitation_key, peace_key
from engine.attention.ranking import standing_concerns
from engine.base.records import replace
from engine.state.chronicle import Entry
from engine.state.victory import Ascendant
from engine.view.own import View


class KnownConcerns:
    """Remembers the standing concerns of recent turns. It holds the keys of those that are not new."""

    def __init__(self, view: View) -> None:
        self._last_seen = _seen(view, standing_concerns(view))
        self._old = frozenset(self._last_seen)

    def __contains__(self, key: object) -> bool:
        return key in self._old

    def open_turn(self, view: View) -> list[Concern]:
        """Notes the standing concerns of a new turn, and returns those that are new."""
        standing = standing_concerns(view)
        quiet = view.rules.warnings.quiet_turns
        recent = {key: turn for key, turn in self._last_seen.items() if view.turn - turn <= quiet}
        self._old = frozenset(recent)
        self._last_seen = recent | _seen(view, standing)
        return [concern for concern in standing if concern.key not in self]


def happened_lately(view: View, entry: Entry) -> bool:
    """Returns whether the same befell the same empires too recently for this to be a new matter."""
    lately = range(entry.turn - view.rules.warnings.quiet_turns, entry.turn)
    earlier = (old for old in view.chronicle.entries if old.turn in lately)
    return any((old.kind, old.seats) == (entry.kind, entry.seats) for old in earlier)


def _seen(view: View, standing: Sequence[Concern]) -> dict[Hashable, int]:
    """Dates the standing concerns, and the blockades, demands and offers of peace that keep coming."""
    found = *rivals.wars(view), *rivals.attacks(view)
    repeated = (each for each in found if each.kind in (ConcernKind.BLOCKADE, ConcernKind.CAPITULATION))
    suits = (peace_key(tie.deal.by) for tie in view.relations if tie.deal and tie.deal.seeks_peace)
    # A victory that loses its date is a lesser threat, and not a new one.
    undated = [
        replace(concern, cause=replace(concern.cause, wins_on=None))
        for concern in standing
        if isinstance(concern.cause, Ascendant)
    ]
    seen = dict.fromkeys((*(concern.key for concern in (*standing, *repeated, *undated)), *suits), view.turn)
    if asked := view.politics.invitation:
        # It is renewed about once a year, so it is remembered for a year longer than the rest.
        seen[invitation_key(asked.target)] = view.turn + view.rules.colonies.year
    return seen


def reasons_to_stop(
    concerns: Iterable[Concern], accepted: Container[Hashable] = (), known: Container[Hashable] = ()
) -> list[Concern]:
    """Returns the concerns that stop a run, given the keys that the player has accepted or already knows."""
    return [
        concern
        for concern in concerns
        if concern.stop is Stop.ALWAYS
        or (concern.stop is Stop.UNTIL_ACCEPTED and concern.key not in accepted)
        or (concern.stop is Stop.WHEN_NEW and concern.key not in known)
    ]


def worth_mentioning(concerns: Iterable[Concern]) -> list[Concern]:
    """Returns the concerns that do not stop a run, but are shown once it has stopped."""
    return [concern for concern in concerns if concern.stop is Stop.MENTION]


def asks_before_running(concerns: Iterable[Concern]) -> bool:
    return any(concern.stop in (Stop.ALWAYS, Stop.UNTIL_ACCEPTED) for concern in concerns)


def accepted_by_running(concerns: Iterable[Concern]) -> frozenset[Hashable]:
    """Returns the keys of the concerns that a player accepts by starting a run in spite of them."""
    return frozenset(concern.key for concern in concerns if concern.stop is Stop.UNTIL_ACCEPTED)


def forbids_running(concern: Concern) -> bool:
    """Returns whether it is a harm that the player could mend, and so may not run on past."""
    return concern.kind.is_harm and concern.stop is Stop.ALWAYS
