"""The phases in which a beaten empire is spared, and in which an attack breaks a truce."""

from engine.base.dice import Dice
from engine.diplomacy.treaties import declare_war, sign
from engine.diplomacy.tributaries import why_cannot_submit
from engine.diplomacy.war_causes import stated_cause
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.state.peace import Settlement
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import enemies_of, relation_of
from engine.view.own import view_of
from engine.war.capitulation import victor_over
from engine.war.war_state import WarState


def spare_the_beaten(game: GameState) -> GameState:
    """Now and then has a rival take as its tributary another rival that is about to capitulate to it."""
    for seat in range(len(game.empires)):
        if seat == game.person or not enemies_of(game.relations, seat):
            continue
        if (victor := victor_over(game, seat)) is None or victor == game.person:
            continue
        chance = game.rules.peace.tributaries.spared * character_of(game, victor).merciful // 100
        is_spared = Dice(game.seed, game.turn).rolls("spared", seat).chance(min(100, chance))
        if is_spared and not why_cannot_submit(view_of(game, seat), relation_of(game, seat, victor), seat):
            game = sign(
                game, seat, victor, Treaty.ARMISTICE, Settlement(victor, tributary=True), payers={seat}
            )
    return game


def break_truces_by_attack(game: GameState) -> GameState:
    """Starts a war for each truce that a fleet is about to break. It counts even if the fleet is lost."""
    for truce in [relation for relation in game.relations if relation.truce_until]:
        for seat in Dice(game.seed, game.turn).rolls("lots", "truces").shuffled([truce.a, truce.b]):
            other = truce.other(seat)
            if (relation := relation_of(game, seat, other)).truce_until and _strikes(game, seat, other):
                cause = stated_cause(view_of(game, seat), relation, None)
                game = declare_war(game, seat, other, seat, cause)
    return game


def _strikes(game: GameState, seat: int, other: int) -> bool:
    sent = {f.system for f in game.empires[seat].fleets if f.destination is None and f.is_sent_against(other)}
    fronts = sent and sent & game.empires[other].posts
    return bool(fronts) and any(WarState(game).attacks(system, seat, other) for system in fronts)
