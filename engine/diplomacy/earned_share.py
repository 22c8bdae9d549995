"""What an ally must have done for a rival, to be carried to a victory that the rival could win alone."""

from engine.base.figures import Figure, Unit, count
from engine.diplomacy.memory import opinion_points
from engine.diplomacy.runaways import known_sizes
from engine.state.beacon import is_finished, turns_to_hold
from engine.state.partners import are_partners, joint_score
from engine.state.relations import Relation, Treaty
from engine.state.victory import Measure, latest
from engine.view.near_winners import has_alarming_beacon
from engine.view.own import View


def opinion_for_a_share(view: View, alliance: Relation, leader: int) -> Figure | None:
    """Returns the opinion that a leader must have of its ally, or None if it has no victory to share."""
    rules = view.rules.victory
    if view.verdict or not rules.share_opinion or Treaty.ALLIANCE not in alliance.treaties:
        return None
    scores, ally = _known_scores(view), alliance.other(leader)
    if not (has_alarming_beacon(view, leader) or _leads_on_score(view, scores, leader)):
        return None
    short = max(0, 100 - 100 * scores.get(ally, 0) // max(1, scores.get(leader, 0)))
    faithful = max(100, view.foreign_view.leader(leader).character.faithful)
    parts = (
        count("For any share", rules.share_opinion),
        count("Percent by which the ally trails on score", short),
        Figure("Their leader's good faith", faithful, Unit.PERCENT),
    )
    needed = (rules.share_opinion + short) * 100 // faithful
    note = "the first two, divided by the third"
    return Figure("Opinion needed to share their victory", needed, Unit.COUNT, parts, note)


def would_win_without(view: View, alliance: Relation) -> bool:
    """Returns whether this empire is about to win a victory that the ally would share and has not earned."""
    rules, seat, sizes = view.rules.victory, view.empire.seat, known_sizes(view)
    beacon, ally = view.empire.beacon, alliance.other(seat)
    is_lit = beacon is not None and is_finished(view.rules, beacon)
    is_near = beacon and is_lit and turns_to_hold(view.rules) - beacon.held <= rules.reckoning
    is_ending = rules.last_turn - view.turn < rules.reckoning
    if not (is_near or (is_ending and _leads_on_score(view, _known_scores(view), seat))):
        return False
    if not are_partners(rules, alliance, [sizes[seat], sizes.get(ally, 0)], view.turn):
        return False
    needed = opinion_for_a_share(view, alliance, seat)
    return needed is not None and opinion_points(alliance, seat, view.turn) < needed.value


def _known_scores(view: View) -> dict[int, int]:
    others = {seat: latest(standing.scores) for seat, standing in view.foreign_view.standings.items()}
    return others | {view.empire.seat: latest(view.empire.history.get(Measure.SCORE, ""))}


def _leads_on_score(view: View, scores: dict[int, int], seat: int) -> bool:
    """Returns whether the empire's own score beats every other, and that of every other pair of allies."""
    allied = (tie for tie in view.foreign_view.public_relations if Treaty.ALLIANCE in tie.treaties)
    pairs = [(tie.a, tie.b) for tie in allied]
    sides = (side for side in (*pairs, *((other,) for other in scores)) if seat not in side)
    rest = (joint_score(view.rules.victory, [scores.get(each, 0) for each in side]) for side in sides)
    return scores.get(seat, 0) > max(rest, default=0)
