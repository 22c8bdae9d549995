"""Finding the orders and earlier turns of a save whose file was renamed or moved by hand."""

from contextlib import suppress
from pathlib import Path

from engine.base.errors import BadData
from engine.state.game import GameState
from saves import annexes, backups, folder, journal
from saves.files import annex
from saves.lock import is_held


def former_path(path: Path, game: GameState, digest: str) -> Path | None:
    """Returns where this save used to be, if it left its annex there.

    It looks in the save's own folder and in the saves folder.
    """
    if backups.owner_of(path) or journal.is_for(path, digest):
        return None
    folders = dict.fromkeys([annex(path).parent, folder.saves_folder()])
    gone = [save for place in folders for save in annexes.vanished_saves(place) if not is_held(save)]
    # What was set aside to make room for this save is not its own, though the same seed gives the same bytes.
    gone = [save for save in gone if save.stem != annex(path).stem]
    gone.sort(key=folder.last_played, reverse=True)
    if with_orders := next((save for save in gone if journal.is_for(save, digest)), None):
        return with_orders
    if gone and not annexes.records(path):
        return next((save for save in gone if _has_turns_of(save, game)), None)
    return None


def adopt(path: Path, game: GameState, digest: str) -> str | None:
    """Brings a stray annex to its save, which must be held, and returns what to tell the player.

    Raises OSError.
    """
    if (former := former_path(path, game, digest)) is None:
        return None
    aside = annexes.disown(path)
    annexes.hand_over(former, path)
    others = f" The earlier turns of the save that it replaced are kept in {aside}." if aside else ""
    return f"This save used to be {former}. Its orders and earlier turns have come along.{others}"


def _has_turns_of(save: Path, game: GameState) -> bool:
    for file in backups.by_turn(save).values():
        with suppress(BadData, OSError):
            header = folder.read_header(file)
            return (header.name, header.seed) == (game.name, game.seed)
    return False
