"""Counts that a colony can make from what it knows."""

from engine.figures import Figure, Unit, count, total
from engine.food.menus import Course
from engine.rules.model import Rules
from engine.state.food import Kitchen, Survey


def unknown_foods(rules: Rules, kitchen: Kitchen, survey: Survey) -> Figure:
    """Rare variants are not counted."""
    found = sum(find.planet == survey.planet and find.food.parent is None for find in kitchen.finds)
    life = count("Wildlife", survey.wildlife), count("Plant life", survey.plantlife)
    return total(
        "Unknown foods", count("Any planet", rules.foods.base), *life, count("Found", -found), unit=Unit.COUNT
    )


def turns_in_larder(course: Course) -> Figure:
    parts = Figure("In the larder", course.find.larder), Figure("Portions a turn", course.portions)
    turns = course.find.larder // course.portions
    return Figure("Turns that it lasts", turns, Unit.COUNT, parts, "divided, if no more is gathered")


def waste(course: Course) -> Figure:
    fragility = count("Fragility", course.variant.fragility)
    return Figure("Wasted", 100 - course.success, Unit.PERCENT, (fragility,), "against the cooks' skill")


def portions(course: Course) -> Figure:
    heaviness = count("Heaviness", course.variant.heaviness)
    return Figure("Portions a turn", course.portions, parts=(heaviness,), note="by Census; fewer if heavy")
