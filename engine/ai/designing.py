"""Shapes an empire's next designs against the forces that it has met."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.ai.budget import queue_project
from engine.ai.danger import Danger, danger_to
from engine.ai.fleet_mix import (
    Kit,
    best_kits,
    likely_foe,
    units_for,
    wanted_shares,
    within_means,
    worth_against,
)
from engine.ai.planning_context import PlanningContext
from engine.base.field_types import LONGEST_NAME
from engine.base.records import Frozen, replace
from engine.orders.designs import ShapeDesign
from engine.orders.projects import RepeatProject
from engine.research.designer import fitted
from engine.research.suggested_designs import level_of, suggestion, taken_names
from engine.rules.fleet_mix import MixPlanner
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.rules.war import HullClass
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View
from engine.war.counters import Units
from engine.war.hulls import hull_class


class _Idea(NamedTuple):
    design: Design
    gain: int  # its worth, in percent of that of the design it would replace
    share: int  # percent of the fleets that would be of its kind


def shape_advance(context: PlanningContext) -> None:
    """Shapes the next advance as the warship that helps most. If none would, the doctrine's choice stands."""
    view = context.view
    if context.strategy:
        # An advance takes so long that the foe may have changed, so it is shaped afresh with each plan.
        is_due = context.strategy.weighed_on == view.turn and bool(view.empire.queue)
    else:
        is_due = ProjectKind.ADVANCE not in view.empire.blueprints and not view.turn % context.mind.replans
    if is_due:
        ideas = _other_than(context, _ideas(context, ProjectKind.ADVANCE), ProjectKind.VARIANT)
        _shape(context, ProjectKind.ADVANCE, [i for i in ideas if i.gain >= context.planners.mix.redesign])


def research_variant(context: PlanningContext) -> bool:
    """Queues a variant if the empire lacks the counter, and returns whether it did.

    One that looks ahead does so for any force that it has met, and the others only when they are in danger.
    """
    view, mix = context.view, context.planners.mix
    if not (view.empire.advances and context.mind.foresight) or view.turn % context.mind.replans:
        return False
    begun = any(project.plan.kind is ProjectKind.VARIANT for project in view.empire.queue)
    if begun or ProjectKind.VARIANT in view.empire.blueprints:
        return False
    if not (context.strategy and view.empire.met_designs) and danger_to(view) is Danger.NONE:
        return False
    ideas = _ideas(context, ProjectKind.VARIANT)
    ideas = [idea for idea in ideas if idea.gain >= mix.variant and idea.share >= mix.variant_share]
    if not context.strategy:  # with a plan, it is the advance that gives way
        ideas = _other_than(context, ideas, ProjectKind.ADVANCE)
    if not (
        ideas and queue_project(context, Queue(), Plan(ProjectKind.VARIANT), "for a counter to the enemy")
    ):
        return False
    context.give(RepeatProject(context.view.empire.queue[-1].id, repeat=False))
    _shape(context, ProjectKind.VARIANT, ideas)
    return True


def _other_than(context: PlanningContext, ideas: list[_Idea], target: ProjectKind) -> list[_Idea]:
    """Returns the ideas that are not of the class that the other project will bring."""
    war, coming = context.view.rules.war, context.view.empire.blueprints.get(target)
    return [
        idea for idea in ideas if not coming or hull_class(war, idea.design) is not hull_class(war, coming)
    ]


def _shape(context: PlanningContext, target: ProjectKind, ideas: list[_Idea]) -> None:
    if best := max(ideas, key=lambda idea: (idea.gain - 100) * idea.share, default=None):
        design = replace(best.design, name=_name(context.view, target, best.design))
        if not (order := ShapeDesign(target, design)).refusal(context.view):
            foe = "the forces that have been seen" if context.view.empire.met_designs else "a mixed fleet"
            context.give(order, why=f"shaped the {design.name}, to counter {foe}")


