"""The balance table's rows on whether the game is solved: recipes, difficulty, duels and neglected layers."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from engine.rules.minds import STANDARD
from engine.simulation.audited_games import GameResult, TrialRole
from engine.simulation.trials import DUELS, LAPSE_TURN, LAPSES, RECIPE_WINS, Trial
from tui.commands.balance_rows.row import Entries, Row, entered, final_score, won
from tui.commands.estimates import Estimate, pooled, resampled

_FIRST_SEATS = {Trial.DIFFICULTY: "First seat's", Trial.GUIDED: "Governed first seat's"}
_EASIEST = "easy"  # which someone who follows the guide should usually win


def best_recipes(games: Sequence[GameResult]) -> Iterator[Row]:
    """Yields each difficulty's best recipe, and then `standard` in its seats on its seeds."""
    paired = entered(games, Trial.RECIPES).get(STANDARD, [])
    for level, recipes in _recipes_by_level(games).items():
        best = max(recipes, key=lambda recipe: (won(recipes[recipe]).value or 0, len(recipes[recipe])))
        yield _recipe_row(f"Best recipe's wins on {level}: {best}", level, recipes[best])
        seats = {(game.seed, level, part.race) for game, part in recipes[best]}
        pairs = [(game, part) for game, part in paired if (game.seed, part.against, part.race) in seats]
        yield Row(f"Wins of standard in its place on {level}", won(pairs), ".1%")


def every_recipe(games: Sequence[GameResult]) -> Iterator[Row]:
    for level, recipes in _recipes_by_level(games).items():
        for recipe, entries in recipes.items():
            yield _recipe_row(f"Wins on {level} by recipe: {recipe}", level, entries)


def _recipes_by_level(games: Sequence[GameResult]) -> dict[str, dict[str, Entries]]:
    """Returns the recipes' games by difficulty, the hardest first."""
    found: dict[str, dict[str, Entries]] = {}
    tried = entered(games, Trial.RECIPES)
    entries = (entry for recipe in sorted(tried.keys() - {STANDARD}) for entry in tried[recipe])
    for game, part in sorted(entries, key=lambda entry: -entry[1].step):
        found.setdefault(part.against, {}).setdefault(part.subject, []).append((game, part))
    return found


def _recipe_row(measure: str, level: str, entries: Entries) -> Row:
    row, most = Row(measure, won(entries), ".1%"), RECIPE_WINS.get(level)
    return row if most is None else row._replace(target=f"{most:.0%} or less", meets=most.__ge__)


def difficulties(games: Sequence[GameResult]) -> Iterator[Row]:
    for trial, whose in _FIRST_SEATS.items():
        levels = entered(games, trial)
        for level, row in _steps(levels, f"{whose} wins", won, lambda g, part: won([(g, part)]).value or 0):
            is_promised = (trial, level) == (Trial.GUIDED, _EASIEST)
            yield row._replace(target="over half", meets=lambda n: n > 0.5) if is_promised else row
        yield from (row for _, row in _steps(levels, f"{whose} share of score", _mean_share, _score_share))


def _steps(
    levels: dict[str, Entries],
    measure: str,
    estimate: Callable[[Entries], Estimate],
    read: Callable[[GameResult, TrialRole], float],
) -> Iterator[tuple[str, Row]]:
    """Yields each level's row. A step is clear if the whole interval of the drop, seed by seed, is over 0."""
    easier, before = "", dict[int, float]()
    for level, entries in levels.items():
        row, now = (
            Row(f"{measure}: {level}", estimate(entries), ".1%"),
            {g.seed: read(g, p) for g, p in entries},
        )
        drop = resampled(fmean, ((seed, [before[seed] - now[seed]]) for seed in now if seed in before))
        is_clear = drop.interval is not None and drop.interval[0] > 0
        yield (
            level,
            row._replace(target=f"clearly under {easier}", meets=_always(is_clear)) if easier else row,
        )
        easier, before = level, now


def _always(met: bool) -> Callable[[float], bool]:
    return lambda value: met


def _mean_share(entries: Entries) -> Estimate:
    return resampled(fmean, ((game.seed, [_score_share(game, part)]) for game, part in entries))


def _score_share(game: GameResult, part: TrialRole) -> float:
    scores = [final_score(game, seat) for seat in range(len(game.empires))]
    return scores[part.seat] / max(1, sum(scores))


def duels(games: Sequence[GameResult]) -> Iterator[Row]:
    fought = entered(games, Trial.DUELS)
    for (better, worse), least in DUELS.items():
        entries = fought.get(better, [])
        if entries := [(g, part) for g, part in entries if g.empires[1 - part.seat].skill == worse]:
            row = Row(f"Wins of {better} against {worse}", won(entries), ".1%", "100%", least.__le__)
            yield row if least == 1 else row._replace(target=f"{least:.1%} or more".replace(".0", ""))


def layers(games: Sequence[GameResult]) -> Iterator[Row]:
    """Yields the score that is left when a layer is neglected. A loss that chance could explain is a miss."""
    tried = entered(games, Trial.LAYERS)
    usual = {
        (game.seed, part.seat): game.empires[part.seat].score
        for game, part in tried.pop(STANDARD, [])
        if game.last_turn >= LAPSE_TURN
    }
    for mind in [*(mind for mind in LAPSES if mind in tried), *sorted(tried.keys() - LAPSES)]:
        ratio = pooled(
            (game.seed, game.empires[part.seat].score, usual[game.seed, part.seat])
            for game, part in tried[mind]
            if (game.seed, part.seat) in usual
        )
        most = 1 - LAPSES.get(mind, max(LAPSES.values()))
        is_sure = ratio.interval is not None and ratio.interval[1] < 1
        meets = most.__ge__ if is_sure else _always(False)
        yield Row(f"Score against standard's: {mind}", ratio, ".1%", f"{most:.0%} or less", meets)
