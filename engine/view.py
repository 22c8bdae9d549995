"""What one empire knows. Screens and forecasts see the game only through this."""

from engine.galaxy.chart import Chart, chart_of
from engine.records import Record
from engine.rules.model import Rules
from engine.state.empire import Empire
from engine.state.game import Game


class View(Record, frozen=True):
    turn: int
    rules: Rules
    empire: Empire
    chart: Chart


def view_of(game: Game, seat: int) -> View:
    empire = game.empires[seat]
    return View(game.turn, game.rules, empire, chart_of(game.galaxy, empire.explored))
