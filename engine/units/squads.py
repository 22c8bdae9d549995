"""Counting, adding and removing units."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.base.records import replace
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Readiness, Squad, Task
from engine.view.own import View

_CARGO = frozenset({UnitKind.FLIGHT, UnitKind.TROOPS})


def regrouped(squads: Iterable[Squad]) -> tuple[Squad, ...]:
    """Returns the squads with like units merged, and with none empty."""
    listed = tuple(squads)
    # Most are in order already, and come back as the same tuple.
    if len(listed) == 1 and listed[0].count:
        return listed
    if len({squad.design for squad in listed if squad.count}) == len(listed):
        return listed
    alike: dict[tuple[object, ...], Squad] = {}
    for s in listed:
        like = s.design, s.stripped, s.crippled, s.unsupplied, s.supply_level, s.stores_used
        alike[like] = replace(s, count=s.count + alike[like].count) if like in alike else s
    return tuple([squad for squad in alike.values() if squad.count])


def size(squads: Iterable[Squad]) -> int:
    return sum(squad.count for squad in squads)


def without(squads: Iterable[Squad], gone: Iterable[Squad]) -> tuple[Squad, ...]:
    return regrouped((*squads, *(replace(squad, count=-squad.count) for squad in gone)))


def worst_first(squad: Squad) -> tuple[bool, bool, int]:
    """Sorts the stripped first, then the crippled, then those that only have wear."""
    return not squad.stripped, not squad.crippled, -squad.supply_level


def picked(fleet: Fleet, units: Mapping[str, int]) -> tuple[Squad, ...]:
    """Returns so many of each design from the fleet, those most in need of repair first."""
    wanted, squads = dict(units), []
    for squad in sorted(fleet.squads, key=worst_first):
        if count := min(squad.count, wanted.get(squad.design, 0)):
            wanted[squad.design] -= count
            squads.append(replace(squad, count=count))
    return tuple(squads)


def exploring_bonus(rules: Rules, fleet: Fleet) -> int:
    """Returns what the fleet's healthy Scouts and Explorers add to an exploring roll."""
    able = (squad for squad in fleet.squads if not (squad.stripped or squad.crippled))
    return sum(squad.count * design_exploring_bonus(rules, rules.designs[squad.design]) for squad in able)


