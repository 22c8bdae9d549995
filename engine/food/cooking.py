"""The phase of away teams and kitchens. What is served as a turn ends is felt through the next."""

from collections.abc import Mapping, Sequence

from engine.base.amounts import LIMIT
from engine.base.dice import Dice, Rolls
from engine.base.records import replace
from engine.food.automatic_kitchens import under_policy
from engine.food.away_teams import Wilds, forage
from engine.food.menus import (
    Serving,
    cooking_skill,
    courses_of,
    rations_are_blockaded,
    servable_dishes,
    serving,
)
from engine.rules.kitchens import BEST, KitchenRules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.food import Cheered, Focus, Kitchen, LarderBare, MealUpset, Palled, Service, Upset
from engine.state.game import GameState
from engine.view.own import View, view_of

_UNUSED = Kitchen()


def run_kitchens(game: GameState, care: Sequence[Mapping[int, int]], dice: Dice) -> GameState:
    """Runs every colony's away teams and kitchen. `care` is by seat and system."""
    wilds = Wilds(game)
    for empire in game.empires:
        if busy := [c for c in empire.colonies if c.stamina or c.from_cantina or c.kitchen != _UNUSED]:
            game = game.with_empire(_run(view_of(game, empire.seat), busy, care[empire.seat], wilds, dice))
    return replace(game, biotas=tuple(wilds.biotas.values()))


def _run(view: View, colonies: Sequence[Colony], care: Mapping[int, int], wilds: Wilds, dice: Dice) -> Empire:
    draft, seat = Draft(view.empire), view.empire.seat
    for colony in colonies:
        colony_view, staff = view.at(colony), care.get(colony.system, 0)
        colony = forage(view, draft, colony_view, staff, wilds, dice.rolls("away", seat, colony.system))
        rolls = dice.rolls("meal", seat, colony.system)
        colony = _serve(view, draft, colony, cooking_skill(colony_view), rolls, staffed=bool(staff))
        draft.set_colony(under_policy(view, colony) if colony.kitchen.automatic else colony)
    return draft.done()


def _serve(view: View, draft: Draft, colony: Colony, cooks: int, rolls: Rolls, staffed: bool) -> Colony:
    colony_view = view.at(colony)
    rules, kitchen = colony_view.local_rules.kitchens, colony.kitchen
    menu = servable_dishes(view, colony_view)
    planned = courses_of(colony_view, menu, cooks) if staffed and not rations_are_blockaded(colony) else []
    courses = [course for course in planned if course.find.larder >= course.portions]
    if not kitchen.automatic and kitchen.focus is not Focus.GATHER:
        for course in courses:
            if course.find.larder < 2 * course.portions:
                draft.report(LarderBare(colony.system, course.find.food.name))

    served = serving(rules, courses, kitchen.service, missing=len(planned) - len(courses))
    used = {course.find: course.portions for course in courses}
    tasted = used if kitchen.service is Service.CANTINA else {}
    for find in tasted if rules.pall and rules.palling and not kitchen.automatic else ():
        if find.familiar == rules.novelty:
            draft.report(Palled(colony.system, find.food.name))
    best_known = rules.novelty + rules.palling
    finds = [
        find
        if not find.familiar and find not in used
        else replace(
            find,
            larder=find.larder - used.get(find, 0),
            familiar=min(best_known, find.familiar + 1) if find in tasted else max(0, find.familiar - 1),
        )
        for find in kitchen.finds
    ]
    # The better the cooks, the less there is to learn.
    learnt = -(-rules.practice * len(used) * (BEST - cooks) // BEST)
    kitchen = replace(kitchen, menu=menu, finds=tuple(finds), practice=min(BEST, kitchen.practice + learnt))
    upset, stamina = _upset(rules, served, cooks, rolls)
    if upset and (upset is Upset.SICKNESS or not kitchen.automatic):
        draft.report(MealUpset(colony.system, upset, stamina))
    colony = replace(colony, kitchen=kitchen, stamina=stamina, from_cantina=served.meal)
    if rolls.chance(served.happiness) and colony.morale < colony.census:
        colony = replace(colony, morale=colony.morale + 1)
        draft.report(Cheered(colony.system, colony.morale))
    if served.rations and not colony.blockaded:
        draft.empire = replace(draft.empire, rations=min(LIMIT, draft.empire.rations + served.rations))
    return colony


def _upset(rules: KitchenRules, served: Serving, cooks: int, rolls: Rolls) -> tuple[Upset | None, int]:
    """Rolls for toxins, and returns their effect and the stamina. Better cooks get more buffs."""
    if rolls.chance(served.sickness):
        return Upset.SICKNESS, max(-100, min(0, served.stamina) - rules.sick)
    if not rolls.chance(served.upset):
        return None, served.stamina
    if rolls.chance(rules.least_buff * BEST + rules.skill_buff * cooks, 100 * BEST):
        return Upset.BUFF, min(rules.most_stamina, served.stamina + rules.buff)
    return Upset.DEBUFF, max(-100, served.stamina - rules.buff)
