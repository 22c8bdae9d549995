"""Which promises between empires still hold."""

from typing import Any

from engine.base.records import replace
from engine.state.game import PLAYER, GameState
from engine.state.politics import Bond, Call, Coalition, Politics
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import at_war, has_treaty, relation_of


def with_politics(game: GameState, **changes: Any) -> GameState:
    return replace(game, politics=replace(game.politics, **changes))


def with_coalition(game: GameState, coalition: Coalition) -> GameState:
    """Replaces the coalition against its target, and sets the embargoes. With no members it is gone."""
    kept = [each for each in game.politics.coalitions if each.target != coalition.target]
    kept += [coalition] * bool(coalition.members)
    politics = replace(game.politics, coalitions=tuple(sorted(kept, key=lambda each: each.target)))
    relations = tuple(replace(r, opposed=politics.are_opposed(r.a, r.b)) for r in game.relations)
    return replace(game, politics=politics, relations=relations)


def is_binding(game: GameState, call: Call, called: int) -> bool:
    """Returns whether the bond holds, and the caller is in a war that the other could join."""
    relations, politics = game.relations, game.politics
    if not at_war(relations, call.caller, call.enemy) or called == call.enemy:
        return False
    tie = relation_of(game, called, call.enemy)
    if tie.war or tie.is_bound or Treaty.ALLIANCE in tie.treaties:
        return False
    match call.bond:
        case Bond.ALLIANCE:
            return has_treaty(relations, called, call.caller, Treaty.ALLIANCE)
        case Bond.COALITION:
            coalition = politics.coalition_of(called)
            return coalition is not None and coalition.target == call.enemy
        case Bond.PROTECTION:
            return politics.protector_of(call.caller) == called


def known_politics(game: GameState, seat: int, met: frozenset[int]) -> Politics:
    """Returns the politics that an empire knows of. `met` holds it and the empires that it has met.

    A coalition is proclaimed to all who know its target. Each knows only the members that it has met.
    """
    politics = game.politics
    known = Politics(
        tuple(
            replace(each, members=tuple(member for member in each.members if member in met))
            for each in politics.coalitions
            if each.target in met
        ),
        tuple(each for each in politics.protections if {each.protector, each.ward} <= met),
    )
    if seat != PLAYER:
        return known
    invitation = politics.invitation
    return replace(
        known,
        calls=tuple(call for call in politics.calls if is_binding(game, call, PLAYER)),
        invitation=invitation if invitation and {invitation.host, invitation.target} <= met else None,
        pleas=tuple(plea for plea in politics.pleas if plea.ward in met),
    )
