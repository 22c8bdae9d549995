"""The balance table: what a run of games measured, beside what a good campaign looks like."""

from collections.abc import Iterator, Sequence

from engine.simulation.audited_games import GameResult
from engine.simulation.trials import Trial
from tui.commands.balance_rows import acts, others, strategy
from tui.commands.balance_rows.discoveries import pick_shares
from tui.commands.balance_rows.economy import economy
from tui.commands.balance_rows.row import MISS, Row, entered
from tui.commands.columns import aligned
from tui.text.safe_text import drawn

_COLUMNS = ("Measure", "Result", "95% interval", "n", "Target", "")


def balance_table(games: Sequence[GameResult]) -> Iterator[str]:
    """Yields the table's lines. The groups share their columns, and each has its name over the first."""
    rows: list[Sequence[str]] = []
    for name, group in _groups(games).items():
        rows += [[""] * len(_COLUMNS), (name, *_COLUMNS[1:]), *(row.cells for row in group)]
    return aligned(rows[1:], "<><><<")


def markdown_table(games: Sequence[GameResult]) -> Iterator[str]:
    for name, group in _groups(games).items():
        yield from ("", f"### {name}", "", _markdown_row(_COLUMNS), "|---" * len(_COLUMNS) + "|")
        for *cells, mark in (row.cells for row in group):
            yield _markdown_row([*cells, f"**{mark}**" if mark == MISS else mark])


def _markdown_row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(drawn(cell).replace("|", "\\|") for cell in cells) + " |"


def _groups(games: Sequence[GameResult]) -> dict[str, list[Row]]:
    """Returns the rows under each heading that has any. The first three hold the game's aims."""
    whole = [game for game in games if not game.crash]
    plain = [game for game in whole if not game.parts]
    campaigns, equal = (
        [game for game, _ in entered(whole, trial).get("", [])] for trial in (Trial.CAMPAIGN, Trial.RACES)
    )
    read = plain + campaigns
    groups = {
        "The economy": [*economy(read)],
        "The three acts": [
            *acts.errors(games),
            *([*acts.campaign(read), *acts.victories(read)] if read else ()),
            *acts.races(equal, "Wins from equal starts"),
            *acts.pace(whole),
        ],
        "No solved strategy": [
            *strategy.best_recipes(whole),
            *strategy.difficulties(whole),
            *strategy.duels(whole),
            *strategy.layers(whole),
            *pick_shares(read),
        ],
        "Other measures": [
            *(others.wars_and_picks(read) if read else ()),
            *acts.races(plain, "Wins by race"),
            *others.skills(plain),
            *strategy.every_recipe(whole),
            *others.strategies(whole),
            *others.economies(whole),
        ],
        "Personalities": [*others.personalities(read)],
    }
    return {name: rows for name, rows in groups.items() if rows}
