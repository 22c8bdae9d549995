"""Reads a TOML file that a person may have typed, and names the file in any error."""

import gc
import json
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

import tomli

from engine.base.errors import BadData, require
from engine.base.schema import TOO_DEEP, check_nesting
from saves.limits import LARGEST_SAVE, check_density, check_size
from saves.system import open_without_waiting, patiently, real_path


class FileProblem(Exception):
    """One message for the player, naming the file and what is wrong with it."""


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Turns whatever is wrong with a file into a FileProblem."""
    try:
        yield
    except BadData as error:
        raise FileProblem(f"{path}: {error}") from None
    except OSError as error:
        raise FileProblem(f"{path}: {error.strerror}") from None


def parse(data: bytes) -> dict[str, Any]:
    """Returns the table that the bytes of a TOML file hold. Raises BadData."""
    # Every command imports this module, and these bring in the rules of play.
    from saves.syntax import check_limits, typing_mistake

    check_density(data)
    try:
        text = data.decode(json.detect_encoding(data))
        check_limits(text)
        table = tomli.loads(text, parse_float=Decimal)
        check_nesting(table)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadData(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    except tomli.TOMLDecodeError as error:
        raise typing_mistake(error) from None
    except RecursionError:
        raise BadData(TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise BadData("a number is too long; amounts go up to 1,000,000,000") from None
    except MemoryError:
        raise BadData("the file needs more memory than is free") from None
    return table


def read_table(path: Path, largest: int = LARGEST_SAVE) -> dict[str, Any]:
    return parse(read_bytes(path, largest))


def read_bytes(path: Path, largest: int = LARGEST_SAVE) -> bytes:
    """Reads a file or a pipe, up to the limit. It does not wait for a pipe that nobody writes to."""
    with open(path, "rb", opener=partial(patiently, open_without_waiting)) as file:
        data = file.read(largest + 1)
    require(data or not path.is_fifo(), "nothing is writing to this pipe; give a file")
    check_size(len(data), largest)
    return data


def annex(save: Path) -> Path:
    """Returns the folder beside a save that holds its journal, its lock and its earlier turns."""
    save = real_path(save)
    return save.with_name(f"{save.name}.d")


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the garbage collector during work that makes many lasting objects and no garbage."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
