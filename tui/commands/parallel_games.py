"""Simulated games, played in several processes at once."""

import _thread
import math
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
from engine.simulation.audited_games import Crash, GameResult, Hung, PlayedTurn
from engine.simulation.first_seats import Person, Resigning
from engine.simulation.lapses import lapsed
from engine.simulation.pace_measures import with_all_governed
from engine.simulation.trials import LAPSE_TURN, TrialGame
from engine.state.game import GameState
from engine.view.own import View
from saves.files import FileProblem
from tui.commands.galaxy_flags import Request
from tui.commands.progress import progress_bar
from tui.system import native

# For one turn. Processor time, so that a busy machine does not pass for a hang.
HUNG_SECONDS = 120.0
_WATCH_SECONDS = 0.25


class _Worker:
    """What runs in each process of the pool."""

    turns_played: ClassVar["Synchronized[int]"]
    deadline: ClassVar[float] = math.inf  # for this turn, in processor time

    @classmethod
    def begin(cls, turns_played: "Synchronized[int]") -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGABRT, cls._give_up)
        cls.turns_played = turns_played
        collect_seldom()
        threading.Thread(target=cls._watch, daemon=True).start()

    @classmethod
    def play(cls, request: Request, family: Sequence[TrialGame], turns: int) -> list[GameResult]:
        """Plays a game, and then those that fork from it."""
        trunk, *forks = family
        scenario = replace(request.scenario, script=replace(request.scenario.script, setup=trunk.settings))
        try:
            cls._advance(0)
            opening = fork = Request(scenario, trunk.seed, request.file).built("Simulation")

            def note(turn: PlayedTurn) -> None:
                nonlocal fork
                fork = turn.after if turn.after.turn <= LAPSE_TURN else fork

            outcomes = [cls._play_from(opening, trunk, turns, note)]
            if outcomes[0].crash and fork.turn < LAPSE_TURN:
                return outcomes
            played = fork.turn - opening.turn
            for fixture in forks:
                cls._advance(played)
                (part,) = fixture.parts
                outcome = cls._play_from(lapsed(fork, part.seat, part.subject), fixture, turns - played)
                outcome.last_turn = outcome.last_turn or fork.turn - 1
                outcomes.append(outcome)
            return outcomes
        except (FileProblem, Refused):
            raise
        except Exception as error:
            return [GameResult(trunk.seed, crash=Crash.of(0, error))]
        finally:
            cls.deadline = math.inf

    @classmethod
    def _play_from(
        cls,
        game: GameState,
        fixture: TrialGame,
        turns: int,
        note: Callable[[PlayedTurn], None] = lambda turn: None,
    ) -> GameResult:
        def each_turn(turn: PlayedTurn) -> None:
            note(turn)
            cls._advance(1)

        outcome = audited_games.simulate(
            game,
            dict(enumerate(fixture.minds)),
            turns,
            time.perf_counter,
            each_turn,
            readings=fixture.needs_readings,
            past_verdict=not fixture.needs_only_winner,
            watched=fixture.watched,
            has_card=_has_card if fixture.needs_pace else None,
            person=_person(fixture),
            graced=fixture.graced,
        )
        cls._advance(turns - len(outcome.turn_seconds))
        return outcome

    @classmethod
    def _advance(cls, turns: int) -> None:
        cls.deadline = time.process_time() + HUNG_SECONDS
        with cls.turns_played.get_lock():
            cls.turns_played.value += turns

    @staticmethod
    def _give_up(*_: object) -> None:
        raise Hung(f"over {HUNG_SECONDS:g} seconds")

    @classmethod
    def _watch(cls) -> None:
        """Interrupts a turn that has hung, and ends this process when its parent ends."""
        if parent := multiprocessing.parent_process():
            while parent.is_alive():
                parent.join(_WATCH_SECONDS)
                if time.process_time() > cls.deadline:
                    cls.deadline = math.inf
                    # This only runs the handler. It sends no signal, and so works on every system.
                    _thread.interrupt_main(signal.SIGABRT)
            os._exit(1)


def _person(fixture: TrialGame) -> Person | None:
    if fixture.recipe:
        from tui.commands.recipe_players import RecipePlayer

        return Resigning(RecipePlayer(fixture.recipe))
    return Resigning(with_all_governed) if fixture.governed else None


def _has_card(view: View) -> bool:
    from tui.screens.cards.wording import card_for

    return any(card_for(view, entry) for entry in last_turns_entries(view))


def play_all(
    request: Request, fixtures: Sequence[TrialGame], turns: int, jobs: int, keep: Callable[[GameResult], None]
) -> list[GameResult]:
    """Plays the games. `keep` is given each in order, as soon as it and those before it are over."""
    played, others = multiprocessing.Value("q", 0), set(multiprocessing.active_children())
    families: dict[TrialGame, list[TrialGame]] = {}
    for fixture in fixtures:
        families.setdefault(fixture.trunk, []).append(fixture)
    workers = min(jobs, len(families), native.MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=_Worker.begin, initargs=(played,))
    with pool, progress_bar("Playing") as progress:
        try:
            futures = [pool.submit(_Worker.play, request, family, turns) for family in families.values()]
            outcomes = []
            for family, future in zip(families.values(), futures, strict=True):
                while wait([future], timeout=0.2).not_done:
                    # Read without the lock, which a killed worker may hold.
                    progress(played.get_obj().value, turns * len(fixtures))
                # A game that crashed before its forks began has none.
                for fixture, outcome in zip(family, _outcomes(family[0], future), strict=False):
                    outcome.parts = fixture.parts
                    outcomes.append(outcome)
                    keep(outcome)
        except BaseException:
            # The pool would wait for the games in play.
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
    return outcomes


def _outcomes(trunk: TrialGame, future: Future[list[GameResult]]) -> list[GameResult]:
    try:
        return future.result()
    except BrokenExecutor:
        return [GameResult(trunk.seed, crash=Crash(0, "a process of the pool was killed"))]
