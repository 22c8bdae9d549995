"""Copying, renaming, deleting and rewinding campaigns.

Each raises FileProblem, and InUse for a campaign that a process has open. Each writes what is new before it
removes what is old, so a crash part way loses nothing.
"""

import os
import shutil
from pathlib import Path

from engine.records import replace
from engine.state.game import Game
from saves import backups, journal, store
from saves.backups import Damaged
from saves.codec import decode, renamed
from saves.files import FileProblem, annex, blaming, parse, read_bytes, write_atomically
from saves.keeper import peek
from saves.lock import held


def copy(path: Path, name: str) -> Path:
    with held(path):
        return _copy(path, replace(peek(path).game, name=store.clean_name(name)))


def rename(path: Path, name: str) -> Path:
    with held(path), blaming(path):
        game = replace(peek(path).game, name=store.clean_name(name))
        store.check_free(game.name, besides=path)
        if (new := store.path_for(game.name)).exists() and new.samefile(path):
            fits = _journal_fits(path)
            store.save(game, path)
            if fits:
                journal.set_aside(path)
            _carry(path, path, game.name)
            return path
        _copy(path, game, besides=path)
        folder = _unlink(path)
    _clear(folder)
    return new


def delete(path: Path) -> None:
    with held(path), blaming(path):
        folder = _unlink(path)
    _clear(folder)


def go_back(path: Path, turn: int) -> Path:
    """Returns to the opening of a kept turn, and says where the present went.

    That is a campaign of its own, with the later turns; or, for a damaged save, a file in the annex.
    """
    with held(path), blaming(path):
        if (backup := backups.kept(path).get(turn)) is None:
            raise FileProblem(f"{path}: turn {turn} is not kept.")
        with blaming(backup):
            decode(parse(data := read_bytes(backup)))
        try:
            present = peek(path).game
        except Damaged:
            return _restore(path, turn, data)
        name = store.free_name(present.name, f"turn {present.turn}")
        branch = _copy(path, replace(present, name=name))
        journal.set_aside(path)
        write_atomically(path, renamed(data, present.name))
        for later, file in backups.kept(path).items():
            if later > turn:
                file.unlink()
        return branch


def _restore(path: Path, turn: int, data: bytes) -> Path:
    """The journal stays: if it was begun on this very turn, its orders come back too."""
    aside = backups.unused(path, "damaged")
    shutil.copy2(path, aside)
    write_atomically(path, data)
    backups.set_aside_after(path, turn)
    return aside


def _copy(path: Path, game: Game, besides: Path | None = None) -> Path:
    """`game` has taken in the journal's orders, so the journal goes along only as a record."""
    with blaming(path):
        played = store.last_played(path)
        new = store.create(game, besides)
        try:
            # The game was caught in mid-turn; the turn's true opening is among those carried.
            for file in backups.kept(new).values():
                file.unlink()
            _carry(path, new, game.name)
            if _journal_fits(path):
                journal.set_aside(new)
            # Just before the original, so that Continue stays with that.
            os.utime(new, (played - 0.001, played - 0.001))
        except OSError:
            _clear(_unlink(new))
            raise
    return new


def _journal_fits(path: Path) -> bool:
    """One that does not is left in place, so that the player is told of it when the campaign next opens."""
    misfits: list[str] = []
    if journal.file_of(path).exists():
        peek(path, misfits.append)
    return not misfits


def _carry(source: Path, target: Path, name: str) -> None:
    turns = set(backups.kept(source).values())
    for file in [*annex(source).glob("*.toml"), *annex(source).glob("*.jsonl")]:
        data, then = file.read_bytes(), file.stat().st_mtime
        write_atomically(twin := annex(target) / file.name, renamed(data, name) if file in turns else data)
        os.utime(twin, (then, then))


def _unlink(path: Path) -> Path | None:
    """The annex that is left over. That of a link belongs to the save which it points at."""
    folder = None if path.is_symlink() else annex(path)
    path.unlink()
    return folder


def _clear(folder: Path | None) -> None:
    if folder:
        with blaming(folder):
            shutil.rmtree(folder)
