"""The coalitions and protectors with which a scenario begins."""

from engine.base.errors import require, within
from engine.diplomacy.coalitions import admit
from engine.diplomacy.protectors import protect
from engine.scenario.empires import seat_named
from engine.scenario.model import ScenarioFile
from engine.state.game import GameState
from engine.state.politics import Plea
from engine.state.wars_and_treaties import at_war, relation_of


def with_scenario_politics(game: GameState, script: ScenarioFile) -> GameState:
    for place, fixed in enumerate(script.coalitions):
        with within("coalitions", place):
            target, members = (
                seat_named(game, fixed.against),
                tuple(seat_named(game, n) for n in fixed.members),
            )
            require(len(members) > 1, "expected two empires or more", "members")
            seats = [target, *members, *(s for c in game.politics.coalitions for s in (c.target, *c.members))]
            require(len(set(seats)) == len(seats), "an empire can be in or face only one coalition")
            is_free = all(relation_of(game, member, target).overlord is None for member in members)
            require(is_free, "an overlord and its tributary cannot stand against each other")
            game = admit(game, target, members)
    for place, promise in enumerate(script.protections):
        with within("protections", place):
            protector, ward = seat_named(game, promise.protector), seat_named(game, promise.ward)
            require(protector != ward, "expected two different empires")
            require(game.politics.protector_of(ward) is None, "it has a protector already", "ward")
            is_hostile = at_war(game.relations, protector, ward) or game.politics.are_opposed(protector, ward)
            require(not is_hostile, "these two stand against each other")
            game = protect(game, protector, Plea(ward, 0))
    return game
