"""Colonies that mend ships free."""

from engine.base.records import replace
from engine.rules.fleets import UnitKind
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Squad
from engine.state.news import Finished
from engine.units.squads import regrouped
from engine.view.own import View


def mend_ships(view: View) -> Empire:
    """Mends as many ships as each colony's `mends` allows, the dearest first."""
    if not (docks := view.colonies_with("mends")):
        return view.empire
    draft = Draft(view.empire)
    for system, most in docks.items():
        waiting = [(f.id, s) for f in draft.fleets.at(system) for s in f.squads if _can_mend(view, s)]
        left = most
        for id, squad in sorted(waiting, key=lambda pair: -view.designs[pair[1].design].price):
            if count := min(left, squad.count):
                fleet, sound = draft.fleets[id], replace(squad, count=count, crippled=False, supply_level=0)
                squads = regrouped((*fleet.squads, replace(squad, count=-count), sound))
                draft.set_fleet(replace(fleet, squads=squads))
                left -= count
        if mended := most - left:
            draft.report(Finished(f"Free repairs to {mended} ship{'s' * (mended > 1)}", system))
    return draft.done()


def _can_mend(view: View, squad: Squad) -> bool:
    """A ship that was stripped to save its upkeep still needs a refit."""
    return squad.is_worn and not squad.stripped and view.designs[squad.design].kind is UnitKind.SHIP
