"""Colonies that chart the systems around them with no Scouts."""

from engine.base.records import replace
from engine.galaxy.hexes import system_toward
from engine.state.game import GameState
from engine.state.news import Explored
from engine.view.own import view_of


def survey(game: GameState) -> GameState:
    """Has each colony with the `survey` effect chart the nearest unexplored system in its reach."""
    for seat in range(len(game.empires)):
        for system, reach in view_of(game, seat).colonies_with("survey").items():
            view = view_of(game, seat)
            for lane in view.chart.unexplored_within(system, reach)[:1]:
                beyond = system_toward(game.galaxy, lane.system, lane.heading)
                assert beyond is not None
                empire = replace(view.empire, explored=view.empire.explored | {beyond})
                game = game.with_empire(empire.with_news(Explored(beyond, system, surveyed=True)))
    return game
