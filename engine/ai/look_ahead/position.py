"""An empire's position in the few figures that a projection needs. All come from its own view."""

from decimal import Decimal
from typing import NamedTuple

from engine.ai.expansion import colony_sites
from engine.ai.planning_context import PlanningContext
from engine.ai.roles import Role, best_design, strength
from engine.ai.threats import remembered_strengths, strength_under_arms
from engine.ai.war_map import roving
from engine.base.amounts import UNIT
from engine.diplomacy.runaways import can_reach
from engine.economy.colony_sites import likely_landing, site_payback
from engine.economy.lean_gap import lean_gap
from engine.fleets.sight import in_sight
from engine.rules.economy import CREDITS
from engine.state.beacon import is_finished, stages_left, turns_to_hold
from engine.state.council import Vote
from engine.state.fleet import Squad
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import enemies_of
from engine.victory.score import score_of
from engine.view.near_winners import must_be_stopped
from engine.view.own import View
from engine.voting.tally import Tally

_SITES = 6  # the most free systems that are weighed
_SAMPLE = 100  # ships, from which the cost of strength is taken
_STAGE_TURNS = 8  # what a stage of another's Beacon is supposed to take


class Neighbour(NamedTuple):
    """What an empire makes of another. Its income, and its unseen ships, are guesses."""

    seat: int
    census: int
    income: int
    strength: int
    is_near: bool = True
    is_enemy: bool = False
    is_bound: bool = False  # by a pact, so that no attack is expected from it
    is_busy: bool = False  # with a war on a third empire
    wins_on: int | None = None  # unless it is stopped
    needs_our_vote: bool = False  # to be elected, so that any war would stop it


class Position(NamedTuple):
    """Credits are in hundredths, and `ship_cost` and `ship_upkeep` are for one point of strength."""

    turn: int
    turns_left: int
    census: int
    colonies: int
    income: int
    savings: int
    strength: int
    ship_cost: int
    ship_upkeep: int
    sites: tuple[tuple[int, int], ...] = ()  # the cost and the gain a turn of each, the best first
    neighbours: tuple[Neighbour, ...] = ()
    lean_turns: range = range(0)
    is_stocked: bool = True  # for the lean season


