"""One row of the balance table, and the games behind it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.simulation.audited_games import GameResult, TrialRole
from engine.simulation.trials import Trial
from tui.commands.estimates import Estimate, share_of_games

FULL_LENGTH = 120
MISS, UNSURE = "MISS", "unsure"

# Games, each with what is on trial in it.
Entries = list[tuple[GameResult, TrialRole]]


class Row(NamedTuple):
    measure: str
    found: Estimate
    style: str
    target: str = ""
    meets: Callable[[float], bool] = lambda value: True
    interval_form: str = ""  # where the interval is not in the result's units

    @property
    def mark(self) -> str:
        """Returns whether the result misses its target, or meets it with an interval that does not."""
        value, interval, _ = self.found
        if value is not None and not self.meets(value):
            return MISS
        return UNSURE if interval and not self.interval_form and not all(map(self.meets, interval)) else ""

    @property
    def cells(self) -> tuple[str, ...]:
        value, interval, games = self.found
        if value is None:
            return self.measure, "-", "", "", self.target, ""
        form = self.interval_form or f"{{:{self.style}}} to {{:{self.style}}}"
        span = form.format(*interval) if interval else "-"
        return self.measure, f"{value:{self.style}}", span, f"{games:,}", self.target, self.mark


def entered(games: Sequence[GameResult], trial: Trial) -> dict[str, Entries]:
    """Returns the games of a trial by what is on trial, with the difficulties from the easiest."""
    found: dict[str, Entries] = {}
    entries = ((game, part) for game in games for part in game.parts if part.trial == trial)
    for game, part in sorted(entries, key=lambda entry: entry[1].step):
        found.setdefault(part.subject, []).append((game, part))
    return found


def won(entries: Entries) -> Estimate:
    """Returns the share of the games that the seat on trial won, alone or with allies."""
    return share_of_games([part.seat in (game.winner, *game.winners) for game, part in entries])


def final_score(game: GameResult, seat: int) -> int:
    """Returns the seat's score. An empire that is out has none."""
    empire = game.empires[seat]
    return empire.score if empire.out_on_turn is None else 0
