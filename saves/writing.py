"""Writing a file so that a crash cannot tear it, and nobody new can read it."""

import hashlib
import os
import secrets
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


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
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    model = _status(like) or _status(path)
    # A rename cannot cross filesystems, so the temporary file lies beside the real one.
    temporary = path.with_name(f"{_part_prefix(path)}{secrets.token_hex(4)}.part")
    mode = 0o600 if model else 0o666
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if model:
                _take_access(file.fileno(), model, own=like is None)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        check()
        temporary.replace(path)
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
    path = Path(os.path.realpath(path))
    return list(path.parent.glob(f"{_part_prefix(path)}*.part"))


def _part_prefix(path: Path) -> str:
    """Uses a digest, because the file's own name may leave no room for more."""
    return f".{hashlib.blake2b(os.fsencode(path.name), digest_size=8).hexdigest()}-"


def _status(path: Path | None) -> os.stat_result | None:
    try:
        return path.stat() if path else None
    except FileNotFoundError:
        return None


def _take_access(descriptor: int, model: os.stat_result, own: bool) -> None:
    """Copies owner, group and mode, as far as this user and this filesystem allow."""
    # The journal of a read-only save must still take new lines.
    mode = stat.S_IMODE(model.st_mode) | (0 if own else stat.S_IWUSR)
    with suppress(OSError):
        os.fchown(descriptor, model.st_uid, -1)
    try:
        os.fchown(descriptor, -1, model.st_gid)
    except OSError:
        # The file is in another group, whose members get only what everyone gets.
        mode = mode & ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
    with suppress(OSError):
        os.fchmod(descriptor, mode)
