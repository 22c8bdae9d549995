"""Which warships to build: the counter to what an empire has met, within a mix that no one fleet beats."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, fleets_for, role_of
from engine.base.amounts import UNIT
from engine.fleets.met_designs import remembered
from engine.research.tech_levels import buildable, designs_open_to
from engine.rules.economy import CREDITS
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.rules.planners import Planners
from engine.rules.war import HullClass, WarRules
from engine.state.fleet import Squad
from engine.state.projects import ProjectKind
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import enemies_of
from engine.view.own import View
from engine.war.counters import TRIAL_COST, Units, edge_at_equal_cost
from engine.war.hulls import hull_class

KINDS = HullClass.LIGHT, HullClass.MIDDLING, HullClass.HEAVY, HullClass.CARRIER
_PARTS = 8  # a foe is rounded to eighths, so that it changes seldom and its answers can be cached


class Kit(NamedTuple):
    """What is built together: a ship, or a carrier and its flights. `worth` is as `worth_against` has it."""

    kind: HullClass
    ship: str
    flight: str | None
    worth: int


def likely_foe(context: PlanningContext) -> Units:
    """Returns the make-up of the force to build against: what the empire remembers, its enemies' most of all.

    With nothing in mind, or no foresight, it expects the ships that everyone can build.
    """
    view, seat = context.view, context.view.empire.seat
    enemies, costs = enemies_of(view.relations, seat), Counter[str]()
    friends = {r.other(seat) for r in view.relations if Treaty.ALLIANCE in r.treaties} | view.empire.known_out
    for met in view.empire.met_designs if context.mind.foresight and context.mind.counters else ():
        # Scouts are all that is seen of an empire at first, and tell nothing of its fleets.
        if met.owner not in friends and role_of(view.designs[met.design]) is not Role.SCOUT:
            weight = context.planners.mix.enemy if met.owner in enemies else 1
            costs[met.design] += weight * remembered(view, met) * view.designs[met.design].price
    whole = max(1, costs.total())
    parts = [
        (view.designs[key], (2 * _PARTS * cost + whole) // (2 * whole)) for key, cost in sorted(costs.items())
    ]
    foe = tuple([(design, part * TRIAL_COST // max(1, design.price)) for design, part in parts if part])
    if any(design.anti_ship for design, _ in foe):
        return foe
    common = (d for d in buildable(view).values() if d.seat is None and d.race is None)
    return tuple(
        [(d, TRIAL_COST // max(1, d.price)) for d in common if d.anti_ship and d.kind is UnitKind.SHIP]
    )


def units_for(ship: Design, flight: Design | None) -> Units:
    return ((ship, 1), (flight, ship.carries)) if flight else ((ship, 1),)


def worth_against(rules: Rules, units: Units, foe: Units) -> int:
    """Returns how well the units fight the foe, for what they cost to build and to keep."""
    return _worth(rules.war, rules.planners.arms.service, units, foe)


@lru_cache(maxsize=4096)
def _worth(war: WarRules, service: int, units: Units, foe: Units) -> int:
    price = sum([design.price * UNIT * count for design, count in units])
    upkeep = sum([service * d.upkeep.get(CREDITS, 0) * count // d.group for d, count in units])
    # The fleets that decide a war are longer than the line.
    return 100 * edge_at_equal_cost(war, units, foe, 2 * TRIAL_COST) * price // max(1, price + upkeep)


def within_means(context: PlanningContext, design: Design) -> bool:
    """Returns whether the empire makes each good that the design takes, or holds enough for a batch."""
    view, batch = context.view, context.planners.arms.batch
    return all(
        context.outlook.made[good] or amount * batch <= view.empire.stock.get(good, 0) * design.price
        for good, amount in design.cost.items()
        if good in view.rules.outfits
    )


def best_kits(context: PlanningContext, foe: Units, anywhere: bool = False) -> dict[HullClass, Kit]:
    """Returns the best that the empire can build of each kind; if `anywhere`, with no shipyard."""
    view, designs = context.view, context.view.designs
    newest: dict[HullClass, list[str]] = {}
    for kind, keys in _fighting_designs(view.rules, view.empire.seat, view.empire.race, anywhere).items():
        # The oldest always stays, so that a governor can say what it lacks to build even that.
        able = [key for key in keys if within_means(context, designs[key])] or keys[-1:]
        newest[kind] = able[: context.planners.mix.choices]
    kits = {}
    for kind in KINDS:
        flights = newest.get(HullClass.FLIGHT, [])[:2] if kind is HullClass.CARRIER else [None]
        tried = [
            Kit(kind, ship, flight, worth_against(view.rules, _units(designs, ship, flight), foe))
            for ship, flight in product(newest.get(kind, ()), flights)
        ]
        if tried:
            kits[kind] = max(tried, key=lambda kit: kit.worth)
    return kits


def _units(designs: Mapping[str, Design], ship: str, flight: str | None) -> Units:
    return units_for(designs[ship], designs[flight] if flight else None)


@lru_cache(maxsize=64)
def _fighting_designs(rules: Rules, seat: int, race: str, anywhere: bool) -> dict[HullClass, list[str]]:
    """Returns the keys of the designs that can campaign, by class, the newest first."""
    found: dict[HullClass, list[str]] = {}
    for key, design in sorted(designs_open_to(rules, seat, race).items(), key=lambda d: d[1].level)[::-1]:
        kind = hull_class(rules.war, design)
        campaigns = kind is HullClass.FLIGHT or role_of(design) is Role.LINE
        fights = design.anti_ship or kind is HullClass.CARRIER
        if campaigns and fights and (not anywhere or Ability.ATMOSPHERIC in design.abilities):
            found.setdefault(kind, []).append(key)
    return found


def wanted_shares(planners: Planners, worths: Mapping[HullClass, int]) -> dict[HullClass, int]:
    """Returns the percent of its fleets that an empire wants in each kind, given what each is worth."""
    mix, best = planners.mix, max(1, *worths.values(), 1)
    usual = dict(zip(KINDS, (mix.light, mix.middling, mix.heavy, mix.carriers), strict=True))
    useful = {kind: worth for kind, worth in worths.items() if worth * 100 >= best * mix.useless} or worths
    weights = {
        kind: max(1, usual[kind] * (100 * worth // best) ** mix.sharpness) for kind, worth in useful.items()
    }
    least = {kind: mix.least_share * (kind is not HullClass.MIDDLING) for kind in weights}
    free, whole = max(0, 100 - sum(least.values())), sum(weights.values())
    return {kind: least[kind] + free * weight // whole for kind, weight in weights.items()}


def on_order(view: View) -> Counter[str]:
    """Returns the units in the colonies' queues, by design."""
    ordered = Counter[str]()
    for project in (project for colony in view.empire.colonies for project in colony.queue):
        if project.plan.kind is ProjectKind.UNIT:
            ordered[str(project.plan.what)] += project.count
    return ordered


