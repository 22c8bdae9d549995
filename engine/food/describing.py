"""A food's saved word keys, read out as English."""

from collections.abc import Sequence

from engine.food.words import ColourGroup, Keys, Shape, band, entry, words
from engine.state.food import Food, Variant


def colour_group(variant: Variant) -> ColourGroup:
    return entry(words().colours, Keys.of(variant).colour)


def shade(variant: Variant) -> str:
    """The "burnt" of "burnt amber"; empty for a plain colour."""
    return _optional(colour_group(variant).shades, Keys.of(variant).shade)


def colour(variant: Variant) -> str:
    return f"{shade(variant)} {colour_group(variant).word}".lstrip()


def shape(food: Food, variant: Variant) -> Shape:
    return entry(words().shapes_of(food.kind, variant.form), Keys.of(variant).shape)


def describe(food: Food, variant: Variant) -> str:
    lists, keys, body = words(), Keys.of(variant), shape(food, variant)
    phrases = lists.phrases(food.kind, variant.form)
    feature = _optional(phrases.features, keys.feature)
    text = entry(lists.patterns, keys.pattern).format(
        size=_optional(band(lists.sizes, variant.size), keys.size),
        measure=body.measure,
        noun=body.noun,
        look=entry(band(phrases.looks, variant.looks), keys.look),
        colour=colour(variant),
        feature=feature and f", {feature}",
        aside=feature and f", {feature},",
        habit=entry(phrases.habits, keys.habit),
    )
    first, *rest = text.split()
    if first == "A" and rest[0][0] in "aeiou":
        first = "An"
    remark = _optional(entry(lists.traits, keys.trait - 1).remarks, keys.remark).split()
    return " ".join((first.capitalize(), *rest, *remark))


def _optional(entries: Sequence[str], key: int) -> str:
    return entry(entries, key - 1) if key else ""
