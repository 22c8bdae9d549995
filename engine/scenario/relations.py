"""How a scenario's empires stand with each other."""

from engine.diplomacy.relations import MOST_TENSION, between, with_relation
from engine.errors import require, within
from engine.kinds import describe, fold, hint
from engine.scenario.model import FixedRelation
from engine.state.game import Game
from engine.state.relations import Relation, Treaty


def related(game: Game, fixed: FixedRelation) -> Game:
    seats = {fold(empire.name): empire.seat for empire in game.empires}
    with within("between"):
        require(len(fixed.between) == 2, "expected the names of two empires")
        for name in fixed.between:
            names = [empire.name for empire in game.empires]
            require(fold(name) in seats, f"unknown empire {describe(name)}; {hint(name, names)}")
        a, b = sorted(seats[fold(name)] for name in fixed.between)
        require(a != b, "expected two different empires")
        require(not between(game.relations, a, b), "these two are listed already; remove one")
    require(not (fixed.war and fixed.treaties), "empires at war have no treaties", "treaties")
    usual = MOST_TENSION if fixed.war else game.rules.diplomacy.first_tension
    tension = usual if fixed.tension is None else fixed.tension
    return with_relation(game, Relation(a, b, tension, fixed.war, frozenset(map(Treaty, fixed.treaties))))
