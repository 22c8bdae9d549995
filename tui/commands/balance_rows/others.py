"""The balance table's further rows: on wars and picks, on one-note skills, and on personalities."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median

from engine.rules.minds import STANDARD
from engine.simulation.audited_games import GameResult
from engine.simulation.balance_measures import MIDDLE
from engine.simulation.leader_measures import LeaderMeasures
from engine.simulation.trials import Trial
from engine.simulation.war_measures import WarEnding
from tui.commands.balance_rows.discoveries import survivors_picks
from tui.commands.balance_rows.row import FULL_LENGTH, Row, entered, won
from tui.commands.estimates import pooled, resampled, share_of_games

_ENDINGS = {
    WarEnding.TERMS: ("on terms", 0.15),
    WarEnding.ARMISTICE: ("by a bare Armistice", 0.0),
    WarEnding.CONQUEST: ("by conquest", 0.15),
}


def wars_and_picks(games: Sequence[GameResult]) -> Iterator[Row]:
    middle, full = ([game for game in games if game.last_turn >= turn] for turn in (MIDDLE, FULL_LENGTH))
    warlike = share_of_games([game.readings.early_war for game in middle])
    yield Row(f"Games with a war by turn {MIDDLE}", warlike, ".1%", "90% or more", lambda n: n >= 0.9)
    opposed = share_of_games([game.readings.coalition for game in full])
    yield Row("Games where a coalition acts on the leader", opposed, ".1%", "over half", lambda n: n > 0.5)
    yield Row("Wars in a game", pooled((game.seed, game.wars, 1) for game in games), ".1f")
    yield Row("Colonies taken in a game", pooled((game.seed, game.conquests, 1) for game in games), ".1f")
    ended = [(game.seed, endings) for game in games if (endings := game.readings.war_endings)]
    for ending, (name, target) in _ENDINGS.items():
        share = pooled((seed, endings.count(ending), len(endings)) for seed, endings in ended)
        yield Row(f"Wars ended {name}", share, ".0%", f"{target:.0%} or more" * bool(target), target.__le__)
    verdicts = resampled(median, ((game.seed, [game.won_on or 0]) for game in games if game.way))
    yield Row("Turn of the verdict", verdicts, ".3g")
    picks = resampled(median, ((game.seed, survivors_picks(game)) for game in full))
    yield Row("Picks of the median survivor", picks, ".3g", "12 to 18", lambda n: 12 <= n <= 18)


def skills(games: Sequence[GameResult]) -> Iterator[Row]:
    winners = [game.empires[game.winner].skill for game in games if game.winner is not None]
    if len(skills := sorted({empire.skill for game in games for empire in game.empires})) > 1:
        for skill in skills:
            yield Row(
                f"Wins by skill: {skill}", share_of_games([winner == skill for winner in winners]), ".1%"
            )


def strategies(games: Sequence[GameResult]) -> Iterator[Row]:
    for mind, entries in entered(games, Trial.STRATEGIES).items():
        fair = len(entries) / sum(len(game.empires) for game, _ in entries)
        yield Row(f"Wins by strategy: {mind}", won(entries), ".1%", f"{fair:.1%} or less", fair.__ge__)


def economies(games: Sequence[GameResult]) -> Iterator[Row]:
    """Yields how often each economy scores more than all the others, in the same seat on the same seed."""
    scores = {
        mind: {game.seed: game.empires[part.seat].score for game, part in entries}
        for mind, entries in entered(games, Trial.ECONOMIES).items()
    }
    seeds = [seed for seed in scores.get(STANDARD, {}) if all(seed in each for each in scores.values())]
    for mind, own in scores.items():
        others = [each for other, each in scores.items() if other != mind]
        best = share_of_games([all(own[seed] > each[seed] for each in others) for seed in seeds])
        yield Row(f"Best economy: {mind}", best, ".1%", "15% or more", lambda n: n >= 0.15)


def personalities(games: Sequence[GameResult]) -> Iterator[Row]:
    led = [(game, seat, one) for game in games for seat, one in enumerate(game.readings.leaders)]
    measures: tuple[tuple[str, str, Callable[[LeaderMeasures], tuple[int, int]]], ...] = (
        ("Wars begun in 100 turns", ".2f", lambda one: (100 * one.wars_begun, one.turns)),
        ("Treaties kept", ".0%", lambda one: (one.treaties_kept, one.treaties_signed)),
        ("Deals struck in 100 turns", ".1f", lambda one: (100 * one.deals, one.turns)),
        ("Convoys trading abroad", ".2f", lambda one: (one.convoys_abroad, one.turns)),
    )
    kinds = sorted({one.personality for _, _, one in led})
    for measure, style, read in measures:
        for kind in kinds:
            found = pooled((game.seed, *read(one)) for game, _, one in led if one.personality == kind)
            yield Row(f"{measure}: {kind}", found, style)
    for kind in kinds:
        wins = ((game.seed, game.winner == seat, 1) for game, seat, one in led if one.personality == kind)
        yield Row(f"Wins by personality: {kind}", pooled(wins), ".1%")
