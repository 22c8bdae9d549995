"""The phases of a turn."""

from collections.abc import Callable

from engine.dice import Dice
from engine.economy.growth import grow
from engine.fleets.colonising import colonise
from engine.fleets.exploring import explore
from engine.fleets.moving import move_fleets
from engine.forecast import Forecast
from engine.records import replace
from engine.state.colony import Site
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import Game
from engine.surface.generate import survey
from engine.surface.jobs import deposits_of, read_gambles, rest_crews
from engine.view import View, view_of


def end_turn(game: Game, dice: Dice | None = None) -> Game:
    """The game at the start of the next turn. Each empire's `news` says what happened."""
    dice = dice or Dice(game.seed, game.turn)
    rules, opening = game.rules, game.empires
    game = _each(game, lambda view: replace(view.empire, news=()))
    game = _each(game, lambda view: move_fleets(view.empire, view.chart))
    game = _each(game, lambda view: explore(rules, game.galaxy, opening[view.empire.seat], view.empire, dice))
    game, economies = _run_economies(game)
    game = _found_colonies(game)
    game = _each(game, lambda view: grow(view, economies[view.empire.seat].care, dice))
    game = _each(game, lambda view: rest_crews(view.empire))
    return replace(game, turn=game.turn + 1)


def _each(game: Game, phase: Callable[[View], Empire]) -> Game:
    return replace(game, empires=tuple(phase(view_of(game, empire.seat)) for empire in game.empires))


def _run_economies(game: Game) -> tuple[Game, list[Forecast]]:
    deposits = deposits_of(game)
    economies = [Forecast(view_of(game, empire.seat), deposits) for empire in game.empires]
    for economy in economies:
        draft = Draft(economy.outcome())
        for system in economy.mined_crystite():
            read_gambles(game.rules, draft, system, deposits)
        game = game.with_empire(draft.done())
    return game, economies


def _found_colonies(game: Game) -> Game:
    deposits = list(game.deposits)

    def land(system: int, planet: int) -> Site:
        site, deposit = survey(game.rules, game.seed, system, planet)
        deposits.append(deposit)
        return site

    return replace(
        _each(game, lambda view: colonise(view.rules, view.empire, land)), deposits=tuple(deposits)
    )
