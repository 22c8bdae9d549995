"""A quiet empire, and for each dilemma the change to it under which that dilemma arises."""

from functools import cache

from engine.base.dice import Dice
from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import announced
from engine.dilemmas.triggers import case_for
from engine.state.colony import Built, Site
from engine.state.dilemmas import Case, Fortune, Sequel
from engine.state.fleet import Task
from engine.state.food import Find, Kitchen
from engine.state.projects import Queue
from engine.state.wars_and_treaties import with_relation
from tests.builders.kitchens import SALAD, food
from tests.builders.states import (
    PLAINS,
    empire,
    fresh,
    grid,
    queued,
    rules_with,
    settled,
    view,
    with_colony,
    with_empire,
    with_stock,
)
from tests.builders.wars import fleet, with_rival

OUTPOST = 2  # the system of the second colony


@cache
def quiet(toml=""):
    """A home of Census 1 with no MULEs, buildings, fleets, stocks or neighbours, on turn 3."""
    game = fresh(rules=rules_with(f"fortune.every = 6\n{toml}"))
    game = with_colony(
        game, people=Frozen(human=1), morale=1, productivity=1, buildings=(), sites=(Site(0, PLAINS),)
    )
    return replace(with_empire(with_stock(game), fleets=()), turn=3)


def waiting(game, key):
    """With that dilemma, as its trigger finds it."""
    case = case_for(view(game), key, Dice(1).rolls("test"))
    return with_empire(game, fortune=Fortune(case, seen=frozenset([key])))


def owing(game, turns, key="loan_due"):
    """With that sequel due at the home in so many turns, at an Output of 20."""
    sequel = Sequel(game.turn + turns, Case(key, empire(game).home, 20))
    return with_empire(game, fortune=Fortune(due=game.turn + 99, sequels=(sequel,)))


def at_home(**changes):
    return lambda game: with_colony(game, **changes)


def census(count, race="human"):
    return at_home(people=Frozen({race: count}), morale=count, productivity=count)


def on_turn(turn):
    return lambda game: replace(game, turn=turn)


def outpost(people=2, **changes):
    return lambda game: settled(game, OUTPOST, people, **changes)


def neighbour(tension=30, war=False, people=4):
    def met(game):
        game = with_rival(game, war=war, census=people, productivity=1)
        return with_relation(game, replace(game.relations[0], tension=100 if war else tension))

    return met


def priced(percent):
    def at_price(game):
        stall = replace(game.market.stalls["food"], price=game.rules.wares["food"].price * percent // 100)
        return replace(game, market=replace(game.market, stalls=game.market.stalls.having("food", stall)))

    return at_price


def built(building):
    return at_home(buildings=(Built(building),))


def eating(wild=400, menu=()):
    return at_home(kitchen=Kitchen(menu=menu, finds=(Find(0, food(), wild * 100),)))


def armed(game, task=Task.HOLD):
    return with_empire(game, fleets=(fleet(90, 0, "3 crete", task=task),), next_id=100)


def mining(game):
    return with_colony(game, sites=(Site(0, grid(PLAINS, **{"~": [1]}), grid(".", S=[0], o=[1])),))


def four_colonies(game):
    return settled(settled(settled(game, OUTPOST, 3), 3), 4)


def building(game):
    return queued(game, Queue(empire(game).colonies[-1].system), "productivity")


def before_a_lean_season(game):
    rules = replace(game.rules, lean=replace(game.rules.lean, goods=("energy",), every=1, first_year=2))
    turn = next(turn for turn in range(3, 40) if announced(rules, game.seed, turn))
    return replace(game, rules=rules, turn=turn)


# Those with no changes can arise in any empire.
TRIGGERS = {
    "bread_queue": (census(3), at_home(hungry=True)),
    "old_flag": (census(4), at_home(restless=9)),
    "two_tongues": (census(3, "ilune"),),
    "sleeper_ship": (outpost(1),),
    "no_room": (census(30),),
    "fever": (census(4), on_turn(20)),
    "charter": (four_colonies,),
    "prophet": (census(5), at_home(morale=3)),
    "first_child": (outpost(1),),
    "strike": (census(3), mining),
    "glut": (lambda game: with_stock(game, food=24),),
    "hoarders": (priced(150),),
    "almanac": (before_a_lean_season,),
    "squatters": (census(4), mining),
    "dam": (census(3), mining),
    "wampus": (mining,),
    "last_of_its_kind": (census(4), eating(wild=100)),
    "craze": (eating(menu=(SALAD,)),),
    "it_spoke": (eating(),),
    "loan": (),
    "short_week": (census(4), outpost()),
    "forger": (on_turn(15),),
    "brownout": (census(4), four_colonies),
    "jubilee": (on_turn(24),),
    "bubble": (built("exchange"),),
    "cheap_goods": (priced(80),),
    "corners": (census(4), at_home(productivity=3), building),
    "prodigy": (lambda game: queued(game, Queue(), "advance"),),
    "foundations": (outpost(), building),
    "automaton": (census(4), at_home(productivity=2)),
    "lab_door": (built("laboratory"),),
    "defector": (neighbour(),),
    "wreck": (neighbour(),),
    "ambassador": (neighbour(tension=45),),
    "refugees": (census(3), neighbour()),
    "blight_abroad": (census(3), neighbour(people=2)),
    "free_port": (outpost(3), neighbour(tension=25)),
    "star_charts": (lambda game: armed(game, Task.EXPLORE),),
    "comet": (census(4), on_turn(18)),
    "mercenaries": (neighbour(war=True), armed),
    "war_bonds": (neighbour(war=True),),
    "prisoners": (neighbour(war=True),),
    "back_pay": (armed, on_turn(30)),
    "admirals_yacht": (armed, built("shipyard")),
    "veterans": (armed, outpost(3), on_turn(36)),
}


@cache
def triggering(key):
    game = quiet()
    for change in TRIGGERS[key]:
        game = change(game)
    return game
