"""The folder of campaigns."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from engine.errors import BadData
from engine.kinds import NAME
from engine.state.game import Game
from saves.codec import Header, decode, decode_header, encode
from saves.files import FileProblem, blaming, parse, read_table, write_atomically

_HEADER_BYTES = 1024


@dataclass(frozen=True)
class Saved:
    """A file in the saves folder. One that cannot be listed has a `problem` and no header."""

    path: Path
    header: Header | None
    problem: str | None = None

    @property
    def name(self) -> str:
        return self.header.name if self.header else self.path.stem


def saves_folder() -> Path:
    home = os.environ.get("FARLANES_HOME")
    return (Path(home).expanduser() if home else user_data_path("farlanes", appauthor=False)) / "saves"


def clean_name(name: str) -> str:
    """Raises FileProblem for a name that no campaign can have."""
    try:
        return NAME.read(name, {})
    except BadData as error:
        raise FileProblem(f"That name will not do: {error}.") from None


def path_for(name: str) -> Path:
    """Always directly inside the saves folder, whatever the name holds."""
    stem = re.sub(r'^\.|[/\\:*?"<>|%]', lambda match: f"%{ord(match[0]):02X}", name)
    return saves_folder() / f"{stem}.toml"


def campaigns() -> list[Saved]:
    """The most recently played first."""
    with blaming(saves_folder()):
        paths = [path for path in saves_folder().glob("*.toml") if path.is_file()]
        return [_listed(path) for path in sorted(paths, key=lambda path: (-path.stat().st_mtime_ns, path))]


def find(save: str) -> Path:
    """The file of the campaign with this name or, failing that, at this path."""
    listed = campaigns()
    by_file = [saved.path for saved in listed if saved.path == path_for(save)]
    by_name = [saved.path for saved in listed if saved.name.casefold() == save.strip().casefold()]
    if by_file or len(by_name) == 1:
        return (by_file or by_name)[0]
    if os.path.isfile(save):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        return Path(save)
    if by_name:
        raise FileProblem(
            f"Several campaigns are called {save!r}; give a path: {', '.join(map(str, by_name))}"
        )
    raise FileProblem(f"There is no campaign or file called {save!r}. `farlanes saves` lists your campaigns.")


def load(path: Path) -> Game:
    with blaming(path):
        return decode(read_table(path))


def save(game: Game, path: Path) -> None:
    with blaming(path):
        write_atomically(path, encode(game))


def check_free(name: str) -> None:
    if any(saved.path == path_for(name) or saved.name.casefold() == name.casefold() for saved in campaigns()):
        raise FileProblem(f"There is a campaign called {name!r} already.")


def create(game: Game) -> Path:
    """Saves a new campaign, never over another."""
    check_free(game.name)
    save(game, path := path_for(game.name))
    return path


def _listed(path: Path) -> Saved:
    try:
        with blaming(path):
            return Saved(path, _header(path))
    except FileProblem as problem:
        return Saved(path, None, str(problem))


def _header(path: Path) -> Header:
    with path.open("rb") as file:
        lines = file.read(_HEADER_BYTES).splitlines(keepends=True)
    try:
        return decode_header(parse(b"".join(lines[: len(Header.__struct_fields__)])))
    except BadData:
        # Someone has edited the top of the file.
        return decode_header(read_table(path))
