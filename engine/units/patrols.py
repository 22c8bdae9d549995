"""Ships that keep a system safe from raiders and pirates."""

from collections.abc import Mapping
from functools import lru_cache

from engine.base.figures import Figure, Unit, count, negated, total
from engine.base.records import cache_last, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity, capacity_of, raw, utilized
from engine.galaxy import worth
from engine.galaxy.chart import Chart
from engine.rules.fleets import CONVOY, UnitKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Readiness
from engine.state.hostility import natives_are_roused
from engine.state.secrets import KnownSecret, Stage
from engine.units.squads import exploring_bonus, is_armed, is_garrison, is_idle, size, trading_systems
from engine.view.own import View


def guards(view: View) -> Mapping[int, int]:
    """Returns the active, armed ships in each system; under the `income` rule, flights too."""
    return _guards(view.rules, view.empire.fleets)


@cache_last(lambda rules, fleets: None)
def _guards(rules: Rules, fleets: tuple[Fleet, ...]) -> Mapping[int, int]:
    found: dict[int, int] = {}
    active, guarding = Readiness.ACTIVE, _guarding(rules)
    for fleet in fleets:
        if fleet.readiness is active:
            for squad in fleet.squads:
                if squad.design in guarding and not squad.stripped:
                    found[fleet.system] = found.get(fleet.system, 0) + squad.count
    return found


@lru_cache(maxsize=32)
def _guarding(rules: Rules) -> frozenset[str]:
    counted = (UnitKind.SHIP, UnitKind.FLIGHT) if rules.raids.patrol == "income" else (UnitKind.SHIP,)
    return frozenset(key for key, d in rules.designs.items() if d.kind in counted and is_armed(d))


def full_patrol(view: View, system: int, colony: Colony | None) -> Figure:
    """Returns the guards that it takes to rule out a raid. `colony` is the empire's own there, if any."""
    colony_view = view.at(colony) if colony else None
    usual = _usual_patrol(view, system, colony_view)
    if not colony_view or not (spared := min(usual.value, colony_view.bonus("guards"))):
        return usual
    reliefs = [negated(part) for part in colony_view.bonus_parts("guards")]
    unused = [count("More than it needs", colony_view.bonus("guards") - spared)]
    parts = replace(usual, label="The usual patrol"), *reliefs, *(part for part in unused if part.value)
    return total("Full patrol", *parts, unit=Unit.COUNT)


def _usual_patrol(view: View, system: int, colony_view: ColonyView | None) -> Figure:
    place = view.chart.systems[system]
    colony = colony_view.colony if colony_view else None
    census = colony.census if colony else 0
    if view.rules.raids.patrol == "capacity":

        def room() -> Figure:
            return capacity(colony_view) if colony_view else worth.capacity(view.rules, place)

        def parts() -> list[Figure]:
            return [part for part in (room(), count("Census", census)) if part.value]

        wanted = census + (capacity_of(colony_view) if colony_view else room().value)
        return Figure("Full patrol", wanted, Unit.COUNT, find=parts if wanted else None)
    trade = (
        utilized(colony_view).value if colony_view and system in trading_systems(view.empire.fleets) else 0
    )
    return total(
        "Full patrol",
        count("Census", census),
        raw(colony_view) if colony_view else worth.raw(view.rules, place),
        count("Productivity", colony.productivity if colony else 0),
        count("Trade income", trade),
        unit=Unit.COUNT,
    )


def is_patrolled(view: View, colony: Colony) -> bool:
    return not is_exposed(view, colony.system, colony)


def is_exposed(view: View, system: int, colony: Colony | None) -> bool:
    return guards(view).get(system, 0) < full_patrol(view, system, colony).value


def is_guard(view: View, fleet: Fleet) -> bool:
    """Tells whether the fleet is what a colony builds to stay patrolled: one design, and none to spare."""
    colony = view.empire.colony(fleet.system)
    if not (colony and colony.keep_patrolled and is_idle(fleet) and fleet.readiness is Readiness.ACTIVE):
        return False
    if fleet.count(CONVOY) or exploring_bonus(view.rules, fleet) or is_garrison(view, fleet):
        return False
    designs = {squad.design for squad in fleet.squads}
    return len(designs) == 1 and size(fleet.squads) <= full_patrol(view, fleet.system, colony).value


def raid_targets(empire: Empire) -> dict[int, Colony | None]:
    """Returns each system with a colony or a convoy of the empire's."""
    convoys = {f.system: None for f in empire.fleets for squad in f.squads if squad.design == CONVOY}
    return {**convoys, **{colony.system: colony for colony in empire.colonies}}


def raiding_natives(view: View, system: int) -> int | None:
    """Returns the system of the hostile natives who raid this one. They raid only those who know of them."""
    if not view.barred or not natives_are_roused(view.rules, view.turn):
        return None
    return min(view.barred.intersection(view.chart.neighbours.get(system, ())), default=None)


def raid_chance(view: View, system: int) -> int:
    """Returns the percent chance of a raid on a system that has no full patrol."""
    if raiding_natives(view, system) is not None:
        return min(100, view.rules.raids.chance * view.rules.hostile_natives.raid_times)
    return 0 if view.empire.secrets and system in rid_of_pirates(view) else view.rules.raids.chance


def rid_of_pirates(view: View) -> frozenset[int]:
    """Returns the systems within reach of a haven that the empire knows to have fallen."""
    return _rid(view.empire.seat, view.rules, view.chart, view.empire.secrets)


@cache_last(lambda seat, *_: seat)
def _rid(seat: int, rules: Rules, chart: Chart, secrets: tuple[KnownSecret, ...]) -> frozenset[int]:
    return frozenset(
        system
        for known in secrets
        if (reach := rules.secrets[known.kind].reach) and known.stage not in (Stage.RUMOURED, Stage.GUARDED)
        for system, jumps in chart.jumps_from(known.system).items()
        if jumps <= reach
    )


def raid_risks(view: View) -> dict[int, int]:
    """Returns the percent chance of a raid this turn, for each system that raiders could strike."""
    targets = raid_targets(view.empire).items()
    return {at: raid_chance(view, at) * is_exposed(view, at, colony) for at, colony in targets}
