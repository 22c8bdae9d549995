"""When a campaign's result is no longer in doubt, as far as the player can know."""

from collections.abc import Iterable, Mapping

from engine.base.records import Record, replace
from engine.state.beacon import is_too_late
from engine.state.game import PLAYER, GameState
from engine.state.partners import joint_score
from engine.state.victory import EndOffered, Measure, Way
from engine.state.wars_and_treaties import with_news_for
from engine.victory.history import read_series, values_of
from engine.victory.race import Race, race
from engine.victory.ways import progress
from engine.view.own import View, view_of


class Foregone(Record, frozen=True):
    """A result that is as good as certain. The scores are the player's, and the best rival's."""

    won: bool
    score: int
    rival: int  # a seat
    rival_score: int


def foregone_result(view: View) -> Foregone | None:
    """Returns the result with which the player may end the campaign now, or None while it is in doubt."""
    if not _may_be_over(view) or (won := _steady_lead(view)) is None:
        return None
    standing = race(view)
    if not (_cannot_lose if won else _cannot_win)(view, standing):
        return None
    (own,) = (one for one in standing.contenders if one.empire.seat == view.empire.seat)
    best = next(one for one in standing.contenders if one is not own)
    return Foregone(won, own.score or 0, best.empire.seat, best.score or 0)


def offer_to_end(game: GameState) -> GameState:
    """Tells the player, once in a campaign, that it may be ended."""
    if game.end_offer or game.person is None or game.turn < game.rules.concession.from_turn:
        return game
    is_last_turn = game.turn >= game.rules.victory.last_turn  # when there is nothing left to be spared
    if is_last_turn or (result := foregone_result(view_of(game, PLAYER))) is None:
        return game
    offer = EndOffered(result.won)
    return with_news_for(replace(game, end_offer=offer), PLAYER, offer)


def lead_needed(view: View) -> int:
    """Returns the percent of the other's score that settles a campaign, which is more the longer it has."""
    rules = view.rules.concession
    return rules.lead + rules.lead_a_turn * _turns_left(view)


def deficit_needed(view: View) -> int:
    """Returns the lead that settles a defeat. It is far more early on, when an empire may yet double."""
    rules = view.rules.concession
    extra = rules.early_lead * max(0, _turns_left(view) - rules.early_turns)
    return lead_needed(view) + (0 if extra and _may_end_early(view) else extra)


def _may_end_early(view: View) -> bool:
    """Returns whether a rival is so near to a victory by Census that there will be no time to recover."""
    rules = view.rules.victory
    nearness = (progress(view, Way.CENSUS, (known.seat,)).value for known in view.known_empires)
    return rules.by_census and any(percent >= rules.herald for percent in nearness)


def _turns_left(view: View) -> int:
    return view.rules.victory.last_turn - view.turn + 1


def _may_be_over(view: View) -> bool:
    rules = view.rules.concession
    is_open = view.verdict is None and view.empire.out_on is None and _turns_left(view) > 0
    return rules.allowed and is_open and view.turn >= rules.from_turn and bool(view.known_empires)


def _steady_lead(view: View) -> bool | None:
    """Returns whether the player has led by far, or trailed by far, on each recent turn. None is neither."""
    turns, needed = view.rules.concession.steady, lead_needed(view)
    ours = values_of(view.empire.history, Measure.SCORE)[-turns:]
    standings = (view.foreign_view.standings[known.seat] for known in view.known_empires)
    theirs = [read_series(standing.scores)[-turns:] for standing in standings]
    if any(len(scores) < turns for scores in (ours, *theirs)):
        return None
    pairs = [(own, max(others)) for own, *others in zip(ours, *theirs, strict=True)]
    if all(100 * own >= needed * best for own, best in pairs):
        return True
    if not all(100 * best >= needed * own for own, best in pairs):
        return None
    needed = deficit_needed(view)
    return False if all(100 * best >= needed * own for own, best in pairs) else None


def _cannot_lose(view: View, standing: Race) -> bool:
    """Returns whether every rival is known, and none can catch up, win another way or beat the player."""
    seat, rules = view.empire.seat, view.rules.concession
    (own,) = (one for one in standing.contenders if one.empire.seat == seat)
    rivals = [one for one in standing.contenders if one is not own]
    against = [alliance for alliance in standing.alliances if seat not in alliance.seats]
    scores = [one.score or 0 for one in rivals]
    # Allies add to each other's scores, and while there is time the best two may yet become allies.
    may_ally = _turns_left(view) > view.rules.victory.allied_turns
    best = max(
        [joint_score(view.rules.victory, scores[: 1 + may_ally]), *(alliance.score for alliance in against)]
    )
    ways = [*(one.ways for one in rivals), *(alliance.ways for alliance in against)]
    # The Council brings together all who are left, so any other stranger has fallen.
    return (
        (not standing.unmet or bool(view.council.meets))
        and 100 * (own.score or 0) >= rules.lead * best
        and own.trend >= 0
        and (own.strength or 0) >= sum(one.strength or 0 for one in rivals)
        and not _has_hope(view, ways)
    )


def _cannot_win(view: View, standing: Race) -> bool:
    """Returns whether the player, alone or with allies, is far behind on score and near no other way."""
    seat = view.empire.seat
    (own,) = (one for one in standing.contenders if one.empire.seat == seat)
    allied = [alliance for alliance in standing.alliances if seat in alliance.seats and alliance.is_matched]
    ours = max([own.score or 0, *(alliance.score for alliance in allied)])
    ways = [own.ways, *(alliance.ways for alliance in allied)]
    is_behind = 100 * (standing.contenders[0].score or 0) >= deficit_needed(view) * ours
    return is_behind and not _has_hope(view, ways)


def _has_hope(view: View, sides: Iterable[Mapping[Way, int]]) -> bool:
    """Returns whether any of these sides is far along a way to win that needs no score."""
    rules = view.rules.concession
    near = {Way.CENSUS: rules.near_census, Way.COUNCIL: rules.near_council, Way.BEACON: rules.near_beacon}
    hopes = (way for ways in sides for way, percent in ways.items() if percent >= near[way])
    return any(_has_time(view, way) for way in hopes)


def _has_time(view: View, way: Way) -> bool:
    """Returns whether anyone could still win that way before the last turn."""
    if way is Way.COUNCIL:
        return view.council.meets <= view.rules.victory.last_turn
    if way is Way.BEACON:
        held = max([beacon.held for beacon in view.foreign_view.beacons.values()], default=0)
        return not is_too_late(view.rules, view.turn - held - 1)
    return True
