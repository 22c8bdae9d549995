"""Each discovery's share of the picks in which it was offered."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.simulation.audited_games import GameResult
from tui.commands.balance_rows.row import Row
from tui.commands.estimates import Estimate, pooled, share_of_games

LEAST_OFFERS = 10  # a share of fewer says nothing
_LEAST, _MOST = 0.15, 0.6


def pick_shares(games: Sequence[GameResult]) -> Iterator[Row]:
    """Yields the least and the most picked of those offered often enough, and how many are out of bounds."""
    picks = [(game.seed, pick) for game in games for pick in game.readings.picks]
    offered = Counter(key for _, pick in picks for key in pick.hand)
    taken = Counter(pick.study for _, pick in picks)
    keys = sorted(key for key, count in offered.items() if count >= LEAST_OFFERS)
    keys.sort(key=lambda key: taken[key] / offered[key])
    target = f"{_LEAST:.0%} to {_MOST:.0%}"
    for words, key in zip(("Least", "Most"), keys[:1] + keys[-1:], strict=False):
        share = pooled((seed, int(pick.study == key), 1) for seed, pick in picks if key in pick.hand)
        yield Row(f"{words} picked when offered: {key}", share, ".0%", target, lambda n: _LEAST <= n <= _MOST)
    if offered:
        shares = (share_of_games([n < taken[key] for n in range(offered[key])]) for key in keys)
        outside = sum(high < _LEAST or low > _MOST for low, high in (s.interval or (0, 1) for s in shares))
        for measure, count in (
            (f"Discoveries surely outside {target}", outside),
            ("Discoveries offered too seldom to judge", len(offered) - len(keys)),
        ):
            yield Row(measure, Estimate(count, None, len(offered)), ",", "0", lambda n: n == 0)


def survivors_picks(game: GameResult) -> list[int]:
    made = Counter(pick.seat for pick in game.readings.picks)
    return [made[seat] for seat, empire in enumerate(game.empires) if empire.out_on_turn is None]
