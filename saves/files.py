"""Reading a TOML file that a person may have typed, and writing one that a crash cannot tear."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from threading import get_ident
from typing import Any

import tomli

from engine.errors import BadData
from engine.schema import TOO_DEEP, check_nesting

LARGEST_FILE = 64 * 2**20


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
        table = tomli.loads(data.decode(json.detect_encoding(data)), parse_float=Decimal)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadData(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    except RecursionError:
        raise BadData(TOO_DEEP) from None
    except (ValueError, ArithmeticError) as error:
        raise BadData(f"not valid TOML: {error}") from None
    check_nesting(table)
    return table


def read_table(path: Path) -> dict[str, Any]:
    return parse(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadData(f"the file is over the limit of {LARGEST_FILE // 2**20} MiB")
    return data


def annex(save: Path) -> Path:
    """The folder beside a save that holds its journal, its lock and its earlier turns."""
    save = save.resolve()
    return save.with_name(f"{save.name}.d")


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
