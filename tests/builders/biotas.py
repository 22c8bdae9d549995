"""Surveyed planets, as a galaxy would hold them."""

from functools import cache

from engine.base.dice import Dice
from engine.food.generate import survey_life
from engine.rules.loading import default_rules
from engine.surface.generate import generate_surface


@cache
def surveyed(count, kind=None, rules=None):
    """Pairs of a planet's terrain and its life. With no kind, types come by their weights."""
    rules = rules or default_rules()
    weights = {key: each.weight for key, each in rules.planet_types.items()}
    planets = []
    for system in range(count):
        drawn = kind or Dice(1).rolls("type", system).weighted(weights)
        terrain = generate_surface(rules, 1, system, 0, drawn)[0].terrain
        planets.append((terrain, survey_life(rules, 1, system, 0, drawn, terrain)))
    return planets


def common(biota):
    return [food for food in biota.foods if food.parent is None]


def variants(count=150, rules=None):
    planets = surveyed(count, rules=rules)
    return [(food, variant) for _, biota in planets for food in biota.foods for variant in food.variants]
