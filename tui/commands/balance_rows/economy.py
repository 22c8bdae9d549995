"""The balance table's rows on the economy."""

from collections.abc import Iterator, Sequence
from statistics import median

from engine.simulation.audited_games import GameResult
from engine.simulation.economy_measures import ACT_LENGTH, ACTS, ActMeasures, price_peaks, price_swing
from tui.commands.balance_rows.row import FULL_LENGTH, Row
from tui.commands.estimates import pooled, resampled


def economy(games: Sequence[GameResult]) -> Iterator[Row]:
    acts = [
        (
            f"turns {n * ACT_LENGTH + 1}-{(n + 1) * ACT_LENGTH}",
            [(g.seed, g.readings.acts[n]) for g in reached],
        )
        for n in range(ACTS)
        if (reached := [game for game in games if len(game.readings.acts) > n])
    ]
    by_act = [[row._replace(measure=f"{row.measure}, {name}") for row in _act(read)] for name, read in acts]
    for rows in zip(*by_act, strict=True):
        yield from rows
    full = [game for game in games if game.last_turn >= FULL_LENGTH]
    for good in dict.fromkeys(good for game in full for good in game.readings.staple_prices):
        prices = [(game.seed, game.readings.staple_prices[good]) for game in full]
        swing = resampled(median, ((seed, [price_swing(series)]) for seed, series in prices))
        yield Row(
            f"Price of {good}, 90th percentile over median", swing, ".2f", "1.5 or more", lambda n: n >= 1.5
        )
        peaks = resampled(median, ((seed, [price_peaks(series)]) for seed, series in prices))
        yield Row(f"Price of {good}, peaks in a campaign", peaks, ".3g", "3 or more", lambda n: n >= 3)


def _act(read: Sequence[tuple[int, ActMeasures]]) -> Iterator[Row]:
    made = pooled((seed, act.staples, act.income) for seed, act in read)
    yield Row("Staples against income", made, ".0%", "45% to 100%", lambda n: 0.45 <= n <= 1)
    hoard = resampled(median, ((seed, act.hoards) for seed, act in read))
    yield Row("Turns of income held", hoard, ".1f", "4 or fewer", lambda n: n <= 4)
    idle = pooled((seed, act.idle_industry, act.industry) for seed, act in read)
    yield Row("Industry converted", idle, ".0%", "under a third", lambda n: n < 1 / 3)
    scarce = pooled((seed, act.scarce_turns, act.turns) for seed, act in read)
    yield Row("Turns short or buying dearly", scarce, ".1%", "15% to 30%", lambda n: 0.15 <= n <= 0.3)
    payback = resampled(median, ((seed, act.paybacks) for seed, act in read))
    yield Row("Turns for a MULE to repay", payback, ".1f", "4 to 10", lambda n: 4 <= n <= 10)
    order = pooled((seed, act.queue_order_mattered, act.queue_samples) for seed, act in read)
    yield Row("Turns when queue order matters", order, ".0%", "over half", lambda n: n > 0.5)
    ruin = pooled((seed, act.ruinous_turns, act.peace_turns) for seed, act in read)
    yield Row("Starving or scrapping at peace", ruin, ".1%", "under 1%", lambda n: n < 0.01)
