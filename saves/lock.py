"""One process holds a campaign at a time.

Each holder locks a file of its own, which the system frees however the process dies, and names that file in
`holder`. Taking over is rewriting `holder`: the old process finds another named, and writes no more.
"""

import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from saves.files import FileProblem, annex, blaming, write_atomically


class InUse(FileProblem):
    """Another process holds the campaign."""


class TakenOver(FileProblem):
    """This process held the campaign, and another has taken it."""


class _Holder(NamedTuple):
    token: str
    process: int
    host: str


class Hold:
    """Raises InUse, unless it may `take_over`; and OSError where nothing can be written."""

    def __init__(self, save: Path, take_over: bool = False) -> None:
        self._save, self._folder = save, annex(save)
        self._us = _Holder(secrets.token_hex(8), os.getpid(), socket.gethostname())
        other = _live_holder(self._folder)
        if other and not take_over:
            raise InUse(f"{save}: the campaign is open in process {other.process} on {other.host}.")
        self._folder.mkdir(exist_ok=True)
        for stale in (*self._folder.glob("*.lock"), *self._folder.glob(".*.part")):
            stale.unlink(missing_ok=True)
        self._lock = _lock_of(self._folder, self._us)
        self._lock.acquire()
        write_atomically(self._folder / "holder", " ".join(map(str, self._us)).encode())
        if other and other.host == self._us.host and other.process != self._us.process:
            with suppress(OSError):
                os.kill(other.process, signal.SIGTERM)

    @property
    def is_lost(self) -> bool:
        return _named_holder(self._folder) not in (self._us, None)

    def check(self) -> None:
        if self.is_lost:
            raise TakenOver(f"{self._save}: the campaign was taken over by another login.")

    def release(self) -> None:
        """`holder` stays, so that a process ousted earlier goes on finding another's name there."""
        self._lock.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink(missing_ok=True)


@contextmanager
def held(save: Path) -> Iterator[None]:
    """Raises InUse, or another FileProblem."""
    with blaming(save):
        hold = Hold(save)
    try:
        yield
    finally:
        hold.release()


def is_held(save: Path) -> bool:
    return _live_holder(annex(save)) is not None


def _lock_of(folder: Path, holder: _Holder) -> FileLock:
    return FileLock(folder / f"{holder.token}.lock", timeout=0, thread_local=False)


def _named_holder(folder: Path) -> _Holder | None:
    try:
        token, process, host = (folder / "holder").read_text().split(" ", 2)
        return _Holder(token, int(process), host) if token.isalnum() and int(process) > 0 else None
    except (OSError, ValueError):
        return None


def _live_holder(folder: Path) -> _Holder | None:
    if (holder := _named_holder(folder)) and Path((lock := _lock_of(folder, holder)).lock_file).exists():
        try:
            lock.acquire()
        except Timeout:
            return holder
        except OSError:
            return None
        lock.release()
    return None
