"""Reading a TOML file that a person may have typed, and writing one that a crash cannot tear."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from itertools import count
from pathlib import Path
from threading import get_ident
from typing import Any

import tomli

from engine.errors import BadData, require
from engine.schema import TOO_DEEP, check_nesting
from saves.syntax import check_limits, slip

LARGEST_FILE = 64 * 2**20
_DOS_END = "\x1a"  # Ctrl+Z, with which `copy` ends a file


class FileProblem(Exception):
    """One message for the player, naming the file and what is wrong with it."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with a file into a FileProblem."""
    try:
        yield
    except BadData as error:
        raise FileProblem(f"{path}: {error}") from None
    except OSError as error:
        raise FileProblem(f"{path}: {error.strerror}") from None


def parse(data: bytes) -> dict[str, Any]:
    """Raises BadData."""
    try:
        text = data.decode(json.detect_encoding(data)).removesuffix(_DOS_END)
        check_limits(text)
        table = tomli.loads(text, parse_float=Decimal)
        check_nesting(table)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadData(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    except tomli.TOMLDecodeError as error:
        raise slip(error) from None
    except RecursionError:
        raise BadData(TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise BadData("a number is too long; amounts go up to 1,000,000,000") from None
    except MemoryError:
        raise BadData("the file needs more memory than is free") from None
    return table


def read_table(path: Path) -> dict[str, Any]:
    return parse(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """A pipe will do too, but one that nobody writes to is not waited for."""
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | os.O_NONBLOCK)) as file:
        os.set_blocking(file.fileno(), True)
        data = file.read(LARGEST_FILE + 1)
    require(data or not path.is_fifo(), "nothing is writing to this pipe; give a file")
    require(len(data) <= LARGEST_FILE, f"the file is over the limit of {LARGEST_FILE // 2**20} MiB")
    return data


def annex(save: Path) -> Path:
    """The folder beside a save that holds its journal, its lock and its earlier turns."""
    save = save.resolve()
    return save.with_name(f"{save.name}.d")


def numbered(folder: Path, pattern: str) -> Path:
    """The first free name in the folder. `pattern` has {} for its number."""
    names = (folder / pattern.format(number) for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write_atomically(
    path: Path, data: bytes, scratch: Path | None = None, check: Callable[[], None] = lambda: None
) -> None:
    """The file is either as it was or wholly new. `check` may raise at the last moment to keep the old."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = (scratch or path.parent) / f".{os.getpid()}-{get_ident()}.part"
    try:
        with temporary.open("wb") as file:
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
