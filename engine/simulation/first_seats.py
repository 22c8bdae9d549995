"""A first seat that is treated as a person, and so has a person's grace before the first war."""

from collections.abc import Callable
from contextlib import suppress

from engine.ai.planning_context import GivenOrder
from engine.ai.rivals import play_rivals
from engine.base.errors import Refused
from engine.base.records import replace
from engine.orders.ending import EndCampaign
from engine.orders.war import Capitulate
from engine.rules.minds import IDLE
from engine.state.game import PLAYER, GameState
from engine.war.capitulation import victor_over

# Gives one turn's orders from the first seat.
Person = Callable[[GameState], GameState]


class Resigning:
    """A person who capitulates when a victor demands it, once half of their colonies are lost.

    They also end a campaign that is as good as won. One that only looks lost is played out, since a late
    trick is just what a recipe may be after.
    """

    def __init__(self, person: Person) -> None:
        self._person, self._most = person, 0

    def __call__(self, game: GameState) -> GameState:
        held = len(game.empires[PLAYER].colonies)
        self._most = max(self._most, held)
        if 2 * held <= self._most and victor_over(game, PLAYER) is not None:
            return Capitulate().apply(game, PLAYER)
        if game.end_offer and game.end_offer.won:
            with suppress(Refused):
                if (ended := EndCampaign().apply(game, PLAYER)).verdict and PLAYER in ended.verdict.winners:
                    return ended
        return self._person(game)


def is_in_grace(game: GameState) -> bool:
    """Returns whether any rival would still spare a person."""
    return any(game.turn < game.rules.minds[e.mind].grace for e in game.empires if e.seat != PLAYER)


def planned_as_a_person(game: GameState, mind: str, log: list[GivenOrder]) -> GameState:
    """Has a planner give the first seat's orders, while the rivals take that seat for a person's."""
    return play_rivals(game.with_empire(replace(game.empires[PLAYER], mind=IDLE)), {PLAYER: mind}, log)
