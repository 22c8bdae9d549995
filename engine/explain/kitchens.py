"""A kitchen's figures, with their parts."""

from collections.abc import Sequence

from engine.base.amounts import UNIT
from engine.base.figures import Figure, Unit, count, total
from engine.base.records import Record, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import output_of
from engine.economy.statement import Statement
from engine.food.menus import (
    Course,
    cooking_skill,
    courses_of,
    leftovers,
    letdown,
    nourishment,
    relish,
    serving,
    tally_of,
    whole_percent,
)
from engine.rules.kitchens import BEST, KitchenRules
from engine.rules.model import Rules
from engine.state.food import Dish, Find, Kitchen, Service, Survey


class Meal(Record, frozen=True):
    """A serving, explained."""

    courses: tuple[Course, ...]
    stamina: Figure
    happiness: Figure
    upset: Figure
    sickness: Figure
    rations: Figure
    stands_in: Figure


def skill(colony_view: ColonyView) -> Figure:
    first = count("Any cook", colony_view.rules.kitchens.first_skill)
    practice = count("Practice", colony_view.colony.kitchen.practice)
    figure = total("Cooks' skill", first, practice, *colony_view.bonus_parts("cooking"), unit=Unit.COUNT)
    cooks = cooking_skill(colony_view)
    return replace(figure, value=cooks, note=f"at most {BEST}") if cooks < figure.value else figure


def meal(colony_view: ColonyView, menu: Sequence[Dish], service: Service) -> Meal:
    """Returns the effect of a menu that can be cooked, if the larder holds out."""
    rules = colony_view.local_rules.kitchens
    courses = courses_of(colony_view, menu, cooking_skill(colony_view))
    eaten = courses if service is Service.CANTINA else []
    served, tally = serving(rules, courses, service), tally_of(rules, eaten)

    def varied(label: str, field: str, dull: int, *others: Figure) -> Figure:
        # Palling takes no happiness, which has faded with the novelty already.
        parts = [
            _scaled(course, getattr(course, field), *(palling(rules, course) if field == "stamina" else ()))
            for course in eaten
        ]
        listed = total(label, *parts, Figure("Too little variety", -dull), *others).parts
        return Figure(label, getattr(served, field), Unit.PERCENT, listed, "added up and rounded")

    lost = letdown(rules, eaten)
    costs = Figure("Too heavy", -tally.heavy), Figure("Stale dishes", -lost * UNIT)
    stamina = varied("Stamina", "stamina", tally.dull_stamina, *costs)
    if stamina.value + lost < whole_percent(tally.stamina):
        stamina = replace(stamina, note=f"at most {rules.most_stamina}%")
    toxins = tuple(count(course.name, course.toxicity) for course in eaten)
    worst = f"by the worst toxicity over {rules.safe}"
    return Meal(
        courses=tuple(courses),
        stamina=stamina,
        happiness=varied("Chance of +1 Morale", "happiness", tally.dull_happiness),
        upset=Figure("Chance of a buff or debuff", served.upset, Unit.PERCENT, toxins, "by toxicity"),
        sickness=Figure("Chance of sickness", served.sickness, Unit.PERCENT, toxins, worst),
        rations=total(
            "Rations",
            *(_scaled(course, leftovers(rules, course) if eaten else course.rations) for course in courses),
        ),
        stands_in=Figure(
            "Share of the usual meal",
            served.meal,
            Unit.PERCENT,
            tuple(_nourishing(rules, course) for course in eaten),
            f"added up and rounded, and at most {rules.most_meal}%",
        ),
    )


def stamina_gain(colony_view: ColonyView, stamina: int) -> Figure:
    """Returns the output that so much stamina is worth to the colony each turn."""
    output = output_of(colony_view)
    parts = count("Output", output), Figure("Stamina", stamina, Unit.PERCENT)
    return Figure("Output that the menu adds", output * UNIT * stamina // 100, parts=parts, note="multiplied")


def palling(rules: KitchenRules, course: Course) -> tuple[Figure, ...]:
    """Returns the share of a dish that is still eaten, or nothing if its food has not begun to pall."""
    if (eaten := relish(rules, course.find)) == 100:
        return ()
    served = count("Servings remembered", course.find.familiar)
    note = f"it palls by {rules.pall}% for each over {rules.novelty}"
    return (Figure("Still relished", eaten, Unit.PERCENT, (served,), note),)


def _nourishing(rules: KitchenRules, course: Course) -> Figure:
    parts = count("Nutrients", course.variant.nutrients), waste(course), *palling(rules, course)
    note = "by its nutrients, less what is wasted"
    return Figure(course.name, nourishment(rules, course), parts=parts, note=note)


def suitability(course: Course) -> Figure:
    texture = count("Texture", course.variant.texture)
    return Figure("The method suits it", course.fit, Unit.PERCENT, (texture,), "against the method's")


def _scaled(course: Course, value: int, *others: Figure) -> Figure:
    fragility = count("Fragility", course.variant.fragility)
    kept = Figure("Not wasted", course.success, Unit.PERCENT, (fragility,), "against the cooks' skill")
    return Figure(course.name, value, parts=(kept, suitability(course), *others), note="scaled by these")


def unknown_foods(rules: Rules, kitchen: Kitchen, survey: Survey) -> Figure:
    """Returns how many of a planet's foods are still to be found. Rare variants are not counted."""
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


def wild_share(find: Find) -> float:
    """Returns how much of a food's reserves is left in the wild, from 0 to 1."""
    return find.wild / (find.food.reserves * UNIT)


def sales_income(statement: Statement) -> int:
    """Returns the credits that all the kitchens' surplus fetches this turn."""
    return sum(sale.credits for sale in statement.sales)
