"""`farlanes simulate`: all-computer games, several at a time."""

import json
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from multiprocessing.sharedctypes import Synchronized
from typing import ClassVar

import click
import msgspec

from engine import simulation
from engine.errors import Refused, within
from engine.kinds import choose
from engine.records import collect_seldom
from engine.rules.minds import STANDARD
from engine.simulation import Crash, Outcome
from saves.files import FileProblem
from tui.commands.balance import FULL_LENGTH, balance_table
from tui.commands.galaxy_flags import Request, as_usage, galaxy_flags
from tui.commands.progress import progress_bar

_INTERRUPTED = 130
_FAULTS_SHOWN = 3  # for each game


class _Worker:
    """What runs in each process of the pool."""

    turns_played: ClassVar["Synchronized[int]"]

    @classmethod
    def begin(cls, turns_played: "Synchronized[int]") -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        cls.turns_played = turns_played
        collect_seldom()
        threading.Thread(target=cls._end_with_parent, daemon=True).start()

    @classmethod
    def play(cls, request: Request, skills: Sequence[str], turns: int) -> Outcome:
        try:
            game = request.built("Simulation")
        except (FileProblem, Refused):
            raise
        except Exception as error:
            return Outcome(request.seed, crash=Crash(0, repr(error)))
        if len(skills) > len(game.empires):
            raise Refused(f"--skills names {len(skills)} seats, and the galaxy has {len(game.empires)}.")
        minds = simulation.seated(game, skills, request.scenario.script.setup.skill or STANDARD)
        return simulation.simulate(game, minds, turns, time.perf_counter, cls._count_turn)

    @classmethod
    def _count_turn(cls) -> None:
        with cls.turns_played.get_lock():
            cls.turns_played.value += 1

    @staticmethod
    def _end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)


@click.command()
@galaxy_flags
@click.option("--games", type=click.IntRange(1, 100_000), default=1, metavar="N", help="1 by default.")
@click.option("--turns", type=click.IntRange(min=1), default=FULL_LENGTH, metavar="N", help="120 by default.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Games at once; one a core by default.")
@click.option("--skills", metavar="A,B,...", help="By seat. The seats after these play at --skill.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead.")
def simulate(
    request: Request, games: int, turns: int, jobs: int | None, skills: str | None, as_json: bool
) -> None:
    """Play all-computer games and print the balance table. Every seat is standard by default."""
    with as_usage(), within("skills"):
        by_seat = (
            [choose(s, request.scenario.rules.minds, "skill") for s in skills.split(",")] if skills else []
        )
    try:
        outcomes = _play_all(list(request.series(games)), by_seat, turns, jobs or os.cpu_count() or 1)
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        raise SystemExit(_INTERRUPTED) from None
    if as_json:
        click.echo(json.dumps({"games": msgspec.to_builtins(outcomes)}))
    else:
        seeds = f"Seed {request.seed}" if games == 1 else f"{games:,} games from seed {request.seed}"
        click.echo("\n".join([f"{seeds}, {turns:,} turn{'s' * (turns > 1)}.", "", *balance_table(outcomes)]))
    for outcome in outcomes:
        for fault in outcome.faults[:_FAULTS_SHOWN]:
            click.echo(f"Seed {outcome.seed}, {fault}", err=True)
        if crash := outcome.crash:
            click.echo(f"Seed {outcome.seed} crashed on turn {crash.turn}: {crash.error}", err=True)
    if any(outcome.crash for outcome in outcomes):
        raise SystemExit(1)


def _play_all(requests: Sequence[Request], skills: Sequence[str], turns: int, jobs: int) -> list[Outcome]:
    played, others = multiprocessing.Value("q", 0), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(jobs, len(requests)), initializer=_Worker.begin, initargs=(played,))
    with pool, progress_bar("Playing") as progress:
        try:
            futures = [pool.submit(_Worker.play, request, skills, turns) for request in requests]
            outcomes = []
            for request, future in zip(requests, futures, strict=True):
                while wait([future], timeout=0.2).not_done:
                    # Read without the lock, which a killed worker may hold.
                    progress(played.get_obj().value, turns * len(requests))
                outcomes.append(_outcome(request, future))
        except BaseException:
            # The pool would wait for the games in play.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
    return outcomes


def _outcome(request: Request, future: Future[Outcome]) -> Outcome:
    try:
        return future.result()
    except BrokenExecutor:
        return Outcome(request.seed, crash=Crash(0, "a process of the pool was killed"))
