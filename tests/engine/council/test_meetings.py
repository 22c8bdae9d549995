import pytest

from engine.attention.concerns import ConcernKind, Stop
from engine.base.errors import BadData, Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.council.meetings import sit
from engine.diplomacy.memory import incident_of
from engine.orders.council import CastVote, DefyResolution, ProposeResolution, StandForRuler
from engine.orders.diplomacy import DeclareWar
from engine.rules.memory import Deed
from engine.rules.upgrading import released_defaults
from engine.state.council import Council, CouncilFormed, Motion, MotionDecided, MotionPut, Vote
from engine.state.empire import ChosenLeader
from engine.state.politics import Politics, Protection
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Measure, Way
from engine.victory.verdict import judge
from engine.victory.ways import progress
from tests.builders.beacons import with_beacon
from tests.builders.council import (
    MEETS,
    TURN,
    counted,
    debating,
    met,
    open_floor,
    reasons,
    seated,
    seated_as_peers,
)
from tests.builders.deals import script, state
from tests.builders.met_rivals import changed, pair, related
from tests.builders.politics import heard
from tests.builders.saved_games import reloaded
from tests.builders.states import give, rules_with, view, with_empire


def with_council_rules(game, **changes):
    return replace(game, rules=replace(game.rules, council=replace(game.rules.council, **changes)))


def friends(game, *seats, of=0):
    for seat in seats:
        game = related(game, *sorted((of, seat)), 10, Treaty.ALLIANCE, Treaty.TRADE, Treaty.NON_AGGRESSION)
    return game


def test_it_forms_once_enough_is_settled_and_brings_every_empire_into_contact():
    game = replace(seated(), relations=())
    settled = 100 * (4 + len(game.independents)) // len(game.galaxy.systems)
    early, due = (with_council_rules(game, settled=percent) for percent in (settled + 1, settled))
    assert sit(early, early) is early
    formed = sit(due, due)
    assert (formed.council.closes, formed.council.meets) == (TURN + 4, TURN + 12)
    assert len(formed.relations) == 6 and heard(formed, 3, CouncilFormed) == [CouncilFormed(TURN + 12)]


def test_campaigns_of_the_first_release_have_none():
    assert released_defaults()["council"]["allowed"] is False
    game = with_council_rules(seated(), allowed=False, settled=0)
    assert sit(game, game).council == Council()


def test_the_members_take_turns_to_propose():
    first = met(debating())
    assert sorted(first.council.sponsors + met(first).council.sponsors) == [0, 1, 2, 3]
    assert first.council.meets == MEETS + 12


def test_a_second_proposal_replaces_the_first_and_the_agenda_is_announced_as_it_closes():
    game = give(open_floor(), ProposeResolution("peace"), ProposeResolution("embargo", 2))
    assert heard(sit(game, game), 3, MotionPut) == [MotionPut(Motion(0, "embargo", 2), TURN + 8)]


@pytest.mark.parametrize(
    ("game", "order", "words"),
    [
        (seated, ProposeResolution("peace"), "not formed"),
        (lambda: open_floor(sponsors=(1,)), ProposeResolution("peace"), "not your turn"),
        (open_floor, ProposeResolution("embargo"), "needs another empire"),
        (open_floor, ProposeResolution("embargo", 0), "needs another empire"),
        (open_floor, ProposeResolution("peace", 1), "takes no target"),
        (
            lambda: ProposeResolution("peace").apply(open_floor(sponsors=(0, 1)), 1),
            ProposeResolution("peace"),
            "already",
        ),
        (debating, StandForRuler(), "agenda is fixed"),
        (lambda: open_floor(meets=121), StandForRuler(), "decided before"),
        (lambda: open_floor(replace(seated(), turn=87), meets=95), StandForRuler(), "before turn 96"),
        (lambda: open_floor(related(seated(), overlord=1)), StandForRuler(), "tributary"),
        (lambda: debating(Motion(1)), CastVote(Vote.DEFY, candidate=1), "cannot be defied"),
        (lambda: debating(Motion(0), Motion(1)), CastVote(Vote.FOR, candidate=1), "votes for itself"),
        (lambda: debating(Motion(1, "price_cap")), CastVote(Vote.DEFY, "price_cap"), "nothing to disobey"),
        (lambda: debating(Motion(1)), CastVote(Vote.FOR, "peace"), "not on the agenda"),
        (lambda: debating(Motion(1)), CastVote(Vote.FOR), "either"),
    ],
)
def test_what_the_council_refuses(game, order, words):
    with pytest.raises(Refused, match=words):
        give(game(), order)


