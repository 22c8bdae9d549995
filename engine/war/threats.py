"""The colonies that each war has put in danger. Both sides know of them, and they count in its balance."""

from collections.abc import Iterator

from engine.base.records import replace
from engine.state.fleet import Fleet
from engine.state.game import PLAYER, GameState
from engine.state.peace import Threat
from engine.state.wars_and_treaties import with_relation
from engine.units.strength import strength
from engine.view.own import view_of
from engine.war.landings import defenders_at_landing, ground_strength


def note_threats(game: GameState) -> GameState:
    for war in game.relations:
        threats = (*_threats(game, war.a, war.b), *_threats(game, war.b, war.a)) if war.war else ()
        if threats != war.threats:
            # A rival that now has the player's home in its grasp takes back its offer of an Armistice.
            is_off = any(threat.home and threat.falling and threat.holder == PLAYER for threat in threats)
            game = with_relation(game, replace(war, threats=threats, offer=None if is_off else war.offer))
    return game


def _threats(game: GameState, holder: int, enemy: int) -> Iterator[Threat]:
    """Yields the holder's colonies that the enemy blockades, or could take with what it has at hand.

    A fleet is at hand if it is there, or is bound there from one jump away.
    """
    empire = game.empires[holder]
    colonies = {colony.system: colony for colony in empire.colonies}
    closing: dict[int, list[Fleet]] = {}
    for fleet in game.empires[enemy].fleets:
        if fleet.goal in colonies:
            closing.setdefault(fleet.goal, []).append(fleet)
    if not closing:
        return
    view, designs = view_of(game, holder), game.all_designs
    for system, fleets in sorted(closing.items()):
        near = {system, *view.chart.neighbours[system]}
        squads = [squad for fleet in fleets if fleet.system in near for squad in fleet.squads]
        guards = (squad for fleet in empire.fleets if fleet.system == system for squad in fleet.squads)
        troops = strength(designs, squads, troops=True)
        falling = (
            troops > 0
            and strength(designs, squads) > strength(designs, guards)
            and troops >= ground_strength(view, system, defenders_at_landing(view, system))
        )
        blockaded = colonies[system].blockaded and any(fleet.system == system for fleet in fleets)
        if falling or blockaded:
            yield Threat(system, holder, blockaded, falling, system == empire.home)
