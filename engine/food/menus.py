"""What a menu does. Every attribute of a food has its job here."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import itemgetter

from engine.amounts import UNIT
from engine.estate import Estate
from engine.figures import Figure, Unit, count, total
from engine.records import Record, replace
from engine.rules.kitchens import BEST, KitchenRules, Method, Recipe
from engine.rules.model import Rules
from engine.state.food import Dish, Find, Food, Kitchen, Service, Variant
from engine.view import View

_SHORTLIST = 8
_MADE = BEST * 100**3 // UNIT  # from an attribute times three percents, to hundredths

# How a variant is to be cooked, and the percent by which the method suits it.
_Way = tuple[Dish, Recipe, Method, int]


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
    """`stamina` is the percent on output and field time; the next three are percent chances for each turn."""

    stamina: int
    happiness: int
    upset: int
    sickness: int
    rations: int


class Meal(Record, frozen=True):
    """A serving, explained."""

    courses: tuple[Course, ...]
    stamina: Figure
    happiness: Figure
    upset: Figure
    sickness: Figure
    rations: Figure


def cooks_of(estate: Estate) -> int:
    """Their skill."""
    learnt = estate.colony.kitchen.practice + estate.bonus("cooking")
    return min(BEST, estate.rules.kitchens.first_skill + learnt)


def skill(estate: Estate) -> Figure:
    first, practice = (
        count("Any cook", estate.rules.kitchens.first_skill),
        count("Practice", estate.colony.kitchen.practice),
    )
    figure = total("Cooks' skill", first, practice, *estate.counts("cooking"), unit=Unit.COUNT)
    cooks = cooks_of(estate)
    return replace(figure, value=cooks, note=f"at most {BEST}") if cooks < figure.value else figure


def known_methods(view: View) -> list[str]:
    return [key for key, method in view.rules.methods.items() if _knows(view, method)]


def _knows(view: View, method: Method) -> bool:
    return method.study is None or method.study in view.empire.studies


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
    if not _knows(view, method):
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


def portions_of(rules: KitchenRules, census: int, variant: Variant) -> int:
    """A heavy dish fills people up: it takes from one and a half portions down to half a one."""
    return census * rules.portion * (BEST * 3 // 2 - variant.heaviness) // BEST or 1


def ingredient(kitchen: Kitchen, dish: Dish) -> tuple[Find, Variant]:
    """Of a dish that can be cooked."""
    find = kitchen.find(dish.planet, dish.food)
    assert find is not None
    variant = find.food.variant(dish.form)
    assert variant is not None
    return find, variant


def _cook(
    rules: KitchenRules, census: int, cooks: int, find: Find, variant: Variant, ways: Sequence[_Way]
) -> list[Course]:
    """One variant, in each of these ways."""
    margin = cooks + rules.ease.get(variant.form, 0) - variant.fragility
    success = min(100, max(rules.least_success, rules.success + margin // rules.skill_step))
    novelty = max(0, rules.novelty - find.familiar)
    appeal = rules.looks * variant.looks + rules.exotism * variant.exotism * novelty // rules.novelty
    portions = portions_of(rules, census, variant)
    courses = []
    for dish, recipe, method, fit in ways:
        made = success * fit
        nutrients = variant.nutrients * made
        stamina = rules.stamina * nutrients * recipe.stamina // _MADE
        happiness = appeal * made * recipe.happiness // _MADE
        rations = portions * rules.rations * nutrients * recipe.rations // _MADE // (UNIT * UNIT)
        toxins = variant.toxicity * method.toxicity // 100
        courses.append(
            Course(
                dish,
                recipe,
                method,
                find,
                variant,
                success,
                fit,
                portions,
                stamina,
                happiness,
                rations,
                toxins,
            )
        )
    return courses


def _fit(rules: KitchenRules, method: Method, variant: Variant) -> int:
    return max(rules.worst_fit, 100 - abs(variant.texture - method.texture) // rules.texture_step)


def courses_of(estate: Estate, menu: Sequence[Dish], cooks: int) -> list[Course]:
    rules, kitchen, census = estate.rules, estate.colony.kitchen, estate.colony.census
    courses = []
    for dish in menu:
        (find, variant), method = ingredient(kitchen, dish), rules.methods[dish.method]
        way = dish, rules.recipes[dish.recipe], method, _fit(rules.kitchens, method, variant)
        courses += _cook(rules.kitchens, census, cooks, find, variant, (way,))
    return courses


class _Tally(Record, frozen=True):
    """A cantina's menu, unrounded. All but `sickness` are in hundredths."""

    stamina: int  # after what is taken off
    happiness: int
    dull_stamina: int  # taken off for too little variety
    dull_happiness: int
    heavy: int
    sickness: int


def _tally(rules: KitchenRules, eaten: Sequence[Course]) -> _Tally:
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
    return _Tally(stamina - tired - heavy, happiness - bored, tired, bored, heavy, sickness)


