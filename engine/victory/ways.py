"""The table of ways to win. Each says who has won by it, who is near, and how far a side has come."""

from collections.abc import Callable, Sequence

from engine.base.figures import Figure, Unit, count
from engine.base.records import Record
from engine.rules.victory import VictoryRules
from engine.state.game import GameState
from engine.state.victory import Ascendant, Way
from engine.victory.score import MOST_POINTS, score_of
from engine.victory.sides import Side, census_of, galaxy_census
from engine.view.own import View


class WayToWin(Record, frozen=True):
    """`winner` and `warning` are given the sides, of which there is at least one, as a turn ends.

    `progress` is a percentage with its parts. It uses only what the view's empire knows of the side.
    """

    winner: Callable[[GameState, Sequence[Side]], Side | None]
    progress: Callable[[View, Side], Figure]
    warning: Callable[[GameState, Sequence[Side]], Ascendant | None] | None = None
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


def _fraction(label: str, reached: Figure, needed: Figure) -> Figure:
    percent = 100 if reached.value >= needed.value else 100 * reached.value // needed.value
    return Figure(label, percent, Unit.PERCENT, (reached, needed), "the first, out of the second")


def _last_side_left(game: GameState, sides: Sequence[Side]) -> Side | None:
    return sides[0] if len(sides) == 1 else None


def _survival_progress(view: View, side: Side) -> Figure:
    """Allies must be outlasted too, so the progress is the same for every side."""
    out = count("Empires known to be out", len(view.empire.known_out))
    return _fraction("Progress to victory by survival", out, count("Needed", view.empires - 1))


def _census_winner(game: GameState, sides: Sequence[Side]) -> Side | None:
    largest = max(sides, key=lambda side: (census_of(game, side), len(side)))
    return largest if _dominates(game, largest, 100) else None


def _census_warning(game: GameState, sides: Sequence[Side]) -> Ascendant | None:
    side = max(sides, key=lambda side: census_of(game, side))
    if not _dominates(game, side, game.rules.victory.herald):
        return None
    held, total = min(census_of(game, side), MOST_POINTS), min(galaxy_census(game), MOST_POINTS)
    return Ascendant(side, held, total, Way.CENSUS)


def _dominates(game: GameState, side: Side, percent: int) -> bool:
    """Returns whether the side's Census and the galaxy's settling are both this far towards a victory."""
    rules = game.rules.victory
    settled = len(game.independents) + sum(len(empire.colonies) for empire in game.empires)
    return (
        100 * census_of(game, side) * rules.share_of >= percent * galaxy_census(game) * rules.share
        and 100 * 100 * settled >= percent * len(game.galaxy.systems) * rules.settled
    )


def known_census(view: View) -> tuple[dict[int, int], int]:
    """Returns the Census of each seat and of the galaxy, as far as this empire knows.

    It knows the whole of an empire that it has met, and of the rest what is on its charts or in a warning.
    """
    own, met = view.empire, view.foreign_view.standings
    held, free = {own.seat: own.census} | {seat: standing.census for seat, standing in met.items()}, 0
    for colony in view.foreign.values():
        if colony.seat is None:
            free += colony.census
        elif colony.seat not in met:
            held[colony.seat] = held.get(colony.seat, 0) + colony.census
    return held, max([free + sum(held.values()), *(event.total for event in _census_warnings(view))])


def _census_warnings(view: View) -> list[Ascendant]:
    return [event for event in view.empire.news if isinstance(event, Ascendant) and event.way is Way.CENSUS]


def _census_progress(view: View, side: Side) -> Figure:
    """Counts the Census that the empire knows of, unless a warning has given the side's true Census."""
    rules, (by_seat, total) = view.rules.victory, known_census(view)
    held, settled = sum(by_seat.get(seat, 0) for seat in side), len(view.empire.colonies) + len(view.foreign)
    held = next((event.held for event in _census_warnings(view) if event.seats == side), held)
    census_needed = count(f"Needed, of {total} known", -(-total * rules.share // rules.share_of))
    systems_needed = count("Needed", -(-view.foreign_view.galaxy_size * rules.settled // 100))
    parts = (
        _fraction("Share of the Census", count("Census held", held), census_needed),
        _fraction("Settling of the galaxy", count("Systems known to be settled", settled), systems_needed),
    )
    lower = min(part.value for part in parts)
    return Figure("Progress to victory by Census", lower, Unit.PERCENT, parts, "the lower of these")


def _score_winner(game: GameState, sides: Sequence[Side]) -> Side | None:
    if game.turn < game.rules.victory.last_turn:
        return None
    scores = [score_of(game.rules, empire) for empire in game.empires]
    return max(sides, key=lambda side: (sum(scores[seat] for seat in side), census_of(game, side), len(side)))


def _score_progress(view: View, side: Side) -> Figure:
    """Returns how much of the campaign has passed, since a lead counts only at the end."""
    last = count("Last turn", view.rules.victory.last_turn)
    return _fraction("Progress to the final score", count("Turn", view.turn), last)


# If a turn ends with two ways won, the earlier decides.
WAYS = {
    Way.SURVIVAL: WayToWin(_last_side_left, _survival_progress),
    Way.CENSUS: WayToWin(_census_winner, _census_progress, _census_warning),
    Way.SCORE: WayToWin(_score_winner, _score_progress, needs_rivals=False),
}
