"""What a menu does. Every attribute of a food has its job here."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.amounts import UNIT
from engine.estate import Estate
from engine.figures import Figure, Unit, count, total
from engine.records import Record, replace
from engine.rules.kitchens import BEST, KitchenRules, Method, Recipe
from engine.rules.model import Rules
from engine.state.food import Dish, Find, Food, Service, Variant
from engine.view import View

_SHORTLIST = 8


class Course(Record, frozen=True):
    """One dish, as these cooks would make it. Percents are whole; the rest are in hundredths."""

    dish: Dish
    name: str
    find: Find
    variant: Variant
    success: int  # percent that is not wasted
    fit: int  # percent: how well the method suits its texture
    portions: int  # taken from the larder
    stamina: int
    happiness: int
    rations: int
    toxicity: int


class Meal(Record, frozen=True):
    """`stamina` is the percent on output and field time; the next three are percent chances for each turn."""

    courses: tuple[Course, ...]
    stamina: Figure
    happiness: Figure
    upset: Figure
    sickness: Figure
    rations: Figure


def skill(estate: Estate) -> Figure:
    first, practice = (
        count("Any cook", estate.rules.kitchens.first_skill),
        count("Practice", estate.colony.kitchen.practice),
    )
    figure = total("Cooks' skill", first, practice, *estate.counts("cooking"), unit=Unit.COUNT)
    return replace(figure, value=BEST, note=f"at most {BEST}") if figure.value > BEST else figure


def known_methods(view: View) -> list[str]:
    return [key for key, method in view.rules.methods.items() if method.study in (None, *view.empire.studies)]


def fits(recipe: Recipe, variant: Variant) -> bool:
    return variant.form in recipe.forms and recipe.smallest <= variant.size <= recipe.largest


def dish_problem(view: View, estate: Estate, dish: Dish) -> str | None:
    rules, find = view.rules, estate.colony.kitchen.find(dish.planet, dish.food)
    if find is None:
        return "The away teams have not found that food."
    if (variant := find.food.variant(dish.form)) is None:
        return f"{find.food.name} has no {dish.form} form."
    if dish.recipe not in rules.recipes or dish.method not in rules.methods:
        return "The cooks know no such dish."
    recipe, method = rules.recipes[dish.recipe], rules.methods[dish.method]
    if variant.form not in recipe.forms:
        return f"{recipe.name} takes {' or '.join(recipe.forms)} food."
    if not fits(recipe, variant):
        fault = "small" if variant.size < recipe.smallest else "large"
        return f"{variant.name} is too {fault} for {recipe.name.lower()}."
    if dish.method not in known_methods(view):
        return f"{method.name} dishes take the study of {rules.studies[str(method.study)].name}."
    if not find.larder and not find.wild:
        return f"{find.food.name} is extinct, and none is left in the larder."
    return None


def menu_problem(view: View, estate: Estate, menu: Sequence[Dish]) -> str | None:
    """Why this menu cannot be cooked."""
    if len(menu) > view.rules.kitchens.dishes:
        return f"A menu has at most {view.rules.kitchens.dishes} dishes."
    if len({(dish.planet, dish.food) for dish in menu}) < len(menu):
        return "A food can be on the menu only once."
    return next(filter(None, (dish_problem(view, estate, dish) for dish in menu)), None)


def course(estate: Estate, dish: Dish, cooks: int) -> Course:
    find = estate.colony.kitchen.find(dish.planet, dish.food)
    assert find is not None
    variant = find.food.variant(dish.form)
    assert variant is not None
    return _course(estate, dish, cooks, find, variant)


def _course(estate: Estate, dish: Dish, cooks: int, find: Find, variant: Variant) -> Course:
    rules, kitchens = estate.rules, estate.rules.kitchens
    recipe, method = rules.recipes[dish.recipe], rules.methods[dish.method]
    success = min(100, max(10, 80 + (cooks + kitchens.ease.get(dish.form, 0) - variant.fragility) // 8))
    fit = _fit(rules, method, variant)
    novelty = max(0, kitchens.novelty - find.familiar)
    # A heavy dish fills people up: it takes from one and a half portions down to half a one.
    portions = max(1, estate.colony.census * kitchens.portion * (1500 - variant.heaviness) // BEST)
    appeal = kitchens.looks * variant.looks + kitchens.exotism * variant.exotism * novelty // kitchens.novelty

    def made(points: int, percent: int) -> int:
        return points * percent * success * fit * UNIT // (BEST * 100**3)

    return Course(
        dish=dish,
        name=f"{recipe.name} of {variant.name}, {method.name.lower()}",
        find=find,
        variant=variant,
        success=success,
        fit=fit,
        portions=portions,
        stamina=made(kitchens.stamina * variant.nutrients, recipe.stamina),
        happiness=made(appeal, recipe.happiness),
        rations=made(portions * kitchens.rations * variant.nutrients, recipe.rations) // UNIT**2,
        toxicity=variant.toxicity * method.toxicity // 100,
    )


def _fit(rules: Rules, method: Method, variant: Variant) -> int:
    return max(rules.kitchens.worst_fit, 100 - abs(variant.texture - method.texture) // 5)


def courses_of(estate: Estate, menu: Sequence[Dish]) -> list[Course]:
    cooks = skill(estate).value
    return [course(estate, dish, cooks) for dish in menu]


def meal(estate: Estate, menu: Sequence[Dish], service: Service) -> Meal:
    """The effect of a menu that can be cooked, if the larder holds out."""
    return meal_of(estate, courses_of(estate, menu), service)


class _Tally(NamedTuple):
    """A cantina's menu in bare numbers, which is all that choosing one needs."""

    stamina: int  # in hundredths, before what is taken off
    happiness: int
    dull: int  # percent
    heavy: int
    sickness: int

    def varied(self, amount: int) -> int:
        return amount - amount * self.dull // 100


