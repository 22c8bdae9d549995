from engine.ai.council import plan_council
from engine.ai.planning_context import PlanningContext
from engine.base.records import Frozen, replace
from engine.diplomacy.memory import incident_of
from engine.rules.memory import Deed
from engine.state.council import Motion, Vote
from engine.state.deals import ItemKind
from engine.state.empire import ChosenLeader
from engine.state.memory import Incident
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import with_relation
from engine.voting.tally import tally
from tests.builders.council import counted, debating, open_floor, seated, seated_as_peers, trading
from tests.builders.met_rivals import changed, pair, related, stocked


def planned(game, seat=1):
    context = PlanningContext(game, seat, game.rules.minds["standard"])
    plan_council(context)
    assert not [deed.refusal for deed in context.deeds if deed.refusal]
    return context.game_after_orders()


def test_a_rival_proposes_what_its_leader_wants():
    def proposal(personality):
        game = changed(seated(), 1, leader=ChosenLeader(personality=personality, ambition="legacy"))
        choice = Frozen({key: game.rules.resolutions[key] for key in ("peace", "rearmament")})
        game = open_floor(replace(game, rules=replace(game.rules, resolutions=choice)), sponsors=(1,))
        return [motion.resolution for motion in planned(game).council.agenda if motion.resolution]

    assert (proposal("ruthless"), proposal("honourable")) == (["rearmament"], ["peace"])


def test_a_rival_stands_only_if_it_could_pay_for_the_votes_that_it_lacks():
    game = open_floor(trading(seated_as_peers(5, 6, 8, 5), 1, 3), sponsors=())
    assert planned(stocked(game, 1, credits=5000)).council.agenda == (Motion(1),)
    assert planned(stocked(game, 1, credits=1)).council.agenda == ()


def test_a_candidate_buys_a_rivals_vote_and_makes_the_player_an_offer():
    game = debating(
        Motion(1), game=related(seated_as_peers(5, 6, 8, 5), 1, 3, 10, Treaty.TRADE, Treaty.NON_AGGRESSION)
    )
    game = planned(game)
    assert counted(game).voter(3).ballot.buyer == 1 and counted(game).ayes == 11
    assert [item.kind for item in pair(game).deal.terms.takes] == [ItemKind.BACKING]


def test_a_rival_buys_away_a_vote_that_would_elect_the_player():
    game = seated_as_peers(6, 8, 5, 5)
    for friend in (2, 3):
        game = related(game, 0, friend, 10, Treaty.ALLIANCE, Treaty.TRADE, Treaty.NON_AGGRESSION)
    game = debating(Motion(0), game=game)
    after = planned(game)
    assert counted(game).passes and counted(after).votes(Vote.FOR) == 11


def test_a_candidate_courts_with_gifts_only_if_the_members_within_reach_could_elect_it():
    def gifts(game):
        after = planned(stocked(debating(Motion(1), game=game), 1, credits=2000))
        return [bool(incident_of(pair(after, 1, seat), seat, Deed.GIFT, after.turn)) for seat in (2, 3)]

    assert gifts(seated()) == [True, True]
    assert gifts(seated(9, 9, 9, 11)) == [True, False]  # the largest hopes to win
    assert gifts(related(seated(9, 9, 9, 11), 0, 1, 100, war=True)) == [False, False]


def test_a_rival_moves_nothing_against_its_own_tributary():
    def targets(overlord):
        game = related(seated(), 1, 2, 90)
        grudge = Incident(1, Deed.BROKEN_TREATY, -100, game.turn, lasts=20)
        bond = replace(pair(game, 1, 2), overlord=overlord, incidents=(grudge,))
        choice = Frozen({"embargo": game.rules.resolutions["embargo"]})
        game = replace(with_relation(game, bond), rules=replace(game.rules, resolutions=choice))
        return [m.target for m in planned(open_floor(game, sponsors=(1,))).council.agenda if m.resolution]

    assert (targets(None), targets(1)) == ([2], [])


def test_a_rival_with_most_of_the_votes_stands_though_it_cannot_pay_for_the_rest():
    def stands(*sizes):
        game = related(
            seated_as_peers(*sizes), 1, 3, 10, Treaty.TRADE, Treaty.NON_AGGRESSION, Treaty.ALLIANCE
        )
        game = open_floor(stocked(game, 1, credits=1), sponsors=())
        poll = tally(game, Motion(1))
        return (poll.ayes, poll.needed.value), planned(game).council.agenda == (Motion(1),)

    assert stands(5, 8, 4, 7) == ((15, 16), True)
    assert stands(5, 7, 5, 7) == ((14, 16), False)
