"""The word lists of foods. Saves hold places in them, so an entry is only ever added at a list's end."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeVar

import msgspec

from engine.rules.kitchens import BEST, FoodKind, Form
from engine.state.food import Variant

T = TypeVar("T")
WILD = (Form.RAW, Form.RARE)


class Keys(NamedTuple):
    """What `Variant.words` holds. From `shade` on, places count from 1, and 0 leaves the word out."""

    colour: int = 0
    look: int = 0
    shape: int = 0
    pattern: int = 0
    habit: int = 0
    shade: int = 0
    size: int = 0
    feature: int = 0
    trait: int = 0
    remark: int = 0

    @classmethod
    def of(cls, variant: Variant) -> "Keys":
        return cls(*variant.words[: len(cls._fields)])


class ColourGroup(NamedTuple):
    word: str
    hue: str  # the nearest ink
    toward: str  # the ink that it leans to
    shades: list[str]


class Shape(NamedTuple):
    measure: str  # such as "cluster of", which keeps the whole phrase singular
    noun: str
    tag: str  # ends the name
    figure: str  # the family of its pictures


class Phrases(NamedTuple):
    looks: list[list[str]]  # from ugly to lovely
    features: list[str]
    habits: list[str]


class FoodRemark(NamedTuple):
    attribute: str
    high: bool
    remarks: list[str]


class Words(msgspec.Struct, frozen=True):
    onsets: list[str]
    middles: list[str]
    endings: list[str]
    epithets: list[str]
    patterns: list[str]
    sizes: list[list[str]]  # from least to greatest
    colours: list[ColourGroup]
    traits: list[FoodRemark]
    shapes: dict[FoodKind, dict[Form, list[Shape]]]
    looks: dict[str, list[list[str]]]
    features: dict[str, list[str]]
    habits: dict[str, list[str]]

    def shapes_of(self, kind: FoodKind, form: Form) -> list[Shape]:
        return self.shapes[kind][Form.RAW if form is Form.RARE else form]

    def phrases(self, kind: FoodKind, form: Form) -> Phrases:
        """Returns the phrases for a food: by its kind if it is wild, or else by how it was cooked."""
        subject = kind if form in WILD else form
        sweet = kind is FoodKind.FRUIT and form in (Form.PREPARED, Form.COOKED)
        return Phrases(
            self.looks[subject], self.features["dessert" if sweet else subject], self.habits[subject]
        )


@cache
def words() -> Words:
    return msgspec.toml.decode(files("engine.food").joinpath("words.toml").read_bytes(), type=Words)


def entry(entries: Sequence[T], key: int) -> T:
    """Returns the entry with this key. A key past the end, as in a save edited by hand, wraps round."""
    return entries[key % len(entries)]


def band(bands: Sequence[T], value: int) -> T:
    """Returns the one of these equal bands in which a value from 1 to 1000 falls."""
    return bands[(value - 1) * len(bands) // BEST]
