"""The types of value that records hold. Each type says how it is written in a file, and checks it."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Any

from engine.base.amounts import FULL, LIMIT, UNIT
from engine.base.errors import BadData
from engine.base.records import Frozen

ROWS, COLUMNS = 5, 9
LONGEST_NAME, LONGEST_PROSE = 60, 600
MOST_SMALL = 10_000  # of a `Small`, `Positive` or `Shift`
MOST_RESOURCES = 64
# What a terminal would obey, what reverses the text after it, and what stands for a byte that is not UTF-8.
CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_GAPS = re.compile(r"[\s_-]+")
_LONGEST_TEXT = 4 * LONGEST_PROSE  # of prose, with its accents typed apart

# For each table that a value may refer to, the keys that exist.
Known = Mapping[str, Collection[Any]]


def normal_key(word: str) -> str:
    """Returns a key as it is stored, however it was capitalised or spaced."""
    return _normal_key(word.strip()[:_LONGEST_TEXT])


@lru_cache(maxsize=4096)
def _normal_key(word: str) -> str:
    return _GAPS.sub("_", _composed(word.casefold()))


def _composed(text: str) -> str:
    """Joins accents to their letters. Very long text is left alone, since it is slow and is refused."""
    return unicodedata.normalize("NFC", text) if len(text) <= _LONGEST_TEXT else text


def describe(value: object) -> str:
    match value:
        case dict():
            return "a table"
        case list():
            return "a list"
        case bool():
            return str(value).lower()
        case int() if abs(value) > 10**40:
            return "a huge number"
    text = repr(value[:40]) if isinstance(value, str) else str(value)
    return text if len(text) <= 40 else f"{text[:37]}..."


def expected(what: str, found: object) -> BadData:
    return BadData(f"expected {what}, found {describe(found)}")


def hint(word: str, choices: Collection[str]) -> str:
    if close := get_close_matches(word[:LONGEST_NAME], choices, n=1):
        return f"did you mean {close[0]!r}?"
    if not (listed := list(choices)):
        return "there are none to choose from"
    return f"expected one of {', '.join(listed[:16])}{', ...' if len(listed) > 16 else ''}"


def choose(value: object, choices: Collection[str], noun: str) -> str:
    """Returns the one of `choices` that a person meant. Raises BadData."""
    if not isinstance(value, str):
        raise expected("a name in quotes", value)
    if value in choices:
        return value
    if (word := normal_key(value)) in choices:
        return word
    raise BadData(f"unknown {noun} {describe(value)}; {hint(word, choices)}")


class FieldType:
    def read(self, value: Any, known: Known) -> Any:
        raise NotImplementedError

    def write(self, value: Any, whole: bool) -> Any:
        return value


class Number(FieldType):
    """A number from `low` to `high`, held as an integer count of 1/`scale`."""

    def __init__(self, low: int, high: int, scale: int = 1) -> None:
        self.low, self.high, self.scale = low, high, scale

    def read(self, value: Any, known: Known) -> int:
        if type(value) is int and self.low <= value <= self.high:
            return value * self.scale
        if type(value) is Decimal and value.is_finite() and self.low <= value <= self.high:
            held = value * self.scale
            if held == int(held) and (held or not value):
                return int(held)
        places = len(str(self.scale)) - 1
        noun = f"a number with at most {places} decimals" if places else "a whole number"
        unquoted = ", without quotes" if isinstance(value, str) else ""
        raise expected(f"{noun} from {self.low:,} to {self.high:,}{unquoted}", value)

    def write(self, value: int, whole: bool) -> int | Decimal:
        """Writes a number that has run past its limit at the limit, so that whatever is saved will load."""
        value = min(value, self.high * self.scale)
        return Decimal(value) / self.scale if value % self.scale else value // self.scale


class Text(FieldType):
    """One line of text. If it `wraps`, a file may spread it over several."""

    def __init__(self, longest: int, shortest: int = 1, wraps: bool = False) -> None:
        self.longest, self.shortest, self.wraps = longest, shortest, wraps

    def read(self, value: Any, known: Known) -> str:
        if not isinstance(value, str):
            raise expected("text in quotes", value)
        if self.wraps and "\n" in value:
            value = " ".join(value.split())
        text = _composed(value.strip())
        if not self.shortest <= len(text) <= self.longest:
            raise BadData(f"expected {self.shortest} to {self.longest} characters, found {len(text)}")
        if CONTROLS.search(text):
            raise expected("text without control characters", text)
        if (
            self.shortest
            and not text[0].isalpha()
            and all(unicodedata.category(c) in ("Cf", "Mn", "Me", "Zs") for c in text)
        ):
            raise BadData(f"expected something visible, found {text!a}")
        return text


class NewKey(FieldType):
    """The key under which a rule file defines something."""

    def read(self, value: Any, known: Known) -> str:
        if not isinstance(value, str) or not re.fullmatch(
            rf"\w{{1,{LONGEST_NAME}}}", key := normal_key(value)
        ):
            raise expected(f"a name of up to {LONGEST_NAME} letters, digits and spaces", value)
        return key


class Ref(FieldType):
    """The key of something in a table of the rules."""

    def __init__(self, table: str, noun: str) -> None:
        self.table, self.noun = table, noun

    def read(self, value: Any, known: Known) -> str:
        return choose(value, known[self.table], self.noun)


class Index(FieldType):
    """A place in one of the game's lists, counted from 0."""

    def __init__(self, table: str) -> None:
        self.table = table

    def read(self, value: Any, known: Known) -> int:
        count = len(known[self.table])
        return value if type(value) is int and 0 <= value < count else Number(0, count - 1).read(value, known)


