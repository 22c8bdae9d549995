"""A peace undoes the conquests of a war that began once its vote was fixed. Else the peace would be free."""

from collections.abc import Iterator

from engine.state.council import Council, HandedBack, Vote
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.relations import Relation
from engine.view.own import View
from engine.voting.tally import Tally
from engine.war.annexing import annex
from engine.war.war_state import WarState


def colonies_owed(council: Council, empire: Empire, war: Relation) -> list[int]:
    """Returns the systems that one side of a war would hand back. An empire always keeps one colony."""
    if not war.war or war.began is None or war.began <= council.closes:
        return []
    taken = [c.system for c in empire.colonies if c.restless and c.loyal_to == war.other(empire.seat)]
    return taken[1:] if len(taken) == len(empire.colonies) else taken


def hand_back(game: GameState, war: Relation, resolution: str) -> GameState:
    for seat, other in ((war.a, war.b), (war.b, war.a)):
        for system in colonies_owed(game.council, game.empires[seat], war):
            annex(war_state := WarState(game), other, seat, system)
            war_state.report(seat, HandedBack(system, other, resolution))
            war_state.report(other, HandedBack(system, seat, resolution, ours=False))
            game = war_state.done()
    return game


def own_colonies_owed(view: View, tally: Tally) -> Iterator[int]:
    """Yields the systems that this empire would hand back if the motion passed, as the votes stand."""
    motion = tally.motion
    if motion.resolution is None or not view.rules.resolutions[motion.resolution].hands_back:
        return
    defiers = {voter.seat for voter in tally.voters if voter.vote is Vote.DEFY}
    for war in view.relations:
        # A peace on one target can be defied only by that target.
        bound = {war.a, war.b} if motion.target is None else {war.a, war.b} & {motion.target}
        if bound and bound.isdisjoint(defiers):
            yield from colonies_owed(view.council, view.empire, war)
