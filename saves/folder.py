"""The folder of campaigns: listing, finding, reading and creating saves."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from platformdirs import user_data_path

from engine.base.errors import BadData
from engine.base.field_types import LONGEST_NAME, NAME
from engine.state.game import GameState
from saves import annexes, backups, journal
from saves.codec import (
    END,
    Header,
    check_whole,
    checked,
    decode,
    decode_header,
    decode_unchecked,
    encode,
    renamed,
)
from saves.files import FileProblem, collector_paused, naming_file, parse, read_bytes, read_table
from saves.limits import check_save
from saves.migrations import NewerFormat
from saves.reading_ahead import read_already
from saves.writing import claiming, write_atomically

_HEADER_BYTES = 1024
_LAST_LINE = f"\n[{END}]\n".encode()
# The first letter of a name that Windows takes for a device, whatever follows its dot. It is escaped on
# every system, so that a folder of saves can be carried from one to another.
_DEVICE = re.compile(r"^(?=(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *\.)[A-Z]", re.I | re.ASCII)


@dataclass(frozen=True)
class SaveEntry:
    """A file in the saves folder. `fault` is what its two ends show to be wrong; the middle is not read."""

    path: Path
    played: float
    header: Header | None
    fault: str | None = None
    is_newer: bool = False

    @property
    def name(self) -> str:
        return self.header.name if self.header else unquote(self.path.stem)


def saves_folder() -> Path:
    home = os.environ.get("FARLANES_HOME")
    return (Path(home).expanduser() if home else user_data_path("farlanes", appauthor=False)) / "saves"


def notes_path() -> Path:
    """Returns the file that lists the guide's notes that have been read."""
    return saves_folder().parent / "notes.toml"


def clean_name(name: str) -> str:
    """Returns the name as it is stored. Raises FileProblem for one that no campaign can have."""
    try:
        return NAME.read(name, {})
    except BadData as error:
        raise FileProblem(f"That name will not do: {error}.") from None


def path_for(name: str) -> Path:
    """Returns the campaign's file, which is directly inside the saves folder whatever the name holds."""
    return saves_folder() / _DEVICE.sub(_percent, _file_name(name))


def _file_name(name: str) -> str:
    return re.sub(r'^\.|[/\\:*?"<>|%]', _percent, name) + ".toml"


def _percent(match: re.Match[str]) -> str:
    return f"%{ord(match[0]):02X}"


def campaigns() -> list[SaveEntry]:
    """Lists the campaigns, the most recently played first."""
    with naming_file(saves_folder()):
        paths = [path for path in saves_folder().glob("*.toml") if path.is_file()]
        return sorted(map(_listed, paths), key=lambda saved: (-saved.played, saved.path))


def last_played(path: Path) -> float:
    """Returns when the save or its journal was last written."""
    times = []
    for file in (path, journal.file_of(path)):
        with suppress(OSError):
            times.append(file.stat().st_mtime)
    return max(times, default=0)


def find(save: str) -> Path:
    """Returns the file of the campaign with this name or, failing that, the file at this path."""
    listed = campaigns()
    file_names = _composed(path_for(save).name), _composed(_file_name(save))
    by_file = [saved.path for saved in listed if _composed(saved.path.name) in file_names]
    by_name = [saved.path for saved in listed if _caseless(saved.name) == _caseless(save)]
    if path_for(save) in by_file:
        return path_for(save)
    if by_file or len(by_name) == 1:
        return (by_file or by_name)[0]
    if os.path.isfile(save):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return Path(save)
    if by_name:
        raise FileProblem(
            f"Several campaigns are called {save!r}; give a path: {', '.join(map(str, by_name))}"
        )
    raise FileProblem(f"There is no campaign or file called {save!r}. `farlanes saves` lists your campaigns.")


def read(path: Path) -> tuple[GameState, str]:
    """Returns the game without its journal's orders, and the save's digest. Raises FileProblem."""
    with backups.offering_backup(path), collector_paused():
        digest = journal.digest_of(data := read_bytes(path))
        ahead = read_already(digest)
        return checked(ahead) if ahead else decode(parse(data)), digest