class IndexKey(Index):
    """An index as the key of a table, where a file can have only text."""

    def read(self, value: Any, known: Known) -> int:
        digits = isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value)
        return super().read(int(value) if digits else value, known)


class Numbers(FieldType):
    """A series of numbers as one string, which loads many times faster than a list."""

    def read(self, value: Any, known: Known) -> str:
        if not isinstance(value, str) or not re.fullmatch(
            r"\s*+(?:[0-9]{1,12}(?:\.[0-9]{1,6})?(?:\s++|$))*+", value
        ):
            raise expected('numbers separated by spaces, such as "0.3 0.35"', value)
        return " ".join(value.split())


class Rows(FieldType):
    """A planet's grid, with one character for each square. It is one string in memory, and rows in a file."""

    def read(self, value: Any, known: Known) -> str:
        if isinstance(value, list) and len(value) == ROWS:
            rows = [row.strip() for row in value if isinstance(row, str)]
            if [len(row) for row in rows] == [COLUMNS] * ROWS:
                return "".join(rows)
        raise BadData(f"expected a list of {ROWS} rows, each of {COLUMNS} characters")

    def write(self, value: str, whole: bool) -> list[str]:
        return [value[start : start + COLUMNS] for start in range(0, len(value), COLUMNS)]


class RowAndColumn(FieldType):
    """A square. It is an index into the grid's string in memory, and "row,column" from 1 in a file."""

    def read(self, value: Any, known: Known) -> int:
        pattern = rf"\s*([1-{ROWS}])\s*,\s*([1-{COLUMNS}])\s*"
        if isinstance(value, str) and (match := re.fullmatch(pattern, value)):
            return (int(match[1]) - 1) * COLUMNS + int(match[2]) - 1
        raise expected(f'"row,column", from "1,1" to "{ROWS},{COLUMNS}"', value)

    def write(self, value: int, whole: bool) -> str:
        return f"{value // COLUMNS + 1},{value % COLUMNS + 1}"


_MOST = LIMIT // UNIT

Amount = Annotated[int, Number(0, _MOST, UNIT)]
Signed = Annotated[int, Number(-_MOST, _MOST, UNIT)]
Rate = Annotated[int, Number(0, 1, FULL)]
Price = Annotated[int, Number(0, 100_000, FULL)]
Series = Annotated[str, Numbers()]
Count = Annotated[int, Number(0, _MOST)]
Small = Annotated[int, Number(0, MOST_SMALL)]
Positive = Annotated[int, Number(1, MOST_SMALL)]
Shift = Annotated[int, Number(-MOST_SMALL, MOST_SMALL)]
Percent = Annotated[int, Number(0, 100)]
Level = Annotated[int, Number(0, 4)]  # of crystite
BuildingLevel = Annotated[int, Number(1, 20)]
Seed = Annotated[int, Number(0, 2**63 - 1)]

NAME = Text(LONGEST_NAME)
Name = Annotated[str, NAME]
Prose = Annotated[str, Text(LONGEST_PROSE, shortest=0, wraps=True)]
Letter = Annotated[str, Text(1)]
Key = Annotated[str, NewKey()]
Grid = Annotated[str, Rows()]
Square = Annotated[int, RowAndColumn()]

SystemId = Annotated[int, Index("systems")]
SystemKey = Annotated[int, IndexKey("systems")]
Seat = Annotated[int, Index("empires")]

ResourceKey = Annotated[str, Ref("resources", "resource")]
RegionKey = Annotated[str, Ref("regions", "region")]
RaceKey = Annotated[str, Ref("races", "race")]
DesignKey = Annotated[str, Ref("designs", "design")]
BuildingKey = Annotated[str, Ref("buildings", "building")]
ImportanceKey = Annotated[str, Ref("importances", "importance")]
TraitKey = Annotated[str, Ref("traits", "trait")]
GreatWorkKey = Annotated[str, Ref("great_works", "great work")]
TerrainKey = Annotated[str, Ref("terrains", "terrain")]
PlanetTypeKey = Annotated[str, Ref("planet_types", "planet type")]

Goods = Frozen[ResourceKey, Amount]
