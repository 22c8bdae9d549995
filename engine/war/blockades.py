"""Whoever holds a colony's space against its owner blockades it."""

from collections.abc import Sequence

from engine.base.records import replace
from engine.colonies.stocks import set_blockades
from engine.state.game import GameState
from engine.state.relations import Cause
from engine.state.war import Besieged, Blockaded
from engine.war.war_state import Theatre


def besiegers(theatre: Theatre, system: int, owners: Sequence[int], fought: bool = True) -> list[int]:
    """Those who hold this colony's space against its owner.

    Ships launched since the battles have not `fought`, and so lift no blockade yet.
    """
    if (holder := theatre.holder(system)) is None:
        return []
    foes = [o for o in owners if theatre.attacks(system, o, holder[0]) and theatre.is_armed(system, o)]
    contesting = foes and (fought or not holder[1].blockaded)
    friends = (o for foe in foes if contesting for o in theatre.with_allies(system, owners, holder[0], foe))
    return [] if any(theatre.is_armed(system, friend) for friend in friends) else foes


def update_blockades(game: GameState, fought: bool = True) -> GameState:
    theatre = Theatre(game)
    owned = {system: seat for seat, draft in enumerate(theatre.drafts) for system in draft.colonies}
    present = {s: owners for s, owners in theatre.by_system().items() if owners != [owned.get(s)]}
    sieges = {system: besiegers(theatre, system, owners, fought) for system, owners in present.items()}
    held = frozenset(system for system, foes in sieges.items() if foes)
    for seat, draft in enumerate(theatre.drafts):
        for colony in [c for c in draft.colonies.values() if c.blockaded or c.system in held]:
            for foe in sieges.get(colony.system, ()) if fought else ():
                theatre.provoke(foe, seat, Cause.BLOCKADE, game.rules.war.blockade_tension)
            if colony.blockaded != (colony.system in held):
                theatre.report(seat, Blockaded(colony.system, lifted=colony.blockaded))
                for foe in sieges.get(colony.system, ()):
                    theatre.report(foe, Besieged(colony.system))
    for colony in [*theatre.independents.values(), *(c for d in theatre.drafts for c in d.colonies.values())]:
        if colony.shelled and colony.system not in held and (holder := theatre.holder(colony.system)):
            theatre.set_colony(holder[0], replace(colony, shelled=0))
    game = theatre.done()
    return replace(game, empires=tuple(set_blockades(game.rules, empire, held) for empire in game.empires))
