"""`farlanes simulate`: all-computer games, and the table of what they measured."""

import os
import time
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

import click
import msgspec

from engine.base.errors import within
from engine.base.field_types import choose
from engine.simulation import audited_games
from engine.simulation.audited_games import GameResult, PlayedTurn
from engine.simulation.trials import (
    EVERY,
    Choices,
    Trial,
    TrialGame,
    plain_fixtures,
    trial_fixtures,
    trial_names,
)
from tui.commands.balance import balance_table, markdown_table
from tui.commands.balance_rows.row import FULL_LENGTH
from tui.commands.galaxy_flags import FILE, Request, as_usage, galaxy_flags, json_flag
from tui.commands.parallel_games import play_all
from tui.commands.simulation_results import NOT_GIVEN, Results, add, pooled, terms_of
from tui.commands.simulation_story import told
from tui.text.safe_text import drawn, json_escaped

_INTERRUPTED = 130
_FAULTS_SHOWN = 3  # for each game


@click.command()
@galaxy_flags
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=1,
    metavar="N",
    help="How many seeds to play; 1 by default.",
)
@click.option(
    "--turns",
    type=click.IntRange(min=1),
    default=FULL_LENGTH,
    metavar="N",
    help="How many turns a game lasts; 120 by default.",
)
@click.option(
    "--jobs",
    type=click.IntRange(min=1),
    metavar="N",
    help="How many games to play at once; one a core by default.",
)
@click.option("--skills", metavar="A,B,...", help="The skills of the first seats. The rest play at --skill.")
@click.option("--rotate", is_flag=True, help="Replay each seed until each skill has had every seat.")
@click.option(
    "--trials",
    metavar="A,B,...",
    help=f"The trials to play: all, {', '.join(Trial)}, or one duel, strategy or no_LAYER.",
)
@click.option("--recipes", metavar="A,B,...", help="Play the trial of recipes, with only these.")
@click.option(
    "--difficulties",
    metavar="A,B,...",
    help="Play the trials difficulty, guided and recipes on only these difficulties.",
)
@click.option("--story", is_flag=True, help="Tell the story of one campaign instead.")
@json_flag
@click.option("--markdown", is_flag=True, help="Print the table as Markdown.")
@click.option("--keep", type=FILE, metavar="FILE", help="Add each game to this file as it ends.")
@click.option(
    "--from",
    "kept",
    type=FILE,
    multiple=True,
    metavar="FILE",
    help="Print the table for this file's games, without playing. Repeat it for several files.",
)
def simulate(
    request: Request,
    games: int,
    turns: int,
    jobs: int | None,
    skills: str | None,
    rotate: bool,
    trials: str | None,
    recipes: str | None,
    difficulties: str | None,
    story: bool,
    as_json: bool,
    markdown: bool,
    keep: Path | None,
    kept: tuple[Path, ...],
) -> None:
    """Play all-computer games and print the balance table. Every seat is standard by default."""
    if recipes:
        trials = f"{trials},{Trial.RECIPES}" if trials else Trial.RECIPES
    if markdown and (as_json or story):
        raise click.UsageError("--markdown prints the table; leave out --json and --story")
    if trials and (skills or rotate or request.scenario.script.setup.skill):
        raise click.UsageError("--trials seats its own skills; leave out --skill, --skills and --rotate")
    if story and (games > 1 or rotate or trials or as_json or keep):
        raise click.UsageError(
            "--story tells one game; leave out --games, --rotate, --trials, --json and --keep"
        )
    if kept and (games > 1 or skills or rotate or trials or story or keep):
        raise click.UsageError("--from plays no games; leave out the flags that say what to play")
    asked = _chosen(trials, trial_names(request.scenario.rules), "trial")
    fixtures = _fixtures(
        request, games, skills, rotate, asked, _choices(request, asked, recipes, difficulties)
    )
    terms = terms_of(request.scenario, turns)
    results = Results([], terms)

    def keep_games(*games: GameResult) -> None:
        if keep:
            add(keep, list(games), terms)

    try:
        if kept:
            results = pooled(kept)
        elif story:
            results.games = [_tell(request, fixtures[0].minds, turns)]
        else:
            keep_games()  # a file that cannot be written is found before any game is played
            results.games = play_all(request, fixtures, turns, jobs or os.cpu_count() or 1, keep_games)
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        raise SystemExit(_INTERRUPTED) from None
    if as_json:
        click.echo(json_escaped(msgspec.json.encode(results)))
    elif not story:
        table = markdown_table(results.games) if markdown else ("", *balance_table(results.games))
        played = (f"- {line}" if markdown else line for line in _trials_played(results))
        click.echo("\n".join([_heading(results.games), *[""] * markdown, *played, *table]))
    _report_faults(results.games)