def in_the_line(view: View) -> Counter[str]:
    """Returns the units in the fleets that campaign, by design."""
    return count_units(squad for fleet in fleets_for(view, Role.LINE) for squad in fleet.squads)


def count_units(squads: Iterable[Squad]) -> Counter[str]:
    units = Counter[str]()
    for squad in squads:
        units[squad.design] += squad.count
    return units


def cost_by_kind(view: View, units: Mapping[str, int]) -> Counter[HullClass]:
    """Returns what the units cost, by kind. Carriers count only as far as there are flights for them."""
    costs, flights, decks = Counter[HullClass](), 0, 0
    for key, count in units.items():
        kind = hull_class(view.rules.war, design := view.designs[key])
        if kind is HullClass.FLIGHT or role_of(design) is Role.LINE:
            costs[kind] += design.price * count
            flights += count * (kind is HullClass.FLIGHT)
            decks += count * design.carries * (kind is HullClass.CARRIER)
    costs[HullClass.CARRIER] = costs[HullClass.CARRIER] * min(flights, decks) // max(1, decks)
    costs[HullClass.CARRIER] += costs.pop(HullClass.FLIGHT, 0)
    return costs


def lag(kind: HullClass, shares: Mapping[HullClass, int], costs: Counter[HullClass]) -> int:
    """Returns by how many points of percent a kind is short of its share."""
    return shares.get(kind, 0) - 100 * costs[kind] // max(1, costs.total())