def design_exploring_bonus(rules: Rules, design: Design) -> int:
    if Ability.EXPLORER in design.abilities:
        return max(1, design.price * rules.fleets.explorer_points // 100)
    return rules.fleets.scout_points if Ability.SCOUT in design.abilities else 0


def can_scout(design: Design) -> bool:
    return Ability.EXPLORER in design.abilities or Ability.SCOUT in design.abilities


def is_armed(design: Design) -> bool:
    return bool(design.anti_ship or design.anti_fighter)


def is_warship(designs: Mapping[str, Design], squad: Squad) -> bool:
    """Returns whether the squad can contest a system's space."""
    design = designs[squad.design]
    return is_armed(design) and not squad.stripped and design.kind is not UnitKind.TROOPS


def warship_cost(designs: Mapping[str, Design], fleets: Iterable[Fleet]) -> int:
    armed = (squad for fleet in fleets for squad in fleet.squads if is_warship(designs, squad))
    return sum(squad.count * designs[squad.design].price for squad in armed)


def has_troops(designs: Mapping[str, Design], fleet: Fleet) -> bool:
    return any(designs[squad.design].kind is UnitKind.TROOPS and not squad.stripped for squad in fleet.squads)


def berths(designs: Mapping[str, Design], squads: Iterable[Squad]) -> int:
    """Returns the room that the squads have for flights and troops."""
    return sum(designs[squad.design].carries * squad.count for squad in squads)


def cargo(designs: Mapping[str, Design], squads: Iterable[Squad]) -> int:
    """Returns the number of flights and troops."""
    return sum([squad.count for squad in squads if designs[squad.design].kind in _CARGO])


def has_hull(design: Design) -> bool:
    """Returns whether peril or lack of supply can cripple such a unit."""
    return design.kind not in _CARGO


def stranded(designs: Mapping[str, Design], squads: Sequence[Squad]) -> int:
    """Returns the number of flights and troops that have no berth."""
    aboard = cargo(designs, squads)
    return aboard and max(0, aboard - berths(designs, squads))


def without_stranded(designs: Mapping[str, Design], squads: Sequence[Squad]) -> tuple[Squad, ...]:
    """Removes the flights and troops that there is no room for. The dearest keep their berths."""
    if not stranded(designs, squads):
        return regrouped(squads)
    room, left_behind = berths(designs, squads), []
    for squad in sorted(
        squads, key=lambda squad: (-designs[squad.design].price, squad.design, squad.crippled)
    ):
        if designs[squad.design].kind in _CARGO:
            aboard = min(room, squad.count)
            room -= aboard
            left_behind.append(replace(squad, count=aboard - squad.count))
    return regrouped((*squads, *left_behind))


class Makeup(NamedTuple):
    """A summary of a fleet's units: their kinds, its speed, and how many have no berth."""

    kinds: frozenset[UnitKind]
    slow: bool  # one of its ships is Slow
    stranded: int
    swift: bool  # all of its hulls are Swift, and none is crippled or stripped


@lru_cache(maxsize=2048)
def composition(rules: Rules, squads: tuple[Squad, ...]) -> Makeup:
    designs = [rules.designs[squad.design] for squad in squads]
    slow = any(Ability.SLOW in design.abilities for design in designs)
    kinds = frozenset([design.kind for design in designs])
    swift = UnitKind.SHIP in kinds and all(
        Ability.SWIFT in design.abilities and not (squad.crippled or squad.stripped)
        for design, squad in zip(designs, squads, strict=True)
        if has_hull(design)
    )
    return Makeup(kinds, slow, stranded(rules.designs, squads), swift)


def in_friendly_space(view: View) -> set[int]:
    """Returns the empire's colonies, and the systems next to them."""
    settled = {colony.system for colony in view.empire.colonies}
    return settled.union(*[view.chart.neighbours[system] for system in settled])


def wake_fleets(view: View) -> Empire:
    empire, waking = view.empire, Readiness.WAKING
    if waking not in [fleet.readiness for fleet in empire.fleets]:
        return empire
    fleets = (replace(f, readiness=Readiness.ACTIVE) if f.readiness is waking else f for f in empire.fleets)
    return replace(empire, fleets=tuple(fleets))


def is_idle(fleet: Fleet) -> bool:
    return fleet.task is Task.HOLD and fleet.destination is None


def is_garrison(view: View, fleet: Fleet) -> bool:
    """Returns whether the fleet is only troops, flights and bases, which need no orders."""
    return is_idle(fleet) and not composition(view.rules, fleet.squads).kinds & {
        UnitKind.SHIP,
        UnitKind.CONVOY,
    }


def is_posted(view: View, fleet: Fleet) -> bool:
    """Returns whether the fleet will stay where it is, at work, until it is told otherwise."""
    working = fleet.task in (Task.PATROL, Task.TRADE) and fleet.destination is None
    return working or is_garrison(view, fleet)


def trading_systems(fleets: Iterable[Fleet]) -> set[int]:
    trade = Task.TRADE
    return {fleet.system for fleet in fleets if fleet.task is trade and fleet.destination is None}


def launch(designs: Mapping[str, Design], draft: Draft, system: int, design: str, count: int) -> None:
    """Adds new units to a fleet.

    A ship joins an idle fleet of ships, and a flight, troops or a base joins the garrison. A convoy stays
    apart, since each goes its own way.
    """
    if (kind := designs[design].kind) is UnitKind.CONVOY:
        for _ in range(count):
            draft.set_fleet(Fleet(draft.new_id(), system, (Squad(design, 1),)))
        return

    def takes(fleet: Fleet) -> bool:
        if fleet.readiness is not Readiness.ACTIVE:
            return False
        kinds = {designs[squad.design].kind for squad in fleet.squads}
        if UnitKind.CONVOY in kinds:
            return False
        if kind is UnitKind.SHIP:
            return UnitKind.SHIP in kinds and UnitKind.BASE not in kinds
        return UnitKind.SHIP not in kinds

    def fit(fleet: Fleet) -> tuple[bool, int]:
        return fleet.count(design) > 0, size(fleet.squads)

    takers = [f for f in draft.fleets.values() if f.system == system and is_idle(f) and takes(f)]
    if not takers:
        takers.append(Fleet(draft.new_id(), system, ()))
    fleet = max(takers, key=fit) if takers[1:] else takers[0]
    draft.set_fleet(replace(fleet, squads=regrouped((*fleet.squads, Squad(design, count)))))
