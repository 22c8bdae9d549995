"""The race to win, as one empire knows it. Empires that have met know each other's score and Census."""

from engine.base.records import Record
from engine.state.fleet import Squad
from engine.state.victory import Measure, Way
from engine.units.strength import strength
from engine.victory.history import read_series
from engine.victory.score import score_of
from engine.victory.ways import known_census, progress
from engine.view.foreign import KnownEmpire
from engine.view.own import View


class Contender(Record, frozen=True):
    """An empire in the race. A rival's score is that of the last turn's end, so None before the first."""

    empire: KnownEmpire
    score: int | None
    scores: tuple[int, ...]  # at the end of each turn, the latest last
    trend: int  # the points gained in the last year
    census: int
    share: int  # percent of the known Census
    progress: int  # percent of the way to a victory by Census
    colonies: int  # on the charts
    strength: int | None  # the most that was seen on one turn, or None if no force of its is known


class Race(Record, frozen=True):
    contenders: tuple[Contender, ...]  # the best score first, and then the largest Census
    rank: int  # from 1
    lead: int | None  # in points over the best rival, below 0 when behind; None with no score to compare
    allied_score: int | None  # with the best ally that is large enough to count
    unmet: int
    turns_left: int  # this one included


def race(view: View) -> Race:
    own, (held, total) = view.empire, known_census(view)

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
        return Contender(empire, score, scores, trend, census, share, near, colonies, force)

    us, rivals = contender(KnownEmpire(own.seat, own.name, own.race)), [*map(contender, view.known_empires)]
    ranked = sorted([us, *rivals], key=lambda one: (-(one.score or 0), -one.census))
    ours, theirs = us.score or 0, [one.score for one in rivals if one.score is not None]
    allies = [ours + (one.score or 0) for one in rivals if _wins_with(view, us, one)]
    known = {own.seat, *own.known_out, *(relation.other(own.seat) for relation in view.relations)}
    return Race(
        tuple(ranked),
        ranked.index(us) + 1,
        ours - max(theirs) if theirs else None,
        max(allies, default=None),
        view.empires - len(known),
        max(0, view.rules.victory.last_turn - view.turn + 1),
    )


def _wins_with(view: View, us: Contender, other: Contender) -> bool:
    small, large = sorted((us.census, other.census))
    return view.is_ally(other.empire.seat) and small * 100 >= large * view.rules.victory.partner


def _strength_seen(view: View, seat: int) -> int | None:
    """Adds up only what was seen on the same turn, since a fleet that moves is sighted in many places."""
    by_turn: dict[int, list[Squad]] = {}
    for seen in view.empire.sightings:
        if seen.owner == seat:
            by_turn.setdefault(seen.turn, []).extend(seen.squads)
    return max((strength(view.designs, squads) for squads in by_turn.values()), default=None)
