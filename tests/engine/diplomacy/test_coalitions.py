"""A coalition forms against a runaway, does real things, and ends with the danger."""

import pytest

from engine.ai.planning_context import PlanningContext
from engine.ai.politics import plan_politics
from engine.attention.concerns import ConcernKind
from engine.attention.stopping import reasons_to_stop
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.diplomacy.coalitions import invite_person
from engine.diplomacy.politics import review_politics, take_defaults
from engine.diplomacy.runaways import runaway
from engine.diplomacy.war_balance import wish_for_peace
from engine.diplomacy.web import web_of
from engine.orders.diplomacy import DeclareWar, Propose
from engine.orders.politics import AnswerCall, JoinCoalition, LeaveCoalition, RallyCoalition, Subsidise
from engine.simulation.politics_measures import leader_is_opposed
from engine.state.politics import CoalitionChanged, CoalitionStep, Invited, Reply
from engine.state.relations import Treaty
from engine.state.victory import CensusHold
from engine.view.own import view_of
from tests.builders.met_rivals import pair, related
from tests.builders.politics import TURN, beside, court, heard, sized
from tests.builders.states import give, hundredths


def steps(game, seat=0):
    return [event.step for event in heard(game, seat, CoalitionChanged)]


def members(game, target):
    coalition = game.politics.coalition_against(target)
    return coalition and set(coalition.members)


def planned(game, seat):
    """The rival holds its council on the first turn from now that is its own."""
    game = replace(game, turn=game.turn + -(game.turn + seat) % game.rules.politics.coalitions.councils)
    context = PlanningContext(game, seat, game.rules.minds["standard"])
    plan_politics(context)
    assert not [deed for deed in context.deeds if deed.refusal]
    return context.game_after_orders()


def test_a_runaway_has_150_percent_of_the_next_empire_that_is_known():
    assert runaway(view_of(court(22, 33, 10, 10), 0)) == 1
    assert runaway(view_of(court(22, 32, 10, 10), 0)) is None
    assert runaway(view_of(replace(court(10, 20, 10, 10), turn=TURN - 1), 0)) is None
    assert runaway(view_of(sized(court(10, 16, 10, 10), 4, 99), 0)) == 1
    assert runaway(view_of(court(10, 20, 10), 0)) is None  # it knows only three of six


def test_before_its_date_a_coalition_forms_only_against_an_empire_that_is_about_to_win():
    game = replace(court(10, 70, 10, 10), turn=50)
    with pytest.raises(Refused, match="Before turn 81"):
        give(game, JoinCoalition(1))
    game = replace(game, census_holds=(CensusHold((1,), 49),))
    assert members(give(game, JoinCoalition(1)), 1) == members(planned(game, 2), 1) | {0} == {0, 2, 3}


def test_members_make_peace_and_pacts_and_shun_the_target():
    game = related(related(court(10, 20, 10, 10), 0, 1, 10, Treaty.TRADE), 2, 3, 100, war=True)
    game = give(game, JoinCoalition(1))
    assert members(game, 1) == {0, 2, 3} and not pair(game, 2, 3).war
    assert all(Treaty.NON_AGGRESSION in pair(game, *two).treaties for two in ((0, 2), (0, 3), (2, 3)))
    assert (pair(game).treaties, pair(game).tension) == (frozenset(), 10 + 10)
    with pytest.raises(Refused, match="embargo"):
        give(game, Propose(1, Treaty.TRADE))
    assert steps(game, 1) == [CoalitionStep.FORMED]


def test_no_rival_gives_up_an_alliance_with_the_leader_or_a_war_that_it_is_winning():
    game = related(court(10, 20, 10, 10), 1, 2, 10, Treaty.ALLIANCE)
    game = give(related(game, 0, 3, 100, war=True, a_lost=1), JoinCoalition(1))
    assert members(game, 1) is None and heard(game, 0, Invited) == [Invited(0, 1, Reply.REFUSED)]


def test_rivals_unite_against_a_player_who_runs_away_and_a_run_stops_for_it():
    game = planned(court(20, 10, 10, 10), 1)
    assert members(game, 0) == {1, 2, 3}
    assert ConcernKind.COALITION in [one.kind for one in reasons_to_stop(Campaign(game).now.concerns)]