def _name(view: View, target: ProjectKind, design: Design) -> str:
    """Returns a name in the doctrine's style, with a first word that no other design has."""
    used = {name.split()[0] for name in taken_names(view, target)}
    words = (suggestion(view, target, skip).name.split()[0] for skip in range(len(used) + 1))
    word = next((word for word in words if word.casefold() not in used), f"Mark {len(view.designs)}")
    return f"{word} {design.name}"[:LONGEST_NAME].strip()


def _ideas(context: PlanningContext, target: ProjectKind) -> list[_Idea]:
    """Returns the best new design for each kind of warship that the empire would want."""
    view, rules, foe = context.view, context.view.rules, likely_foe(context)
    kits, found = best_kits(context, foe), dict[HullClass, tuple[int, Design]]()
    for design in _drafts(rules.without_designs, context.planners.mix, level_of(view, target)):
        kind, units = hull_class(rules.war, design), _as_fielded(view, kits, design)
        if units and within_means(context, design):
            worth = worth_against(rules, units, foe)
            if kind not in found or worth > found[kind][0]:
                found[kind] = worth, design
    _pair_up(rules, found, foe)
    now = {kind: kit.worth for kind, kit in kits.items()}
    # A kind that the empire lacks is measured against its worst.
    lowest = min(now.values(), default=0)
    shares = wanted_shares(
        context.planners, now | {kind: max(worth, now.get(kind, 0)) for kind, (worth, _) in found.items()}
    )
    return [
        _Idea(design, 100 * worth // max(1, now.get(kind, lowest)), shares[kind])
        for kind, (worth, design) in found.items()
        if kind in shares
    ]


def _pair_up(rules: Rules, found: dict[HullClass, tuple[int, Design]], foe: Units) -> None:
    """Keeps the better of the new carrier and the new flight, at the worth that the two would have together.

    Each alone may be held back by a poor partner, and then neither would ever be designed.
    """
    flight, ship = found.pop(HullClass.FLIGHT, None), found.get(HullClass.CARRIER)
    if flight and ship:
        worth, design = max(flight, ship, key=lambda pair: pair[0])
        together = worth_against(rules, units_for(ship[1], flight[1]), foe)
        found[HullClass.CARRIER] = max(worth, together), design
    elif flight:
        found[HullClass.CARRIER] = flight


def _as_fielded(view: View, kits: dict[HullClass, Kit], design: Design) -> Units:
    """Returns the units of the kit that the design would be in, which are none if it has no partner."""
    kind, wing = hull_class(view.rules.war, design), kits.get(HullClass.CARRIER)
    if kind not in (HullClass.CARRIER, HullClass.FLIGHT):
        return units_for(design, None)
    if wing is None or wing.flight is None:
        return ()
    if kind is HullClass.CARRIER:
        return units_for(design, view.designs[wing.flight])
    return units_for(view.designs[wing.ship], design)


@lru_cache(maxsize=64)
def _drafts(rules: Rules, mix: MixPlanner, level: int) -> list[Design]:
    """Returns a design for each cost and each split of its points that the planner tries."""
    # A hull loses whichever of these it cannot have at its cost.
    hull = Design("", Frozen(), UnitKind.SHIP, level=level, abilities=(Ability.ATMOSPHERIC, Ability.SWIFT))
    splits = [(flak, (100 - flak) * guns // 100) for flak, guns in product(mix.flak, mix.guns)]
    warships = [
        replace(hull, defence=100 - af - guns, anti_ship=guns, anti_fighter=af) for af, guns in splits
    ]
    carriers = [replace(hull, defence=100 - decks, carries=decks) for decks in mix.decks]
    flights = [replace(hull, kind=UnitKind.FLIGHT, defence=100 - g, anti_ship=g) for g in mix.flight_guns]
    tried = (
        ("destroyer", mix.light_costs, warships),
        ("cruiser", mix.middling_costs, warships),
        ("battleship", mix.heavy_costs, warships),
        ("carrier", mix.carrier_costs, carriers),
        ("bombers", mix.flight_costs, flights),
    )
    return [
        fitted(rules, replace(pattern, name=name), price)
        for name, prices, patterns in tried
        for price, pattern in product(prices, patterns)
    ]
