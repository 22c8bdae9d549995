"""`farlanes simulate`: all-computer games, and the table of what they measured."""

import os
import time
from collections.abc import Collection, Sequence
from pathlib import Path

import click
import msgspec

from engine.base.errors import within
from engine.base.field_types import choose
from engine.simulation import audited_games
from engine.simulation.audited_games import GameResult, PlayedTurn
from engine.simulation.trials import Trial, TrialGame, plain_fixtures, trial_fixtures, trial_names
from tui.commands.balance import FULL_LENGTH, balance_table
from tui.commands.galaxy_flags import FILE, Request, as_usage, galaxy_flags, json_flag
from tui.commands.parallel_games import play_all
from tui.commands.simulation_results import Results, add, pooled, terms_of
from tui.commands.simulation_story import told
from tui.text.safe_text import json_escaped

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
    help=f"The trials to play: all, {', '.join(Trial)}, or one strategy or no_LAYER.",
)
@click.option("--story", is_flag=True, help="Tell the story of one campaign instead.")
@json_flag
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
    story: bool,
    as_json: bool,
    keep: Path | None,
    kept: tuple[Path, ...],
) -> None:
    """Play all-computer games and print the balance table. Every seat is standard by default."""
    if trials and (skills or rotate or request.scenario.script.setup.skill):
        raise click.UsageError("--trials seats its own skills; leave out --skill, --skills and --rotate")
    if story and (games > 1 or rotate or trials or as_json or keep):
        raise click.UsageError(
            "--story tells one game; leave out --games, --rotate, --trials, --json and --keep"
        )
    if kept and (games > 1 or skills or rotate or trials or story or keep):
        raise click.UsageError("--from plays no games; leave out the flags that say what to play")
    fixtures = _fixtures(request, games, skills, rotate, trials)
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
        click.echo("\n".join([_heading(results.games), "", *balance_table(results.games)]))
    _report_faults(results.games)


def _fixtures(
    request: Request, games: int, skills: str | None, rotate: bool, trials: str | None
) -> list[TrialGame]:
    scenario, seeds = request.scenario, [one.seed for one in request.series(games)]
    if asked := _chosen(trials, trial_names(scenario.rules), "trial"):
        return [fixture for seed in seeds for fixture in trial_fixtures(scenario, seed, asked)]
    by_seat = _chosen(skills, scenario.rules.minds, "skill")
    return [fixture for seed in seeds for fixture in plain_fixtures(scenario, seed, by_seat, rotate)]


def _chosen(typed: str | None, choices: Collection[str], noun: str) -> list[str]:
    with as_usage(), within(f"{noun}s"):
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
    span = f"{len(seeds):,} seeds from {seeds[0]} to {seeds[-1]}" if len(seeds) > 1 else f"seed {seeds[0]}"
    return f"{len(games):,} games on {span}, {length}."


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
