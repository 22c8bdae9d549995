"""The hall of fame: a small file for each finished campaign, which outlives its save.

A file to a campaign means that two logins never write the same list, that damage costs one entry at most, and
that each entry can be exactly as private as its own save.
"""

import hashlib
import os
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import tomli_w
from filelock import FileLock, Timeout

from engine.base import schema
from engine.base.field_types import Count, FieldType, Known, Name, Positive, Prose, Seed, expected
from engine.base.records import Record
from engine.state.game import PLAYER, GameState
from engine.state.victory import Verdict, Way
from saves.files import FileProblem, naming_file, read_table
from saves.folder import last_played, saves_folder
from saves.hall_story import story_of
from saves.limits import LARGEST_HALL_ENTRY
from saves.writing import write_atomically

_LOCK_SECONDS = 5
LEFT_ALONE = "The file is left as it is. Mend it, or delete it and open the campaign to enter it afresh."


class Outcome(StrEnum):
    """How a campaign ended for the player, the best first."""

    VICTORY = "victory"
    COMPLETE = "complete"  # there was no rival
    DEFEAT = "defeat"


class _Day(FieldType):
    def read(self, value: Any, known: Known) -> date:
        if not isinstance(value, date):
            raise expected("a date such as 2031-12-25, without quotes", value)
        return value.date() if isinstance(value, datetime) else value


class Finished(Record, frozen=True):
    """A campaign as it stood at its verdict."""

    name: Name
    verdict: Outcome
    way: Way
    turn: Count
    rank: Positive
    empires: Positive
    score: Count
    race: Name
    seed: Seed
    finished: Annotated[date, _Day()]
    story: Prose
    difficulty: Name | None = None  # a save of 1.0.0 does not say
    code: Prose | None = None
    daily: Name | None = None

    @property
    def merit(self) -> tuple[int, int]:
        """Returns what orders the hall: a victory is above any defeat, and then the score decides."""
        return -list(Outcome).index(self.verdict), self.score


class Hall(NamedTuple):
    entries: list[Finished]  # the best first
    problems: list[str]  # a message for each file that cannot be read


def hall_folder() -> Path:
    """Returns the hall's folder. It lies among the saves, so whatever hides them hides it too."""
    return saves_folder() / "hall-of-fame"


def read_hall() -> Hall:
    hall = Hall([], [])
    try:
        with naming_file(place := hall_folder()):
            files = sorted(place.iterdir()) if os.path.lexists(place) else []
    except FileProblem as problem:
        return Hall([], [str(problem)])
    for file in files:
        if file.suffix == ".toml" and not file.name.startswith("."):
            try:
                hall.entries.append(_read(file))
            except FileProblem as problem:
                hall.problems.append(str(problem))
    hall.entries.sort(key=lambda entry: (entry.merit, entry.finished), reverse=True)
    return hall


def verdict_for_player(game: GameState) -> Verdict | None:
    return game.downfall or game.verdict


def enter(game: GameState, save: Path) -> None:
    """Enters a finished campaign, unless it is there with as good a result. Raises FileProblem."""
    if (verdict := verdict_for_player(game)) is None:
        return
    entry, file = _entry(game, verdict, date.fromtimestamp(last_played(save))), file_of(game)
    if not _betters(entry, file):
        return
    with naming_file(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            # Two copies of one campaign may finish at once.
            with FileLock(file.parent / ".lock", timeout=_LOCK_SECONDS):
                if _betters(entry, file):
                    write_atomically(file, tomli_w.dumps(schema.write(entry)).encode(), like=save)
        except Timeout:
            raise FileProblem(f"{file}: another process is writing to the hall.") from None


def file_of(game: GameState) -> Path:
    """Returns a campaign's file, named by what no renaming, copying or rewinding changes."""
    began = (game.origin.name, game.origin.difficulty, game.origin.code) if game.origin else ()
    origin = tuple(filter(None, began))
    start = game.seed, len(game.galaxy.systems), [(one.race, one.home) for one in game.empires], origin
    return hall_folder() / f"{hashlib.blake2b(ascii(start).encode(), digest_size=8).hexdigest()}.toml"


def _read(file: Path) -> Finished:
    with naming_file(file):
        return schema.read(Finished, read_table(file, LARGEST_HALL_ENTRY), {})


def _betters(entry: Finished, file: Path) -> bool:
    if not os.path.lexists(file):
        return True
    try:
        return entry.merit > _read(file).merit
    except FileProblem as problem:
        raise FileProblem(f"{problem}. {LEFT_ALONE}") from None


def _entry(game: GameState, verdict: Verdict, day: date) -> Finished:
    place = next((at for at, one in enumerate(verdict.standings) if one.seat == PLAYER), None)
    if place is None:
        raise FileProblem("The save's verdict has no standing for you.")
    won = Outcome.VICTORY if len(verdict.standings) > 1 else Outcome.COMPLETE
    return Finished(
        name=game.name,
        verdict=won if PLAYER in verdict.winners else Outcome.DEFEAT,
        way=verdict.way,
        turn=verdict.turn,
        rank=place + 1,
        empires=len(verdict.standings),
        score=verdict.standings[place].score,
        race=game.rules.races[game.empires[PLAYER].race].name,
        seed=game.seed,
        finished=day,
        story=story_of(game, verdict, verdict.standings[place]),
        difficulty=game.origin.difficulty if game.origin else None,
        code=game.origin.code if game.origin else None,
        daily=game.origin.daily if game.origin else None,
    )