def test_the_player_is_invited_once_and_silence_declines():
    game = planned(court(10, 20, 10, 10), 2)
    (decision,) = (d for d in Campaign(game).now.decisions if d.subject == game.politics.invitation)
    assert (decision.default, decision.deadline) == ("decline", game.turn)
    assert members(give(game, *decision.choice("accept").orders), 1) == {0, 2, 3}
    ignored = take_defaults(game)
    assert members(ignored, 1) == {2, 3} and heard(ignored, 0, Invited)[-1].reply is Reply.LAPSED
    assert planned(ignored, 3).politics.invitation is None


def test_a_joint_war_needs_strength_and_calls_only_those_who_can_reach():
    with pytest.raises(Refused, match="75% of their Census, and needs 110%"):
        give(court(5, 20, 5, 5), JoinCoalition(1), RallyCoalition())
    declared = give(before := beside(court(10, 20, 10, 10), 2, 1), JoinCoalition(1))
    assert not leader_is_opposed(before, declared)
    game = give(declared, RallyCoalition())
    assert [pair(game, 1, seat).war for seat in (0, 2, 3)] == [True, True, False]
    assert steps(game)[-1] is CoalitionStep.STRUCK and leader_is_opposed(declared, game)
    assert web_of(view_of(game, 3)).coalitions[0].at_war == (0, 2)


def test_a_member_at_peace_pays_for_the_war():
    game = give(court(10, 20, 10, 10), JoinCoalition(1))
    with pytest.raises(Refused, match="at war with its target"):
        give(game, Subsidise(2, 100))
    paid = give(DeclareWar(1).apply(game, 2), Subsidise(2, hundredths(40)))
    assert [paid.empires[seat].stock["credits"] for seat in (0, 2)] == [hundredths(460), hundredths(540)]
    helped = planned(give(game, DeclareWar(1)), 3)
    sent = hundredths(500) - helped.empires[3].stock["credits"]
    assert sent > 0 and helped.empires[0].stock["credits"] == hundredths(500) + sent


def test_refusing_the_coalitions_call_puts_the_player_out():
    game = RallyCoalition().apply(give(beside(court(10, 20, 10, 10), 0, 1), JoinCoalition(1)), 2)
    with pytest.raises(Refused, match="Answer the call"):
        give(game, LeaveCoalition())
    game = give(game, AnswerCall(2, accept=False))
    assert members(game, 1) == {2, 3} and not pair(game).war and not pair(game).opposed
    assert (pair(game, 0, 2).tension, pair(game, 0, 3).tension) == (30 + 20 + 15, 30 + 15)


def test_it_ends_when_the_lead_is_down_to_125_percent():
    game = give(court(24, 36, 10, 10), JoinCoalition(1))
    assert members(review_politics(sized(game, 1, 31)), 1)
    ended = review_politics(sized(game, 1, 30))
    assert steps(ended)[-1] is CoalitionStep.ENDED and not any(r.opposed for r in ended.relations)


def test_the_web_holds_only_the_empires_that_have_been_met():
    game = related(related(court(10, 10, 10, 10), 1, 2, 100, war=True), 1, 3, 5, Treaty.ALLIANCE)
    game = replace(game, relations=tuple(r for r in game.relations if (r.a, r.b) != (0, 3)))
    game = related(game, 0, 2, truce_until=TURN + 3)
    web = web_of(view_of(game, 0))
    assert web.seats == (0, 1, 2) and web.tie(2, 1).war and web.tie(1, 3) is None
    assert web.tie(0, 2).truce_until == TURN + 3


def test_once_it_has_struck_it_stands_for_a_time_and_is_loath_to_make_peace():
    game = give(beside(court(25, 38, 18, 18), 2, 1), JoinCoalition(1), RallyCoalition())
    rules, level = game.rules.politics.coalitions, sized(game, 1, 25)
    last, after = (replace(level, turn=TURN + rules.holds - left) for left in (1, 0))
    assert members(review_politics(last), 1) and not members(review_politics(after), 1)
    wishes = (wish_for_peace(view_of(each, 2), pair(each, 1, 2), 2) for each in (last, after))
    held, free = ([part.value for part in wish.parts if "coalition" in part.label] for wish in wishes)
    assert (held, free) == ([-rules.resolve], [])


def test_a_player_who_has_just_lost_everything_is_not_invited():
    game = court(10, 20, 10, 10)
    fallen = game.with_empire(replace(game.empires[0], colonies=(), fleets=()))
    assert invite_person(game, 2, 1).politics.invitation is not None
    assert invite_person(fallen, 2, 1) == fallen
