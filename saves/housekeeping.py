"""Copying, renaming, deleting and rewinding campaigns.

Each raises FileProblem, and InUse for a campaign that a process has open. Each writes what is new before it
removes what is old, so a crash part way loses nothing.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.base.records import replace
from engine.state.game import GameState
from saves import annexes, backups, folder, journal, moved_saves
from saves.backups import Damaged
from saves.codec import decode, renamed
from saves.files import FileProblem, annex, naming_file, parse, read_bytes
from saves.lock import held
from saves.open_campaign import read_campaign
from saves.system import patiently
from saves.writing import write_atomically


def copy(path: Path, name: str) -> Path:
    with _holding(path):
        return _copy(path, replace(read_campaign(path).game, name=folder.clean_name(name)))


def rename(path: Path, name: str) -> Path:
    """Renames the campaign and its file. A link stays a link to the same save."""
    with _holding(path):
        game = replace(read_campaign(path).game, name=folder.clean_name(name))
        folder.check_free(game.name, besides=path)
        new = path.with_name(folder.path_for(game.name).name)
        if os.path.lexists(new) and os.path.samestat(new.lstat(), path.lstat()):
            _retitle(path, game)
            return path
        with folder.new_save(new):
            _retitle(path, game)
            own_annex = _own_annex(path)
            patiently(path.replace, new)
    # Windows moves no folder that has an open file in it, so the lock must be freed first.
    if own_annex:
        with naming_file(path):
            _move_annex(own_annex, path, new)
    return new


def delete(path: Path) -> None:
    """Deletes the campaign, which works on a full disk too. Of a link, it deletes only the link."""
    with held(path, needs_room=False), naming_file(path):
        own_annex = _remove(path)
    # Windows deletes no lock that is held. By now a new campaign may have taken the name.
    if own_annex and not os.path.lexists(path):
        with naming_file(path):
            annexes.remove(own_annex)


def go_back(path: Path, turn: int) -> Path:
    """Returns to the opening of a kept turn, and says where the present went.

    That is a campaign of its own, with the later turns; or, for a damaged save, a file in the annex.
    """
    with _holding(path):
        if (backup := backups.by_turn(path).get(turn)) is None:
            raise FileProblem(f"{path}: turn {turn} is not kept.")
        with naming_file(backup):
            decode(parse(data := read_bytes(backup)))
        try:
            present = read_campaign(path).game
        except Damaged:
            return _restore(path, turn, data)
        name = folder.free_name(present.name, f"turn {present.turn}")
        branch = _copy(path, replace(present, name=name))
        journal.set_aside(path)
        write_atomically(path, renamed(data, present.name))
        for later, file in backups.by_turn(path).items():
            if later > turn:
                patiently(file.unlink)
        return branch


def _restore(path: Path, turn: int, data: bytes) -> Path:
    """Replaces a damaged save with a backup. The journal stays, so orders given on that turn come back."""
    aside = backups.free_name(path, "damaged")
    write_atomically(aside, path.read_bytes(), like=path)
    write_atomically(path, data)
    backups.set_aside_after(path, turn)
    return aside


@contextmanager
def _holding(path: Path) -> Iterator[None]:
    """Holds the campaign, with any annex that it left behind when its file was renamed by hand."""
    with held(path), naming_file(path):
        if not journal.file_of(path).exists():
            with suppress(FileProblem):
                moved_saves.adopt(path, *folder.read(path))
        yield


def _retitle(path: Path, game: GameState) -> None:
    """Gives the save and its earlier turns the game's name, where they lie."""
    fits, played = _journal_fits(path), folder.last_played(path)
    folder.save(game, path)
    os.utime(path, (played, played))
    if fits:
        journal.set_aside(path)
    for file in backups.by_turn(path).values():
        _write_with_same_time(file, file, renamed(file.read_bytes(), game.name), like=path)


def _move_annex(old_annex: Path, old: Path, new: Path) -> None:
    if os.path.lexists(annex(new)):
        annexes.hand_over(old, new)
    else:
        # If a file in it is open elsewhere, its records follow when the campaign is next opened.
        with suppress(PermissionError):
            patiently(old_annex.rename, annex(new))


def _copy(path: Path, game: GameState) -> Path:
    """Copies a campaign. `game` includes the journal's orders, so the journal goes along only as a record."""
    with naming_file(path):
        played = folder.last_played(path)
        new = folder.create(game, like=path)
        try:
            # The game was caught in mid-turn; the turn's true opening is among those carried.
            for file in backups.by_turn(new).values():
                patiently(file.unlink)
            _copy_records(path, new, game.name)
            if _journal_fits(path):
                journal.set_aside(new)
            # Just before the original, so that Continue stays with that.
            os.utime(new, (played - 0.001, played - 0.001))
        except OSError:
            if own_annex := _remove(new):
                annexes.remove(own_annex)
            raise
    return new


def _journal_fits(path: Path) -> bool:
    """Returns whether the journal replays. One that does not is left, so that opening reports it."""
    misfits: list[str] = []
    if journal.file_of(path).exists():
        read_campaign(path, misfits.append)
    return not misfits


def _copy_records(source: Path, target: Path, name: str) -> None:
    turns = set(backups.by_turn(source).values())
    for file in annexes.records(source):
        data = renamed(file.read_bytes(), name) if file in turns else file.read_bytes()
        _write_with_same_time(file, annex(target) / file.name, data, like=source)


def _write_with_same_time(file: Path, twin: Path, data: bytes, like: Path) -> None:
    """Keeps the file's time, which the load screen shows as when the turn was reached."""
    then = file.stat().st_mtime
    write_atomically(twin, data, like)
    os.utime(twin, (then, then))


def _own_annex(path: Path) -> Path | None:
    """Returns None for a link, whose folder belongs to the save that it leads to."""
    return None if path.is_symlink() else annex(path)


def _remove(path: Path) -> Path | None:
    """Deletes a save and its records, and returns the folder that held them."""
    own_annex = _own_annex(path)
    patiently(path.unlink)
    if own_annex:
        annexes.remove_records(own_annex)
    return own_annex
