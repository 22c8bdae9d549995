"""Convoys found colonies."""

from collections import defaultdict
from functools import partial

from engine.base.dice import Dice
from engine.base.lots import by_merit
from engine.base.records import Frozen, replace
from engine.colonies.sliders import even_shares
from engine.fleets.standing_down import review_orders, stand_down
from engine.food.automatic_kitchens import set_up
from engine.galaxy import worth
from engine.galaxy.planets import by_promise
from engine.rules.fleets import CONVOY
from engine.rules.minds import COLONY_LAYERS, Layer
from engine.rules.model import Rules
from engine.state.colony import Colony, Site
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Task
from engine.state.food import Kitchen
from engine.state.game import PLAYER, GameState
from engine.state.news import OTHER, Founded
from engine.state.secrets import guarded
from engine.surface.deposits import KnownGround
from engine.units.squads import picked, warship_cost, without
from engine.view.own import View


def first_governed(rules: Rules, empire: Empire) -> frozenset[Layer]:
    """Returns the layers in which a new colony starts governed. A kitchen under the policy is not."""
    if empire.seat != PLAYER or not rules.governors.new_colonies:
        return frozenset()
    return COLONY_LAYERS - {Layer.KITCHEN} if empire.policy.service else COLONY_LAYERS


def is_landing(fleet: Fleet) -> bool:
    return fleet.task is Task.COLONISE and fleet.destination is None


def landing_site(view: View, fleet: Fleet) -> int:
    """Returns the planet that a fleet with orders to colonise is bound for."""
    if fleet.planet is not None:
        return fleet.planet
    return by_promise(view.rules, view.chart.systems[fleet.goal], view.empire.race)[0]


def decide_claims(game: GameState, dice: Dice) -> GameState:
    """Gives a contested system to the convoy with the dearest escort, and stands the others down."""
    claims: dict[int, set[int]] = defaultdict(set)
    colonies = (*game.independents, *(colony for empire in game.empires for colony in empire.colonies))
    settled = {colony.system for colony in colonies}
    for empire in game.empires:
        for fleet in filter(is_landing, empire.fleets):
            if fleet.count(CONVOY) and fleet.system not in settled:
                claims[fleet.system].add(empire.seat)
    for system, seats in claims.items():
        escort = partial(_escort, game, system)
        if system in guarded(game.secrets) and any(band.system == system for band in game.raiders):
            game = _kept_out(game, system, seats)
            continue
        winner, *losers = by_merit(dice, seats, escort, "settling", system)
        for seat in losers:
            how = "by lot" if escort(seat) == escort(winner) else "with the stronger escort"
            draft = Draft(game.empires[seat])
            for fleet in filter(is_landing, draft.fleets.at(system)):
                stand_down(draft, fleet, f"{OTHER} won the right to settle there, {how}.", other=winner)
            game = game.with_empire(draft.done())
    return game


def _kept_out(game: GameState, system: int, seats: set[int]) -> GameState:
    for seat in sorted(seats):
        draft = Draft(game.empires[seat])
        for fleet in filter(is_landing, draft.fleets.at(system)):
            stand_down(draft, fleet, "Nobody can land there until the guards are destroyed.")
        game = game.with_empire(draft.done())
    return game


def _escort(game: GameState, system: int, seat: int) -> int:
    return warship_cost(game.all_designs, (f for f in game.empires[seat].fleets if f.system == system))


def colonise(view: View, ground: KnownGround) -> Empire:
    if not any(map(is_landing, view.empire.fleets)):
        return view.empire
    view = view.of(review_orders(view))
    draft = Draft(view.empire)
    for fleet in filter(is_landing, view.empire.fleets):
        system, planet = fleet.system, landing_site(view, fleet)
        fleet = replace(fleet, task=Task.HOLD, planet=None)
        if system not in draft.colonies and system not in view.foreign and fleet.count(CONVOY):
            draft.set_colony(new_colony(view, system, ground.land(system, planet)))
            draft.report(Founded(system))
            fleet = replace(fleet, squads=without(fleet.squads, picked(fleet, {CONVOY: 1})))
        draft.set_fleet(fleet)
    return draft.done()


def extra_settlers(view: View, system: int) -> int:
    """Returns the Census that effects add to a colony founded there, as far as the system has room."""
    if not (more := view.bonus("settlers")):
        return 0
    rules = view.rules
    room = rules.races[view.empire.race].room(worth.capacity(rules, view.chart.systems[system]).value)
    return max(0, min(more, room - rules.colonies.first_census))


def new_colony(view: View, system: int, site: Site) -> Colony:
    rules, empire = view.rules, view.empire
    more = extra_settlers(view, system)
    return Colony(
        system,
        people=Frozen({empire.race: rules.colonies.first_census + more}),
        morale=min(rules.colonies.first_morale, rules.colonies.first_census) + more,
        productivity=sum(rules.traits[key].productivity for key in view.chart.systems[system].traits),
        shares=even_shares(rules),
        sites=(site,),
        kitchen=set_up(Kitchen(), empire.policy),
        governed=first_governed(rules, empire),
    )
