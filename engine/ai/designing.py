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
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.rules.war import HullClass
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View
from engine.war.counters import Units
from engine.war.hulls import hull_class

_CALLED = {
    HullClass.LIGHT: "destroyer",
    HullClass.HEAVY: "battleship",
    HullClass.CARRIER: "carrier",
    HullClass.FLIGHT: "bombers",
}


class _Idea(NamedTuple):
    design: Design
    gain: int  # its worth, in percent of that of the design it would replace
    share: int  # percent of the fleets that would be of its kind


def shape_advance(context: PlanningContext) -> None:
    """Shapes the next advance as the warship that helps most. If none would, the doctrine's choice stands."""
    view = context.view
    if ProjectKind.ADVANCE not in view.empire.blueprints and not view.turn % context.mind.replans:
        ideas = [i for i in _ideas(context, ProjectKind.ADVANCE) if i.gain >= context.planners.mix.redesign]
        _shape(context, ProjectKind.ADVANCE, ideas)


def research_variant(context: PlanningContext) -> bool:
    """Queues a variant if the empire is in danger and lacks the counter, and returns whether it did."""
    view, mix = context.view, context.planners.mix
    if not (view.empire.advances and context.mind.foresight) or view.turn % context.mind.replans:
        return False
    begun = any(project.plan.kind is ProjectKind.VARIANT for project in view.empire.queue)
    if begun or ProjectKind.VARIANT in view.empire.blueprints or danger_to(view) is Danger.NONE:
        return False
    coming = view.empire.blueprints.get(ProjectKind.ADVANCE)
    taken = coming and hull_class(view.rules.war, coming)
    ideas = [
        idea
        for idea in _ideas(context, ProjectKind.VARIANT)
        if idea.gain >= mix.variant and idea.share >= mix.variant_share
        if hull_class(view.rules.war, idea.design) is not taken
    ]
    if not (
        ideas and queue_project(context, Queue(), Plan(ProjectKind.VARIANT), "for a counter to the enemy")
    ):
        return False
    context.give(RepeatProject(context.view.empire.queue[-1].id, repeat=False))
    _shape(context, ProjectKind.VARIANT, ideas)
    return True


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
    for design in _drafts(rules.without_designs, level_of(view, target)):
        kind, units = _as_fielded(view, kits, design)
        if units and within_means(context, design):
            worth = worth_against(rules, units, foe)
            if kind not in found or worth > found[kind][0]:
                found[kind] = worth, design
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


def _as_fielded(view: View, kits: dict[HullClass, Kit], design: Design) -> tuple[HullClass, Units]:
    """Returns the kind of kit that the design would be in, and its units, which are none with no partner."""
    kind, wing = hull_class(view.rules.war, design), kits.get(HullClass.CARRIER)
    if kind not in (HullClass.CARRIER, HullClass.FLIGHT):
        return kind, units_for(design, None)
    if wing is None or wing.flight is None:
        return HullClass.CARRIER, ()
    ship, flight = view.designs[wing.ship], view.designs[wing.flight]
    return HullClass.CARRIER, units_for(design, flight) if kind is HullClass.CARRIER else units_for(
        ship, design
    )


@lru_cache(maxsize=64)
def _drafts(rules: Rules, level: int) -> list[Design]:
    """Returns a design for each cost and share of flak, with the other points split evenly."""
    mix, drafts = rules.planners.mix, []
    costs = mix.light_costs, mix.heavy_costs, mix.carrier_costs, mix.flight_costs
    for (kind, name), prices in zip(_CALLED.items(), costs, strict=True):
        for price, flak in product(prices, mix.flak):
            rest, carrier = 100 - flak, kind is HullClass.CARRIER
            decks = rest * mix.decks // 100 * carrier
            guns = 0 if carrier else rest // 2
            pattern = Design(
                name,
                Frozen(),
                UnitKind.FLIGHT if kind is HullClass.FLIGHT else UnitKind.SHIP,
                level=level,
                defence=rest - decks - guns,
                anti_ship=guns,
                anti_fighter=flak,
                carries=decks,
                abilities=(Ability.ATMOSPHERIC,),  # which a hull that is too dear for it loses
            )
            drafts.append(fitted(rules, pattern, price))
    return drafts
