"""The real forms of the phases that need more than the game and the dice, or that have no other home.

Those that import late do so because the first screen needs the list of phases, but runs none of these.
"""

from engine.base.amounts import added
from engine.base.lots import by_lot
from engine.base.records import Frozen, replace
from engine.economy.beacon_power import building_demand, is_lit, power_beacon
from engine.economy.growth import grow
from engine.economy.hunger import starve
from engine.economy.running import EconomyRun, run_economy
from engine.fleets.colonising import colonise
from engine.plots.auctions import close_auctions, open_auctions
from engine.plots.field_work import reveal_mined_plots, work_fields
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.news import LeanAhead
from engine.store.prices import next_market
from engine.turn.phase_types import Turn, for_each_empire
from engine.turn.research_rolls import roll_research
from engine.turn.store_orders import fill_standing_orders
from engine.victory.beacon import survey_beacons
from engine.view.own import View
from engine.war.blockades import is_contested, update_blockades
from engine.war.intercepting import explore_everywhere


def rivals(game: GameState, turn: Turn) -> GameState:
    turn.after_rivals = turn.rivals(game)
    return turn.after_rivals


def trades(game: GameState, turn: Turn) -> GameState:
    return fill_standing_orders(game, turn.before_rivals.market, turn.dice)


def bids(view: View, turn: Turn) -> Empire:
    return close_auctions(view, turn.dice)


def exploring(game: GameState, turn: Turn) -> GameState:
    return explore_everywhere(game, turn.after_rivals.empires, turn.dice)


def field_work(view: View, turn: Turn) -> Empire:
    return work_fields(view, turn.ground.deposits)


def planet_events(game: GameState, turn: Turn) -> GameState:
    from engine.planet_events.phase import begin_planet_events

    return begin_planet_events(game, turn.ground, turn.dice)


def economy(game: GameState, turn: Turn) -> GameState:
    """Runs each empire's economy on the true deposits, and rolls for those who starve."""
    economies: dict[int, EconomyRun] = {}

    def one_economy(view: View) -> Empire:
        ran = economies[view.empire.seat] = run_economy(view, turn.ground)
        draft = Draft(ran.outcome(turn.ground))
        for system in ran.mined_crystite():
            reveal_mined_plots(view.rules, draft, system, turn.ground.deposits)
        return starve(draft.done(), ran.hungry, turn.dice)

    # The order decides only who gets a great work that two would finish in one turn.
    game = for_each_empire(game, one_economy, by_lot(turn.dice, range(len(game.empires)), "great works"))
    turn.economies = [economies[seat] for seat in sorted(economies)]
    return game


def kitchens(game: GameState, turn: Turn) -> GameState:
    from engine.food.cooking import run_kitchens

    return run_kitchens(game, [ran.care for ran in turn.economies], turn.dice)


def research(game: GameState, turn: Turn) -> GameState:
    return roll_research(game, turn.economies, turn.dice)


def normal_yields(view: View, turn: Turn) -> Empire:
    from engine.planet_events.phase import end_planet_events

    return end_planet_events(view, turn.economies[view.empire.seat])


def landings(view: View, turn: Turn) -> Empire:
    return colonise(view, turn.ground)


def growth(view: View, turn: Turn) -> Empire:
    return grow(view, turn.economies[view.empire.seat].care, turn.dice)


def late_blockades(game: GameState, turn: Turn) -> GameState:
    return update_blockades(game, fought=False)


def beacon_power(game: GameState, turn: Turn) -> GameState:
    def powered(view: View) -> Empire:
        beacon = view.empire.beacon
        return power_beacon(
            view, beacon is not None and is_lit(view) and is_contested(game, beacon.system, view.empire.seat)
        )

    builders = [empire.seat for empire in game.empires if empire.beacon]
    return for_each_empire(game, powered, builders) if builders else game


def beacons(game: GameState, turn: Turn) -> GameState:
    return survey_beacons(game, turn.before_rivals)


def prices(game: GameState, turn: Turn) -> GameState:
    needs = [
        added(ran.needs, building_demand(game.rules, empire))
        for ran, empire in zip(turn.economies, game.empires, strict=True)
    ]
    return replace(game, market=next_market(game, needs, turn.dice))


def new_auctions(view: View, turn: Turn) -> Empire:
    return open_auctions(view, turn.dice)


def next_turn(game: GameState, turn: Turn) -> GameState:
    """Advances the date, keeps the deposits that this turn found or changed, and opens new books."""
    for empire in game.empires:
        if empire.by_hand:
            game = game.with_empire(replace(empire, by_hand=Frozen()))
    return replace(turn.ground.kept_in(game), turn=game.turn + 1)


def announce_seasons(view: View) -> Empire:
    empire, first = view.empire, view.turn + view.rules.lean.notice
    fresh = [LeanAhead(s.good, s.first, s.last) for s in view.seasons if s.first == first]
    return empire.with_news(*fresh) if fresh else empire
