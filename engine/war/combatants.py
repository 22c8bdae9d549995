"""Which of a fleet's units take part in a fight."""

from collections.abc import Mapping

from engine.base.records import replace
from engine.rules.fleets import Ability, Design, UnitKind
from engine.state.fleet import Fleet, Readiness
from engine.units.squads import berths
from engine.war.stacks import Stack


def in_space(designs: Mapping[str, Design], fleet: Fleet, command: int, can_retreat: bool) -> list[Stack]:
    """Returns all units but the troops. A base never retreats, nor does a fleet in reserve or waking."""
    awake = fleet.readiness is Readiness.ACTIVE
    return [
        Stack(
            squad,
            design,
            fleet.stance,
            command,
            can_retreat and awake and design.kind is not UnitKind.BASE,
            unready=fleet.readiness is Readiness.WAKING,
            in_reserve=fleet.readiness is Readiness.RESERVE,
        )
        for squad in fleet.squads
        if (design := designs[squad.design]).kind is not UnitKind.TROOPS
    ]


def on_ground(
    designs: Mapping[str, Design], fleet: Fleet, landing: bool = False, pods: bool = False
) -> list[Stack]:
    """Returns the troops. Only Marines, and troops in Assault ships or in `pods`, are ready as they land."""
    landers = (s for s in fleet.squads if Ability.ASSAULT in designs[s.design].abilities and not s.stripped)
    places = berths(designs, landers)
    stacks, in_reserve = [], fleet.readiness is Readiness.RESERVE
    for squad in fleet.squads:
        if (design := designs[squad.design]).kind is UnitKind.TROOPS:
            ready = squad.count
            if landing and not pods and Ability.MARINES not in design.abilities:
                ready = min(ready, places)
                places -= ready
            for count, unready in ((ready, False), (squad.count - ready, True)):
                if count:
                    troops = replace(squad, count=count)
                    stacks.append(Stack(troops, design, fleet.stance, 0, landing, unready, in_reserve))
    return stacks
