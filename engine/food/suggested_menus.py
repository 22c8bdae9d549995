"""The dishes and menus that the cooks suggest."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from engine.base.amounts import UNIT
from engine.colonies.effects import ColonyView
from engine.food.menus import (
    Course,
    Way,
    cook,
    cooking_skill,
    fit_of,
    fits,
    is_stale,
    knows,
    tally_of,
    upset_chance,
)
from engine.rules.kitchens import KitchenRules
from engine.rules.model import Rules
from engine.state.food import Dish, Find, Food, Service, Variant
from engine.view.own import View

_SHORTLIST = 8


def suggest_menu(
    view: View, colony_view: ColonyView, service: Service, finds: Sequence[Find] | None = None
) -> tuple[Dish, ...]:
    """Builds a menu a dish at a time, from what is in the larder or from `finds`."""
    rules = colony_view.local_rules.kitchens
    finds = [find for find in colony_view.colony.kitchen.finds if find.larder] if finds is None else finds
    ranked = sorted(_best_dishes(view, colony_view, finds, service), key=itemgetter(0), reverse=True)
    if rules.letdown and service is Service.CANTINA:
        ranked = [each for each in ranked if not is_stale(rules, each[1].find)]
    shortlist = [course for _, course in ranked if course.find.larder >= course.portions][:_SHORTLIST]
    menu: list[Course] = []
    merit = 0
    while shortlist and len(menu) < rules.dishes:
        merits = [_merit(rules, (*menu, course), service) for course in shortlist]
        if max(merits) <= merit:
            break
        merit = max(merits)
        menu.append(shortlist.pop(merits.index(merit)))
    return tuple(course.dish for course in menu)


def best_dish(view: View, colony_view: ColonyView, find: Find, service: Service) -> Course | None:
    """Returns the best way to serve one food on its own."""
    return next((course for _, course in _best_dishes(view, colony_view, [find], service)), None)


def known_methods(view: View) -> list[str]:
    return [key for key, method in view.rules.methods.items() if knows(view, method)]


def _merit(rules: KitchenRules, courses: Sequence[Course], service: Service) -> int:
    """Returns a number by which menus compare. Unrounded sums break the ties between whole percents."""
    if service is Service.RATIONS:
        return sum([course.rations for course in courses])
    tally = tally_of(rules, courses)
    stamina, most = tally.stamina, (rules.most_stamina + 1) * UNIT
    if rules.least_buff == 100:  # toxins can only help
        stamina += upset_chance(rules, courses) * rules.buff
    return (stamina if stamina < most else most) + tally.happiness // 2 - tally.sickness * rules.sick


def _best_dishes(
    view: View, colony_view: ColonyView, finds: Sequence[Find], service: Service
) -> Iterator[tuple[int, Course]]:
    """Yields the merit and the course of each food that can be served, at its best."""
    rules, census = colony_view.local_rules.kitchens, colony_view.colony.census
    cooks, methods = cooking_skill(colony_view), tuple(known_methods(view))
    for find in finds:
        best = None
        for variant, ways in _ways_to_serve(colony_view.rules, find.planet, find.food, methods):
            for course in cook(rules, census, cooks, find, variant, ways):
                merit = _merit(rules, (course,), service)
                if best is None or merit > best[0]:
                    best = merit, course
        if best:
            yield best


@lru_cache(maxsize=4096)
def _ways_to_serve(
    rules: Rules, planet: int, food: Food, methods: tuple[str, ...]
) -> list[tuple[Variant, list[Way]]]:
    """Returns each recipe that fits, by the best method and, if the food is toxic, by the safest too."""
    if not methods:
        return []
    known = [rules.methods[key] for key in methods]
    toxins = [method.toxicity for method in known]
    kitchens, safest, variants = rules.kitchens, toxins.index(min(toxins)), []
    for variant in food.variants:
        fit = [fit_of(kitchens, method, variant) for method in known]
        suited = fit.index(max(fit))
        tried = (suited, safest) if variant.toxicity > kitchens.safe and safest != suited else (suited,)
        ways = [
            (Dish(planet, food.number, variant.form, key, methods[each]), recipe, known[each], fit[each])
            for key, recipe in rules.recipes.items()
            if fits(recipe, variant)
            for each in tried
        ]
        if ways:
            variants.append((variant, ways))
    return variants
