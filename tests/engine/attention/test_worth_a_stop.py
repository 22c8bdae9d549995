"""A run stops for the Council, a rival's lead or an auction only when enough is at stake."""

import pytest

from engine.attention.concerns import ConcernKind as Kind
from engine.attention.stopping import KnownConcerns, accepted_by_running
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.campaign import Moment
from engine.plots.stakes import lot_gain
from engine.rules.minds import EMPIRE_LAYERS, Layer
from engine.state.colony import Auction
from engine.state.council import Ballot, Motion, Vote
from engine.state.deals import Item, ItemKind, Offer, Terms
from engine.state.fleet import RAIDERS
from engine.state.politics import Coalition, Invitation, Politics
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Way
from engine.state.war import Blockaded, Capitulated, Sighting
from tests.builders.attention import listed, stops
from tests.builders.council import MEETS, debating, open_floor, seated
from tests.builders.governors import all_governed
from tests.builders.market_days import market_day, wanted_day
from tests.builders.met_rivals import related
from tests.builders.states import blockaded, home, view, with_colony, with_empire, with_plenty
from tests.builders.surface_page import WEST, homestead
from tests.builders.wars import fleet


def stopped_on(kind, calm, games):
    known, turns = KnownConcerns(view(calm)), []
    for game in games:
        known.open_turn(view(game))
        turns += [game.turn] * (kind in stops(game, known=known))
    return turns


def test_a_lead_in_census_stops_a_run_when_it_is_close_and_when_it_first_has_a_date():
    # Nine tenths of two thirds is 60%.
    leads = (55, None), (59, None), (60, None), (67, 13), (67, 15), (64, None)
    games = [
        with_empire(replace(related(), turn=turn), news=(Ascendant((1,), held, 100, Way.CENSUS, date),))
        for turn, (held, date) in enumerate(leads, 2)
    ]
    assert stopped_on(Kind.NEAR_VICTORY, related(), games) == [4, 5]
    assert [Kind.NEAR_VICTORY in listed(game) for game in games] == [False] * 2 + [True] * 4


@pytest.mark.parametrize(("vote", "stopped"), [(Vote.FOR, True), (Vote.AGAINST, False)])
def test_a_resolution_against_the_player_stops_a_run_only_if_it_would_pass(vote, stopped):
    motion = Motion(1, "sanctions", 0, (Ballot(2, vote), Ballot(3, vote)))
    game = replace(debating(motion), turn=MEETS)
    assert (Kind.VOTE in stops(game)) == stopped and Kind.VOTE in listed(game)


def test_a_hopeless_candidacy_stops_no_run():
    game = open_floor(seated(2, 9, 9, 9))
    game = replace(game, turn=game.council.closes)
    assert Kind.FLOOR in stops(game)
    assert Kind.CANDIDACY not in stops(game) and Kind.CANDIDACY in listed(game)


@pytest.mark.parametrize(("own", "stopped"), [(9, False), (10, True)])
def test_the_smaller_of_two_members_is_not_stopped_to_propose(own, stopped):
    game = open_floor(seated(own, 9))
    game = replace(game, turn=game.council.closes)
    assert (Kind.FLOOR in stops(game)) == stopped and Kind.FLOOR in listed(game)


def test_a_vote_joins_the_next_stop_and_has_its_own_only_on_the_last_turn():
    def kinds(game, accepted=()):
        return {kind for kind in stops(game, accepted) if kind in (Kind.VOTE, Kind.OFFER)}

    sanctions = Motion(1, "sanctions", 0, (Ballot(2, Vote.FOR), Ballot(3, Vote.FOR)))
    calm = all_governed(with_plenty(debating(sanctions)))
    busy, last = related(calm, offer=Treaty.ALLIANCE), replace(calm, turn=MEETS)
    assert (kinds(calm), kinds(busy), kinds(last)) == (set(), {Kind.VOTE, Kind.OFFER}, {Kind.VOTE})
    concerns = Moment(busy).concerns
    assert kinds(last, accepted_by_running(concerns)) == set()
    assert kinds(last, accepted_by_running(concerns, shown=())) == {Kind.VOTE}


@pytest.mark.parametrize(("layers", "stopped"), [([Layer.WAR], False), ([], True)])
def test_a_bare_armistice_and_a_capitulation_are_left_to_a_governor_of_war(layers, stopped):
    offer = Offer(1, Terms((Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE),)))
    game = with_empire(related(war=True, deal=offer), governed=frozenset(layers), news=(Capitulated(1, 0),))
    assert (Kind.OFFER in stops(game)) == (Kind.RIVAL_CAPITULATED in stops(game)) == stopped


