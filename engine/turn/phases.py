"""The phases of a turn."""

from collections.abc import Callable, Iterable

from engine.base.dice import Dice
from engine.base.lots import by_lot
from engine.base.records import replace
from engine.diplomacy.contact import make_contact
from engine.diplomacy.tension_and_offers import conduct_diplomacy, lapse_offers
from engine.economy.growth import grow, starve
from engine.economy.lost_colonies import break_away
from engine.economy.morale import close_year
from engine.fleets.colonising import colonise, decide_claims
from engine.fleets.sight import look_around
from engine.fleets.standing_orders import carry_on
from engine.fleets.supply import draw_supply
from engine.food.cooking import run_kitchens
from engine.food.surplus import feed_the_galaxy
from engine.forecast.this_turn import Forecast, run_economy
from engine.planet_events.phase import clear_skies, strike_planets
from engine.plots.auctions import close_auctions, open_auctions
from engine.plots.field_work import read_gambles, rest_crews, work_fields
from engine.projects.impossible import drop_impossible
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.news import LeanAhead
from engine.store.prices import turn_over
from engine.surface.deposits import Ground, TrueGround
from engine.turn.public_assays import publish_assays
from engine.turn.research_rolls import roll_research
from engine.turn.store_orders import fill_standing_orders
from engine.units.squads import wake_fleets
from engine.victory.history import note_history
from engine.victory.verdict import judge, retire_fallen
from engine.view.own import View, view_of
from engine.war.blockades import update_blockades
from engine.war.capitulation import end_lost_wars
from engine.war.engagements import fight_battles
from engine.war.intercepting import explore_everywhere, move_everyone
from engine.war.native_forces import muster_natives
from engine.war.raids import raid
from engine.war.sieges import lay_sieges


def end_turn(
    game: GameState,
    dice: Dice | None = None,
    rivals: Callable[[GameState], GameState] = lambda game: game,
    books: list[Forecast] | None = None,
) -> GameState:
    """The game at the start of the next turn. Each empire's `news` says what happened.

    `books` collects each seat's economy as it was really run.
    """
    dice = dice or Dice(game.seed, game.turn)
    game = replace(game, empires=tuple(replace(empire, news=()) for empire in game.empires))
    foreseen = game.market
    game = rivals(lapse_offers(game))
    opening, ground = game.empires, TrueGround(game)
    game = fill_standing_orders(game, foreseen, dice)
    game = _each(game, lambda view: close_auctions(view, dice))
    game = move_everyone(game, dice)
    game = explore_everywhere(game, opening, dice)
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
    game = decide_claims(game, dice)
    game = _each(game, lambda view: colonise(view, ground))
    game = _each(game, lambda view: grow(view, economies[view.empire.seat].care, dice))
    game = break_away(game, dice)
    game = _each(game, close_year)
    game = _each(game, lambda view: wake_fleets(rest_crews(drop_impossible(view))))
    game = retire_fallen(end_lost_wars(game))
    game = update_blockades(muster_natives(game), fought=False)
    game = publish_assays(make_contact(game))
    game = replace(game, market=turn_over(game, [economy.needs for economy in economies], dice))
    game = feed_the_galaxy(game)
    game = conduct_diplomacy(game, dice)
    game = _each(game, lambda view: open_auctions(view, dice))
    game = _each(judge(game), note_history)
    game = _each(look_around(replace(ground.kept_in(game), turn=game.turn + 1)), carry_on)
    return _each(game, _announce_seasons)


def _each(game: GameState, phase: Callable[[View], Empire], order: Iterable[int] | None = None) -> GameState:
    """Runs a phase for each empire. A phase in which they compete must give a fair `order`."""
    for seat in order or range(len(game.empires)):
        if (empire := phase(view_of(game, seat))) is not game.empires[seat]:
            game = game.with_empire(empire)
    return game


def _run_economies(game: GameState, ground: Ground, dice: Dice) -> tuple[GameState, list[Forecast]]:
    economies: dict[int, Forecast] = {}

    def one_economy(view: View) -> Empire:
        economy = economies[view.empire.seat] = run_economy(view, ground)
        draft = Draft(economy.outcome(ground))
        for system in economy.mined_crystite():
            read_gambles(view.rules, draft, system, ground.deposits)
        return starve(draft.done(), economy.hungry, dice)

    # The order decides only who gets a great work that two would finish in one turn.
    game = _each(game, one_economy, by_lot(dice, range(len(game.empires)), "great works"))
    return game, [economies[seat] for seat in sorted(economies)]


def _announce_seasons(view: View) -> Empire:
    empire, first = view.empire, view.turn + view.rules.lean.notice
    fresh = [LeanAhead(s.good, s.first, s.last) for s in view.seasons if s.first == first]
    return empire.with_news(*fresh) if fresh else empire
