"""Native foods, and the kitchens that use them."""

import re
from enum import StrEnum
from functools import cache
from typing import Annotated, Any

from msgspec.structs import astuple

from engine.base.field_types import (
    NAME,
    Amount,
    Count,
    FieldType,
    Known,
    Name,
    Number,
    Shift,
    Small,
    SystemId,
    expected,
)
from engine.base.records import Record
from engine.rules.foods import Seasons
from engine.rules.kitchens import BEST, FoodKind, Form, MethodKey, RecipeKey
from engine.state.news import News

ATTRIBUTES = ("size", "looks", "fragility", "toxicity", "nutrients", "texture", "heaviness", "exotism")


class Variant(Record, frozen=True):
    """Every number runs from 1 to 1000. `words` are keys into the word lists, which only ever grow."""

    form: Form
    name: str
    size: int
    looks: int
    fragility: int
    toxicity: int
    nutrients: int
    texture: int
    heaviness: int
    exotism: int
    picture: int = 1
    tint: int = 1
    words: tuple[int, ...] = ()


class Food(Record, frozen=True):
    """A rare variant has a home and reserves of its own, so it is a food too, with a `parent`."""

    number: int  # on its planet
    kind: FoodKind
    reserves: int
    stealth: int
    extraction: int
    variants: tuple[Variant, ...]
    terrain: str | None = None  # the letter of its home terrain
    season: int | None = None  # counted from 0
    parent: int | None = None

    @property
    def name(self) -> str:
        return self.variants[0].name

    def variant(self, form: Form) -> Variant | None:
        for variant in self.variants:
            if variant.form is form:
                return variant
        return None


# A late save holds some 100,000 of these small numbers, and looking one up is quicker than parsing it.
_number = cache(int)


class _FoodLine(FieldType):
    """A food as one string, which loads many times faster than a table.

    "number kind reserves stealth extraction terrain season parent", then for each variant
    "| form attributes picture tint words : name". No terrain is "none"; no season or parent, a dash.
    """

    _FORMS = {form.value: form for form in Form}
    _BAR = re.compile(r" \| (?![-0-3] )")  # a bar before the season is a terrain's letter
    _GRADE = r"(?:1000|[1-9][0-9]{0,2})"
    _HEAD = re.compile(
        rf"([0-9]{{1,3}}) ({'|'.join(FoodKind)})((?: {_GRADE}){{3}}) (none|\S) (-|[0-3]) (-|[0-9]{{1,3}})"
    )
    _VARIANT = re.compile(rf"({'|'.join(Form)})((?: {_GRADE}){{10}})((?: [0-9]{{1,4}}){{0,24}}) : (.+)")

    def read(self, value: Any, known: Known) -> Food:
        parts = self._BAR.split(" ".join(value.split())) if isinstance(value, str) else []
        if not 2 <= len(parts) <= len(Form) + 1 or not (head := self._HEAD.fullmatch(parts[0])):
            raise expected('a food, such as "0 fruit 500 200 300 none - - | raw ..."', value)
        variants = []
        for part in parts[1:]:
            if not (found := self._VARIANT.fullmatch(part)):
                raise expected(f"a form, ten numbers from 1 to {BEST}, word keys, ' : ' and a name", part)
            numbers: list[Any] = [*map(_number, found[2].split()), tuple(map(_number, found[3].split()))]
            variants.append(Variant(self._FORMS[found[1]], NAME.read(found[4], known), *numbers))
        reserves, stealth, extraction = map(int, head[3].split())
        season, parent = (None if text == "-" else int(text) for text in (head[5], head[6]))
        terrain = None if head[4] == "none" else head[4]
        return Food(
            int(head[1]),
            FoodKind(head[2]),
            reserves,
            stealth,
            extraction,
            tuple(variants),
            terrain,
            season,
            parent,
        )

    def write(self, value: Food, whole: bool) -> str:
        home = (
            value.terrain or "none",
            *("-" if number is None else number for number in (value.season, value.parent)),
        )
        head = " ".join(
            map(str, (value.number, value.kind, value.reserves, value.stealth, value.extraction, *home))
        )
        variants = (
            f"{' '.join(map(str, (v.form, *astuple(v)[2:-1], *v.words)))} : {v.name}" for v in value.variants
        )
        return " | ".join((head, *variants))


FoodLine = Annotated[Food, _FoodLine()]


class Biota(Record, frozen=True):
    """A surveyed planet's life. A food that is found moves from here to its finder's kitchen."""

    system: SystemId
    planet: Small
    wildlife: Small
    plantlife: Small
    seasons: Seasons
    foods: tuple[FoodLine, ...] = ()  # rare variants among them


class Survey(Record, frozen=True):
    """What a colony knows of a planet's life as a whole."""

    planet: Small
    wildlife: Small
    plantlife: Small
    seasons: Seasons


class Find(Record, frozen=True):
    planet: Small
    food: FoodLine
    wild: Amount  # portions left to gather; at 0 it is extinct
    larder: Amount = 0
    familiar: Small = 0  # servings that the diners remember
    spared: bool = False  # never gathered


class Dish(Record, frozen=True):
    planet: Small
    food: Small  # its number
    form: Form
    recipe: RecipeKey
    method: MethodKey


class Focus(StrEnum):
    FIND = "find"
    GATHER = "gather"
    RARE = "rare"
    RANGE = "range"


class Service(StrEnum):
    """What a kitchen's menu is for."""

    CANTINA = "cantina"
    RATIONS = "rations"


class Kitchen(Record, frozen=True):
    """A colony's away teams, larder and menu. An `automatic` kitchen picks its own focus and menu."""

    focus: Focus | None = None
    service: Service = Service.CANTINA
    automatic: bool = False
    selling: bool = False
    menu: tuple[Dish, ...] = ()
    practice: Annotated[int, Number(0, BEST)] = 0
    surveys: tuple[Survey, ...] = ()
    finds: tuple[Find, ...] = ()

    def find(self, planet: int, food: int) -> Find | None:
        for find in self.finds:
            if find.food.number == food and find.planet == planet:
                return find
        return None

    def on_menu(self) -> list[Find]:
        """Returns the foods on the menu, in the order in which they were found."""
        served = {(dish.planet, dish.food) for dish in self.menu}
        return [find for find in self.finds if (find.planet, find.food.number) in served]


class Policy(Record, frozen=True):
    """The setting for every kitchen in the empire, and for those of colonies to come."""

    service: Service | None = None  # None sends the away teams home
    selling: bool = False


class FoodFound(News, frozen=True):
    system: SystemId
    planet: Small
    name: Name
    rare: bool = False


class FoodScarce(News, frozen=True):
    system: SystemId
    name: Name
    extinct: bool = False


class Upset(StrEnum):
    BUFF = "buff"
    DEBUFF = "debuff"
    SICKNESS = "sickness"


class MealUpset(News, frozen=True):
    system: SystemId
    upset: Upset
    stamina: Shift


class Cheered(News, frozen=True):
    system: SystemId
    morale: Small


class LarderBare(News, frozen=True):
    system: SystemId
    name: Name


class Palled(News, frozen=True):
    system: SystemId
    name: Name


class FoodSold(News, frozen=True):
    kind: FoodKind
    portions: Count
    credits: Amount