def _rounded(amount: int) -> int:
    return (amount + UNIT // 2) // UNIT if amount > 0 else 0


def serving(rules: KitchenRules, courses: Sequence[Course], service: Service) -> Serving:
    if service is Service.RATIONS:
        return Serving(0, 0, 0, 0, sum([course.rations for course in courses]))
    tally = _tally(rules, courses)
    stamina = min(rules.most_stamina, _rounded(tally.stamina))
    upset = sum([course.toxicity for course in courses]) // rules.dishes * rules.upset // BEST
    return Serving(stamina, _rounded(tally.happiness), upset, tally.sickness, 0)


def meal(estate: Estate, menu: Sequence[Dish], service: Service) -> Meal:
    """The effect of a menu that can be cooked, if the larder holds out."""
    rules, courses = estate.rules.kitchens, courses_of(estate, menu, cooks_of(estate))
    eaten, packed = (courses, []) if service is Service.CANTINA else ([], courses)
    served, tally = serving(rules, courses, service), _tally(rules, eaten)

    def varied(label: str, field: str, dull: int, *others: Figure) -> Figure:
        parts = [_scaled(course, getattr(course, field)) for course in eaten]
        listed = total(label, *parts, Figure("Too little variety", -dull), *others).parts
        return Figure(label, getattr(served, field), Unit.PERCENT, listed, "added up and rounded")

    stamina = varied("Stamina", "stamina", tally.dull_stamina, Figure("Too heavy", -tally.heavy))
    if stamina.value < _rounded(tally.stamina):
        stamina = replace(stamina, note=f"at most {rules.most_stamina}%")
    toxins = tuple(count(course.name, course.toxicity) for course in eaten)
    worst = f"by the worst toxicity over {rules.safe}"
    return Meal(
        courses=tuple(courses),
        stamina=stamina,
        happiness=varied("Chance of +1 Morale", "happiness", tally.dull_happiness),
        upset=Figure("Chance of a buff or debuff", served.upset, Unit.PERCENT, toxins, "by toxicity"),
        sickness=Figure("Chance of sickness", served.sickness, Unit.PERCENT, toxins, worst),
        rations=total("Rations", *(_scaled(course, course.rations) for course in packed)),
    )


def suitability(course: Course) -> Figure:
    texture = count("Texture", course.variant.texture)
    return Figure("The method suits it", course.fit, Unit.PERCENT, (texture,), "against the method's")


def _scaled(course: Course, value: int) -> Figure:
    fragility = count("Fragility", course.variant.fragility)
    kept = Figure("Not wasted", course.success, Unit.PERCENT, (fragility,), "against the cooks' skill")
    return Figure(course.name, value, parts=(kept, suitability(course)), note="scaled by these")


def _merit(rules: KitchenRules, courses: Sequence[Course], service: Service) -> int:
    """For comparing menus. Unrounded sums break the ties between whole percents."""
    if service is Service.RATIONS:
        return sum([course.rations for course in courses])
    tally = _tally(rules, courses)
    stamina, most = tally.stamina, (rules.most_stamina + 1) * UNIT
    return (stamina if stamina < most else most) + tally.happiness // 2 - tally.sickness * rules.sick


def best_dish(view: View, estate: Estate, find: Find, service: Service) -> Course | None:
    """The best way to serve one food on its own."""
    return next((course for _, course in _best_dishes(view, estate, [find], service)), None)


def _best_dishes(
    view: View, estate: Estate, finds: Sequence[Find], service: Service
) -> Iterator[tuple[int, Course]]:
    """The merit and the course of each food that can be served, at its best."""
    rules, census = estate.rules.kitchens, estate.colony.census
    cooks, methods = cooks_of(estate), tuple(known_methods(view))
    for find in finds:
        best = None
        for variant, ways in _ways_to_serve(estate.rules, find.planet, find.food, methods):
            for course in _cook(rules, census, cooks, find, variant, ways):
                merit = _merit(rules, (course,), service)
                if best is None or merit > best[0]:
                    best = merit, course
        if best:
            yield best


@lru_cache(maxsize=4096)
def _ways_to_serve(
    rules: Rules, planet: int, food: Food, methods: tuple[str, ...]
) -> list[tuple[Variant, list[_Way]]]:
    """Each recipe that fits, by the method that suits it and, if it is toxic, by the safest too."""
    if not methods:
        return []
    known = [rules.methods[key] for key in methods]
    toxins = [method.toxicity for method in known]
    kitchens, safest, variants = rules.kitchens, toxins.index(min(toxins)), []
    for variant in food.variants:
        fit = [_fit(kitchens, method, variant) for method in known]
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


def suggest_menu(
    view: View, estate: Estate, service: Service, finds: Sequence[Find] | None = None
) -> tuple[Dish, ...]:
    """From what is in the larder, or from `finds`. It builds the menu a dish at a time from a shortlist."""
    rules = estate.rules.kitchens
    finds = [find for find in estate.colony.kitchen.finds if find.larder] if finds is None else finds
    ranked = sorted(_best_dishes(view, estate, finds, service), key=itemgetter(0), reverse=True)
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
