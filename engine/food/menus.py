"""What a menu does. Every attribute of a food has its job here."""

from collections.abc import Sequence

from engine.base.amounts import UNIT
from engine.base.records import Record
from engine.colonies.effects import ColonyView
from engine.rules.kitchens import BEST, KitchenRules, Method, Recipe
from engine.state.colony import Colony
from engine.state.food import Dish, Find, Kitchen, Service, Variant
from engine.view.own import View

_MADE = BEST * 100**3 // UNIT  # from an attribute times three percents, to hundredths

# How a variant is to be cooked, and the percent by which the method suits it.
Way = tuple[Dish, Recipe, Method, int]


class Course(Record, frozen=True):
    """One dish, as these cooks would make it. Percents are whole; the rest are in hundredths."""

    dish: Dish
    recipe: Recipe
    method: Method
    find: Find
    variant: Variant
    success: int  # percent that is not wasted
    fit: int  # percent: how well the method suits its texture
    portions: int  # taken from the larder
    stamina: int
    happiness: int
    rations: int
    toxicity: int

    @property
    def name(self) -> str:
        return f"{self.recipe.name} of {self.variant.name}, {self.method.name.lower()}"


class Serving(Record, frozen=True):
    """What a menu does. `stamina` is a percent on output and field time, and the next three are chances."""

    stamina: int
    happiness: int
    upset: int
    sickness: int
    rations: int
    meal: int = 0  # percent of the usual meal that it stands in for


def cooking_skill(colony_view: ColonyView) -> int:
    """Returns the skill of the colony's cooks."""
    learnt = colony_view.colony.kitchen.practice + colony_view.bonus("cooking")
    return min(BEST, colony_view.rules.kitchens.first_skill + learnt)


def knows(view: View, method: Method) -> bool:
    return method.study is None or method.study in view.empire.studies


def fits(recipe: Recipe, variant: Variant) -> bool:
    return variant.form in recipe.forms and recipe.smallest <= variant.size <= recipe.largest


def dish_problem(view: View, colony_view: ColonyView, dish: Dish) -> str | None:
    rules, find = view.rules, colony_view.colony.kitchen.find(dish.planet, dish.food)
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
    if not knows(view, method):
        return f"{method.name} dishes take the study of {rules.studies[str(method.study)].name}."
    if not find.larder and not find.wild:
        return f"{find.food.name} is extinct, and none is left in the larder."
    return None


def servable_dishes(view: View, colony_view: ColonyView) -> tuple[Dish, ...]:
    """Returns the colony's menu without the dishes that cannot be cooked."""
    dishes = [dish for dish in colony_view.colony.kitchen.menu if not dish_problem(view, colony_view, dish)]
    return tuple(dishes[: colony_view.local_rules.kitchens.dishes])


def menu_problem(view: View, colony_view: ColonyView, menu: Sequence[Dish]) -> str | None:
    """Returns why this menu cannot be cooked, or None if it can."""
    if len(menu) > (most := colony_view.local_rules.kitchens.dishes):
        return f"A menu has at most {most} dishes."
    if len({(dish.planet, dish.food) for dish in menu}) < len(menu):
        return "A food can be on the menu only once."
    return next(filter(None, (dish_problem(view, colony_view, dish) for dish in menu)), None)


