"""One process holds a campaign at a time.

Each holder locks a file of its own, which the system frees however the process dies, and names that file in
`holder`. Taking over is rewriting `holder`: the old process finds another named, and writes no more.
A process passes through a gate, a second lock, to become the holder or to save, so no two do either at once.
"""

import errno
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from saves.files import FileProblem, annex, naming_file
from saves.system import end_process
from saves.writing import unfinished_writes, write_atomically

_GATE_SECONDS = 5


class InUse(FileProblem):
    """Another process holds the campaign."""


class TakenOver(FileProblem):
    """This process held the campaign, and another has taken it."""


class _Holder(NamedTuple):
    token: str
    process: int
    host: str


class Hold:
    """This process's lock on a campaign.

    Making one raises InUse, unless it may `take_over`, and OSError where nothing can be written.
    """

    def __init__(self, save: Path, take_over: bool = False) -> None:
        self._save, self._folder = save, annex(save)
        self._us = _Holder(secrets.token_hex(8), os.getpid(), socket.gethostname())
        self._lock = _lock_of(self._folder, self._us)
        try:
            other = self._take(take_over)
        except OSError:
            self.release()
            if not take_over:
                refuse_held(save)
            raise
        if other and other.host == self._us.host and other.process != self._us.process:
            with suppress(OSError):
                end_process(other.process)

    def _take(self, take_over: bool) -> _Holder | None:
        """Becomes the holder, and returns the live one that it ousted."""
        self._folder.mkdir(exist_ok=True)
        with self._gate(force=take_over):
            if not take_over:
                refuse_held(self._save)
            other = _live_holder(self._folder)
            stale = [*self._folder.glob("*.lock"), *self._folder.glob(".*.part")]
            self._lock.acquire()
            write_atomically(self._folder / "holder", " ".join(map(str, self._us)).encode())
            for file in (*stale, *unfinished_writes(self._save)):
                with suppress(OSError):
                    file.unlink()
        return other

    @contextmanager
    def _gate(self, force: bool = False) -> Iterator[None]:
        """Keeps other processes from opening or saving. With `force`, it does not wait for a stopped one."""
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self._folder / "holder.gate", timeout=_GATE_SECONDS))
            except Timeout:
                if not force:
                    raise InUse(f"{self._save}: another process is opening or saving the campaign.") from None
            yield

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Makes a take-over wait until the block has ended. Raises TakenOver if there has been one."""
        with self._gate():
            self.check()
            yield

    @property
    def is_lost(self) -> bool:
        return _named_holder(self._folder) not in (self._us, None)

    def check(self) -> None:
        if self.is_lost:
            raise TakenOver(f"{self._save}: the campaign was taken over by another login.")

    def release(self) -> None:
        """Frees the lock.

        `holder` stays, so that a process ousted earlier still finds another's name there.
        """
        self._lock.release()
        with suppress(OSError):
            Path(self._lock.lock_file).unlink(missing_ok=True)


@contextmanager
def held(save: Path, needs_room: bool = True) -> Iterator[None]:
    """Holds the campaign for a block. Raises InUse, or another FileProblem.

    A block that never `needs_room` also runs on a disk too full for a lock, if nobody holds the campaign.
    """
    with ExitStack() as stack:
        with naming_file(save):
            try:
                stack.callback(Hold(save).release)
            except OSError as error:
                if needs_room or error.errno not in (errno.ENOSPC, errno.EDQUOT):
                    raise
        yield


def refuse_held(save: Path) -> None:
    """Raises InUse if a live process holds the campaign."""
    if other := _live_holder(annex(save)):
        raise InUse(f"{save}: the campaign is open in process {other.process} on {other.host}.")


def is_held(save: Path) -> bool:
    return _live_holder(annex(save)) is not None


def _lock_of(folder: Path, holder: _Holder) -> FileLock:
    return FileLock(folder / f"{holder.token}.lock", timeout=0, thread_local=False)


def _named_holder(folder: Path) -> _Holder | None:
    try:
        token, process, host = (folder / "holder").read_text(encoding="utf-8").split(" ", 2)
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
