"""A food's saved word keys, read out as English."""

import re
from collections.abc import Sequence

from engine.food.words import ColourGroup, Keys, Shape, band, entry, words
from engine.state.food import Food, Variant

_BEFORE_VOWEL = re.compile(r"^A (?=[aeiou])")


def colour_group(variant: Variant) -> ColourGroup:
    return entry(words().colours, Keys.of(variant).colour)


def shade(variant: Variant) -> str:
    """Returns the "burnt" of "burnt amber"; empty for a plain colour."""
    return _optional(colour_group(variant).shades, Keys.of(variant).shade)


def colour(variant: Variant) -> str:
    return f"{shade(variant)} {colour_group(variant).word}".lstrip()


def shape(food: Food, variant: Variant) -> Shape:
    return entry(words().shapes_of(food.kind, variant.form), Keys.of(variant).shape)


def describe(food: Food, variant: Variant) -> str:
    lists, keys, body = words(), Keys.of(variant), shape(food, variant)
    phrases = lists.phrases(food.kind, variant.form)
    feature = _optional(phrases.features, keys.feature)
    look = entry(band(phrases.looks, variant.looks), keys.look)
    size = _optional(band(lists.sizes, variant.size), keys.size)
    text = entry(lists.patterns, keys.pattern).format(
        size=size,
        sized=f"{size} {body.measure}" if body.measure else size and f"{size},",
        measure=body.measure,
        noun=body.noun,
        look=look,
        looking=f"{look}," if keys.shade else look,
        colour=colour(variant),
        feature=feature,
        aside=feature and f", {feature}",
        habit=entry(phrases.habits, keys.habit),
    )
    remark = _optional(entry(lists.traits, keys.trait - 1).remarks, keys.remark)
    text = _BEFORE_VOWEL.sub("An ", " ".join(f"{text} {remark}".split()).replace(" .", "."))
    return text[0].upper() + text[1:]


def _optional(entries: Sequence[str], key: int) -> str:
    return entry(entries, key - 1) if key else ""
