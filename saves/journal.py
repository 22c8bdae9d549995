"""What the player has done since the save was written: one line of JSON for each step."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from threading import RLock, Timer
from typing import Any

import msgspec

from engine.version import VERSION
from saves.files import annex
from saves.system import APPEND, patiently
from saves.writing import numbered, write_atomically

_SYNC_SECONDS = 0.5


class _Line(msgspec.Struct, tag_field="step", tag=str.lower, omit_defaults=True):
    pass


class Give(_Line):
    """An order that was given. One that `continues` a gesture replaces the one before it."""

    order: dict[str, Any]
    continues: bool = False


class Undo(_Line):
    pass


class Redo(_Line):
    pass


class End(_Line):
    pass


class Learn(_Line):
    """The progress of a guided campaign, as a save holds it."""

    lessons: dict[str, Any]


class Save(_Line):
    """The save with this digest holds the first `steps` steps. It is written before that save lands.

    The `version` is only a record: any later one replays the steps, and checks each as it goes.
    """

    digest: str
    version: str
    steps: int = 0


Step = Give | Undo | Redo | End | Learn
_encode = msgspec.json.Encoder(decimal_format="number").encode_lines
_decode = msgspec.json.Decoder(Step | Save, float_hook=Decimal).decode


class StaleJournal(Exception):
    """Why a journal cannot be replayed on its save."""


def digest_of(save: bytes) -> str:
    return hashlib.blake2b(save, digest_size=16).hexdigest()


def steps_after(save: Path, digest: str) -> list[Step]:
    """Returns the steps that the save with this digest does not hold. Raises StaleJournal or OSError."""
    file = file_of(save)
    # What follows the last line break is a torn entry, which the screen never showed.
    lines, entries = file.read_bytes().split(b"\n")[:-1] if file.exists() else [], []
    for number, line in enumerate(lines, 1):
        try:
            entries.append(_decode(line))
        except (msgspec.MsgspecError, ValueError, RecursionError):
            if number < len(lines):
                raise StaleJournal(f"its line {number} is damaged") from None
    steps: list[Step] = [entry for entry in entries if not isinstance(entry, Save)]
    marks = [entry for entry in entries if isinstance(entry, Save) and entry.digest == digest]
    if not steps or (marks and marks[-1].steps >= len(steps)):
        return []
    if not marks:
        raise StaleJournal("the save has changed since they were given")
    return steps[marks[-1].steps :]


def is_for(save: Path, digest: str) -> bool:
    """Returns whether the journal at this path was written for the save with this digest."""
    try:
        return f'"digest":"{digest}"'.encode() in file_of(save).read_bytes()
    except OSError:
        return False


def set_aside(save: Path) -> Path | None:
    """Renames the journal, and returns its new path if there was one. Raises OSError."""
    if not (file := file_of(save)).exists():
        return None
    return patiently(file.rename, numbered(file.parent, "journal-aside-{}.jsonl"))


class Journal:
    """A save's journal, which threads may share. After an OSError, the next call writes every step again."""

    def __init__(self, save: Path, digest: str, steps: list[Step]) -> None:
        self._file, self._digest, self._steps = file_of(save), digest, steps
        self._save = save
        self._saved = 0  # steps that landed saves have taken in
        self._descriptor: int | None = None  # open only while the file is up to date
        self._coming: list[Save] = []
        self._timer: Timer | None = None
        self._guard = RLock()

    @property
    def place(self) -> int:
        """Returns how many steps there have been."""
        with self._guard:
            return self._saved + len(self._steps)

    @property
    def has_steps(self) -> bool:
        return bool(self._steps)

    def append(self, step: Step, check: Callable[[], None]) -> None:
        """Adds a step. `check` raises if the file may not be written."""
        with self._guard:
            self._steps.append(step)
            check()
            if self._descriptor is None:
                self._rewrite()
            else:
                self._write(step)
                if self._timer is None:
                    self._timer = Timer(_SYNC_SECONDS, self._sync)
                    self._timer.daemon = True
                    self._timer.start()

    def expect(self, digest: str, place: int) -> None:
        """Records that the game at `place` is about to be saved, so that the journal fits both saves."""
        with self._guard:
            self._coming = [Save(digest, VERSION, place - self._saved)]
            if self._descriptor is not None:
                self._write(*self._coming)
                os.fsync(self._descriptor)
            elif self._steps or self._file.exists():
                self._rewrite()

    def landed(self, digest: str, place: int) -> None:
        with self._guard:
            self._digest, self._steps, self._saved = digest, self._steps[place - self._saved :], place
            self._coming = []
            self.close()
            if self._steps:
                self._rewrite()
            else:
                patiently(self._file.unlink, missing_ok=True)

    def close(self) -> None:
        with self._guard:
            self._sync()
            if self._descriptor is not None:
                os.close(self._descriptor)
                self._descriptor = None

    def _rewrite(self) -> None:
        lines = _encode([Save(self._digest, VERSION), *self._steps, *self._coming])
        write_atomically(self._file, lines, like=self._save)
        self._descriptor = os.open(self._file, APPEND)

    def _write(self, entry: Step | Save) -> None:
        assert self._descriptor is not None
        line = _encode([entry])
        try:
            while line:
                line = line[os.write(self._descriptor, line) :]
        except OSError:
            self.close()
            raise

    def _sync(self) -> None:
        with self._guard, suppress(OSError):
            timer, self._timer = self._timer, None
            if timer and self._descriptor is not None:
                timer.cancel()
                os.fsync(self._descriptor)


def file_of(save: Path) -> Path:
    return annex(save) / "journal.jsonl"