def test_votes_are_won_by_treaties_protection_and_tribute_and_each_is_a_named_reason():
    game = related(friends(seated_as_peers(6, 9, 6, 6), 1), 0, 3, overlord=0)
    game = debating(
        Motion(0), game=replace(game, politics=Politics(protections=(Protection(0, 2, TURN + 9),)))
    )
    pride = {"They would rather be free": -(100 * 28 // 130)}  # a wary leader yields at 130%
    largest = {"They are the largest, and hope to win": -game.rules.council.election.ambition}
    larger = {"They look down on a smaller empire": -2 * (80 - 100 * 6 // 9)}
    assert reasons(game, 1) == pride | largest | larger | {
        "Allied with you": 35,
        "Trade with you": 10,
        "Pact with you": 10,
    }
    assert reasons(game, 2) == pride | {"Protected by you": 40}
    assert reasons(game, 3) == pride | {"Pays tribute to you": 60}
    assert [voter.vote for voter in counted(game).voters] == [Vote.FOR, Vote.AGAINST, Vote.FOR, Vote.FOR]


def test_votes_follow_census_and_a_tie_fails():
    def result(sponsor):
        game = debating(Motion(0, "tariff"), game=seated(sponsor, 9, 0, 0))
        return counted(game).ayes, counted(game).noes, counted(game).passes

    assert result(9) == (9, 9, False) and result(10) == (10, 9, True)


def test_silence_abstains_and_says_so_and_a_free_vote_is_remembered():
    game = debating(Motion(1, "sanctions", 2))
    (event,) = heard(met(game), 0, MotionDecided)
    assert event.silent and event.motion.ballot_of(0).vote is Vote.ABSTAIN
    after = met(give(game, CastVote(Vote.FOR, "sanctions")))
    assert incident_of(pair(after, 0, 1), 1, Deed.BACKED, after.turn)
    assert incident_of(pair(after, 0, 2), 2, Deed.CENSURED, after.turn)


def test_a_vote_stops_a_run_once_and_only_if_it_matters():
    def stops(game):
        return [c.stop for c in Campaign(game).now.concerns if c.kind is ConcernKind.VOTE]

    def put(motion):
        return with_empire(debating(motion), news=(MotionPut(motion, MEETS),))

    aimed = Motion(1, "embargo", 0)
    last = replace(debating(aimed), turn=MEETS)
    assert (stops(put(aimed)), stops(last)) == ([Stop.WITH_OTHERS], [Stop.UNTIL_ACCEPTED])
    # Three of four equal members want peace. The embargo is tied, but matters only if it hits an enemy.
    on_other = put(Motion(1, "embargo", 2))
    assert stops(put(Motion(1, "peace"))) == stops(on_other) == [Stop.MENTION]
    assert stops(give(on_other, DeclareWar(2))) == [Stop.WITH_OTHERS]
    assert stops(give(last, CastVote(Vote.ABSTAIN, "embargo"))) == []


def test_an_empire_that_is_not_the_largest_is_elected_by_two_thirds_after_eight_turns_of_warning():
    game = give(open_floor(friends(seated_as_peers(6, 8, 5, 5), 2, 3)), StandForRuler())
    assert progress(view(game), Way.COUNCIL).value == 100
    assert heard(judge(sit(game, game)), 1, Ascendant) == [Ascendant((0,), 16, 16, Way.COUNCIL, TURN + 8)]
    for turn in range(TURN, TURN + 8):
        assert judge(sit(now := replace(game, turn=turn), now)).verdict is None
    verdict = judge(met(game)).verdict
    assert (verdict.way, verdict.winners) == (Way.COUNCIL, (0,))


def test_one_vote_short_elects_nobody_and_the_bid_is_resented():
    after = met(debating(Motion(0), game=friends(seated_as_peers(5, 9, 5, 5), 2, 3)))
    assert after.council.ruler is None and incident_of(pair(after), 1, Deed.PRETENDER, after.turn)


@pytest.mark.parametrize(("largest", "points"), [(12, -70), (11, None)])
def test_only_an_empire_with_a_clear_lead_hopes_to_win_without_a_ruler(largest, points):
    game = debating(Motion(0), game=seated(6, largest, 10, 5))
    assert reasons(game, 1).get("They are the largest, and hope to win") == points


def test_a_member_with_the_best_score_or_a_beacon_hopes_to_win_without_a_ruler():
    game = with_beacon(changed(seated(), 1, history=Frozen({Measure.SCORE: "90 100"})), 2, 2)
    game = debating(
        Motion(0), game=with_beacon(changed(game, 3, history=Frozen({Measure.SCORE: "200 99"})), 3, 1)
    )
    hopes = [
        {why: points for why, points in reasons(game, seat).items() if "hope" in why} for seat in (1, 2, 3)
    ]
    assert hopes == [{"They hope to win on score": -70}, {"They hope to win by their Beacon": -70}, {}]


@pytest.mark.parametrize(("age", "points"), [(0, 0), (12, 17), (24, 35), (40, 35)])
def test_an_alliance_wins_votes_only_as_it_ages(age, points):
    game = related(seated(), 0, 1, 10, Treaty.ALLIANCE, allied_on=TURN - age)
    felt = reasons(debating(Motion(0), game=game), 1)
    assert felt.get("Allied with you" if age >= 24 else "Newly allied with you", 0) == points


def test_size_alone_elects_nobody():
    tally = counted(debating(Motion(0), game=seated_as_peers(30, 2, 2, 2)))
    assert (tally.ayes, tally.needed.value) == (11, 14)  # 30% of 36, and then half of the other 6


@pytest.mark.parametrize(("largest", "elected"), [(40, True), (44, False)])
def test_the_others_together_can_outvote_an_empire_with_two_fifths_of_the_census(largest, elected):
    tally = counted(debating(Motion(0), game=friends(seated_as_peers(20, largest, 20, 20), 2, 3)))
    assert (tally.ayes, tally.passes) == (60, elected)


def test_a_member_backs_one_candidate_only():
    game = debating(
        Motion(1), Motion(2), game=friends(friends(seated_as_peers(9, 6, 6, 6), 3, of=1), 3, of=2)
    )
    game = give(game, CastVote(Vote.FOR, candidate=1), CastVote(Vote.FOR, candidate=2))
    assert counted(game, 0).ayes + counted(game, 1).ayes == 27
    assert counted(game, 1).voter(0).vote is Vote.FOR


def test_the_result_is_the_tally_that_the_player_last_saw():
    seen = replace(debating(Motion(0), game=friends(seated_as_peers(6, 8, 5, 5), 2, 3)), turn=MEETS)
    assert sit(related(seen, 0, 2, 100, war=True), seen).council.ruler == 0


def test_no_ruler_is_elected_where_that_way_is_switched_off():
    game = replace(open_floor(), rules=rules_with("[victory]\nby_council = false"))
    with pytest.raises(Refused, match="elects no ruler"):
        give(game, StandForRuler())


def test_a_script_sees_the_tally_and_votes_and_the_game_reloads():
    game = changed(
        debating(Motion(1, "rearmament")), 2, leader=ChosenLeader(personality="ruthless", ambition="legacy")
    )
    play = script(game)
    play.give("cast_vote", vote="for", resolution="rearmament")
    (motion,) = play.view()["council"]["agenda"]
    assert (motion["ayes"], motion["noes"], motion["passes"]) == (18, 6, True)
    assert motion["voters"][2]["reasons"] == [{"label": "Their leader is warlike", "value": 30}]
    with pytest.raises(BadData):
        play.give("cast_vote", vote="for", resolution="nonsense")
    after = give(met(state(play)), DefyResolution("rearmament"))
    assert after.council.laws and reloaded(after).council == after.council
    assert reloaded(after).empires[0].news == after.empires[0].news
