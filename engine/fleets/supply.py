"""How far supply reaches, and what becomes of units beyond it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.base.amounts import UNIT
from engine.base.records import cache_last, replace
from engine.colonies.effects import colony_view_of
from engine.colonies.supply_reach import supply_reach
from engine.fleets.moving import move_fleets
from engine.fleets.sight import dangers
from engine.galaxy.chart import Chart
from engine.rules.fleets import Ability, UnitKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Squad
from engine.state.fleet_news import LeftSupply, Perished
from engine.state.sources import Sources
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import has_hull, regrouped, size, trading_systems, without, without_stranded
from engine.view.own import View


def supply_points(view: View) -> Mapping[int, int]:
    """Returns the supply points of the empire and its allies, each with its reach in jumps."""
    own = _own_points(
        view.empire.seat, view.rules.without_designs, view.chart, view.empire.colonies, view.held_sources
    )
    points = {**view.foreign_view.allied_supply, **own}
    if reach := view.bonus("sutlers"):
        shut = {colony.system for colony in view.empire.colonies if colony.blockaded}
        for system in sorted(trading_systems(view.empire.fleets) - shut):
            points[system] = max(reach, points.get(system, 0))
    return {**_belts(view.chart), **points} if view.bonus("scoops") else points


@lru_cache(maxsize=16)
def _belts(chart: Chart) -> Mapping[int, int]:
    return {id: 0 for id, system in chart.systems.items() if system.belts}


@cache_last(lambda seat, *_: seat)
def _own_points(
    seat: int, rules: Rules, chart: Chart, colonies: tuple[Colony, ...], held: Sources
) -> dict[int, int]:
    colony_views = [colony_view_of(rules, chart.systems[colony.system], colony, held) for colony in colonies]
    return {
        colony_view.system.id: reach
        for colony_view in colony_views
        if (reach := supply_reach(colony_view)) is not None
    }


def onward_reach(view: View) -> Mapping[int, int]:
    """Returns each system in supply, with the jumps that supply goes on from there. It stops at an enemy."""
    enemies = enemies_of(view.relations, view.empire.seat)
    held = dangers(view)
    if enemies:
        held |= {system for system, colony in view.foreign.items() if colony.seat in enemies}
    return _spread(view.empire.seat, view.chart, supply_points(view), held, view.bonus("pilots") > 0)


@cache_last(lambda seat, *_: seat)
def _spread(
    seat: int, chart: Chart, points: Mapping[int, int], held: frozenset[int], pilots: bool
) -> Mapping[int, int]:
    onward: dict[int, int] = {}
    waiting = sorted(points.items(), key=lambda point: -point[1])
    for system, reach in waiting:
        if (reach := 0 if system in held else reach) > onward.get(system, -1):
            onward[system] = reach
            if reach:
                # Supply takes the lanes that a Slow ship can.
                waiting += [(beyond, reach - 1) for (beyond,) in chart.legs_from(system, True, False, pilots)]
    return onward


def supplied(view: View) -> frozenset[int]:
    return frozenset(onward_reach(view))


def endurance(view: View, fleet: Fleet) -> int:
    """Returns how many turns the fleet can stay out of supply before it takes wear."""
    rules, provisions, eaters = view.rules.supply, 0, 0
    for squad in _needy(view, fleet):
        design = view.designs[squad.design]
        abilities = () if squad.stripped else design.abilities
        each = rules.shuttle_stores * (Ability.SHUTTLE in abilities)
        if Ability.SUPPLY in abilities:
            is_cramped = design.anti_ship and design.price < rules.cramped_below
            each += rules.cramped_stores if is_cramped else rules.ship_stores
        provisions += each * squad.count * (rules.crippled_stores if squad.crippled else 100) // 100
        eaters += squad.count
    return provisions // max(1, eaters) + view.bonus("endurance")


def turns_left(view: View, fleet: Fleet) -> int | None:
    """Returns how many turns the fleet can end out of supply unharmed, or None if it needs no supply."""
    provisions, harsh = endurance(view, fleet), view.rules.supply.harsh
    spans = (
        max(0, provisions - s.stores_used) + (0 if harsh else max(0, most_wear(view, s) - s.supply_level))
        for s in _needy(view, fleet)
    )
    return min(spans, default=None)


def unsupplied_fleets(view: View) -> list[Fleet]:
    """Returns the fleets that use up provisions or take wear where they are."""
    settled = {colony.system for colony in view.empire.colonies}
    away = [fleet for fleet in view.empire.fleets if fleet.system not in settled and _needy(view, fleet)]
    reached = supplied(view) if away else frozenset()
    return [fleet for fleet in away if fleet.system not in reached]


def _rationed(view: View, fleets: Iterable[Fleet]) -> dict[int, int]:
    """Returns those of these fleets that rations keep whole this turn, with what each eats."""
    left, fed = view.empire.rations, {}
    for fleet in fleets if left else ():
        needy = _needy(view, fleet)
        cost = -(-size(needy) // view.rules.kitchens.ration_ships) * UNIT
        if cost <= left and any(squad.stores_used >= endurance(view, fleet) for squad in needy):
            left, fed[fleet.id] = left - cost, cost
    return fed


def supply_losses(view: View) -> list[Perished]:
    """Returns what supply would take from the fleets where they stand."""
    fed = _rationed(view, unsupplied := unsupplied_fleets(view))
    return [loss for f in unsupplied if f.id not in fed for loss in _losses(view, f, _worn(view, f))]


def doomed(view: View) -> list[Fleet]:
    """Returns the fleets that will lose units when this turn's moves are made."""
    losing = {loss.fleet for loss in supply_losses(view.of(move_fleets(view))) if not loss.crippled}
    return [fleet for fleet in view.empire.fleets if fleet.id in losing]


