"""The colonies and credits that rivals begin with on the harder difficulties."""

from engine.base.amounts import UNIT, added
from engine.base.records import Frozen, replace
from engine.fleets.colonising import new_colony
from engine.galaxy import worth
from engine.galaxy.chart import whole_chart
from engine.galaxy.planets import by_promise
from engine.newgame.homes import provision
from engine.rules.economy import CREDITS
from engine.rules.galaxy import HeadStart
from engine.state.game import GameState
from engine.surface.deposits import TrueGround
from engine.view.own import view_of


def with_head_start(game: GameState, seat: int, start: HeadStart) -> GameState:
    """Settles the best of the systems beside an empire's home, and adds to its credits."""
    empire, systems = game.empires[seat], game.galaxy.systems
    beside = sorted(
        whole_chart(game.galaxy).neighbours[empire.home],
        key=lambda id: (-worth.worth_points(game.rules, empire.race, systems[id]), id),
    )
    for system in beside[: start.colonies]:
        game = _with_colony(game, seat, system, start.census)
    empire = game.empires[seat]
    return game.with_empire(replace(empire, stock=added(empire.stock, {CREDITS: start.credits * UNIT})))


def _with_colony(game: GameState, seat: int, id: int, census: int) -> GameState:
    """Adds a colony that is laid out and stocked to keep itself, as a home is."""
    rules, empire, system, ground = game.rules, game.empires[seat], game.galaxy.systems[id], TrueGround(game)
    empire = replace(empire, explored=empire.explored | {id})
    site = ground.land(id, by_promise(rules, system, empire.race)[0])
    game = ground.kept_in(game).with_empire(empire)
    most = worth.capacity(rules, system).value
    census = max(1, min(census, rules.races[empire.race].room(most)))
    colony = replace(
        new_colony(view_of(game, seat), id, site),
        people=Frozen({empire.race: census}),
        morale=census,
        productivity=min(census, most),
    )
    alone = replace(empire, colonies=(colony,), fleets=())
    laid = provision(view_of(game.with_empire(alone), seat), (), keep_sliders=True)
    colonies, stock = (*empire.colonies, *laid.colonies), added(empire.stock, laid.stock)
    return game.with_empire(replace(empire, colonies=colonies, stock=stock))
