"""Plays one game of a recipe, and sums up many."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import engine
from sparring.recipes import RECIPES
from sparring.seat import Seat

STANDARD = "standard"  # the rivals' own planner, which a recipe is compared with
_Z = 1.96  # for an interval of 95%


@dataclass(frozen=True)
class Bout:
    recipe: str
    seed: int
    difficulty: str
    size: str
    last_turn: int = 120


@dataclass(frozen=True)
class Outcome:
    bout: Bout
    won: bool
    way: str
    turn: int
    colonies: int


def play(bout: Bout) -> Outcome:
    """Plays until there is a verdict. A recipe that has lost half its colonies capitulates if it may."""
    game = engine.new_game("Bout", seed=bout.seed, size=bout.size, difficulty=bout.difficulty, race="human")
    player = None if bout.recipe == STANDARD else RECIPES[bout.recipe]()
    seat, peak = Seat(game), 0
    while not seat.view["verdict"] and seat.turn <= bout.last_turn:
        peak = max(peak, len(seat.colonies))
        if player and 2 * len(seat.colonies) <= peak and seat.give("capitulate"):
            return Outcome(bout, False, "capitulation", seat.turn, 0)
        if player:
            player(seat)
        game.end_turn(auto=player is None)
        seat.look()
    verdict = seat.view["verdict"] or {"won": False, "way": "no verdict", "turn": bout.last_turn}
    return Outcome(bout, verdict["won"], verdict["way"], verdict["turn"], len(seat.colonies))


def interval(wins: int, games: int) -> tuple[float, float]:
    """Returns Wilson's interval for the share of wins."""
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, middle - spread) / (games + _Z**2), (middle + spread) / (games + _Z**2)


def summary(recipe: str, outcomes: Sequence[Outcome]) -> str:
    results = [outcome.won for outcome in outcomes if outcome.bout.recipe == recipe]
    wins, games = sum(results), len(results)
    low, high = interval(wins, games)
    return f"{recipe} won {wins} of {games}: {wins / games:.0%} (95% interval {low:.0%} to {high:.0%})"
