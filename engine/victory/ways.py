"""The table of ways to win. Each says who has won by it, who is near, and how far a side has come."""

from collections.abc import Callable, Sequence

from engine.base.figures import Figure, count
from engine.base.records import Record
from engine.rules.victory import VictoryRules
from engine.state.game import GameState
from engine.state.partners import joint_score
from engine.state.victory import Ascendant, Way
from engine.victory import election
from engine.victory.beacon import beacon_progress, beacon_warnings, beacon_winner
from engine.victory.census import census_progress, census_warnings, census_winner
from engine.victory.figures import fraction
from engine.victory.score import MOST_POINTS, score_of
from engine.victory.sides import Side, census_of
from engine.view.own import View

_DUEL = 2  # with so few empires left, one fall ends the campaign


class WayToWin(Record, frozen=True):
    """`winner` and `warnings` are given the sides, of which there is at least one, as a turn ends.

    `progress` is a percentage with its parts. It uses only what the view's empire knows of the side.
    """

    winner: Callable[[GameState, Sequence[Side]], Side | None]
    progress: Callable[[View, Side], Figure]
    warnings: Callable[[GameState, Sequence[Side]], Sequence[Ascendant]] | None = None
    needs_rivals: bool = True


def is_switched_on(rules: VictoryRules, way: Way) -> bool:
    """Returns whether the rules allow a way. The score and survival cannot be switched off."""
    switches = {Way.CENSUS: rules.by_census, Way.COUNCIL: rules.by_council, Way.BEACON: rules.by_beacon}
    return switches.get(way, True)


def open_ways(rules: VictoryRules, empires: int) -> dict[Way, WayToWin]:
    """Returns the ways by which a campaign that began with this many empires can be won."""
    return {
        way: entry
        for way, entry in WAYS.items()
        if is_switched_on(rules, way) and (empires > 1 or not entry.needs_rivals)
    }


def progress(view: View, way: Way, side: Side | None = None) -> Figure:
    """Returns how far a side has come, as far as this empire knows. The side is the empire, if left out."""
    return WAYS[way].progress(view, side or (view.empire.seat,))


def _last_side_left(game: GameState, sides: Sequence[Side]) -> Side | None:
    return sides[0] if len(sides) == 1 and game.turn >= _survival_turn(game) else None


def _survival_turn(game: GameState) -> int:
    """Returns the first turn on which the last empire can win. Its notice runs from when two were left."""
    falls = sorted(empire.out_on for empire in game.empires if empire.out_on is not None)
    before_duel = falls[: len(game.empires) - _DUEL]
    return before_duel[-1] + game.rules.victory.notice if before_duel else 0


def _survival_warnings(game: GameState, sides: Sequence[Side]) -> list[Ascendant]:
    """Names the larger of the last two empires, or dates the victory of one that is left alone too soon."""
    rules, left = game.rules.victory, [side for side in sides if len(side) == 1]
    if not rules.notice or len(left) > _DUEL or len(game.empires) <= _DUEL:
        return []
    larger = max(left, key=lambda side: census_of(game, side))
    held, total = (
        min(n, MOST_POINTS) for n in (census_of(game, larger), sum(e.census for e in game.empires))
    )
    if len(left) == _DUEL:
        return [Ascendant(larger, held, total, Way.SURVIVAL)]
    wins_on = _survival_turn(game)
    return [Ascendant(larger, held, total, Way.SURVIVAL, wins_on)] if wins_on <= rules.last_turn else []


def _survival_progress(view: View, side: Side) -> Figure:
    """Allies must be outlasted too, so the progress is the same for every side."""
    out = count("Empires known to be out", len(view.empire.known_out))
    return fraction("Progress to victory by survival", out, count("Needed", view.empires - 1))


def _score_winner(game: GameState, sides: Sequence[Side]) -> Side | None:
    return _best_scoring(game, sides) if game.turn >= game.rules.victory.last_turn else None


def _best_scoring(game: GameState, sides: Sequence[Side]) -> Side | None:
    least = game.rules.victory.least_colonies
    landed = (side for side in sides if all(len(game.empires[seat].colonies) >= least for seat in side))
    return max(landed, key=lambda side: (_points(game, side), census_of(game, side), len(side)), default=None)


def _points(game: GameState, side: Side) -> int:
    return joint_score(game.rules.victory, [score_of(game.rules, game.empires[seat]) for seat in side])


def _score_warnings(game: GameState, sides: Sequence[Side]) -> list[Ascendant]:
    """Says who would win on score, in each of the last turns. `total` is the best score among the rest."""
    rules = game.rules.victory
    is_due = len(game.empires) > 1 and 0 < rules.last_turn - game.turn <= rules.notice
    if not is_due or not (best := _best_scoring(game, sides)):
        return []
    second = _best_scoring(game, [side for side in sides if set(side).isdisjoint(best)]) or ()
    held, total = (min(_points(game, side), MOST_POINTS) for side in (best, second))
    return [Ascendant(best, held, total, Way.SCORE, rules.last_turn)]


def _score_progress(view: View, side: Side) -> Figure:
    """Returns how much of the campaign has passed, since a lead counts only at the end."""
    last = count("Last turn", view.rules.victory.last_turn)
    return fraction("Progress to the final score", count("Turn", view.turn), last)


# If a turn ends with two ways won, the earlier decides.
WAYS = {
    Way.SURVIVAL: WayToWin(_last_side_left, _survival_progress, _survival_warnings),
    Way.CENSUS: WayToWin(census_winner, census_progress, census_warnings),
    Way.COUNCIL: WayToWin(election.ruler, election.election_progress, election.front_runner),
    Way.BEACON: WayToWin(beacon_winner, beacon_progress, beacon_warnings),
    Way.SCORE: WayToWin(_score_winner, _score_progress, _score_warnings, needs_rivals=False),
}
