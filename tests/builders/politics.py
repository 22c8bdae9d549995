"""Four empires that have all met, with the sizes that a test of politics needs."""

from itertools import combinations

from engine.base.records import Frozen, replace
from engine.state.empire import ChosenLeader
from tests.builders.met_rivals import changed, related, strangers
from tests.builders.states import goods

TURN = 81


def sized(game, seat, census):
    home = game.empires[seat].colonies[0]
    people = Frozen({home.race: census})
    return changed(game, seat, colonies=(replace(home, people=people, morale=census),))


def court(*sizes):
    """Seats 0 to 3 have these sizes and 500 credits, and have charted the galaxy."""
    game = replace(strangers(), turn=TURN)
    charts, leader = frozenset(range(len(game.galaxy.systems))), ChosenLeader(personality="wary")
    for seat, census in enumerate(sizes):
        game = changed(
            sized(game, seat, census), seat, stock=goods(credits=500), explored=charts, leader=leader
        )
    for a, b in combinations(range(len(sizes)), 2):
        game = related(game, a, b)
    return game


def beside(game, seat, other):
    """Gives the empire a colony of one Census a jump from the other's home, so that it can reach it."""
    theirs = game.empires[other].home
    taken = {c.system for c in (*game.independents, *(c for e in game.empires for c in e.colonies))}
    system = next(
        s
        for lane in game.galaxy.lanes
        if theirs in (lane.a, lane.b) and (s := lane.beyond(theirs)) not in taken
    )
    home, *_ = colonies = game.empires[seat].colonies
    outpost = replace(home, system=system, people=Frozen({home.race: 1}), morale=1)
    return changed(game, seat, colonies=(*colonies, outpost))


def heard(game, seat, kind):
    return [event for event in game.empires[seat].news if isinstance(event, kind)]
