"""The rules by which a planet's native foods are made."""

from typing import Annotated

from engine.kinds import Number, Percent
from engine.records import Frozen, Record
from engine.rules.kitchens import Form

Species = Annotated[int, Number(0, 50)]
Bonus = Annotated[int, Number(-100, 100)]  # percentage points


class Abundance(Record, frozen=True):
    fewest: Species = 2
    most: Species = 5


class Life(Record, frozen=True):
    """A planet type's food settings."""

    wildlife: Abundance = Abundance()
    plantlife: Abundance = Abundance()
    animal: Bonus = 0
    fish: Bonus = 0
    fruit: Bonus = 0


class VariantRules(Record, frozen=True):
    chance: Percent
    lift: Percent  # of the way from its roll to the best nutrients, looks and toxicity


class FoodRules(Record, frozen=True):
    base: Annotated[int, Number(1, 100)]  # foods on top of wildlife and plant life
    animal_per_wildlife: Percent
    least_animal: Percent
    fish: Percent
    fruit: Percent
    shade: Percent  # of colours
    sized: Percent  # of descriptions
    home_terrain: Percent
    home_season: Percent
    two_rolls: bool
    variants: Frozen[Form, VariantRules]  # a food is always raw too
