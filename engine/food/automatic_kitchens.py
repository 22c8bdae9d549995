"""Kitchens that run themselves."""

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.food.gathering_odds import is_scarce
from engine.food.menus import ingredient, lets_down, portions_of
from engine.food.suggested_menus import suggest_menu
from engine.rules.kitchens import KitchenRules
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.food import Dish, Find, Focus, Kitchen, Policy, Service
from engine.view.own import View


def set_up(kitchen: Kitchen, policy: Policy) -> Kitchen:
    """Returns the kitchen under this policy. With no service, the teams come home and the menu ends."""
    if policy.service is None:
        return replace(kitchen, automatic=False, focus=None, menu=(), selling=policy.selling)
    return replace(kitchen, automatic=True, service=policy.service, selling=policy.selling, focus=Focus.FIND)


def under_policy(view: View, colony: Colony, afresh: bool = False) -> Colony:
    """Gathers while the larder is low, and otherwise looks for better. Menus are replanned in rotation."""
    local = view.at(colony).local_rules
    kitchen, rules, census = colony.kitchen, local.kitchens, colony.census
    menu, planner = kitchen.menu, view.rules.planners.kitchens
    every = planner.replan_every if len(menu) == rules.dishes else planner.fill_every
    if afresh or not menu or (view.turn + colony.system) % every == 0:
        lasting = [
            _half_way(rules, find, every)
            for find in kitchen.finds
            if find.larder
            and (find.larder >= census * UNIT or not (find.spared or is_scarce(view.rules, find)))
        ]
        menu = suggest_menu(view, view.at(colony), kitchen.service, lasting)
    if len(kitchen.finds) < rules.dishes:
        focus = Focus.FIND
    elif not menu or _runs_low(local, census, kitchen, menu):
        focus = Focus.GATHER
    else:
        others = [Focus.FIND, Focus.RANGE, Focus.FIND, Focus.RARE, *[Focus.GATHER] * 3 * kitchen.selling]
        focus = others[view.turn % len(others)]
    if kitchen.service is Service.CANTINA:
        menu = tuple([dish for dish in menu if not lets_down(rules, census, kitchen, dish)])
    if menu == kitchen.menu and focus is kitchen.focus:
        return colony
    return replace(colony, kitchen=replace(kitchen, menu=menu, focus=focus))


def _half_way(rules: KitchenRules, find: Find, turns: int) -> Find:
    """Returns the food as the diners will find it half way to the next plan, if it will pall by then."""
    familiar = min(find.familiar + turns // 2, rules.novelty + rules.palling)
    return replace(find, familiar=familiar) if familiar > rules.novelty else find


def _runs_low(rules: Rules, census: int, kitchen: Kitchen, menu: tuple[Dish, ...]) -> bool:
    for dish in menu:
        find, variant = ingredient(kitchen, dish)
        if find.larder < rules.planners.kitchens.turns_in_hand * portions_of(rules.kitchens, census, variant):
            return True
    return False
