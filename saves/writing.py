"""Writing a file so that a crash cannot tear it, and nobody new can read it."""

import hashlib
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from saves.system import patiently, real_path, take_access


def numbered(folder: Path, pattern: str) -> Path:
    """Returns the first free name in the folder. The last {} in `pattern` stands for its number."""
    start, _, end = pattern.rpartition("{}")
    names = (folder / f"{start}{number}{end}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


@contextmanager
def claiming(path: Path) -> Iterator[None]:
    """Reserves a free name with an empty file, which is removed if the block fails.

    Of two processes that want one name, the second gets FileExistsError.
    """
    path.touch(exist_ok=False)
    try:
        yield
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def write_atomically(
    path: Path, data: bytes, like: Path | None = None, check: Callable[[], None] = lambda: None
) -> None:
    """Leaves the file either as it was or wholly new. A link is followed, and stays a link.

    The file keeps its owner and mode, or takes those of `like`. `check` runs at the last moment, and may
    raise to keep the old file.
    """
    path = real_path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    model = _status(like) or _status(path)
    # A rename cannot cross filesystems, so the temporary file lies beside the real one.
    temporary = path.with_name(f"{_part_prefix(path)}{secrets.token_hex(4)}.part")
    mode = 0o600 if model else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if model:
                take_access(file.fileno(), model, own=like is None)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        check()
        patiently(temporary.replace, path)
    finally:
        temporary.unlink(missing_ok=True)
    # The rename lasts only once its folder is synced, which not every system allows.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def unfinished_writes(path: Path) -> list[Path]:
    """Returns the temporary files that killed processes left while writing this file."""
    path = real_path(path)
    return list(path.parent.glob(f"{_part_prefix(path)}*.part"))


def _part_prefix(path: Path) -> str:
    """Uses a digest, because the file's own name may leave no room for more."""
    return f".{hashlib.blake2b(os.fsencode(path.name), digest_size=8).hexdigest()}-"


def _status(path: Path | None) -> os.stat_result | None:
    try:
        return path.stat() if path else None
    except FileNotFoundError:
        return None
