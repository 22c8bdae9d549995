"""A campaign's earlier turns. Each is a whole save in the folder beside the campaign's file."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.base.errors import BadData
from saves.codec import decode
from saves.files import FileProblem, annex, naming_file, read_table
from saves.migrations import NewerFormat
from saves.system import patiently
from saves.writing import write_atomically

_RECENT = 10
_MILESTONE = 10


def is_kept(turn: int, latest: int) -> bool:
    """Returns whether a turn is recent or round enough to keep. A campaign's first is kept besides."""
    return turn > latest - _RECENT or turn % _MILESTONE == 0


class Damaged(FileProblem):
    """A save that cannot be read. `turn` is that of its newest good backup, if it has one."""

    def __init__(self, path: Path, fault: str) -> None:
        self.fault, self.turn = fault, _newest_good(path)
        offer = (
            f". Its newest good backup, of turn {self.turn}, is {by_turn(path)[self.turn]}; "
            "the Load screen can restore it."
            if self.turn
            else ""
        )
        super().__init__(f"{path}: {fault}{offer}")


@contextmanager
def offering_backup(path: Path) -> Iterator[None]:
    """Turns an error in reading a save into a FileProblem that names the newest good backup."""
    with naming_file(path):
        try:
            yield
        except NewerFormat:
            raise
        except BadData as error:
            raise Damaged(path, str(error)) from None


def _newest_good(path: Path) -> int | None:
    for turn, file in by_turn(path).items():
        with suppress(BadData, OSError):
            decode(read_table(file))
            return turn
    return None


def by_turn(path: Path) -> dict[int, Path]:
    """Returns the backup of each kept turn, the latest first."""
    files = annex(path).glob("turn-*.toml")
    turns = {int(match[1]): file for file in files if (match := re.fullmatch(r"turn-([0-9]+)", file.stem))}
    return dict(sorted(turns.items(), reverse=True))


def owner_of(path: Path) -> Path | None:
    """Returns the save in whose annex this file lies, if there is one."""
    # The annex may be a link, and so may the file.
    for folder in (path.absolute().parent, Path(os.path.realpath(path)).parent):
        if folder.suffix == ".d" and os.path.isfile(save := folder.with_suffix("")):  # noqa: PTH113 (never raises)
            return save
    return None


def refuse_backup(path: Path) -> None:
    """Raises FileProblem if the file is a backup. Playing it would overwrite it, and then thin it out."""
    if save := owner_of(path):
        raise FileProblem(
            f"{path}: this is a backup of {save}. Go back to it on the Load screen, "
            "or copy it out of this folder and play the copy."
        )


def keep(path: Path, turn: int, data: bytes) -> None:
    """Keeps this turn's opening, and thins out the turns before it. Raises OSError."""
    same = by_turn(path).get(turn)
    set_aside_after(path, turn if same is None or same.read_bytes() == data else turn - 1)
    write_atomically(annex(path) / f"turn-{turn:04}.toml", data, like=path)
    turns = by_turn(path)
    for earlier, file in turns.items():
        if not is_kept(earlier, turn) and earlier != min(turns):
            patiently(file.unlink)


def set_aside_after(path: Path, turn: int) -> list[int]:
    """Stops offering the later turns, which belong to a line of play that was left, and returns them."""
    later = {number: file for number, file in by_turn(path).items() if number > turn}
    for file in later.values():
        patiently(file.rename, free_name(path, f"abandoned-{file.stem}"))
    return sorted(later)


def free_name(path: Path, stem: str) -> Path:
    """Returns a free name in the save's folder."""
    file, number = annex(path) / f"{stem}.toml", 1
    while os.path.lexists(file):
        number += 1
        file = file.with_name(f"{stem}-{number}.toml")
    return file
