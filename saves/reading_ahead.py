"""Reads a save on another core while this process imports the screens, which takes longer.

The result is used only for the very bytes that were read. If the save has changed since, or anything at all
went wrong, it is read again in the ordinary way, which also gives any error.
"""

import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.base.records import replace
from engine.rules.model import one_copy
from engine.state.game import GameState
from saves.system import fork

# In bytes. A smaller save is read in no time, and a larger one takes longer to hand over than the imports do.
WORTHWHILE = range(300_000, 8_000_000)

_pipes: list[BinaryIO] = []


@contextmanager
def reading_ahead(path: Path, read: Callable[[Path], tuple[GameState, str]]) -> Iterator[None]:
    """Has a copy of this process `read` the game and its digest. Enter it before any thread is started."""
    with ExitStack() as stack:
        with suppress(OSError):
            if (os.cpu_count() or 1) > 1 and path.stat().st_size in WORTHWHILE:
                _start(path, read, stack)
        yield


def read_already(digest: str) -> GameState | None:
    """Waits for the game that is being read ahead, and returns it if its save had this digest."""
    if not _pipes:
        return None
    try:
        game, found = pickle.loads(_pipes.pop().read())
    except (OSError, EOFError, pickle.UnpicklingError):
        return None
    return replace(game, rules=one_copy(game.rules)) if found == digest else None


def _start(path: Path, read: Callable[[Path], tuple[GameState, str]], stack: ExitStack) -> None:
    source, sink = os.pipe()
    with os.fdopen(sink, "wb") as sending, ExitStack() as ours:
        receiving = ours.enter_context(os.fdopen(source, "rb"))
        if not (child := fork()):
            try:
                # With no reader left the write fails, so this never outlives the game for long.
                receiving.close()
                sending.write(pickle.dumps(read(path), pickle.HIGHEST_PROTOCOL))
                sending.close()
            finally:
                os._exit(0)
        stack.callback(_reap, child)
        stack.push(ours.pop_all())
    _pipes.append(receiving)
    stack.callback(_pipes.clear)


def _reap(child: int) -> None:
    with suppress(ChildProcessError):  # whoever started the game may have had SIGCHLD ignored
        os.waitpid(child, 0)