@pytest.mark.parametrize("favour", [ItemKind.BACKING, ItemKind.EMBARGO, ItemKind.JOIN_WAR])
@pytest.mark.parametrize(("credits", "stopped"), [(1, False), (10_000, True)])
def test_a_bid_for_a_favour_stops_a_run_only_if_it_is_large(favour, credits, stopped):
    terms = Terms((Item(ItemKind.CREDITS, credits * UNIT),), (Item(favour, empire=2),))
    assert (Kind.OFFER in stops(related(debating(Motion(1)), deal=Offer(1, terms)))) == stopped


@pytest.mark.parametrize(("layers", "turns"), [([Layer.WAR], [10]), ([], [10, 22])])
def test_a_renewed_invitation_stops_a_run_only_if_war_is_not_governed(layers, turns):
    calm = with_empire(replace(seated(), turn=9), governed=frozenset(layers))
    asked = replace(calm, politics=Politics(invitation=Invitation(1, 2)))
    assert stopped_on(Kind.INVITATION, calm, (replace(asked, turn=turn) for turn in (10, 22))) == turns


def test_an_auction_asks_for_attention_only_while_the_plot_can_repay_its_price():
    game = with_colony(homestead(), auction=Auction(0, WEST))
    late = replace(game, turn=game.rules.victory.last_turn - 1)
    (concern,) = listed(game)[Kind.AUCTION]
    assert concern.amount == lot_gain(view(game), home(game), home(game).sites[0], WEST).value > 0
    assert Kind.AUCTION not in listed(late) and Kind.AUCTION not in stops(late)


def test_market_day_asks_for_attention_only_if_the_board_has_a_match():
    def is_listed(game):
        concerns = Moment(with_empire(game, governed=EMPIRE_LAYERS - {Layer.STORE})).concerns
        return any(concern.listed for concern in concerns if concern.kind is Kind.MARKET_DAY)

    assert is_listed(wanted_day())
    assert not is_listed(market_day())


def test_under_a_governor_of_war_only_a_rivals_date_or_election_has_a_stop_of_its_own():
    def stopped(*news, offer=None, accepted=()):
        game = with_empire(related(all_governed(with_plenty(related())), offer=offer), news=news)
        return stops(game, accepted).count(Kind.NEAR_VICTORY), accepted_by_running(Moment(game).concerns)

    lead, dated = Ascendant((1,), 60, 100), Ascendant((1,), 67, 100, wins_on=13)
    beacon, own = Ascendant((1,), 2, 3, Way.BEACON), replace(dated, seats=(0,))
    assert [stopped(each)[0] for each in (lead, beacon, own)] == [0, 0, 0]
    assert [stopped(each)[0] for each in (dated, Ascendant((1,), 7, 9, Way.COUNCIL))] == [1, 1]
    assert (stopped(dated, beacon)[0], stopped(own, offer=Treaty.ALLIANCE)[0]) == (1, 0)
    # The lead joins the next stop, unless it or its date has been told.
    assert stopped(lead, offer=Treaty.ALLIANCE)[0] == 1
    assert [stopped(lead, offer=Treaty.ALLIANCE, accepted=stopped(e)[1])[0] for e in (lead, dated)] == [0, 0]


@pytest.mark.parametrize(("layers", "stopped"), [([Layer.WAR], False), ([], True)])
def test_a_coalition_that_can_be_joined_later_stops_no_run_if_war_is_governed(layers, stopped):
    politics = Politics(coalitions=(Coalition(2, (1, 3), began=90),), invitation=Invitation(1, 2))
    game = replace(with_empire(seated(), governed=frozenset(layers)), politics=politics)
    assert (Kind.INVITATION in stops(game)) == stopped and Kind.INVITATION in listed(game)


@pytest.mark.parametrize(
    ("layers", "owner", "stopped"),
    [([Layer.WAR], RAIDERS, False), ([Layer.WAR], 1, True), ([], RAIDERS, True)],
)
def test_raiders_at_home_are_left_to_a_governor_of_war(layers, owner, stopped):
    system = home(game := related(war=True)).system
    game, squads = blockaded(game, system), fleet(1, system, "3 macedon").squads
    seen = Sighting(system, game.turn, owner, squads)
    game = with_empire(game, governed=frozenset(layers), sightings=(seen,), news=(Blockaded(system),))
    assert (Kind.BLOCKADE in stops(game)) == stopped and Kind.BLOCKADE in listed(game)
