"""The rules by which a planet's native foods are made."""

from typing import Annotated

from engine.base.field_types import Number, Percent
from engine.base.records import Frozen, Record
from engine.rules.kitchens import Form

Species = Annotated[int, Number(0, 50)]
Bonus = Annotated[int, Number(-100, 100)]  # percentage points


Seasons = Annotated[int, Number(1, 4)]  # a saved food names one of at most four


class Abundance(Record, frozen=True):
    fewest: Species = 2  # the least that a planet rolls
    most: Species = 5  # the most that a planet rolls


class Life(Record, frozen=True):
    """A planet type's food settings."""

    wildlife: Abundance = Abundance()  # foods added, and more of them animals
    plantlife: Abundance = Abundance()  # foods added
    animal: Bonus = 0  # points added to the chance that a food is an animal
    fish: Bonus = 0  # points added to the chance that an animal is fish
    fruit: Bonus = 0  # points added to the chance that a plant is fruit


class VariantRules(Record, frozen=True):
    chance: Percent  # that a food has this variant
    lift: Percent  # percent of the way from its roll to the best nutrients, looks and toxicity


class FoodRules(Record, frozen=True):
    base: Annotated[int, Number(1, 100)]  # foods on a planet, on top of wildlife and plant life
    animal_per_wildlife: Percent  # the chance that a food is an animal, for each point of wildlife
    least_animal: Percent  # the least that this chance can be
    fish: Percent  # the chance that an animal is fish
    fruit: Percent  # the chance that a plant is fruit
    shade: Percent  # the chance that a colour is described by its shade
    sized: Percent  # the chance that a description gives a size
    home_terrain: Percent  # the chance that a food keeps to one terrain
    home_season: Percent  # the chance that it keeps to one season
    fewest_seasons: Seasons  # the least that a planet splits its year into
    most_seasons: Seasons  # the most that it splits its year into
    two_rolls: bool  # whether each attribute is the sum of two half rolls
    variants: Frozen[Form, VariantRules]  # by form; a food is always raw too
    # an attribute this near either end of its scale can earn a remark
    striking: Annotated[int, Number(0, 1000)]
    featured: Percent  # the chance that a description with no remark gives a feature
