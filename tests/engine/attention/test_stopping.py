"""The attention list, the Watch and the reasons to stop a run agree with each other."""

import pytest

from engine.attention.concerns import ConcernKind
from engine.attention.decisions import DealOffer, TreatyOffer
from engine.attention.ranking import standing_concerns
from engine.attention.stopping import accepted_by_running, worth_mentioning
from engine.base.records import replace
from engine.campaign import Moment
from engine.colonies.lean_seasons import announced
from engine.orders.sliders import SetShare
from engine.rules.minds import Layer
from engine.state.colony import Auction
from engine.state.deals import Offer
from engine.state.news import Finished
from engine.state.projects import Queue
from engine.state.relations import Bargain, Treaty
from engine.state.war import Blockaded, Sighting
from tests.builders.attention import listed, stops
from tests.builders.met_rivals import related
from tests.builders.states import (
    blockaded,
    charted,
    empire,
    fresh,
    generated,
    give,
    queued,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
)
from tests.builders.voyages import DARON, NOREORA, PERA
from tests.builders.wars import fleet, with_rival

WAR = frozenset({Layer.WAR})


def raised(game, kind):
    """Returns whether the kind is in the attention list, and whether it stops a run."""
    return kind in listed(game), kind in stops(game)


def colonies():
    return with_plenty(settled(charted(fresh()), PERA))


@pytest.mark.parametrize(
    ("colony", "needed"),
    [
        ({"auction": Auction(0, 3)}, True),
        ({"auction": Auction(0, 3, bid=100)}, False),
        ({"auction": Auction(0, 3), "governed": frozenset({Layer.PLOTS})}, False),
    ],
)
def test_an_auction_needs_the_player_until_there_is_a_bid(colony, needed):
    assert raised(with_colony(fresh(), **colony), ConcernKind.AUCTION) == (needed, needed)


@pytest.mark.parametrize(
    ("system", "governed", "needed"), [(0, WAR, True), (PERA, WAR, False), (PERA, frozenset(), True)]
)
def test_a_governor_of_war_sees_to_every_blockade_but_the_homes(system, governed, needed):
    game = with_empire(blockaded(colonies(), system), governed=governed)
    assert raised(game, ConcernKind.BLOCKADE) == (needed, False)
    assert raised(with_empire(game, news=(Blockaded(system),)), ConcernKind.BLOCKADE) == (needed, needed)


def test_a_blockade_that_is_over_already_stops_no_run():
    game = with_empire(colonies(), news=(Blockaded(PERA), Blockaded(PERA, lifted=True)))
    assert raised(game, ConcernKind.BLOCKADE) == (False, False)


@pytest.mark.parametrize(
    ("ships", "war", "threat"),
    [("9 hermes", False, False), ("9 hermes", True, True), ("9 minotaur", False, True)],
)
def test_a_peaceful_neighbours_scouts_are_no_threat(ships, war, threat):
    game = with_rival(colonies(), (DARON,), war=war)
    game = with_empire(game, sightings=(Sighting(PERA, game.turn, 1, fleet(1, PERA, ships).squads),))
    assert raised(game, ConcernKind.MASSING) == (threat, threat)


def test_two_forces_of_one_empire_near_a_colony_are_one_concern_that_counts_both():
    game = with_rival(colonies(), (DARON,), war=False)
    squads = fleet(1, PERA, "9 minotaur").squads
    game = with_empire(game, sightings=tuple(Sighting(at, game.turn, 1, squads) for at in (PERA, NOREORA)))
    assert [(one.system, one.amount) for one in listed(game)[ConcernKind.MASSING]] == [(PERA, 18)]
    assert stops(game).count(ConcernKind.MASSING) == 1


def test_a_queue_of_paused_projects_is_empty_to_all_three():
    game = with_plenty(with_colony(replace(fresh(), turn=2), buildings=()))
    game = queued(game, Queue(0), "building", "shipyard")
    game = with_empire(game, news=(Finished("Convoy", 0),))
    (project,) = empire(game).colonies[0].queue
    for paused in (False, True):
        game = with_colony(game, queue=(replace(project, paused=paused),))
        assert raised(game, ConcernKind.EMPTY_QUEUE) == (paused, paused)
        assert (ConcernKind.EMPTY_QUEUE in [one.kind for one in standing_concerns(view(game))]) == paused


@pytest.mark.parametrize(
    ("treaty", "tension", "stopped"),
    [
        (Treaty.ALLIANCE, 5, True),
        (Treaty.TRADE, 5, False),
        (Treaty.NON_AGGRESSION, 44, False),
        (Treaty.NON_AGGRESSION, 45, True),
    ],
)
def test_an_offer_is_always_listed_and_either_stops_a_run_or_is_mentioned(treaty, tension, stopped):
    game = related(None, 0, 1, tension, offer=treaty)
    assert raised(game, ConcernKind.OFFER) == (True, stopped)
    assert bool(worth_mentioning(Moment(game).concerns)) != stopped


def test_a_bargain_is_listed_once_the_same_empires_treaty_is_answered():
    bargain = Bargain(0, "food", 1, 100)
    for offer, subject in ((Treaty.ALLIANCE, TreatyOffer), (None, DealOffer)):
        game = related(None, 0, 1, 5, Treaty.TRADE, offer=offer, deal=Offer(1, bargain.terms_for(1)))
        assert [type(one.cause.subject) for one in listed(game)[ConcernKind.OFFER]] == [subject]


def test_a_run_asks_once_before_it_leaves_the_first_hand_unpicked():
    game = generated(4, 40)
    assert empire(game).deck.hand and ConcernKind.NO_RESEARCH in stops(game)
    assert ConcernKind.NO_RESEARCH not in stops(game, accepted_by_running(Moment(game).concerns))
    assert ConcernKind.NO_RESEARCH not in stops(with_empire(game, governed=frozenset({Layer.RESEARCH})))


def test_research_that_is_queued_and_staffed_is_not_called_idle_on_its_first_turn():
    game = with_plenty(fresh(), research=0)
    assert ConcernKind.NO_RESEARCH in listed(game)
    game = queued(game, Queue(), "advance")
    assert ConcernKind.NO_RESEARCH not in listed(game)
    unstaffed = give(game, SetShare(empire(game).home, "research", 0))
    assert ConcernKind.NO_RESEARCH in listed(unstaffed)


def test_a_ware_that_a_lean_season_will_leave_short_is_not_called_a_surplus():
    game = fresh()
    turn, season = next((t, s) for t in range(1, 99) for s in announced(game.rules, game.seed, t))

    def raised_for_it(game):
        return {concern.kind for concern in Moment(game).concerns if concern.what == season.good}

    game = with_plenty(game, **{season.good: 60})
    assert ConcernKind.SPOILING in raised_for_it(game)
    lean = raised_for_it(replace(game, turn=turn))
    assert ConcernKind.LEAN in lean and ConcernKind.SPOILING not in lean