def position_of(context: PlanningContext) -> Position:
    view, outlook, rules = context.view, context.outlook, context.view.rules
    # One turn's Commerce swings with every shortage, and people who make nothing today soon will.
    income = max(outlook.income, view.empire.census * rules.look_ahead.projection.census_income * UNIT // 2)
    cost, upkeep = _price_of_strength(view)
    paybacks = (
        site_payback(view, site, likely_landing(view, site))
        for site in colony_sites(view, context.planners.expansion)[:_SITES]
    )
    season = next(iter(view.seasons), None)
    relations = {relation.other(view.empire.seat): relation for relation in view.relations}
    turns_left = rules.victory.last_turn - view.turn + 1
    return Position(
        turn=view.turn,
        turns_left=turns_left if turns_left > 0 else rules.victory.last_turn,
        census=view.empire.census,
        colonies=len(view.empire.colonies),
        income=income,
        savings=max(0, outlook.cash),
        strength=strength_under_arms(view),
        ship_cost=cost,
        ship_upkeep=upkeep,
        sites=tuple([(payback.cost.value, payback.gain.value) for payback in paybacks]),
        neighbours=tuple(
            _neighbour(view, relations[known.seat], income, upkeep)
            for known in view.known_empires
            if Treaty.ALLIANCE not in relations[known.seat].treaties
        ),
        lean_turns=range(season.first, season.last + 2) if season else range(0),
        is_stocked=season is None or lean_gap(outlook.forecast, season) <= 0,
    )


def _price_of_strength(view: View) -> tuple[int, int]:
    """Returns what a point of strength costs to build, and to keep for a turn, in its best ships."""
    model = view.rules.look_ahead.projection
    if (key := best_design(view, Role.LINE)) is None:
        return UNIT * model.ship_cost // 100, 1
    design, points = view.designs[key], max(1, strength(view.designs, [Squad(key, _SAMPLE)]) // 10)
    cost = _SAMPLE * design.price * UNIT * model.ship_cost // 100
    upkeep = _SAMPLE * design.upkeep.get(CREDITS, 0) * model.fuel_cost // (100 * design.group)
    return max(1, cost // points), max(1, upkeep // points)


def _neighbour(view: View, relation: Relation, own_income: int, ship_upkeep: int) -> Neighbour:
    seat = relation.other(view.empire.seat)
    standing, own_score = view.foreign_view.standings[seat], max(1, score_of(view.rules, view.empire))
    # Scores are public, and go roughly with income.
    score = int(Decimal(standing.scores.rpartition(" ")[2] or own_score))
    income = own_income * score // own_score
    usual = income * view.rules.look_ahead.projection.usual_arms // (100 * ship_upkeep)
    return Neighbour(
        seat=seat,
        census=standing.census,
        income=income,
        strength=_supposed_strength(view, seat, usual),
        is_near=relation.war or can_reach(view, seat),
        is_enemy=relation.war,
        is_bound=view.has_pact(seat) or relation.is_bound,
        is_busy=bool(set(enemies_of(view.foreign_view.public_relations, seat)) - {view.empire.seat}),
        wins_on=winning_turn(view, seat),
        needs_our_vote=_needs_our_vote(view, seat),
    )


def _supposed_strength(view: View, seat: int, usual: int) -> int:
    """Returns the ships seen, or the usual fleet for as much of the realm as is out of sight."""
    since = view.turn - view.rules.planners.war.fresh
    lately = [seen for seen in view.empire.sightings if seen.owner == seat and seen.turn > since]
    seen = strength(view.designs, (squad for sighting in lately for squad in roving(view, sighting))) // 10
    watched = in_sight(view) | {sighting.system for sighting in lately}
    hosts = (host for system, host in view.foreign.items() if host.seat == seat and system in watched)
    census = max(1, view.foreign_view.standings[seat].census)
    hidden = 100 - 100 * sum(host.census for host in hosts) // census
    unseen = usual * max(hidden, view.rules.look_ahead.projection.least_hidden) // 100
    return max(seen, remembered_strengths(view).get(seat, 0), unseen)


def winning_turn(view: View, seat: int) -> int | None:
    """Returns the turn on which another empire looks set to win by the Census, the Council or a Beacon."""
    rules, foreign, turns = view.rules, view.foreign_view, []
    if view.verdict:
        return None
    if must_be_stopped(view, seat, view.empire.seat):
        turns += [hold.since + rules.victory.notice for hold in foreign.holds if seat in hold.seats]
    if (beacon := foreign.beacons.get(seat)) and beacon.stages:
        building = 0 if is_finished(rules, beacon) else len(stages_left(rules, beacon)) * _STAGE_TURNS
        turns.append(view.turn + building + turns_to_hold(rules) - beacon.held)
    if is_being_elected(view, seat):
        turns.append(view.council.meets)
    return min((turn for turn in turns if turn <= rules.victory.last_turn), default=None)


def is_being_elected(view: View, seat: int) -> bool:
    return _winning_tally(view, seat) is not None


def _winning_tally(view: View, seat: int) -> Tally | None:
    stands = any(motion.candidate == seat for motion in view.council.agenda)
    tallies = view.foreign_view.tallies if stands else ()
    return next((tally for tally in tallies if tally.motion.candidate == seat and tally.passes), None)


def _needs_our_vote(view: View, seat: int) -> bool:
    tally = _winning_tally(view, seat)
    own = tally and tally.voter(view.empire.seat)
    return bool(tally and own and own.vote is Vote.FOR and tally.ayes - own.votes < tally.needed.value)
