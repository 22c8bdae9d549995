"""The phase of away teams and kitchens. What is served as a turn ends is felt through the next."""

from collections.abc import Mapping, Sequence

from engine.amounts import LIMIT
from engine.dice import Dice, Rolls
from engine.food.foraging import Wilds, forage
from engine.food.menus import Meal, courses_of, dish_problem, meal_of, skill
from engine.food.policy import under_policy
from engine.records import replace
from engine.rules.kitchens import BEST
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.food import Cheered, Focus, Kitchen, LarderBare, MealUpset, Service, Upset
from engine.state.game import Game
from engine.view import View, view_of


def run_kitchens(game: Game, care: Sequence[Mapping[int, int]], dice: Dice) -> Game:
    """`care` is by seat and system."""
    wilds = Wilds(game)
    for empire in game.empires:
        if any(colony.stamina or colony.kitchen != Kitchen() for colony in empire.colonies):
            game = game.with_empire(_run(view_of(game, empire.seat), care[empire.seat], wilds, dice))
    return replace(game, biotas=tuple(wilds.biotas.values()))


def _run(view: View, care: Mapping[int, int], wilds: Wilds, dice: Dice) -> Empire:
    draft = Draft(view.empire)
    for system in list(draft.colonies):
        forage(view, draft, system, care.get(system, 0), wilds, dice)
        _serve(
            view, draft, system, dice.rolls("meal", view.empire.seat, system), staffed=bool(care.get(system))
        )
        if draft.colonies[system].kitchen.automatic:
            draft.set_colony(under_policy(view, draft.colonies[system]))
    return draft.done()


def _serve(view: View, draft: Draft, system: int, rolls: Rolls, staffed: bool) -> None:
    colony, rules = draft.colonies[system], view.rules.kitchens
    kitchen, estate = colony.kitchen, view.estate(colony)
    menu = tuple(dish for dish in kitchen.menu if not dish_problem(view, estate, dish))
    planned = courses_of(estate, menu) if staffed else []
    served = meal_of(
        estate, [course for course in planned if course.find.larder >= course.portions], kitchen.service
    )
    for course in planned:
        left = course.find.larder - course.portions
        if 0 <= left < course.portions and not kitchen.automatic and kitchen.focus is not Focus.GATHER:
            draft.report(LarderBare(system, course.find.food.name))

    used = {course.find: course.portions for course in served.courses}
    tasted = used if kitchen.service is Service.CANTINA else {}
    finds = tuple(
        find
        if not find.familiar and find not in used
        else replace(
            find,
            larder=find.larder - used.get(find, 0),
            familiar=min(rules.novelty, find.familiar + 1) if find in tasted else max(0, find.familiar - 1),
        )
        for find in kitchen.finds
    )
    # The better the cooks, the less there is to learn.
    learnt = -(-rules.practice * len(used) * (BEST - skill(estate).value) // BEST)
    kitchen = replace(kitchen, menu=menu, finds=finds, practice=min(BEST, kitchen.practice + learnt))
    stamina = min(rules.most_stamina, served.stamina.value + _upset(view, draft, system, served, rolls))
    colony = replace(colony, kitchen=kitchen, stamina=stamina)
    if rolls.chance(served.happiness.value) and colony.morale < colony.census:
        colony = replace(colony, morale=colony.morale + 1)
        draft.report(Cheered(system, colony.morale))
    draft.set_colony(colony)
    if served.rations.value and not colony.blockaded:
        draft.empire = replace(draft.empire, rations=min(LIMIT, draft.empire.rations + served.rations.value))


def _upset(view: View, draft: Draft, system: int, served: Meal, rolls: Rolls) -> int:
    """What toxins do to stamina. The better the cooks, the likelier that a kick is a welcome one."""
    rules, colony = view.rules.kitchens, draft.colonies[system]
    if rolls.chance(served.sickness.value):
        upset, change = Upset.SICKNESS, -served.stamina.value - rules.sick
    elif rolls.chance(served.upset.value):
        welcome = rolls.chance(BEST + 2 * skill(view.estate(colony)).value, 4 * BEST)
        upset, change = (Upset.BUFF, rules.buff) if welcome else (Upset.DEBUFF, -rules.buff)
    else:
        return 0
    if upset is Upset.SICKNESS or not colony.kitchen.automatic:
        draft.report(MealUpset(system, upset, min(rules.most_stamina, served.stamina.value + change)))
    return change
