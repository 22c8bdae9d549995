"""The race to win, as one empire knows it. Empires that have met know each other's score and Census."""

from collections.abc import Sequence
from itertools import combinations

from engine.base.records import Frozen, Record
from engine.state.fleet import Squad
from engine.state.partners import are_well_matched, counts_from, groups, joint_score
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Measure, Way
from engine.units.strength import strength
from engine.victory.census import known_census
from engine.victory.history import read_series
from engine.victory.score import score_of
from engine.victory.sides import Side
from engine.victory.ways import open_ways, progress
from engine.view.foreign import KnownEmpire
from engine.view.own import View

_UNCONTESTED = Way.SURVIVAL, Way.SCORE  # every empire is equally near to these


class Contender(Record, frozen=True):
    """An empire in the race. A rival's score is that of the last turn's end, so None before the first."""

    empire: KnownEmpire
    score: int | None
    scores: tuple[int, ...]  # at the end of each turn, the latest last
    trend: int  # the points gained in the last year
    census: int
    share: int  # percent of the known Census
    progress: int  # percent of the way to a victory by Census
    ways: Frozen[Way, int]  # percent of the way to each of the race's ways
    colonies: int  # on the charts
    strength: int | None  # the most that was seen on one turn, or None if no force of its is known


class Alliance(Record, frozen=True):
    """Known empires that are all allied. They win as one only while it `counts`."""

    seats: Side
    score: int
    census: int
    counts_from: int  # the first turn at whose end it is old enough
    is_matched: bool  # the smallest has enough of the largest's Census
    counts: bool
    ways: Frozen[Way, int]


def is_too_late(view: View, alliance: Alliance) -> bool:
    """Returns whether the campaign will be over before the alliance is old enough to count."""
    return not view.verdict and alliance.counts_from > view.rules.victory.last_turn


class Race(Record, frozen=True):
    contenders: tuple[Contender, ...]  # the best score first, and then the largest Census
    rank: int  # from 1
    lead: int | None  # in points over the best rival, below 0 when behind; None with no score to compare
    allied_score: int | None  # with the best alliance that counts
    unmet: int
    turns_left: int  # this one included
    ways: tuple[Way, ...]  # those that are open, but for survival and the score
    alliances: tuple[Alliance, ...]  # the best score first
    allied_lead: int | None  # if an alliance would win on score: the lead of the empire's side, or its lag
    dates: tuple[Ascendant, ...]  # the victories that will come unless they are stopped, the soonest first


def race(view: View) -> Race:
    own, (held, total) = view.empire, known_census(view)
    ways = tuple(way for way in open_ways(view.rules.victory, view.empires) if way not in _UNCONTESTED)

    def contender(empire: KnownEmpire) -> Contender:
        if empire.seat == own.seat:
            scores, colonies = read_series(own.history.get(Measure.SCORE, "")), len(own.colonies)
            score: int | None = score_of(view.rules, own)
            force: int | None = strength(view.designs, (s for fleet in own.fleets for s in fleet.squads))
        else:
            scores = read_series(view.foreign_view.standings[empire.seat].scores)
            colonies = sum(host.seat == empire.seat for host in view.foreign.values())
            score, force = scores[-1] if scores else None, _strength_seen(view, empire.seat)
        year, census = scores[-1 - view.rules.colonies.year :], held.get(empire.seat, 0)
        trend, share = year[-1] - year[0] if year else 0, 100 * census // max(1, total)
        near = progress(view, Way.CENSUS, (empire.seat,)).value
        nearness = _nearness(view, ways, (empire.seat,))
        return Contender(empire, score, scores, trend, census, share, near, nearness, colonies, force)

    us, rivals = contender(KnownEmpire(own.seat, own.name, own.race)), [*map(contender, view.known_empires)]
    ranked = sorted([us, *rivals], key=lambda one: (-(one.score or 0), -one.census))
    ours, theirs = us.score or 0, [one.score for one in rivals if one.score is not None]
    alliances = _alliances(view, ways, ranked)
    allies = [each.score for each in alliances if each.counts and own.seat in each.seats]
    dates = (e for e in own.news if isinstance(e, Ascendant) and e.wins_on is not None)
    known = {own.seat, *own.known_out, *(relation.other(own.seat) for relation in view.relations)}
    return Race(
        tuple(ranked),
        ranked.index(us) + 1,
        ours - max(theirs) if theirs else None,
        max(allies, default=None),
        view.empires - len(known),
        max(0, view.rules.victory.last_turn - view.turn + 1),
        ways,
        alliances,
        _allied_lead(own.seat, ranked, alliances),
        tuple(sorted(dates, key=lambda event: event.wins_on or 0)),
    )


def _nearness(view: View, ways: Sequence[Way], side: Side) -> Frozen[Way, int]:
    return Frozen({way: progress(view, way, side).value for way in ways})


def _alliances(view: View, ways: Sequence[Way], contenders: Sequence[Contender]) -> tuple[Alliance, ...]:
    rules, by_seat = view.rules.victory, {one.empire.seat: one for one in contenders}
    ties = (tie for tie in view.foreign_view.public_relations if Treaty.ALLIANCE in tie.treaties)
    ripens, found = {(tie.a, tie.b): counts_from(rules, tie) for tie in ties}, []
    for side in (side for side in groups(by_seat, ripens) if len(side) > 1):
        censuses = [by_seat[seat].census for seat in side]
        score = joint_score(rules, [by_seat[seat].score or 0 for seat in side])
        first, matched = (
            max(ripens[pair] for pair in combinations(side, 2)),
            are_well_matched(rules, censuses),
        )
        counts, nearness = matched and view.turn >= first, _nearness(view, ways, side)
        found.append(Alliance(side, score, sum(censuses), first, matched, counts, nearness))
    return tuple(sorted(found, key=lambda alliance: -alliance.score))


def _allied_lead(seat: int, contenders: Sequence[Contender], alliances: Sequence[Alliance]) -> int | None:
    scores: dict[Side, int] = {(one.empire.seat,): one.score or 0 for one in contenders}
    scores |= {alliance.seats: alliance.score for alliance in alliances if alliance.counts}
    if len(max(scores, key=scores.__getitem__)) == 1:
        return None
    ours = max((side for side in scores if seat in side), key=scores.__getitem__)
    others = (score for side, score in scores.items() if seat not in side and not set(side) <= set(ours))
    return scores[ours] - max(others, default=0)


def _strength_seen(view: View, seat: int) -> int | None:
    """Adds up only what was seen on the same turn, since a fleet that moves is sighted in many places."""
    by_turn: dict[int, list[Squad]] = {}
    for seen in view.empire.sightings:
        if seen.owner == seat:
            by_turn.setdefault(seen.turn, []).extend(seen.squads)
    return max((strength(view.designs, squads) for squads in by_turn.values()), default=None)
