"""A campaign's earlier turns, each a whole save in its annex."""

import re
from pathlib import Path

from saves.files import annex, write_atomically

RECENT = 10
MILESTONE = 10


def is_kept(turn: int, latest: int) -> bool:
    return turn > latest - RECENT or turn % MILESTONE == 0 or turn == 1


def kept(path: Path) -> dict[int, Path]:
    """The file of each kept turn, the latest first."""
    files = annex(path).glob("turn-*.toml")
    turns = {int(match[1]): file for file in files if (match := re.fullmatch(r"turn-([0-9]+)", file.stem))}
    return dict(sorted(turns.items(), reverse=True))


def keep(path: Path, turn: int, data: bytes) -> None:
    """Keeps this turn's opening, and thins out the turns before it. Raises OSError."""
    set_aside_after(path, turn)
    write_atomically(annex(path) / f"turn-{turn:04}.toml", data)
    for earlier, file in kept(path).items():
        if not is_kept(earlier, turn):
            file.unlink()


def set_aside_after(path: Path, turn: int) -> None:
    """Later turns belong to a line of play that was left, so they are no longer offered."""
    for later, file in kept(path).items():
        if later > turn:
            file.rename(unused(path, f"abandoned-{file.stem}"))


def unused(path: Path, stem: str) -> Path:
    """A free name in the annex."""
    file, number = annex(path) / f"{stem}.toml", 1
    while file.exists():
        number += 1
        file = file.with_name(f"{stem}-{number}.toml")
    return file
