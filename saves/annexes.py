"""Keeping each annex with its own save, when saves are renamed or deleted by hand.

The functions that change files raise OSError.
"""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from saves.files import annex
from saves.system import patiently
from saves.writing import numbered

_RECORDS = ("turn-*.toml", "abandoned-*.toml", "damaged*.toml", "journal*.jsonl")
_LOCKS = ("holder", "holder.gate", "*.lock", ".*.part")


def records(save: Path) -> list[Path]:
    """Returns the save's backups, its journal and whatever the game has set aside."""
    return [file for pattern in _RECORDS for file in annex(save).glob(pattern)]


def vanished_saves(folder: Path) -> list[Path]:
    """Returns the paths in the folder at which an annex is left, but no save."""
    saves = (left.with_suffix("") for left in sorted(folder.glob("?*.d")))
    return [save for save in saves if not os.path.lexists(save)]


def disown(save: Path) -> Path | None:
    """Moves the records that another save left in this annex to a folder of their own, and returns it."""
    if not (files := records(save)):
        return None
    folder = annex(save)
    aside = numbered(folder.parent, f"{folder.stem}.{{}}.d")
    aside.mkdir(mode=folder.stat().st_mode & 0o777)
    for file in files:
        _move(file, aside)
    return aside


def hand_over(source: Path, target: Path) -> None:
    """Moves the records of one save to the annex of another, which must hold none."""
    for file in records(source):
        _move(file, annex(target))
    with suppress(OSError):
        remove(annex(source))


def _move(file: Path, folder: Path) -> None:
    patiently(shutil.move, file, folder / file.name)


def remove_records(folder: Path) -> None:
    _unlink(folder, _RECORDS)


def _unlink(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for file in folder.glob(pattern):
            patiently(file.unlink, missing_ok=True)


def remove(folder: Path) -> None:
    """Deletes the game's own files in an annex, and then the annex unless it holds any others.

    An annex that is a link is removed, but the folder that it leads to stays.
    """
    _unlink(folder, (*_RECORDS, *_LOCKS))
    if folder.is_symlink():
        folder.unlink()
    elif folder.is_dir() and not any(folder.iterdir()):
        folder.rmdir()
