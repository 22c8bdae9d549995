"""Natives defend themselves. Hostile ones keep warships too, and are subdued once they have none."""

from collections.abc import Iterable

from engine.base.dice import Dice
from engine.base.records import replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.fleet import Fleet, Squad
from engine.state.game import GameState
from engine.state.hostility import NativesSubdued
from engine.state.wars_and_treaties import with_news_for
from engine.units.squads import is_warship, regrouped


def draw_hostile(rules: Rules, seed: int, natives: Iterable[int]) -> frozenset[int]:
    """Returns those of the natives' systems that the seed makes hostile."""
    dice, share = Dice(seed), rules.hostile_natives.share
    return frozenset(system for system in natives if dice.rolls("hostile natives", system).chance(share))


def with_hostile(game: GameState, systems: frozenset[int]) -> GameState:
    """Returns a new game in which just these natives are hostile, with the forces to match."""
    if systems == game.hostile_natives:
        return game
    return raise_native_forces(replace(game, hostile_natives=systems, native_forces=()))


def raise_native_forces(game: GameState) -> GameState:
    """Raises forces for each independent colony that has none, and repairs those of hostile natives.

    Neither happens while an empire's fleet is there.
    """
    watched = {fleet.system for empire in game.empires for fleet in empire.fleets}
    forces = {fleet.system: fleet for fleet in game.native_forces}
    for colony in game.independents:
        if (system := colony.system) in watched:
            continue
        if system not in forces:
            forces[system] = _forces(game, colony)
        elif system in game.hostile_natives:
            forces[system] = _rebuilt(game.rules, forces[system], _forces(game, colony))
    return replace(game, native_forces=tuple(forces.values()))


def subdue_natives(game: GameState) -> GameState:
    """Ends the hostility of natives who have no warship left, and tells the empires that know of them."""
    if not game.hostile_natives:
        return game
    designs = game.rules.designs
    armed = {f.system for f in game.native_forces if any(is_warship(designs, s) for s in f.squads)}
    for system in sorted(game.hostile_natives - armed):
        for seat in [empire.seat for empire in game.empires if system in empire.explored]:
            game = with_news_for(game, seat, NativesSubdued(system))
    return replace(game, hostile_natives=game.hostile_natives & armed)


def _forces(game: GameState, colony: Colony) -> Fleet:
    war, hostile = game.rules.war, game.rules.hostile_natives
    squads = [
        Squad(war.native_ship, war.native_fleet * colony.census),
        Squad(war.native_troops, war.native_garrison * colony.census),
        Squad(hostile.warship, hostile.warships * colony.census * (colony.system in game.hostile_natives)),
    ]
    return Fleet(colony.system, colony.system, regrouped(squads))


def _rebuilt(rules: Rules, fleet: Fleet, whole: Fleet) -> Fleet:
    """Returns the fleet with its cripples repaired, and a few more of each design that it is short of."""
    if fleet.squads == whole.squads:
        return fleet
    most = rules.hostile_natives.rebuilds
    new = [Squad(s.design, max(0, min(most, s.count - fleet.count(s.design)))) for s in whole.squads]
    return replace(fleet, squads=regrouped([*(replace(s, crippled=False) for s in fleet.squads), *new]))
