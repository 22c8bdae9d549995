"""What a landing is up against, as the turn fights it and as an empire reckons it."""

from functools import lru_cache

from engine.base.amounts import UNIT
from engine.base.records import Frozen
from engine.colonies.defenders import Defenders, defenders_of
from engine.rules.conquest import Defender
from engine.rules.fleets import Design, UnitKind
from engine.rules.model import Rules
from engine.state.fleet import Squad
from engine.units.strength import strength
from engine.view.own import View
from engine.war.stacks import Stack

# No design can have these keys, since they hold a space.
_MILITIA, _BATTERY = "colonial militia", "ground battery"


def defenders_at(view: View, system: int) -> Defenders:
    """Returns the militia and defences of the colony there, whoever owns it."""
    if colony := view.empire.colony(system):
        return defenders_of(view.at(colony), view.empire.home)
    return view.foreign_view.defenders(system)


def defenders_at_landing(view: View, system: int) -> Defenders:
    """Returns them as they will be on the first turn on which a siege lets troops land."""
    now, rules = defenders_at(view, system), view.rules.sieges
    pace = _siege_pace(view, system)
    return now.besieged(rules, -(-now.shield(rules) // pace) * pace)


def _siege_pace(view: View, system: int) -> int:
    """Returns the turns that a turn of siege counts for there. An empire does not know its enemy's pace."""
    return 1 + view.bonus("siege") if system in view.foreign else 1


def defending_stacks(rules: Rules, defenders: Defenders) -> list[Stack]:
    """Returns the militia and batteries, ready for a battle on the ground."""
    designs = _designs(rules.sieges.militia, rules.sieges.battery)
    return [Stack(squad, designs[squad.design], can_retreat=False) for squad in _squads(rules, defenders)]


def ground_strength(view: View, system: int, defenders: Defenders) -> int:
    """Returns the strength of these defenders together with the garrison that the empire knows of."""
    rules = view.rules
    designs = {**view.designs, **_designs(rules.sieges.militia, rules.sieges.battery)}
    return strength(designs, [*_squads(rules, defenders), *known_garrison(view, system)], troops=True)


def troops_needed(view: View, system: int) -> int:
    """Returns the strength of troops that is very likely to take a colony, as far as the empire knows.

    It compares with `strength(..., troops=True)`. It counts the militia, the batteries and the garrison last
    seen, as they will be once a siege has brought down the shield, and it has a margin for the dice.
    """
    defence = ground_strength(view, system, defenders_at_landing(view, system))
    return max(1, -(-defence * view.rules.sieges.margin // 100))


def turns_to_land(view: View, system: int) -> int:
    """Returns the turns for which a fleet must hold a colony's space before its troops can land."""
    return -(-defenders_at(view, system).shield(view.rules.sieges) // _siege_pace(view, system))


def known_garrison(view: View, system: int) -> list[Squad]:
    """Returns the troops that the colony's owner is known to have there. Natives always have their own."""
    host, war = view.foreign.get(system), view.rules.war
    if host is None:
        squads = [squad for fleet in view.empire.fleets if fleet.system == system for squad in fleet.squads]
    else:
        seen = (s for s in view.empire.sightings if s.system == system and s.owner == host.owner)
        squads = [squad for sighting in seen for squad in sighting.squads]
    troops = [squad for squad in squads if view.designs[squad.design].kind is UnitKind.TROOPS]
    if host and host.seat is None and not troops and war.native_garrison and system not in view.empire.posts:
        return [Squad(war.native_troops, war.native_garrison * host.census)]
    return troops


def _squads(rules: Rules, defenders: Defenders) -> list[Squad]:
    counts = (_MILITIA, defenders.militia), (_BATTERY, defenders.batteries(rules.sieges))
    return [Squad(key, count) for key, count in counts if count]


@lru_cache(maxsize=8)
def _designs(militia: Defender, battery: Defender) -> dict[str, Design]:
    return {
        key: Design(
            name=unit.name,
            kind=UnitKind.TROOPS,
            cost=Frozen({"credits": unit.worth * UNIT}),
            defence=unit.defence,
            anti_ship=unit.anti_ship,
        )
        for key, unit in ((_MILITIA, militia), (_BATTERY, battery))
    }
