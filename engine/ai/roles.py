"""What each design is for, how strong a force is, and where ships are best built."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from math import isqrt
from typing import Literal

from engine.base.amounts import UNIT
from engine.base.records import cache_last
from engine.colonies.output import has_shipyard
from engine.research.tech_levels import designs_open_to
from engine.rules.economy import CREDITS
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Readiness, Squad, Task
from engine.units.squads import can_scout, design_exploring_bonus
from engine.view.own import View

Merit = Literal["guns", "berths", "numbers"]  # what a design is chosen for


class Role(IntEnum):
    CONVOY = auto()
    LINE = auto()
    SCOUT = auto()
    GUARD = auto()  # the cheapest ships, which keep up patrols
    GARRISON = auto()  # troops, flights, and whatever is too slow to campaign


@lru_cache(maxsize=2048)
def role_of(design: Design) -> Role:
    if design.kind is UnitKind.CONVOY:
        return Role.CONVOY
    if design.kind is not UnitKind.SHIP or Ability.SLOW in design.abilities:
        return Role.GARRISON
    if can_scout(design):
        return Role.SCOUT
    return Role.GUARD if design.price <= 1 else Role.LINE


def fleet_role(view: View, fleet: Fleet) -> Role:
    """Returns the fleet's main role, among those of its units."""
    return _role(_roles(view.rules), fleet.squads)


def _role(roles: Mapping[str, Role], squads: tuple[Squad, ...]) -> Role:
    return roles[squads[0].design] if len(squads) == 1 else min([roles[squad.design] for squad in squads])


@lru_cache(maxsize=32)
def _roles(rules: Rules) -> Mapping[str, Role]:
    return {key: role_of(design) for key, design in rules.designs.items()}


def fleets_for(view: View, wanted: Role) -> Sequence[Fleet]:
    return _by_role(view.rules, view.empire.fleets)[wanted]


def is_field_fleet(view: View, fleet: Fleet) -> bool:
    """Returns whether the fleet is free to campaign: ships of the line, or cheap ones that keep no patrol."""
    role = fleet_role(view, fleet)
    free = role is Role.LINE or (role is Role.GUARD and fleet.task is not Task.PATROL)
    return free and fleet.readiness is Readiness.ACTIVE


def field_fleets(view: View) -> list[Fleet]:
    spare = [fleet for fleet in fleets_for(view, Role.GUARD) if fleet.task is not Task.PATROL]
    return [*fleets_for(view, Role.LINE), *spare]


def fleets_at(view: View, system: int, wanted: Role) -> list[Fleet]:
    here = [fleet for fleet in view.empire.fleets if fleet.system == system]
    return [
        fleet for fleet in here if fleet.readiness is Readiness.ACTIVE and fleet_role(view, fleet) is wanted
    ]


@cache_last(lambda rules, fleets: None)
def _by_role(rules: Rules, fleets: tuple[Fleet, ...]) -> dict[Role, list[Fleet]]:
    found: dict[Role, list[Fleet]] = defaultdict(list)
    active, roles = Readiness.ACTIVE, _roles(rules)
    for fleet in fleets:
        if fleet.readiness is active:
            found[_role(roles, fleet.squads)].append(fleet)
    return found


def strength(designs: Mapping[str, Design], squads: Iterable[Squad]) -> int:
    """Returns a strength in space, in tenths: the root of firepower times defence, supplied or not."""
    guns = hulls = 0
    soldiers, convoy = UnitKind.TROOPS, UnitKind.CONVOY
    for squad in squads:  # in tenths: a crippled unit has half of its guns, and 3 tenths of its hull
        design = designs[squad.design]
        if design.kind is not soldiers and design.kind is not convoy:
            guns += 0 if squad.stripped else design.anti_ship * squad.count * 10 >> squad.crippled
            hulls += design.defence * squad.count * (3 if squad.crippled else 10)
    return isqrt(guns * hulls)


def best_design(view: View, wanted: Role, merit: Merit = "guns", anywhere: bool = False) -> str | None:
    """Returns the design that gives most for its cost and upkeep, and of equals the newest.

    It never picks a Slow design, which would hold a fleet back.
    """
    return _best_design(view.rules, view.empire.seat, view.empire.race, wanted, merit, anywhere)


@lru_cache(maxsize=128)
def _best_design(
    rules: Rules, seat: int, race: str, wanted: Role, merit: Merit, anywhere: bool
) -> str | None:
    def value(design: Design) -> int:
        if wanted is Role.SCOUT:
            return 100 * design_exploring_bonus(rules, design)
        if merit == "numbers":
            return 100 * bool(design.anti_ship)
        if merit == "berths":
            return 100 * design.carries
        return isqrt(design.anti_ship * design.defence * 10_000)

    designs = {
        key: design
        for key, design in designs_open_to(rules, seat, race).items()
        if role_of(design) is wanted
        and Ability.SLOW not in design.abilities
        and (not anywhere or Ability.ATMOSPHERIC in design.abilities)
        and (wanted is not Role.GARRISON or design.kind is UnitKind.TROOPS)
    }

    def outlay(design: Design) -> int:
        return (
            design.price * UNIT + rules.planners.arms.service * design.upkeep.get(CREDITS, 0) // design.group
        )

    return max(
        designs,
        key=lambda k: (value(designs[k]) * 10_000 // max(1, outlay(designs[k])), designs[k].level),
        default=None,
    )


SHIPYARD = "shipyard"


def best_shipyard(view: View) -> Colony:
    """Returns the most productive colony that is free to build, preferring one with a shipyard."""
    return max(
        view.empire.colonies,
        key=lambda c: (not c.blockaded, has_shipyard(view.rules, c), min(c.productivity, c.census)),
    )
