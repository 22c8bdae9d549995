"""The rules of away teams, kitchens and the market in native foods."""

from enum import StrEnum
from typing import Annotated

from engine.kinds import Amount, Name, Number, Percent, Positive, Price, Ref, Small
from engine.records import Frozen, Record

BEST = 1000  # the top of every attribute's scale, and of the cooks' skill
Grade = Annotated[int, Number(1, BEST)]
RecipeKey = Annotated[str, Ref("recipes", "recipe")]
MethodKey = Annotated[str, Ref("methods", "method")]


class FoodKind(StrEnum):
    MEAT = "meat"
    FISH = "fish"
    FRUIT = "fruit"
    VEGETABLE = "vegetable"


class Form(StrEnum):
    RAW = "raw"
    PREPARED = "prepared"
    COOKED = "cooked"
    STEEPED = "steeped"
    RARE = "rare"


class Recipe(Record, frozen=True):
    name: Name
    forms: tuple[Form, ...]
    smallest: Grade
    largest: Grade
    stamina: Small = 100  # percent, like the next two
    happiness: Small = 100
    rations: Small = 100


class Method(Record, frozen=True):
    name: Name
    texture: Grade  # that it suits best
    toxicity: Percent = 100  # that is left
    study: Annotated[str, Ref("studies", "study")] | None = None


class AwayRules(Record, frozen=True):
    care_per_team: Annotated[int, Number(1, 1000, 100)]
    most_teams: Annotated[int, Number(1, 100)]
    bonus: Small  # added to a d1000, against stealth or extraction
    reach: Small  # ticks from the Store
    away_from_home: Percent  # of the chance or haul, outside a food's terrain or season
    haul: Annotated[int, Number(1, 1000)]
    regrowth: Percent
    scarce: Percent  # of its reserves, below which a food is in danger
    larder: Positive  # portions of one food


class KitchenRules(Record, frozen=True):
    dishes: Annotated[int, Number(1, 6)]
    portion: Annotated[int, Number(0, 100, 100)]  # of each dish, per Census
    first_skill: Grade
    practice: Small  # skill for each dish cooked, at first
    ease: Frozen[Form, Small]  # taken off the fragility
    worst_fit: Percent
    stamina: Percent  # from a perfect dish
    most_stamina: Percent
    monotony: Percent  # lost for each dish of a kind already on the menu
    heavy: Positive  # a menu's total heaviness, above which it costs stamina
    looks: Percent  # chance of Morale, from a perfect dish
    exotism: Percent
    novelty: Positive  # servings until a food is familiar
    upset: Percent  # the chance of a buff or a debuff, at the highest toxicity
    buff: Percent
    safe: Grade  # the toxicity above which diners can fall sick
    sickness: Percent  # its chance, at the highest toxicity
    sick: Percent  # stamina lost
    rations: Amount  # from a portion with the most nutrients
    ration_ships: Positive  # that one ration feeds for a turn
    price: Price
    appetite: Annotated[int, Number(0, 100, 100)]  # portions of a kind wanted each turn, per Census
