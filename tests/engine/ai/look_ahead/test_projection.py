"""What the expert's model makes of whole plans. The position is a middling empire beside its equal."""

from engine.ai.look_ahead.position import Neighbour, Position
from engine.ai.look_ahead.projection import WON, project
from engine.base.amounts import UNIT
from engine.rules.loading import default_rules
from engine.rules.look_ahead import Course
from engine.state.strategy import Strategy

TURN = 40
EQUAL = Neighbour(seat=1, census=40, income=200 * UNIT, strength=150)
BUILD, GUARD = Strategy(Course.BUILD, TURN), Strategy(Course.GUARD, TURN, 1)
STRIKE = Strategy(Course.STRIKE, TURN, 1, TURN)


def value(plan, other=EQUAL, beacon_turns=0, **changes):
    position = Position(TURN, 80, 40, 10, 200 * UNIT, 0, 150, 2 * UNIT, UNIT // 4, neighbours=(other,))
    return project(default_rules(), position._replace(**changes), plan, beacon_turns).value


def test_a_strike_pays_against_the_unarmed_and_not_against_the_stronger():
    unarmed, stronger = EQUAL._replace(strength=10), EQUAL._replace(strength=240)
    assert value(STRIKE, unarmed) > value(BUILD, unarmed)
    assert value(STRIKE, stronger) < value(BUILD, stronger)


def test_arming_first_beats_striking_an_equal_at_once():
    assert value(Strategy(Course.STRIKE, TURN, 1, TURN + 12)) > value(STRIKE)


def test_a_strike_is_worth_more_while_the_target_is_busy_or_in_a_lean_season():
    assert value(STRIKE, EQUAL._replace(is_busy=True)) > value(STRIKE)
    lean = range(TURN, TURN + 5)
    assert value(STRIKE, lean_turns=lean) > value(STRIKE, lean_turns=lean, is_stocked=False)


def test_a_much_stronger_neighbour_calls_for_a_guard_unless_a_pact_binds_it():
    menace = EQUAL._replace(strength=400)
    assert value(GUARD, menace) > value(BUILD, menace)
    assert value(GUARD, bound := menace._replace(is_bound=True)) < value(BUILD, bound)


def test_expanding_pays_only_while_there_are_sites():
    expand, sites = Strategy(Course.EXPAND, TURN), ((100 * UNIT, 15 * UNIT),) * 6
    assert value(expand, sites=sites) > value(BUILD, sites=sites) > value(BUILD)


def test_a_beacon_wins_only_if_it_can_be_held():
    beacon = Strategy(Course.BEACON, TURN)
    assert value(beacon, beacon_turns=24) == WON - 24
    assert value(beacon, EQUAL._replace(strength=2000, income=900 * UNIT), beacon_turns=24) < WON // 2


def test_only_a_war_stops_a_candidate_who_needs_its_vote():
    candidate = EQUAL._replace(wins_on=TURN + 6, needs_our_vote=True)
    assert value(STRIKE, candidate) > 2 * value(BUILD, candidate)
