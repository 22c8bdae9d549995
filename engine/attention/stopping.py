"""Which concerns stop a run of turns."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence

from engine.attention import council, rivals
from engine.attention.concerns import Concern, ConcernKind, Stop, invitation_key, peace_key
from engine.attention.ranking import standing_concerns
from engine.base.records import replace
from engine.state.chronicle import Entry, Kind
from engine.state.victory import Ascendant
from engine.view.own import View

_ACCEPTABLE = Stop.WITH_OTHERS, Stop.UNTIL_ACCEPTED


class KnownConcerns:
    """Remembers the standing concerns of recent turns. It holds the keys of those that are not new.

    It also holds each kind of optional question that the player has let go by.
    """

    def __init__(self, view: View) -> None:
        self._last_seen = _seen(view, standing_concerns(view))
        self._old = frozenset(self._last_seen)
        self._let_go: set[ConcernKind] = set()

    def __contains__(self, key: object) -> bool:
        return key in self._old or key in self._let_go

    def open_turn(self, view: View) -> list[Concern]:
        """Notes the standing concerns of a new turn, and returns those that are new."""
        standing = standing_concerns(view)
        quiet = view.rules.warnings.quiet_turns
        recent = {key: turn for key, turn in self._last_seen.items() if view.turn - turn <= quiet}
        self._old = frozenset(recent)
        self._last_seen = recent | _seen(view, standing)
        self._note_council(view)
        return [concern for concern in standing if concern.key not in self]

    def _note_council(self, view: View) -> None:
        if council.has_let_floor_go(view):
            self._let_go.add(ConcernKind.FLOOR)
        if council.has_let_vote_go(view):
            self._let_go.add(ConcernKind.VOTE)
        if council.has_taken_part(view):
            self._let_go.clear()


def happened_lately(view: View, entry: Entry) -> bool:
    """Returns whether the same befell the same empires in this war, or too recently to be a new matter."""
    entries, since = view.chronicle.entries, entry.turn - view.rules.warnings.quiet_turns
    ties = (old for old in entries if old.kind in (Kind.WAR, Kind.PEACE) and old.turn < entry.turn)
    latest = [old for old in ties if old.seats[:1] == entry.seats[:1]][-1:]
    since = min([since, *(old.turn for old in latest if old.kind is Kind.WAR)])
    earlier = (old for old in entries if since <= old.turn < entry.turn)
    return any((old.kind, old.seats) == (entry.kind, entry.seats) for old in earlier)


def _seen(view: View, standing: Sequence[Concern]) -> dict[Hashable, int]:
    """Dates the standing concerns, and the blockades, demands and offers of peace that keep coming."""
    found = *rivals.wars(view), *rivals.attacks(view)
    repeated = (each for each in found if each.kind in (ConcernKind.BLOCKADE, ConcernKind.CAPITULATION))
    suits = (peace_key(tie.deal.by) for tie in view.relations if tie.deal and tie.deal.seeks_peace)
    told = *standing, *repeated, *_undated(standing)
    seen = dict.fromkeys((*(concern.key for concern in told), *suits), view.turn)
    if asked := view.politics.invitation:
        # It is renewed about once a year, so it is remembered for a year longer than the rest.
        seen[invitation_key(asked.target)] = view.turn + view.rules.colonies.year
    return seen


def _undated(concerns: Iterable[Concern]) -> Iterator[Concern]:
    """Yields each victory as it would be without its date, which is a lesser threat and not a new one."""
    for concern in concerns:
        if isinstance(concern.cause, Ascendant):
            yield replace(concern, cause=replace(concern.cause, wins_on=None))


def reasons_to_stop(
    concerns: Iterable[Concern],
    accepted: Container[Hashable] = (),
    known: Container[Hashable] = (),
    has_stopped: bool = False,
) -> list[Concern]:
    """Returns the concerns that stop a run, given the keys that the player has accepted or already knows.

    Those that can wait are among them only if there is another, or the run `has_stopped` already.
    """
    found = [
        concern
        for concern in _wanted(concerns, known)
        if concern.stop is Stop.ALWAYS
        or (concern.stop in _ACCEPTABLE and concern.key not in accepted)
        or (concern.stop is Stop.WHEN_NEW and concern.key not in known)
    ]
    return found if has_stopped or any(concern.stop is not Stop.WITH_OTHERS for concern in found) else []


def worth_mentioning(concerns: Iterable[Concern]) -> list[Concern]:
    """Returns the concerns that need not stop a run, but are shown once it has stopped."""
    return [concern for concern in concerns if concern.stop is Stop.MENTION or concern.optional]


def _wanted(concerns: Iterable[Concern], known: Container[Hashable]) -> Iterator[Concern]:
    return (concern for concern in concerns if not (concern.optional and concern.kind in known))


def asks_before_running(concerns: Iterable[Concern], known: Container[Hashable] = ()) -> bool:
    return any(concern.stop in (Stop.ALWAYS, Stop.UNTIL_ACCEPTED) for concern in _wanted(concerns, known))


def accepted_by_running(
    concerns: Sequence[Concern], shown: Container[Hashable] | None = None
) -> frozenset[Hashable]:
    """Returns the keys of the concerns that a player accepts by starting a run in spite of them.

    One that can wait must be among the keys that were `shown`. With None, the player has seen them all.
    """
    accepted = (
        concern
        for concern in concerns
        if concern.stop is Stop.UNTIL_ACCEPTED
        or (concern.stop is Stop.WITH_OTHERS and (shown is None or concern.key in shown))
    )
    # A victory that has stopped a run, or was shown beside one, does not join the next stop as a new one.
    told = _undated(concern for concern in concerns if concern.stop in (Stop.WHEN_NEW, Stop.MENTION))
    return frozenset(concern.key for concern in (*accepted, *told))


def forbids_running(concern: Concern) -> bool:
    """Returns whether it is a harm that the player could mend, and so may not run on past."""
    return concern.kind.is_harm and concern.stop is Stop.ALWAYS
