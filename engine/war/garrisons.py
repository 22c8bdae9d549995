"""The troops that stay behind to hold a restless colony."""

from collections.abc import Iterable, Mapping

from engine.base.records import replace
from engine.rules.fleets import Design, UnitKind
from engine.state.draft import Draft
from engine.state.fleet import Fleet, Squad
from engine.units.loading import handed
from engine.units.squads import regrouped
from engine.units.strength import strength


def enough_to_hold(designs: Mapping[str, Design], squads: Iterable[Squad], needed: int) -> tuple[Squad, ...]:
    """Returns troops of this strength, or all if they fall short. The worn and the cheap are taken first."""
    troops = (squad for squad in squads if designs[squad.design].kind is UnitKind.TROOPS)
    staying: tuple[Squad, ...] = ()
    for squad in sorted(troops, key=lambda squad: (not squad.is_worn, designs[squad.design].price)):
        for _ in range(squad.count):
            if strength(designs, staying, troops=True) >= needed:
                return staying
            staying = regrouped((*staying, replace(squad, count=1)))
    return staying


def leave_garrison(designs: Mapping[str, Design], draft: Draft, fleet: Fleet, needed: int) -> None:
    """Puts troops ashore from a fleet that is going on to its next conquest."""
    if staying := enough_to_hold(designs, fleet.squads, needed):
        fleet, garrison = handed(fleet, Fleet(draft.new_id(), fleet.system, ()), staying)
        draft.set_fleet(fleet)
        draft.set_fleet(garrison)
