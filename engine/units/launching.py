"""Where new units go: to the fleet that they were ordered for, to a rally point, or into a fleet at hand."""

from engine.base.records import replace
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony, Rally
from engine.state.draft import Draft
from engine.state.fleet import Fleet, Squad, Task
from engine.units.loading import is_only_cargo
from engine.units.patrols import full_patrol, guards
from engine.units.squads import can_scout, has_hull, is_armed, launch, regrouped
from engine.view.own import View


def rally_of(view: View, colony: Colony) -> Rally | None:
    """Returns the colony's rally point, unless that fleet is gone or a stranger holds that system."""
    if (rally := colony.rally) is None:
        return None
    if rally.fleet is not None:
        return rally if view.empire.fleet(rally.fleet) else None
    return None if rally.system is None or is_strangers(view, rally.system) else rally


def is_strangers(view: View, system: int) -> bool:
    """Returns whether the system has a colony that is neither the empire's nor an ally's."""
    return system in view.foreign and not view.is_ally(view.foreign[system].owner)


def rallies(view: View, design: str) -> bool:
    """Returns whether a rally point draws such units. Scouts and convoys have work of their own."""
    return view.designs[design].kind is UnitKind.SHIP and not can_scout(view.designs[design])


def deliver_units(
    view: View, draft: Draft, colony: Colony, design: str, count: int, ordered_for: int | None
) -> None:
    """Puts new units into a fleet. Under blockade, none leaves for a rally point."""
    if ordered_for is not None and ordered_for in draft.fleets:
        _send(view, draft, colony.system, Squad(design, count), Rally(fleet=ordered_for))
        return
    rally = rally_of(view, colony) if rallies(view, design) and not colony.blockaded else None
    staying = min(count, _patrol_lacks(view.of(draft.done()), colony, design)) if rally else count
    if staying:
        launch(view.designs, draft, colony.system, design, staying)
    if rally and count > staying:
        _send(view, draft, colony.system, Squad(design, count - staying), rally)


def _patrol_lacks(view: View, colony: Colony, design: str) -> int:
    if not (colony.keep_patrolled and is_armed(view.designs[design])):
        return 0
    return max(0, full_patrol(view, colony.system, colony).value - guards(view).get(colony.system, 0))


def _send(view: View, draft: Draft, system: int, squad: Squad, rally: Rally) -> None:
    """Flights and troops wait apart from the ships, which could not leave with more than they can carry."""
    needs_berth = not has_hull(view.designs[squad.design])
    for fleet in draft.fleets.at(system):
        same_way = fleet.task is Task.JOIN and fleet.joins == rally.fleet
        if (
            same_way
            and rally.system in (None, fleet.goal)
            and needs_berth == is_only_cargo(view.designs, fleet)
        ):
            draft.set_fleet(replace(fleet, squads=regrouped((*fleet.squads, squad))))
            return
    new = Fleet(draft.new_id(), system, (squad,), Task.JOIN, joins=rally.fleet)
    draft.set_fleet(new if rally.system is None else new.bound(rally.system))
