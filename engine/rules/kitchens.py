"""The rules of away teams, kitchens and the market in native foods."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Amount, Name, Number, Percent, Positive, Price, Ref, Small
from engine.base.records import Frozen, Record

BEST = 1000  # the top of every attribute's scale, and of the cooks' skill
MOST_DISHES = 6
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
    name: Name  # what the player sees
    forms: tuple[Form, ...]  # the variants that it takes
    smallest: Grade  # the least size of food that fits
    largest: Grade  # the greatest size of food that fits
    stamina: Small = 100  # percent of the usual stamina
    happiness: Small = 100  # percent of the usual happiness
    rations: Small = 100  # percent of the usual rations


class Method(Record, frozen=True):
    name: Name  # what the player sees
    texture: Grade  # the texture that it suits best
    toxicity: Percent = 100  # percent of the toxicity that is left
    study: Annotated[str, Ref("studies", "study")] | None = None  # the study that unlocks it


class AwayRules(Record, frozen=True):
    care_per_team: Annotated[int, Number(1, 1000, 100)]  # care that fields one team
    most_teams: Annotated[int, Number(1, 100)]  # at one colony
    bonus: Small  # added to a d1000, against stealth or extraction
    reach: Small  # ticks from the Store that teams cover
    away_from_home: Percent  # percent of the chance or haul, outside a food's terrain or season
    haul: Annotated[int, Number(1, 1000)]  # portions that a team brings in
    regrowth: Percent  # percent of a food's reserves that grows back each turn
    scarce: Percent  # percent of its reserves below which a food is in danger
    larder: Positive  # the most portions kept of one food
    ranging_gather: Percent  # percent of the teams that range farther who also gather


class KitchenRules(Record, frozen=True):
    dishes: Annotated[int, Number(1, MOST_DISHES)]  # the most on a menu
    portion: Annotated[int, Number(0, 100, 100)]  # portions of each dish, per Census
    first_skill: Grade  # the cooks' skill at the start
    practice: Small  # skill for each dish cooked, at first
    ease: Frozen[Form, Small]  # taken off the fragility of each form
    success: Percent  # percent of a dish that is not wasted, when the cooks' skill just matches its fragility
    skill_step: Positive  # points of skill above or below that for each 1% more or less
    least_success: Percent  # percent of a dish that the worst cooks do not waste
    texture_step: Positive  # points between the textures of a food and its method for each 1% lost
    worst_fit: Percent  # percent of a dish that is left by the least suitable method
    stamina: Percent  # percent of stamina from a perfect dish
    most_stamina: Percent  # the most from a whole menu
    meal: Percent  # percent of the usual meal that a cantina's most nourishing dish stands in for
    most_meal: Percent  # the most that a whole menu stands in for
    monotony: Percent  # percent lost for each dish of a kind already on the menu
    heavy: Positive  # a menu's total heaviness, above which it costs stamina
    looks: Percent  # the chance of Morale from a dish with perfect looks
    exotism: Percent  # the same from the most exotic dish, while it is new
    novelty: Positive  # servings until a food is familiar
    upset: Percent  # the chance of a buff or a debuff, at the highest toxicity
    buff: Percent  # percent of stamina that a buff or debuff is
    safe: Grade  # the toxicity above which diners can fall sick
    sickness: Percent  # the chance of sickness, at the highest toxicity
    sick: Percent  # percent of stamina that sickness costs
    rations: Amount  # made from a portion with the most nutrients
    ration_ships: Positive  # units that one ration feeds for a turn
    price: Price  # the usual price of a portion
    appetite: Annotated[int, Number(0, 100, 100)]  # portions of a kind wanted each turn, per Census
    glut: Positive  # turns of that demand, lying unsold, that halve a price
    turns_kept: Small  # turns of its menu that a kitchen keeps back from sale
    # percent of a portion that the lightest dish takes; the heaviest takes 100 less
    lightest_portion: Annotated[int, Number(100, 1000)]
    least_buff: Percent  # the chance that the worst cooks' upset is a buff
    skill_buff: Percent  # points that the best cooks add to that
    # percent of its kind's price that the least exotic food fetches; the most exotic fetches 100 more
    plainest_price: Percent
    leftovers: Percent = 0  # percent of its menu's rations that a cantina packs too
    pall: Percent = 0  # percent of a dish's stamina and meal that each serving of a familiar food takes off
    palling: Small = 0  # servings over which that loss grows
    letdown: Percent = 0  # percent of stamina lost for each dish in a cantina that is stale or has run out