def read_unchecked(path: Path) -> tuple[GameState, str]:
    """Does the part of `read` that can be done ahead, in another process."""
    return decode_unchecked(parse(data := read_bytes(path))), journal.digest_of(data)


def load(path: Path) -> GameState:
    return read(path)[0]


def encoded(game: GameState) -> bytes:
    """Returns the game as a save. Raises BadData rather than give one that is too large to open."""
    check_save(data := encode(game))
    return data


def save(game: GameState, path: Path) -> None:
    with naming_file(path):
        write_atomically(path, encoded(game))


def check_free(name: str, besides: Path | None = None) -> None:
    if not _is_free(name, [saved for saved in campaigns() if saved.path != besides]):
        raise _taken(name)


def free_name(name: str, note: str) -> str:
    """Returns a name that no campaign has, such as "Sol (copy)" or "Sol (copy, 2)"."""
    listed = campaigns()
    endings = (f" ({note})" if number == 1 else f" ({note}, {number})" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(name for name in names if _is_free(name, listed))


def create(game: GameState, like: Path | None = None) -> Path:
    """Saves a new campaign, never over another. It is as private as the file `like`."""
    check_free(game.name)
    with naming_file(path := path_for(game.name)):
        data = encoded(game)
        with new_save(path, _taken(game.name)):
            write_atomically(path, data, like)
    with suppress(OSError):
        backups.keep(path, game.turn, data)
    return path


@contextmanager
def new_save(path: Path, taken: FileProblem | None = None) -> Iterator[None]:
    """Reserves a path, with an empty annex, for the block to put a save at.

    Raises OSError, or a FileProblem (`taken`, if given) when there is a file there.
    """
    from saves.lock import refuse_held  # slow to import, and reading a save needs no lock

    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(claiming(path))
        except FileExistsError:
            raise taken or FileProblem(f"{path}: there is a file there already.") from None
        # A save that was deleted or renamed by hand leaves its annex, and may even be open.
        refuse_held(path)
        annexes.disown(path)
        yield


def keep_apart(path: Path, data: bytes, name: str) -> Path:
    """Saves what was found at `path` as a campaign of its own, named after `name` if it has no name.

    Raises OSError or FileProblem.
    """
    try:
        header = read_header(path)
    except BadData:
        name = free_name(name, "copied in")
    else:
        name = free_name(header.name, f"turn {header.turn}, copied in")
        data = renamed(data, name)
    with new_save(new := path_for(name)):
        write_atomically(new, data, like=path)
    return new


def _is_free(name: str, listed: list[SaveEntry]) -> bool:
    path = path_for(name)
    return not any(saved.path == path or _caseless(saved.name) == _caseless(name) for saved in listed)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _caseless(name: str) -> str:
    """Returns a name as it is compared, whatever its case and however its accents were typed."""
    return _composed(_composed(name.strip()).casefold())


def _taken(name: str) -> FileProblem:
    return FileProblem(f"There is a campaign called {name!r} already.")


def _listed(path: Path) -> SaveEntry:
    played, header = last_played(path), None
    try:
        header = read_header(path)
        if not _ends_as_written(path):
            check_whole(read_table(path))
    except BadData as error:
        return SaveEntry(path, played, header, str(error), isinstance(error, NewerFormat))
    except OSError as error:
        return SaveEntry(path, played, header, error.strerror)
    return SaveEntry(path, played, header)


def read_header(path: Path) -> Header:
    """Reads the first lines of a save. Raises BadData or OSError."""
    with path.open("rb") as file:
        lines = file.read(_HEADER_BYTES).splitlines(keepends=True)
    try:
        return decode_header(parse(b"".join(lines[: len(Header.__struct_fields__)])))
    except NewerFormat:
        raise
    except BadData:
        # Someone has edited the top of the file.
        return decode_header(read_table(path))


def _ends_as_written(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(-len(_LAST_LINE), os.SEEK_END)
        return file.read() == _LAST_LINE
