"""A generated campaign in which the player has met its rivals."""

from functools import cache

from engine.base.records import Frozen, replace
from engine.forecast.this_turn import forecast
from engine.state.fleet import Fleet, Squad
from engine.state.relations import Relation, Treaty
from engine.state.victory import Measure
from engine.state.wars_and_treaties import relation_between, with_relation
from engine.victory.score import score_of
from engine.view.own import view_of
from tests.builders.states import generated, goods, rules_with


@cache
def strangers():
    """Every empire is human, so that no manner counts."""
    game = generated(3, 60, rules_with())
    return replace(game, empires=tuple(replace(each, race="human") for each in game.empires))


def related(game=None, a=0, b=1, tension=30, *treaties, **more):
    return with_relation(
        game or strangers(), Relation(a, b, tension, treaties=frozenset(treaties), greeted=True, **more)
    )


def pair(game, a=0, b=1):
    return relation_between(game.relations, a, b)


def changed(game, seat, **changes):
    return game.with_empire(replace(game.empires[seat], **changes))


def stocked(game, seat, **units):
    return changed(game, seat, stock=goods(**units))


def finding(game, *systems):
    return changed(game, 0, explored=game.empires[0].explored | {*systems})


def partners(turns_of_food, food=100):
    """The rival holds so many turns' need. Food opens at 0.30."""
    game = stocked(related(None, 0, 1, 30, Treaty.TRADE), 0, credits=100, food=food)
    need = forecast(view_of(game, 1)).needs["food"]
    return changed(game, 1, stock=Frozen(credits=10_000, food=need * turns_of_food))


def courting(task=None):
    colony = strangers().independents[0]
    fleets = (Fleet(1, colony.system, (Squad("convoy", 1),), task),) if task else ()
    return changed(stocked(finding(strangers(), colony.system), 0, credits=500), 0, fleets=fleets), colony


def racing(ours, theirs, turn=100, met=None):
    """The player and each rival have had these scores for 20 turns. The player's Census makes its own."""
    game = replace(strangers(), turn=turn)
    for seat in range(1, len(game.empires)) if met is None else met:
        game = related(game, 0, seat)
    (colony,) = game.empires[0].colonies
    grown = replace(colony, people=Frozen({"human": 1}), productivity=0, morale=1, buildings=())
    game = changed(game, 0, colonies=(grown,), advances=0)
    short = ours - score_of(game.rules, game.empires[0])
    game = changed(game, 0, advances=max(0, short) // game.rules.score.advance)
    for seat, each in enumerate(game.empires):
        scores = " ".join([str(theirs if seat else ours)] * 20)
        game = changed(game, seat, history=Frozen({**each.history, Measure.SCORE: scores}))
    return game