def draw_supply(view: View) -> Empire:
    if not view.empire.fleets:
        return view.empire
    draft, reached = Draft(view.empire), supplied(view)
    on_rations, recovers = _rationed(view, wasted := unsupplied_fleets(view)), view.rules.supply.levels_clear
    unsupplied = {fleet.id for fleet in wasted}
    draft.empire = replace(draft.empire, rations=view.empire.rations - sum(on_rations.values()))
    for fleet in view.empire.fleets:
        if fleet.system in reached and not _has_gone_short(fleet):
            # Nearly every fleet: there is nothing to reset, so no squad is copied.
            if (squads := regrouped(fleet.squads)) is not fleet.squads:
                draft.set_fleet(replace(fleet, squads=squads))
            continue
        needy = _needy(view, fleet)
        if fleet.id in unsupplied and fleet.id not in on_rations:
            after = _worn(view, fleet)
            draft.report(*_losses(view, fleet, after))
            if not any(s.unsupplied for s in needy) and (turns := turns_left(view, after)) is not None:
                draft.report(LeftSupply(fleet.system, fleet.id, turns))
        elif fleet.system in reached:
            fed = (
                replace(s, unsupplied=False, stores_used=0, supply_level=0 if recovers else s.supply_level)
                for s in fleet.squads
            )
            after = replace(fleet, squads=regrouped(fed))
        else:
            after = replace(fleet, squads=regrouped(replace(s, unsupplied=s in needy) for s in fleet.squads))
        draft.set_fleet(after)
    return draft.done()


def _has_gone_short(fleet: Fleet) -> bool:
    return any(s.unsupplied or s.stores_used or s.supply_level for s in fleet.squads)


def _needy(view: View, fleet: Fleet) -> list[Squad]:
    """Returns the squads that need supply. A convoy lives on its own cargo."""
    return [squad for squad in fleet.squads if view.designs[squad.design].kind is not UnitKind.CONVOY]


def most_wear(view: View, squad: Squad) -> int:
    """Returns the wear that a unit survives."""
    if view.rules.supply.harsh:
        # The one level that it would bear is a crippling, which no unit takes twice.
        return squad.supply_level if squad.crippled else 1
    return view.designs[squad.design].defence


def _worn(view: View, fleet: Fleet) -> Fleet:
    """Returns the fleet after one more turn out of supply.

    Flights and troops are lost with their carriers.
    """
    provisions, needy = endurance(view, fleet), _needy(view, fleet)
    left = list(without(fleet.squads, needy))
    for squad in needy:
        if squad.stores_used < provisions:
            left.append(replace(squad, unsupplied=True, stores_used=squad.stores_used + 1))
        elif squad.supply_level < most_wear(view, squad):
            crippled = squad.crippled or (view.rules.supply.harsh and has_hull(view.designs[squad.design]))
            left.append(
                replace(squad, unsupplied=True, supply_level=squad.supply_level + 1, crippled=crippled)
            )
    return replace(fleet, squads=without_stranded(view.designs, left))


def _losses(view: View, before: Fleet, after: Fleet) -> list[Perished]:
    gone, damaged = Counter[str](), Counter[str]()
    for sign, fleet in ((1, before), (-1, after)):
        for squad in fleet.squads:
            gone[squad.design] += sign * squad.count
            damaged[squad.design] -= sign * squad.count * squad.crippled
    return [
        Perished(before.system, before.id, view.designs[design].name, count, crippled)
        for crippled, counts in ((False, gone), (True, damaged))
        for design, count in (+counts).items()
    ]
