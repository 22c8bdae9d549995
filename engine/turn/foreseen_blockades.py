"""The blockades and thefts that an empire can be sure of, from the warships at its own colonies."""

from engine.base.amounts import added, portion
from engine.base.records import Frozen, replace
from engine.colonies.stocks import receive, set_blockades, shared_part, storable_part
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.war import RAIDERS
from engine.units.squads import is_warship
from engine.view.foreign import Visitor
from engine.view.own import View


def armed_visitors(view: View) -> dict[int, list[Visitor]]:
    """Returns the foreign fleets that can contest the space of each colony that has any."""

    def is_armed(visitor: Visitor) -> bool:
        return any(s.design in view.designs and is_warship(view.designs, s) for s in visitor.squads)

    visitors = view.foreign_view.visitors
    return {system: armed for system, there in visitors.items() if (armed := list(filter(is_armed, there)))}


def foresee_blockades(view: View) -> Empire:
    """Lifts each blockade that no foe keeps up, and begins one wherever a foe meets no guards.

    Where there will be a battle the dice decide, so the colony is left as it is.
    """
    visitors, held = armed_visitors(view), set()
    for colony in view.empire.colonies if visitors else ():
        if there := visitors.get(colony.system):
            threatened = any(_is_foe(view, visitor) for visitor in there)
            allied = any(view.is_ally(visitor.owner) for visitor in there)
            if threatened and (colony.blockaded or not (allied or _is_guarded(view, colony.system))):
                held.add(colony.system)
    return set_blockades(view.rules, view.empire, frozenset(held))


def foresee_thefts(view: View) -> tuple[Empire, Frozen[str, int]]:
    """Returns the empire after the raiders that have dug in at its colonies steal, and what they take."""
    rules, stolen = view.rules, Frozen[str, int]()
    visitors = armed_visitors(view) if has_raiders(view) else {}
    alone = {s for s, there in visitors.items() if all(v.owner == RAIDERS for v in there)}
    if not alone:
        return view.empire, stolen
    draft = Draft(view.empire)
    for colony in view.empire.colonies:
        if colony.system in alone and not _is_guarded(view, colony.system):
            loot = portion(shared_part(rules, storable_part(rules, colony.stock)), rules.raids.theft)
            receive(rules, draft, colony.system, portion(loot, -1, 1))
            draft.set_colony(replace(draft.colonies[colony.system], troubled=True))
            stolen = added(stolen, loot)
    return draft.done(), stolen


def has_raiders(view: View) -> bool:
    """Returns whether raiders are at any of the empire's colonies."""
    return any(visitor.owner == RAIDERS for there in view.foreign_view.visitors.values() for visitor in there)


def _is_foe(view: View, visitor: Visitor) -> bool:
    if visitor.owner == RAIDERS:
        return True
    at_war = any(r.war and r.other(view.empire.seat) == visitor.owner for r in view.relations)
    return at_war or (visitor.attacking and not view.has_pact(visitor.owner))


def _is_guarded(view: View, system: int) -> bool:
    fleets = (fleet for fleet in view.empire.fleets if fleet.system == system)
    return any(is_warship(view.designs, squad) for fleet in fleets for squad in fleet.squads)
