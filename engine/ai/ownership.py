"""Which fleets, standing orders and wars are the player's, and which are a governor's."""

from engine.ai.roles import Role, fleet_role, role_of
from engine.base.records import replace
from engine.colonies.levels import standing
from engine.rules.minds import Layer
from engine.rules.war import Stance
from engine.state.colony import Built
from engine.state.empire import Empire
from engine.state.fleet import HOSTILE_TASKS, Fleet, Readiness, Task
from engine.state.governing import Switch
from engine.state.projects import ProjectKind
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import is_idle
from engine.view.own import View

EXPANDING = (Role.CONVOY, Role.SCOUT)


def layers_of(view: View, fleet: Fleet) -> set[Layer]:
    """Returns the layers that must all be governed before a governor may give the fleet an order."""
    if fleet_role(view, fleet) not in EXPANDING:
        return {Layer.WAR}
    escorted = any(role_of(view.designs[squad.design]) not in EXPANDING for squad in fleet.squads)
    return {Layer.EXPANSION, Layer.WAR} if escorted else {Layer.EXPANSION}


def is_commanded(view: View, fleet: Fleet) -> bool:
    """Returns whether the governors may give the fleet orders. A name or a make-up keeps it the player's."""
    empire = view.empire
    if fleet.name or fleet.wanted or fleet.task is Task.JOIN:
        return False
    return fleet.id not in empire.governing.player_fleets and layers_of(view, fleet) <= empire.governed


def is_directed(view: View, fleet: Fleet) -> bool:
    """Returns whether the fleet's orders are a governor's, even one that has since been relieved."""
    return fleet.id in view.empire.governing.fleets or is_commanded(view, fleet)


def has_players_stance(view: View, fleet: Fleet) -> bool:
    """Returns whether the player chose the fleet's stance, so that no governor may change it."""
    record = view.empire.governing
    unusual = fleet.stance is not Stance.STEADY and fleet.id not in record.stances
    return unusual or fleet.id in record.player_stances


def is_busy(view: View, fleet: Fleet) -> bool:
    """Returns whether the fleet has orders, lies in reserve or waits for repairs."""
    if not is_idle(fleet) or fleet.readiness is Readiness.RESERVE:
        return True
    port, worn = view.empire.colony(fleet.system), {squad.design for squad in fleet.squads if squad.is_worn}
    return port is not None and any(
        p.plan.kind is ProjectKind.REFIT and p.plan.what in worn for p in port.queue
    )


def governed_wares(empire: Empire) -> frozenset[str]:
    """Returns the wares whose standing orders a governor gave."""
    if Layer.STORE in empire.governed:
        return frozenset(empire.standing) - empire.governing.player_wares
    return empire.governing.wares.intersection(empire.standing)


def courted(view: View) -> set[int]:
    """Returns the independent colonies that the player is winning over, by gifts, tolls or trade."""
    traders = [fleet for fleet in view.empire.fleets if fleet.task is Task.TRADE]
    by_governor = {fleet.goal for fleet in traders if is_directed(view, fleet)}
    systems = {fleet.goal for fleet in traders} | {c.system for c in view.courtships if c.trade}
    systems = systems - by_governor | {c.system for c in view.courtships if c.gifts or c.proposed}
    systems |= {c.system for c in view.courtships if c.paid_until >= view.turn}
    return {system for system in systems if system in view.foreign and view.foreign[system].seat is None}


def player_targets(view: View) -> set[int]:
    """Returns the systems that the player has sent fleets against."""
    return {f.goal for f in view.empire.fleets if f.task in HOSTILE_TASKS and not is_directed(view, f)}


def _building(empire: Empire, switch: Switch) -> Built | None:
    colony = empire.colony(switch.system)
    return standing(colony, switch.building, switch.planet) if colony else None


def without_finished(view: View) -> Empire:
    """Returns the empire with the finished orders, projects and wars struck from the governors' record."""
    empire, record = view.empire, view.empire.governing
    busy = {fleet.id for fleet in empire.fleets if is_busy(view, fleet)}
    afloat = {fleet.id for fleet in empire.fleets}
    foes = {view.foreign[system].seat for system in player_targets(view) if system in view.foreign}
    record = replace(
        record,
        player_fleets=record.player_fleets & busy,
        player_wars=record.player_wars & foes.union(enemies_of(view.relations, empire.seat)),
        fleets=record.fleets & busy,
        player_stances=record.player_stances & afloat,
        stances=record.stances & afloat,
        projects=record.projects & {project.id for _, queued in empire.queues() for project in queued},
        paid=0,
        player_switches=tuple(switch for switch in record.player_switches if _building(empire, switch)),
        rested=tuple(
            switch for switch in record.rested if (built := _building(empire, switch)) and built.off
        ),
    )
    return empire if record == empire.governing else replace(empire, governing=record)
