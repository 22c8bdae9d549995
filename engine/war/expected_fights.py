"""What an empire can tell of a fight before it sends a fleet to one."""

from engine.state.fleet import HOSTILE_TASKS, Fleet, Readiness
from engine.state.war import NATIVES, RAIDERS
from engine.state.wars_and_treaties import at_war
from engine.view.own import View


def is_hostile(view: View, owner: int) -> bool:
    """Returns whether the owner's forces fight this empire's on sight."""
    return owner == RAIDERS or at_war(view.relations, view.empire.seat, owner)


def is_hostile_at(view: View, system: int, owner: int) -> bool:
    """Returns whether the owner's forces in that system fight on sight, as natives do who bar the empire."""
    return system in view.barred if owner == NATIVES else is_hostile(view, owner)


def would_fight(view: View, system: int, owner: int, attacking: bool = True) -> bool:
    """Returns whether the owner's forces there would fight. An attack on a colony leaves bystanders alone."""
    if is_hostile_at(view, system, owner):
        return True
    if not attacking or view.has_pact(owner):
        return False
    holder = view.foreign.get(system)
    return holder is None or owner == holder.owner


def provoked(view: View, system: int) -> list[int]:
    """Returns the empires, not at war with this one, that an attack there could anger."""
    holder = view.foreign.get(system)
    owners = {sighting.owner for sighting in view.empire.sightings if sighting.system == system}
    if holder:
        owners.add(holder.owner)
    return sorted(o for o in owners if o >= 0 and not is_hostile(view, o) and would_fight(view, system, o))


def own_fleets_waiting(view: View, fleet: Fleet, system: int) -> list[Fleet]:
    """Returns the empire's other fleets that will be waiting there."""
    staying = (f for f in view.empire.fleets if f.system == f.goal == system and f.id != fleet.id)
    return [other for other in staying if other.readiness is Readiness.ACTIVE]


def besieged(view: View) -> set[int]:
    """Returns others' colonies where the empire has a fleet that fights for the system's space."""
    return {
        fleet.system
        for fleet in view.empire.fleets
        if (holder := view.foreign.get(fleet.system))
        and fleet.destination is None
        and (fleet.task in HOSTILE_TASKS or (holder.seat is not None and is_hostile(view, holder.seat)))
    }
