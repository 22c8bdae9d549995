"""Each discovery's share of the picks in which it was offered."""

from collections import Counter
from collections.abc import Sequence

from engine.simulation.audited_games import GameResult
from tui.commands.estimates import Estimate, pooled

LEAST_OFFERS = 10  # a share of fewer says nothing


def pick_shares(games: Sequence[GameResult]) -> dict[str, Estimate]:
    """Returns the least and the most picked of the discoveries that were offered often enough."""
    picks = [(game.seed, pick) for game in games for pick in game.readings.picks]
    offered = Counter(key for _, pick in picks for key in pick.hand)
    taken = Counter(pick.study for _, pick in picks)
    keys = sorted(key for key, count in offered.items() if count >= LEAST_OFFERS)
    keys.sort(key=lambda key: taken[key] / offered[key])
    return {
        f"{words} picked when offered: {key}": pooled(
            (seed, int(pick.study == key), 1) for seed, pick in picks if key in pick.hand
        )
        for words, key in zip(("Least", "Most"), keys[:1] + keys[-1:], strict=False)
    }


def survivors_picks(game: GameResult) -> list[int]:
    made = Counter(pick.seat for pick in game.readings.picks)
    return [made[seat] for seat, empire in enumerate(game.empires) if empire.out_on_turn is None]
