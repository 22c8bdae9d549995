"""Simulated games, played in several processes at once."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from multiprocessing.sharedctypes import Synchronized
from typing import ClassVar

from engine.base.errors import Refused
from engine.base.records import collect_seldom, replace
from engine.chronicle.reading import last_turns_entries
from engine.simulation import audited_games
from engine.simulation.audited_games import Crash, GameResult, Hung
from engine.simulation.trials import TrialGame
from engine.view.own import View
from saves.files import FileProblem
from tui.commands.galaxy_flags import Request
from tui.commands.progress import progress_bar

# For one turn. Processor time, so that a busy machine does not pass for a hang.
HUNG_SECONDS = 120.0


class _Worker:
    """What runs in each process of the pool."""

    turns_played: ClassVar["Synchronized[int]"]

    @classmethod
    def begin(cls, turns_played: "Synchronized[int]") -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGVTALRM, cls._give_up)
        cls.turns_played = turns_played
        collect_seldom()
        threading.Thread(target=cls._end_with_parent, daemon=True).start()

    @classmethod
    def play(cls, request: Request, fixture: TrialGame, turns: int) -> GameResult:
        scenario = replace(request.scenario, script=replace(request.scenario.script, setup=fixture.settings))
        try:
            cls._advance(0)
            outcome = audited_games.simulate(
                Request(scenario, fixture.seed, request.file).built("Simulation"),
                dict(enumerate(fixture.minds)),
                turns,
                time.perf_counter,
                lambda turn: cls._advance(1),
                readings=fixture.needs_readings,
                past_verdict=not fixture.needs_only_winner,
                watched=fixture.watched,
                has_card=_has_card if fixture.governed else None,
            )
            cls._advance(turns - len(outcome.turn_seconds))
            return outcome
        except (FileProblem, Refused):
            raise
        except Exception as error:
            return GameResult(fixture.seed, crash=Crash.of(0, error))
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    @classmethod
    def _advance(cls, turns: int) -> None:
        signal.setitimer(signal.ITIMER_VIRTUAL, HUNG_SECONDS)
        with cls.turns_played.get_lock():
            cls.turns_played.value += turns

    @staticmethod
    def _give_up(*_: object) -> None:
        raise Hung(f"over {HUNG_SECONDS:g} seconds")

    @staticmethod
    def _end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)


def _has_card(view: View) -> bool:
    from tui.screens.cards.wording import card_for

    return any(card_for(view, entry) for entry in last_turns_entries(view))


def play_all(
    request: Request, fixtures: Sequence[TrialGame], turns: int, jobs: int, keep: Callable[[GameResult], None]
) -> list[GameResult]:
    """Plays the games. `keep` is given each in order, as soon as it and those before it are over."""
    played, others = multiprocessing.Value("q", 0), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(jobs, len(fixtures)), initializer=_Worker.begin, initargs=(played,))
    with pool, progress_bar("Playing") as progress:
        try:
            futures = [pool.submit(_Worker.play, request, fixture, turns) for fixture in fixtures]
            outcomes = []
            for fixture, future in zip(fixtures, futures, strict=True):
                while wait([future], timeout=0.2).not_done:
                    # Read without the lock, which a killed worker may hold.
                    progress(played.get_obj().value, turns * len(fixtures))
                outcomes.append(outcome := _outcome(fixture, future))
                outcome.parts = fixture.parts
                keep(outcome)
        except BaseException:
            # The pool would wait for the games in play.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
    return outcomes


def _outcome(fixture: TrialGame, future: Future[GameResult]) -> GameResult:
    try:
        return future.result()
    except BrokenExecutor:
        return GameResult(fixture.seed, crash=Crash(0, "a process of the pool was killed"))
