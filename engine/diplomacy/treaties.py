"""Wars begun and ended, and treaties signed and broken."""

from engine.dice import Dice
from engine.diplomacy.chances import chance, relation_with
from engine.diplomacy.relations import (
    MOST_TENSION,
    at_war,
    contacts,
    partners,
    provoke,
    standing,
    told,
    with_relation,
)
from engine.records import replace
from engine.state.fleet import HOSTILE_TASKS, Task
from engine.state.game import Game
from engine.state.relations import Cause, Parley, Step, Treaty, WarBegun
from engine.view import View


def parleyed(game: Game, seat: int, other: int, treaty: Treaty, step: Step) -> Game:
    return told(game, seat, Parley(game.empires[other].name, treaty, step))


def persuades(view: View, other: int, treaty: Treaty, dice: Dice) -> bool:
    relation = relation_with(view, other)
    return dice.rolls("treaty", relation.a, relation.b).chance(chance(view, relation, treaty).value)


def sign(game: Game, one: int, other: int, treaty: Treaty) -> Game:
    relation = standing(game, one, other)
    if relation.offer is treaty:
        relation = replace(relation, offer=None)
    if treaty is Treaty.ARMISTICE:
        game = with_relation(game, replace(relation, war=False))
        game = provoke(game, one, other, Cause.ARMISTICE, game.rules.diplomacy.armistice - relation.tension)
    else:
        game = with_relation(game, replace(relation, treaties=relation.treaties | {treaty}))
    for seat, partner in ((one, other), (other, one)):
        game = parleyed(game, seat, partner, treaty, Step.SIGNED)
        if treaty is not Treaty.TRADE:
            game = _stand_down(game, seat, partner)
        if treaty is Treaty.ALLIANCE:
            for enemy in range(len(game.empires)):
                if at_war(game.relations, partner, enemy):
                    game = _side_with(game, seat, partner, enemy)
    return share_maps(game)


def break_treaty(game: Game, seat: int, other: int, treaty: Treaty) -> Game:
    """Everyone who knows the breaker trusts it less."""
    relation, rules = standing(game, seat, other), game.rules.diplomacy
    bargain = None if treaty is Treaty.TRADE else relation.bargain
    relation = replace(relation, treaties=relation.treaties - {treaty}, offer=None, bargain=bargain)
    game = parleyed(with_relation(game, relation), other, seat, treaty, Step.BROKEN)
    for witness in contacts(game, seat):
        game = provoke(
            game, seat, witness, Cause.BROKEN, rules.broken if witness == other else rules.distrust
        )
    return boil_over(_stop_convoys(game, seat, other) if treaty is Treaty.TRADE else game)


def declare_war(game: Game, one: int, other: int, by: str | None = None) -> Game:
    """The allies of each join in, but not their allies in turn."""
    game = _open_war(game, one, other, by)
    for seat, enemy in ((one, other), (other, one)):
        for ally in partners(game, seat, Treaty.ALLIANCE):
            game = _side_with(game, ally, seat, enemy)
    return game


def boil_over(game: Game) -> Game:
    for relation in game.relations:
        if relation.tension >= MOST_TENSION and not at_war(game.relations, relation.a, relation.b):
            game = declare_war(game, relation.a, relation.b)
    return game


def share_maps(game: Game) -> Game:
    charts = [empire.explored for empire in game.empires]
    for empire in game.empires:
        if allies := partners(game, empire.seat, Treaty.ALLIANCE):
            explored = empire.explored.union(*(charts[ally] for ally in allies))
            game = game.with_empire(replace(empire, explored=explored))
    return game


def _side_with(game: Game, seat: int, ally: int, enemy: int) -> Game:
    """An ally of both sides stays out."""
    relation = standing(game, seat, enemy)
    if relation.war or Treaty.ALLIANCE in relation.treaties:
        return game
    return _open_war(game, seat, enemy, game.empires[seat].name, game.empires[ally].name)


def _open_war(game: Game, one: int, other: int, by: str | None, ally: str | None = None) -> Game:
    game = provoke(game, one, other, Cause.WAR, MOST_TENSION)
    relation = replace(standing(game, one, other), war=True, treaties=frozenset(), offer=None, bargain=None)
    game = _stop_convoys(with_relation(game, relation), one, other)
    for seat, enemy in ((one, other), (other, one)):
        game = told(game, seat, WarBegun(game.empires[enemy].name, by, ally))
    return game


def _stand_down(game: Game, seat: int, other: int) -> Game:
    """A fleet sent against the other's forces keeps its orders only where someone else has the colony."""
    theirs = game.empires[other]
    held = {c.system for e in game.empires if e.seat != seat for c in e.colonies}
    held |= {colony.system for colony in game.independents}
    met = {fleet.system for fleet in theirs.fleets}
    met |= {sighting.system for sighting in game.empires[seat].sightings if sighting.owner == other}
    return _halt(game, seat, HOSTILE_TASKS, {colony.system for colony in theirs.colonies} | (met - held))


def _stop_convoys(game: Game, one: int, other: int) -> Game:
    for seat, host in ((one, other), (other, one)):
        game = _halt(game, seat, frozenset({Task.TRADE}), {c.system for c in game.empires[host].colonies})
    return game


def _halt(game: Game, seat: int, tasks: frozenset[Task], goals: set[int]) -> Game:
    empire = game.empires[seat]
    fleets = (
        replace(f, task=Task.HOLD, destination=None) if f.task in tasks and f.goal in goals else f
        for f in empire.fleets
    )
    return game.with_empire(replace(empire, fleets=tuple(fleets)))