def portions_of(rules: KitchenRules, census: int, variant: Variant) -> int:
    """Returns the portions that a dish takes. A heavy dish fills people up, so it takes fewer."""
    return census * rules.portion * (BEST * rules.lightest_portion // 100 - variant.heaviness) // BEST or 1


def most_happiness(rules: KitchenRules) -> int:
    """Returns the happiness from a full menu of new dishes that are perfect in looks and exotism."""
    return rules.dishes * (rules.looks + rules.exotism)


def ingredient(kitchen: Kitchen, dish: Dish) -> tuple[Find, Variant]:
    """Returns the food and variant of a dish that can be cooked."""
    find = kitchen.find(dish.planet, dish.food)
    assert find is not None
    variant = find.food.variant(dish.form)
    assert variant is not None
    return find, variant


def relish(rules: KitchenRules, find: Find) -> int:
    """Returns the percent of a dish that is eaten, since a familiar food palls with each serving."""
    return max(0, 100 - rules.pall * max(0, find.familiar - rules.novelty))


def is_stale(rules: KitchenRules, find: Find) -> bool:
    """Returns whether a food has palled so far that none of it is eaten."""
    return not relish(rules, find)


def lets_down(rules: KitchenRules, census: int, kitchen: Kitchen, dish: Dish) -> bool:
    """Returns whether a cantina's dish would cost stamina, because it is stale or has run out."""
    find, variant = ingredient(kitchen, dish)
    return bool(rules.letdown) and (
        is_stale(rules, find) or find.larder < portions_of(rules, census, variant)
    )


def cook(
    rules: KitchenRules, census: int, cooks: int, find: Find, variant: Variant, ways: Sequence[Way]
) -> list[Course]:
    """Returns a course for each of these ways of cooking one variant."""
    margin = cooks + rules.ease.get(variant.form, 0) - variant.fragility
    success = min(100, max(rules.least_success, rules.success + margin // rules.skill_step))
    novelty = max(0, rules.novelty - find.familiar)
    appeal = rules.looks * variant.looks + rules.exotism * variant.exotism * novelty // rules.novelty
    portions, relished = portions_of(rules, census, variant), relish(rules, find)
    courses = []
    for dish, recipe, method, fit in ways:
        made = success * fit
        nutrients = variant.nutrients * made
        stamina = rules.stamina * nutrients * recipe.stamina * relished // (100 * _MADE)
        happiness = appeal * made * recipe.happiness // _MADE
        rations = portions * rules.rations * nutrients * recipe.rations // _MADE // (UNIT * UNIT)
        toxins = variant.toxicity * method.toxicity // 100
        effects = stamina, happiness, rations, toxins
        courses.append(Course(dish, recipe, method, find, variant, success, fit, portions, *effects))
    return courses


def fit_of(rules: KitchenRules, method: Method, variant: Variant) -> int:
    """Returns the percent by which the method suits the variant's texture."""
    return max(rules.worst_fit, 100 - abs(variant.texture - method.texture) // rules.texture_step)


def courses_of(colony_view: ColonyView, menu: Sequence[Dish], cooks: int) -> list[Course]:
    rules, kitchen, census = colony_view.local_rules, colony_view.colony.kitchen, colony_view.colony.census
    courses = []
    for dish in menu:
        (find, variant), method = ingredient(kitchen, dish), rules.methods[dish.method]
        way = dish, rules.recipes[dish.recipe], method, fit_of(rules.kitchens, method, variant)
        courses += cook(rules.kitchens, census, cooks, find, variant, (way,))
    return courses


class MenuTotals(Record, frozen=True):
    """A cantina's menu, unrounded. All but `sickness` are in hundredths."""

    stamina: int  # after what is taken off
    happiness: int
    dull_stamina: int  # taken off for too little variety
    dull_happiness: int
    heavy: int
    sickness: int


def tally_of(rules: KitchenRules, eaten: Sequence[Course]) -> MenuTotals:
    stamina = happiness = heaviness = worst = dull = 0
    kinds = []
    for dish in eaten:
        stamina += dish.stamina
        happiness += dish.happiness
        heaviness += dish.variant.heaviness
        if dish.toxicity > worst:
            worst = dish.toxicity
        if (kind := dish.find.food.kind) in kinds:
            dull = min(100, dull + rules.monotony)
        kinds.append(kind)
    sickness = (worst - rules.safe) * rules.sickness // (BEST - rules.safe) if worst > rules.safe else 0
    heavy = heaviness - rules.heavy if heaviness > rules.heavy else 0
    tired, bored = stamina * dull // 100, happiness * dull // 100
    return MenuTotals(stamina - tired - heavy, happiness - bored, tired, bored, heavy, sickness)


def whole_percent(amount: int) -> int:
    return (amount + UNIT // 2) // UNIT if amount > 0 else 0


def rations_are_blockaded(colony: Colony) -> bool:
    """Returns whether the kitchen makes rations under a blockade, which they could not leave."""
    return colony.blockaded and colony.kitchen.service is Service.RATIONS


def nourishment(rules: KitchenRules, course: Course) -> int:
    """Returns how much of the usual meal a cantina's dish stands in for, in hundredths of a percent."""
    eaten = course.success * relish(rules, course.find)
    return rules.meal * course.variant.nutrients * eaten * UNIT // (BEST * 100**2)


def upset_chance(rules: KitchenRules, courses: Sequence[Course]) -> int:
    return sum([course.toxicity for course in courses]) // rules.dishes * rules.upset // BEST


def leftovers(rules: KitchenRules, course: Course) -> int:
    """Returns the rations that a cantina packs from a dish."""
    return course.rations * rules.leftovers // 100


def letdown(rules: KitchenRules, courses: Sequence[Course], missing: int = 0) -> int:
    """Returns the percent of stamina that a cantina loses for its stale dishes, and for any `missing`."""
    return min(100, rules.letdown * (missing + sum([is_stale(rules, course.find) for course in courses])))


def serving(rules: KitchenRules, courses: Sequence[Course], service: Service, missing: int = 0) -> Serving:
    """Returns what these courses do. `missing` counts the menu's other dishes, which have run out."""
    if service is Service.RATIONS:
        return Serving(0, 0, 0, 0, sum([course.rations for course in courses]))
    tally = tally_of(rules, courses)
    stamina = min(rules.most_stamina, whole_percent(tally.stamina)) - letdown(rules, courses, missing)
    upset = upset_chance(rules, courses)
    meal = min(rules.most_meal, whole_percent(sum([nourishment(rules, course) for course in courses])))
    rations = sum([leftovers(rules, course) for course in courses]) if rules.leftovers else 0
    return Serving(stamina, whole_percent(tally.happiness), upset, tally.sickness, rations, meal)