def _choices(request: Request, asked: Collection[str], recipes: str | None, levels: str | None) -> Choices:
    if levels and not {EVERY, Trial.DIFFICULTY, Trial.GUIDED, Trial.RECIPES}.intersection(asked):
        raise click.UsageError("--difficulties narrows the trials difficulty, guided and recipes; name one")
    chosen = _chosen(levels, request.scenario.rules.difficulties, "difficulty", "difficulties")
    if not {EVERY, Trial.RECIPES}.intersection(asked):
        return Choices(difficulties=chosen)
    from tui.commands.recipe_players import recipe_races

    races = recipe_races()
    names = _chosen(recipes, races, "recipe") or races
    return Choices({name: races[name] for name in names}, chosen)


def _fixtures(
    request: Request, games: int, skills: str | None, rotate: bool, asked: Collection[str], choices: Choices
) -> list[TrialGame]:
    scenario, seeds = request.scenario, [one.seed for one in request.series(games)]
    if asked:
        return [fixture for seed in seeds for fixture in trial_fixtures(scenario, seed, asked, choices)]
    by_seat = _chosen(skills, scenario.rules.minds, "skill")
    return [fixture for seed in seeds for fixture in plain_fixtures(scenario, seed, by_seat, rotate)]


def _chosen(typed: str | None, choices: Collection[str], noun: str, flag: str = "") -> list[str]:
    with as_usage(), within(flag or f"{noun}s"):
        return [choose(word, choices, noun) for word in typed.split(",")] if typed else []


def _tell(request: Request, minds: Sequence[str], turns: int) -> GameResult:
    game = request.game("Simulation")

    def tell(turn: PlayedTurn) -> None:
        for line in told(turn, minds, last=turn.after.turn == game.turn + turns):
            click.echo(line)

    click.echo(f"Seed {game.seed}.")
    return audited_games.simulate(
        game, dict(enumerate(minds)), turns, time.perf_counter, tell, readings=False
    )


def _heading(games: Sequence[GameResult]) -> str:
    seeds, turns = sorted({game.seed for game in games}), max(game.last_turn for game in games)
    length = f"{turns:,} turn{'s' * (turns != 1)}"
    if len(games) == 1:
        return f"Seed {seeds[0]}, {length}."
    return f"{len(games):,} games on {_span(seeds)}, {length}."


def _trials_played(results: Results) -> Iterator[str]:
    """Yields the seeds and the galaxy of each trial, since the trials of one table need not share them."""
    for trial in Trial:
        games = [game for game in results.games if any(part.trial == trial for part in game.parts)]
        if seeds := sorted({game.seed for game in games}):
            flags = results.flags(trial).items()
            typed = " ".join(
                f"{flag} {value}" for flag, value in flags if flag != "--skill" and value != NOT_GIVEN
            )
            yield drawn(f"{trial}: {_span(seeds)}{' with ' * bool(typed)}{typed}")


def _span(seeds: Sequence[int]) -> str:
    return f"{len(seeds):,} seeds from {seeds[0]} to {seeds[-1]}" if len(seeds) > 1 else f"seed {seeds[0]}"


def _report_faults(games: Sequence[GameResult]) -> None:
    for game in games:
        name = f"Seed {game.seed}" + "".join(
            f" ({p.trial} {p.subject}".rstrip() + ")" for p in game.parts[:1]
        )
        for fault in game.faults[:_FAULTS_SHOWN]:
            click.echo(f"{name}, {fault}", err=True)
        if crash := game.crash:
            click.echo(
                f"{name} {'hung' if crash.hung else 'crashed'} on turn {crash.turn}: {crash.error}", err=True
            )
    if any(game.crash for game in games):
        raise SystemExit(1)
