"""Kitchens that run themselves."""

from engine.amounts import UNIT
from engine.food.menus import courses_of, suggest_menu
from engine.food.ranges import is_scarce
from engine.records import replace
from engine.state.colony import Colony
from engine.state.food import Focus, Kitchen, Policy
from engine.view import View

_TURNS_IN_HAND = 4
_REPLAN_EVERY, _FILL_EVERY = 12, 3  # turns, for a full menu and for one with room


def set_up(kitchen: Kitchen, policy: Policy) -> Kitchen:
    """With no service the teams come home and the menu ends."""
    if policy.service is None:
        return replace(kitchen, automatic=False, focus=None, menu=(), selling=policy.selling)
    return replace(kitchen, automatic=True, service=policy.service, selling=policy.selling, focus=Focus.FIND)


def under_policy(view: View, colony: Colony, afresh: bool = False) -> Colony:
    """Gathers while the larder is low, and otherwise looks for better. Menus are replanned in rotation."""
    kitchen, estate = colony.kitchen, view.estate(colony)
    every = _REPLAN_EVERY if len(kitchen.menu) == view.rules.kitchens.dishes else _FILL_EVERY
    if afresh or not kitchen.menu or (view.turn + colony.system) % every == 0:
        lasting = [
            find
            for find in kitchen.finds
            if find.larder >= colony.census * UNIT or not (find.spared or is_scarce(view.rules, find))
        ]
        kitchen = replace(
            kitchen, menu=suggest_menu(view, estate, kitchen.service, [f for f in lasting if f.larder])
        )
    courses = courses_of(estate, kitchen.menu)
    if len(kitchen.finds) < view.rules.kitchens.dishes:
        focus = Focus.FIND
    elif not courses or any(course.find.larder < _TURNS_IN_HAND * course.portions for course in courses):
        focus = Focus.GATHER
    else:
        others = [Focus.FIND, Focus.RANGE, Focus.FIND, Focus.RARE, *[Focus.GATHER] * 3 * kitchen.selling]
        focus = others[view.turn % len(others)]
    return replace(colony, kitchen=replace(kitchen, focus=focus))
