"""The Council with which a scenario begins."""

from engine.base.errors import BadData, Refused, require, within
from engine.base.records import replace
from engine.council.meetings import form, next_sponsors, notice_of
from engine.orders.council import ProposeResolution, StandForRuler
from engine.scenario.empires import seat_named
from engine.scenario.model import FixedCouncil
from engine.state.council import Council
from engine.state.game import GameState


def with_scenario_council(game: GameState, fixed: FixedCouncil | None) -> GameState:
    if fixed is None:
        return game
    with within("council"):
        require(game.rules.council.allowed, "the rules allow no Council")
        require(fixed.meets >= game.turn, f"expected turn {game.turn} or later", "meets")
        with within("sponsors"):
            sponsors = tuple(seat_named(game, name) for name in fixed.sponsors) or next_sponsors(game)
        # The agenda is held open to everyone, so that the motions are checked as any others are.
        game = replace(form(game), council=Council(fixed.meets, game.turn, tuple(range(len(game.empires)))))
        for place, motion in enumerate(fixed.motions):
            with within("motions", place):
                target = None if motion.target is None else seat_named(game, motion.target)
                require(motion.resolution or target is None, "an election takes no target", "target")
                order = ProposeResolution(motion.resolution, target) if motion.resolution else StandForRuler()
                try:
                    game = order.apply(game, seat_named(game, motion.sponsor))
                except Refused as refused:
                    raise BadData(str(refused)) from None
    closes = max(0, fixed.meets - notice_of(game))
    return replace(game, council=replace(game.council, closes=closes, sponsors=sponsors))