def _tally(rules: KitchenRules, eaten: Sequence[Course]) -> _Tally:
    stamina = happiness = heaviness = worst = 0
    for dish in eaten:
        stamina += dish.stamina
        happiness += dish.happiness
        heaviness += dish.variant.heaviness
        worst = max(worst, dish.toxicity)
    repeats = len(eaten) - len({dish.find.food.kind for dish in eaten})
    sickness = max(0, worst - rules.safe) * rules.sickness // max(1, BEST - rules.safe)
    return _Tally(
        stamina, happiness, min(100, repeats * rules.monotony), max(0, heaviness - rules.heavy), sickness
    )


def _rounded(amount: int) -> int:
    return max(0, amount + UNIT // 2) // UNIT


def meal_of(estate: Estate, courses: Sequence[Course], service: Service) -> Meal:
    rules = estate.rules.kitchens
    eaten, packed = (courses, ()) if service is Service.CANTINA else ((), courses)
    tally = _tally(rules, eaten)

    def varied(label: str, field: str, whole: int, *others: Figure) -> Figure:
        parts = [_scaled(course, getattr(course, field)) for course in eaten]
        exact = total(label, *parts, Figure("Too little variety", tally.varied(whole) - whole), *others)
        return Figure(label, _rounded(exact.value), Unit.PERCENT, exact.parts, "added up and rounded")

    stamina = varied("Stamina", "stamina", tally.stamina, Figure("Too heavy", -tally.heavy))
    if stamina.value > rules.most_stamina:
        stamina = replace(stamina, value=rules.most_stamina, note=f"at most {rules.most_stamina}%")
    toxins = tuple([count(course.name, course.toxicity) for course in eaten])
    upset = sum([course.toxicity for course in eaten]) // rules.dishes * rules.upset // BEST
    worst = f"by the worst toxicity over {rules.safe}"
    return Meal(
        courses=tuple(courses),
        stamina=stamina,
        happiness=varied("Chance of +1 Morale", "happiness", tally.happiness),
        upset=Figure("Chance of a buff or debuff", upset, Unit.PERCENT, toxins, "by toxicity"),
        sickness=Figure("Chance of sickness", tally.sickness, Unit.PERCENT, toxins, worst),
        rations=total("Rations", *(_scaled(course, course.rations) for course in packed)),
    )


def suitability(course: Course) -> Figure:
    texture = count("Texture", course.variant.texture)
    return Figure("The method suits it", course.fit, Unit.PERCENT, (texture,), "against the method's")


def _scaled(course: Course, value: int) -> Figure:
    fragility = count("Fragility", course.variant.fragility)
    kept = Figure("Not wasted", course.success, Unit.PERCENT, (fragility,), "against the cooks' skill")
    return Figure(course.name, value, parts=(kept, suitability(course)), note="scaled by these")


def _merit(estate: Estate, courses: Sequence[Course], service: Service) -> int:
    """For comparing menus. Unrounded sums break the ties between whole percents."""
    if service is Service.RATIONS:
        return sum([course.rations for course in courses])
    rules = estate.rules.kitchens
    tally = _tally(rules, courses)
    exact = tally.varied(tally.stamina) - tally.heavy
    stamina = min(exact, min(_rounded(exact), rules.most_stamina) * UNIT + UNIT)
    return stamina + tally.varied(tally.happiness) // 2 - tally.sickness * rules.sick


def best_dish(view: View, estate: Estate, find: Find, service: Service) -> Course | None:
    """The best way to serve one food on its own."""
    return _best_dish(estate, find, service, skill(estate).value, tuple(known_methods(view)))


def _best_dish(
    estate: Estate, find: Find, service: Service, cooks: int, methods: tuple[str, ...]
) -> Course | None:
    dishes = _ways_to_serve(estate.rules, find.planet, find.food, methods)
    courses = [_course(estate, dish, cooks, find, variant) for dish, variant in dishes]
    return max(courses, key=lambda c: _merit(estate, [c], service), default=None)


@lru_cache(maxsize=4096)
def _ways_to_serve(
    rules: Rules, planet: int, food: Food, methods: tuple[str, ...]
) -> list[tuple[Dish, Variant]]:
    """Each recipe that fits, by the method that suits it and, if it is toxic, by the safest too."""
    ways = []
    for variant, (key, recipe) in product(food.variants, rules.recipes.items()):
        if fits(recipe, variant) and methods:
            suited = max(methods, key=lambda m: _fit(rules, rules.methods[m], variant))
            safest = min(methods, key=lambda m: rules.methods[m].toxicity)
            for method in dict.fromkeys(
                (suited, safest) if variant.toxicity > rules.kitchens.safe else (suited,)
            ):
                ways.append((Dish(planet, food.number, variant.form, key, method), variant))
    return ways


def suggest_menu(
    view: View, estate: Estate, service: Service, finds: Sequence[Find] | None = None
) -> tuple[Dish, ...]:
    """From what is in the larder, or from `finds`. It builds the menu a dish at a time from a shortlist."""
    finds = [find for find in estate.colony.kitchen.finds if find.larder] if finds is None else finds
    cooks, methods = skill(estate).value, tuple(known_methods(view))
    dishes = filter(None, (_best_dish(estate, find, service, cooks, methods) for find in finds))
    stocked = (course for course in dishes if course.find.larder >= course.portions)
    shortlist = sorted(stocked, key=lambda c: -_merit(estate, [c], service))[:_SHORTLIST]
    menu: list[Course] = []
    while shortlist and len(menu) < view.rules.kitchens.dishes:
        best = max(shortlist, key=lambda c: _merit(estate, [*menu, c], service))
        if _merit(estate, [*menu, best], service) <= _merit(estate, menu, service):
            break
        menu.append(best)
        shortlist.remove(best)
    return tuple(c.dish for c in menu)
