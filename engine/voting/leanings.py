"""Why a member leans for or against a motion. Leaders give their reasons in open debate."""

from collections.abc import Iterator

from engine.base.figures import Figure, Unit, count, total
from engine.state.beacon import is_alarming, is_too_late
from engine.state.council import Motion
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.state.leaders import character_of
from engine.state.partners import counts_from
from engine.state.relations import Relation, Treaty
from engine.state.victory import Measure, latest
from engine.state.wars_and_treaties import at_war, partners, relation_between
from engine.voting.interests import REASONS, has_interest


def leaning(game: GameState, votes: dict[int, int], seat: int, motion: Motion) -> Figure:
    """Returns a member's points for a motion, with its reasons, the weightiest first."""
    reasons = _on_ruler if motion.resolution is None else _on_resolution
    parts = sorted(reasons(game, votes, seat, motion), key=lambda part: -abs(part.value))
    return total("Their leaning", *parts, unit=Unit.COUNT)


def _on_resolution(game: GameState, votes: dict[int, int], seat: int, motion: Motion) -> Iterator[Figure]:
    resolution, rules = game.rules.resolutions[str(motion.resolution)], game.rules.council.regard
    for interest, points in resolution.interests.items():
        if has_interest(game, votes, seat, interest, resolution, motion.target):
            yield count(REASONS[interest], points)
    yield from _regard(game, seat, motion.sponsor, rules.sponsor)
    if motion.target is not None:
        yield from _regard(game, seat, motion.target, -rules.target)


def _on_ruler(game: GameState, votes: dict[int, int], seat: int, motion: Motion) -> Iterator[Figure]:
    rules, most = game.rules.council.election, max(votes.values())
    pride = 100 * rules.pride // max(1, character_of(game, seat).yields)
    yield count("They would rather be free", -min(pride, rules.most_pride))
    yield from _regard(game, seat, motion.sponsor, 100)
    second = max((size for other, size in votes.items() if other != seat), default=0)
    if votes[seat] == most and 100 * most >= rules.clear_lead * second:
        yield count("They are the largest, and hope to win", -rules.ambition)
    elif hope := _own_hope(game, votes, seat):
        yield count(hope, -rules.ambition)
    if (short := rules.peer - 100 * votes[motion.sponsor] // max(1, votes[seat])) > 0 and votes[seat]:
        yield count("They look down on a smaller empire", -min(short * rules.disdain, rules.most_disdain))
    if stature := _stature(game, votes, seat, motion.sponsor):
        yield count("They would side with a clear leader" if stature > 0 else "Others are greater", stature)
    if votes[seat] == most:
        return
    if votes[motion.sponsor] == most:
        yield count("They fear the largest empire", -rules.largest)
    elif 100 * votes[seat] <= rules.overshadowed * most:
        yield count("Anyone but the largest empire", rules.shelter)


def _stature(game: GameState, votes: dict[int, int], seat: int, candidate: int) -> int:
    """Returns the points for how the candidate stands against the best of the rest, in its worse measure.

    An empire that both of them oppose is left out, so that the champion against it need not be its equal.
    """
    rules, scores = game.rules.council.election, {each: _last_score(game.empires[each]) for each in votes}
    rest = votes.keys() - {candidate} - (_foes(game, seat) & _foes(game, candidate))
    leads = [
        100 * measure[candidate] // best - 100
        for measure in (votes, scores)
        if (best := max((measure[each] for each in rest), default=0))
    ]
    return max(-rules.most_doubt, min(rules.most_awe, _part(min(leads, default=0), rules.stature)))


def _foes(game: GameState, seat: int) -> set[int]:
    return {r.other(seat) for r in game.relations if (r.war or r.opposed) and seat in (r.a, r.b)}


def _own_hope(game: GameState, votes: dict[int, int], seat: int) -> str | None:
    """Returns the other way in which a member hopes to win, from what all the members know."""
    beacon = game.empires[seat].beacon
    if beacon and is_alarming(game.rules, beacon) and not is_too_late(game.rules, game.turn - beacon.held):
        return "They hope to win by their Beacon"
    scores = {member: _last_score(game.empires[member]) for member in votes}
    is_best = all(score < scores[seat] for member, score in scores.items() if member != seat)
    return "They hope to win on score" if is_best else None


def _last_score(empire: Empire) -> int:
    return latest(empire.history.get(Measure.SCORE, ""))


def _regard(game: GameState, seat: int, other: int, percent: int) -> Iterator[Figure]:
    """Yields this percent of what a member feels for another empire."""
    if (relation := relation_between(game.relations, seat, other)) is None:
        return
    rules, politics = game.rules.council.regard, game.politics
    name = "you" if other == PLAYER else game.empires[other].name
    opinion = sum(incident.points(game.turn) for incident in relation.incidents if incident.holder == seat)
    coalition, trust = politics.coalition_of(seat), _trust(game, relation)
    allies = list(partners(game, other, Treaty.ALLIANCE))
    allied = "Allied with" if trust == 100 else "Newly allied with"
    if seat in allies:
        among = f", as one of {len(allies)}" * (len(allies) > 1)
        yield count(f"{allied} {name}{among}", _part(_part(rules.alliance, trust // len(allies)), percent))
    backs_enemy = not relation.war and any(at_war(game.relations, seat, ally) for ally in allies)
    for words, points, holds in (
        ("Opinion of", _part(opinion, rules.opinion), True),
        ("Their enemy is allied with", rules.enemys_ally, backs_enemy),
        ("Pact with", rules.pact, Treaty.NON_AGGRESSION in relation.treaties),
        ("Trade with", rules.trade, Treaty.TRADE in relation.treaties),
        ("Protected by", rules.protector, politics.protector_of(seat) == other),
        ("Pays tribute to", rules.overlord, relation.overlord == other),
        ("In a coalition with", rules.fellow, bool(coalition and other in coalition.members)),
        ("At war with", rules.war, relation.war),
        ("High Tension with", rules.hostile, not relation.war and relation.tension > rules.tense),
        ("A coalition divides them from", rules.opposed, relation.opposed),
    ):
        if holds:
            yield count(f"{words} {name}", _part(points, percent))


def _trust(game: GameState, relation: Relation) -> int:
    """Returns the percent for which an Alliance counts. That grows until it could share a victory."""
    term = game.rules.victory.allied_turns
    to_come = max(0, counts_from(game.rules.victory, relation) - game.turn)
    return 100 - 100 * to_come // term if term else 100


def _part(points: int, percent: int) -> int:
    """Rounds toward 0, so that a grudge and a favour of one size count alike."""
    size = abs(points * percent) // 100
    return size if points * percent > 0 else -size
