"""The player's settings, and the file that holds them."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import tomli_w
from platformdirs import user_config_path

from engine.base import schema
from engine.base.errors import BadData, require
from engine.base.field_types import FieldType, Known, NewKey, choose, describe, expected, hint, normal_key
from engine.base.records import Frozen, Record
from saves.files import FileProblem, naming_file, read_table
from saves.limits import LARGEST_SETTINGS
from saves.system import patiently
from saves.writing import numbered, write_atomically

FILE_NAME = "settings.toml"
_MOVES = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown")
NAMED_KEYS = (
    *("enter", "space", "tab", "escape", "backspace", "delete", "insert"),
    *_MOVES,
    *(f"f{number}" for number in range(1, 13)),
    "shift+tab",
    *(f"{held}+{move}" for held in ("shift", "ctrl") for move in _MOVES),
    # A terminal sends the other four as backspace, tab and enter.
    *(f"ctrl+{letter}" for letter in "abcdefgklnopqrstuvwxyz"),
)
_SHORT_KEYS = {"esc": "escape", "return": "enter", "del": "delete", "pgup": "pageup", "pgdn": "pagedown"}
MOST_KEYS = 8


class _Word(FieldType):
    """A choice that has other spellings, which may be a number or a flag."""

    def __init__(self, *choices: str, **spellings: str) -> None:
        self.choices, self.spellings = choices, spellings

    def read(self, value: Any, known: Known) -> str:
        word = normal_key(value if isinstance(value, str) else describe(value))
        if word in self.spellings:
            return self.spellings[word]
        if not isinstance(value, str) and word not in self.choices:
            raise expected(f"one of {', '.join(self.choices)}", value)
        return choose(word.replace("_", "-"), self.choices, "choice")


class _Keys(FieldType):
    """One key, or a list of them. Only a single character keeps its case."""

    def read(self, value: Any, known: Known) -> tuple[str, ...]:
        listed = value if isinstance(value, list) else [value]
        require(len(listed) <= MOST_KEYS, f"expected at most {MOST_KEYS} keys, found {len(listed)}")
        return tuple(dict.fromkeys(map(read_key, listed)))

    def write(self, value: tuple[str, ...], whole: bool) -> str | list[str]:
        return value[0] if len(value) == 1 else list(value)


def read_key(typed: object) -> str:
    """Returns a key as the file spells it. Raises BadData."""
    if type(typed) is int and 0 <= typed <= 9:
        return str(typed)
    if not isinstance(typed, str) or not typed:
        raise expected('a key in quotes, such as "e" or "enter", or a list of them', typed)
    key = typed.strip() or ("space" if typed == " " else typed)
    if len(key) == 1 and key.isprintable():
        return key
    name = re.sub(r"^(ctrl|shift)\+?", r"\1+", normal_key(key).replace("_", ""))
    name = _SHORT_KEYS.get(name, name)
    if re.fullmatch(r"shift\+[a-z]", name):
        return name[-1].upper()
    if name not in NAMED_KEYS:
        raise BadData(f"unknown key {describe(typed)}, which is not one character; {hint(name, NAMED_KEYS)}")
    return name


_Name = Annotated[str, NewKey()]


class Settings(Record, frozen=True):
    """The player's settings. `keys` holds only those that the player chose, by screen and then by action."""

    theme: Annotated[str, _Word("dark", "light", "colour-blind", color_blind="colour-blind")] = "dark"
    colours: Annotated[str, _Word("auto", "truecolor", "256", "16", "none", truecolour="truecolor")] = "auto"
    ascii: Annotated[str, _Word("auto", "on", "off", true="on", false="off")] = "auto"
    attention: Literal["harm", "always"] = "harm"
    moments: Annotated[str, _Word("on", "off", true="on", false="off")] = "on"
    keys: Frozen[_Name, Frozen[_Name, Annotated[tuple[str, ...], _Keys()]]] = Frozen({})


# Raises BadData for what only the screens can know to be wrong.
Check = Callable[[Settings], object]


def settings_path() -> Path:
    home = os.environ.get("FARLANES_HOME")
    folder = Path(home).expanduser() if home else user_config_path("farlanes", appauthor=False)
    return folder / FILE_NAME


def load_settings(check: Check) -> Settings:
    """Reads the settings, or returns the defaults if there is no file. Raises FileProblem."""
    if not os.path.lexists(path := settings_path()):
        return Settings()
    with naming_file(path):
        settings = schema.read(Settings, read_table(path, LARGEST_SETTINGS), {})
        check(settings)
    return settings


def save_settings(settings: Settings, check: Check) -> Path | None:
    """Writes the settings. A file that cannot be read is moved aside first, and its path returned.

    Raises FileProblem.
    """
    path, aside = settings_path(), None
    with naming_file(path):
        try:
            load_settings(check)
        except FileProblem:
            # A link stays in place, so that the new settings go where it leads.
            bad = path.resolve() if path.is_file() else path
            aside = patiently(bad.rename, numbered(bad.parent, "settings.bad-{}.toml"))
        like = aside if aside and aside.is_file() else None
        write_atomically(path, tomli_w.dumps(schema.write(settings)).encode(), like)
    return aside
