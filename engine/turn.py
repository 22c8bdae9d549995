"""The phases of a turn."""

from collections.abc import Callable

from engine.dice import Dice
from engine.diplomacy.contact import make_contact
from engine.diplomacy.phase import conduct_diplomacy, lapse_offers
from engine.economy.growth import grow, starve
from engine.economy.losing import break_away
from engine.economy.morale import close_year
from engine.fleets.colonising import colonise
from engine.fleets.exploring import explore
from engine.fleets.intercepting import move_everyone
from engine.fleets.sight import look_around
from engine.fleets.standing import carry_on
from engine.fleets.supply import draw_supply
from engine.fleets.units import wake_fleets
from engine.food.cooking import run_kitchens
from engine.food.surplus import feed_the_galaxy, sell_surplus
from engine.forecast import Forecast, settle
from engine.records import replace
from engine.research.rolls import roll_research
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import Game
from engine.state.news import LeanAhead
from engine.store.auctions import close_auctions, open_auctions
from engine.store.prices import turn_over
from engine.store.standing import standing_trades, traded
from engine.surface.events import clear_skies, strike_planets
from engine.surface.ground import Ground, TrueGround
from engine.surface.jobs import read_gambles, rest_crews, work_fields
from engine.surface.rumours import publish_assays
from engine.victory.history import note_history
from engine.victory.judging import judge, retire_fallen
from engine.view import View, view_of
from engine.war.blockades import update_blockades
from engine.war.capitulation import settle_wars
from engine.war.clashes import fight_battles
from engine.war.natives import muster_natives
from engine.war.raids import raid
from engine.war.sieges import lay_sieges
from engine.works.dropping import drop_impossible


def end_turn(
    game: Game,
    dice: Dice | None = None,
    rivals: Callable[[Game], Game] = lambda game: game,
    books: list[Forecast] | None = None,
) -> Game:
    """The game at the start of the next turn. Each empire's `news` says what happened.

    `books` collects each seat's economy as it was really run.
    """
    dice = dice or Dice(game.seed, game.turn)
    game = replace(game, empires=tuple(replace(empire, news=()) for empire in game.empires))
    game = rivals(lapse_offers(game))
    opening, ground = game.empires, TrueGround(game)
    game = _fill_standing_orders(game)
    game = _each(game, lambda view: close_auctions(view, dice))
    game = move_everyone(game)
    game = _each(game, lambda view: explore(view, game.galaxy, opening[view.empire.seat], dice))
    game = update_blockades(lay_sieges(fight_battles(game, dice), dice))
    game = raid(game, dice)
    game = _each(game, lambda view: work_fields(view, ground.deposits))
    game = strike_planets(game, ground, dice)
    game, economies = _run_economies(game, ground, dice)
    if books is not None:
        books += economies
    game = run_kitchens(game, [economy.care for economy in economies], dice)
    game = roll_research(game, economies, dice)
    game = _each(game, lambda view: clear_skies(view, economies[view.empire.seat]))
    game = _each(game, draw_supply)
    game = _each(game, lambda view: colonise(view, ground))
    game = _each(game, lambda view: grow(view, economies[view.empire.seat].care, dice))
    game = break_away(game, dice)
    game = _each(game, close_year)
    game = _each(game, lambda view: wake_fleets(rest_crews(drop_impossible(view))))
    game = update_blockades(muster_natives(settle_wars(game)), fought=False)
    game = publish_assays(make_contact(retire_fallen(game)))
    game = replace(game, market=turn_over(game, [economy.needs for economy in economies], dice))
    game = feed_the_galaxy(game)
    game = conduct_diplomacy(game, dice)
    game = _each(game, lambda view: open_auctions(view, dice))
    game = _each(judge(game), note_history)
    game = _each(look_around(replace(ground.kept_in(game), turn=game.turn + 1)), carry_on)
    return _each(game, _announce_seasons)


def _each(game: Game, phase: Callable[[View], Empire]) -> Game:
    """Seat by seat, so that each sees what those before it have taken."""
    for seat in range(len(game.empires)):
        if (empire := phase(view_of(game, seat))) is not game.empires[seat]:
            game = game.with_empire(empire)
    return game


def _fill_standing_orders(game: Game) -> Game:
    for seat in range(len(game.empires)):
        empire, market, _ = sell_surplus(view := view_of(game, seat))
        trades = standing_trades(replace(view, market=market), empire.stock)
        game = replace(game.with_empire(traded(empire, trades)), market=trades.counter.market)
    return game


def _run_economies(game: Game, ground: Ground, dice: Dice) -> tuple[Game, list[Forecast]]:
    economies = []

    def run_economy(view: View) -> Empire:
        economies.append(economy := settle(view, ground))
        draft = Draft(economy.outcome(ground))
        for system in economy.mined_crystite():
            read_gambles(view.rules, draft, system, ground.deposits)
        return starve(draft.done(), economy.hungry, dice)

    return _each(game, run_economy), economies


def _announce_seasons(view: View) -> Empire:
    empire, first = view.empire, view.turn + view.rules.lean.notice
    fresh = [LeanAhead(s.good, s.first, s.last) for s in view.seasons if s.first == first]
    return empire.told(*fresh) if fresh else empire
