"""Whoever holds a colony's space against its owner blockades it."""

from collections.abc import Sequence

from engine.base.field_types import MOST_SMALL
from engine.base.records import replace
from engine.colonies.defenders import worn_by
from engine.colonies.stocks import set_blockades
from engine.rules.fleets import UnitKind
from engine.state.colony import Colony
from engine.state.fleet import Task
from engine.state.game import GameState
from engine.state.relations import Cause
from engine.state.war import Besieged, Blockaded, SiegeWore
from engine.units.squads import is_warship
from engine.war.war_state import WarState


def besiegers(war_state: WarState, system: int, owners: Sequence[int], fought: bool = True) -> list[int]:
    """Returns those who hold this colony's space against its owner.

    Ships launched since the battles have not `fought`, and so lift no blockade yet.
    """
    if (holder := war_state.holder(system)) is None:
        return []
    foes = [o for o in owners if war_state.attacks(system, o, holder[0]) and war_state.is_armed(system, o)]
    contesting = foes and (fought or not holder[1].blockaded)
    friends = (o for foe in foes if contesting for o in war_state.with_allies(system, owners, holder[0], foe))
    return [] if any(_holds_space(war_state, system, friend) for friend in friends) else foes


def _holds_space(war_state: WarState, system: int, owner: int) -> bool:
    """Flights alone hold no space, since they must land, and those that are beaten cannot leave."""
    designs, squads = war_state.designs, (s for fleet in war_state.at(system, owner) for s in fleet.squads)
    return any(is_warship(designs, s) and designs[s.design].kind is not UnitKind.FLIGHT for s in squads)


def is_contested(game: GameState, system: int, seat: int) -> bool:
    """Returns whether the warships of an empire that attacks this one are in the system."""
    war_state = WarState(game)
    others = range(len(game.empires))
    return any(
        war_state.is_armed(system, other) and war_state.attacks(system, other, seat) for other in others
    )


def update_blockades(game: GameState, fought: bool = True) -> GameState:
    war_state = WarState(game)
    owned = {system: seat for seat, draft in enumerate(war_state.drafts) for system in draft.colonies}
    present = {s: owners for s, owners in war_state.by_system().items() if owners != [owned.get(s)]}
    sieges = {system: besiegers(war_state, system, owners, fought) for system, owners in present.items()}
    held = frozenset(system for system, foes in sieges.items() if foes)
    for seat, draft in enumerate(war_state.drafts):
        for colony in [c for c in draft.colonies.values() if c.blockaded or c.system in held]:
            for foe in sieges.get(colony.system, ()) if fought else ():
                war_state.provoke(foe, seat, Cause.BLOCKADE, game.rules.war.blockade_tension)
            if colony.blockaded != (colony.system in held):
                war_state.report(seat, Blockaded(colony.system, lifted=colony.blockaded))
                for foe in sieges.get(colony.system, ()):
                    war_state.report(foe, Besieged(colony.system))
    for colony in [
        *war_state.independents.values(),
        *(c for d in war_state.drafts for c in d.colonies.values()),
    ]:
        if colony.shelled and colony.system not in held and (holder := war_state.holder(colony.system)):
            war_state.set_colony(holder[0], colony := replace(colony, shelled=0))
        if fought and (colony.siege or colony.worn or colony.system in held):
            _press_siege(war_state, colony, [foe for foe in sieges.get(colony.system, ()) if foe >= 0])
    game = war_state.done()
    return replace(game, empires=tuple(set_blockades(game.rules, empire, held) for empire in game.empires))


def _press_siege(war_state: WarState, colony: Colony, foes: Sequence[int]) -> None:
    """Wears a colony's defenders down for a turn, or lets them recover if no empire besieges it."""
    rules, holder = war_state.rules.sieges, war_state.holder(colony.system)
    assert holder is not None
    owner = holder[0]
    if not foes:
        siege, worn = colony.siege - rules.recovery, colony.worn - rules.recovery * max(1, rules.wear)
        war_state.set_colony(owner, replace(colony, siege=max(0, siege), worn=max(0, worn)))
        return
    before = war_state.defenders(owner, colony)
    if not (before.raised or before.levels):
        return
    fleets = (fleet for foe in foes for fleet in war_state.at(colony.system, foe))
    turns = 1 + rules.bombarded * any(f.task is Task.BOMBARD and f.destination is None for f in fleets)
    turns += max(war_state.bonus(foe, "siege") for foe in foes)
    # A siege stops counting once it has done all that it can, so that a long one is soon made good.
    longest = max(before.levels * rules.shield, -(-rules.most_wear // max(1, rules.wear)))
    siege = min(colony.siege + turns, longest, MOST_SMALL)
    colony = replace(colony, siege=siege, worn=worn_by(rules, colony.worn, turns))
    war_state.set_colony(owner, colony)
    after = war_state.defenders(owner, colony)
    left = after.militia, after.batteries(rules), after.shield(rules)
    if left != (before.militia, before.batteries(rules), before.shield(rules)):
        for seat in (owner, *foes):
            war_state.report(seat, SiegeWore(colony.system, *left, ours=seat == owner))
