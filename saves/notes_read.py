"""Which of the guide's notes the player has read. It is kept outside any campaign, so none comes twice."""

from contextlib import suppress

import tomli_w

from engine.base import schema
from engine.base.field_types import Key
from engine.base.records import Record
from saves.files import FileProblem, naming_file, read_table
from saves.folder import notes_path
from saves.limits import LARGEST_SETTINGS
from saves.writing import write_atomically


class NotesRead(Record, frozen=True):
    read: frozenset[Key] = frozenset()
    off: bool = False


def load_notes() -> NotesRead:
    """Reads the file. One that is missing or damaged only means that notes may come again."""
    path = notes_path()
    with suppress(FileProblem), naming_file(path):
        return schema.read(NotesRead, read_table(path, LARGEST_SETTINGS), {})
    return NotesRead()


def save_notes(notes: NotesRead) -> None:
    """Raises FileProblem."""
    with naming_file(path := notes_path()):
        write_atomically(path, tomli_w.dumps(schema.write(notes)).encode())
