"""The designs that a race's doctrine suggests, and those that a player may still shape."""

from engine.base.dice import Rolls
from engine.base.field_types import LONGEST_NAME
from engine.base.records import Frozen, replace
from engine.galaxy.star_names import star_name
from engine.research.designer import fitted
from engine.research.tech_levels import DESIGN_WORKS, buildable, next_level, own_designs
from engine.rules.fleets import Design
from engine.rules.research import DesignPattern
from engine.state.projects import ProjectKind
from engine.view.own import View


def taken_names(view: View, target: str) -> set[str]:
    """Returns the other designs' names in lower case. `target` is a design's key, "advance" or "variant"."""
    designs = {**buildable(view), **view.empire.blueprints}
    return {design.name.casefold() for key, design in designs.items() if key != target}


def suggestion(view: View, target: str, skip: int = 0) -> Design:
    """Returns the race's own design of that level if it has one, then its doctrine's roles in turn."""
    rules, empire, level = view.rules, view.empire, level_of(view, target)
    doctrine, taken = rules.doctrines[rules.races[empire.race].doctrine], taken_names(view, target)
    classics = [
        design
        for design in view.designs.values()
        if (design.race, design.level) == (empire.race, level) and design.name.casefold() not in taken
    ]
    if skip < len(classics):
        return replace(classics[skip], race=None, seat=empire.seat)
    number = len(own_designs(view).keys() - {target}) + skip
    role = rules.roles[doctrine.roles[number % len(doctrine.roles)]]
    used = {name.split()[0].capitalize() for name in taken}
    free = [name for name in doctrine.names if name.split()[0].capitalize() not in used]
    word = free[skip % len(free)] if free else star_name(Rolls(f"design/{empire.seat}/{number}"), used)
    return replace(design_for_role(view, role, level), name=name_for_role(word, role))


def name_for_role(word: str, role: DesignPattern) -> str:
    return f"{word} {role.name}"[:LONGEST_NAME].strip()


def design_for_role(view: View, role: DesignPattern, level: int) -> Design:
    pattern = Design(
        role.name,
        Frozen(),
        role.kind,
        level=level,
        defence=role.defence,
        anti_ship=role.anti_ship,
        anti_fighter=role.anti_fighter,
        carries=role.carries,
        abilities=role.abilities,
        seat=view.empire.seat,
    )
    return fitted(view.rules, pattern, role.cost)


def level_of(view: View, target: str) -> int:
    return next_level(view, ProjectKind(target)) if target in DESIGN_WORKS else view.designs[target].level


def planned(view: View, target: str) -> Design:
    """Returns the design as it now stands: as it arrived, as the player has shaped it, or as suggested."""
    if target not in DESIGN_WORKS:
        return view.designs[target]
    if blueprint := view.empire.blueprints.get(target):
        return fitted(view.rules, replace(blueprint, level=level_of(view, target), seat=view.empire.seat))
    return suggestion(view, target)


def shapeable(view: View) -> list[str]:
    """Returns the designs that have been neither built nor queued, the newest first; then those to come."""
    queued = {
        p.plan.what for _, queue in view.empire.queues() for p in queue if p.plan.kind is ProjectKind.UNIT
    }
    fresh = [key for key in own_designs(view) if key in view.empire.prototypes - queued]
    return [*reversed(fresh), *(kind.value for kind in DESIGN_WORKS)]
