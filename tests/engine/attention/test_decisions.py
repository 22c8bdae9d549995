"""Each decision's choices are accepted, and its default is what happens at the deadline."""

from typing import get_args

import pytest

from engine.ai.whole_turn import play_turn
from engine.attention.decisions import DealOffer, PlotAuction, Subject, TreatyOffer
from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.campaign import Campaign
from engine.orders.governors import Govern
from engine.orders.plots import Bid
from engine.rules.minds import EMPIRE_LAYERS
from engine.state.bonds import with_coalition, with_politics
from engine.state.colony import BARE, UNCLAIMED, Auction
from engine.state.council import Motion
from engine.state.deals import Offer
from engine.state.memory import Ultimatum, Want
from engine.state.politics import Bond, Call, Coalition, Invitation, Plea
from engine.state.relations import Bargain, Treaty
from engine.victory.foregone import offer_to_end
from tests.builders.council import debating, open_floor
from tests.builders.dilemmas import triggering, waiting
from tests.builders.market_days import market_day
from tests.builders.met_rivals import pair, racing, related, stocked
from tests.builders.politics import TURN, court
from tests.builders.secrets import claimed
from tests.builders.states import dealt, empire, fresh, with_colony, with_plenty

FOOD = Bargain(buyer=0, good="food", units=5, credits=10 * UNIT)
SQUARE = 3


def after(game, *orders):
    campaign = Campaign(game)
    for order in orders:
        campaign.give(order)
    return campaign.game


def offered(treaty, tension=5):
    war = treaty is Treaty.ARMISTICE
    return related(None, 0, 1, 100 if war else tension, offer=treaty, war=war)


def bargaining(credits=50, food=50):
    game = related(None, 0, 1, 30, Treaty.TRADE, deal=Offer(1, FOOD.terms_for(1)))
    return stocked(stocked(game, 0, credits=credits), 1, food=food)


def auctioning(credits=1000):
    return with_plenty(with_colony(fresh(), auction=Auction(0, SQUARE)), credits=credits)


def called():
    game = related(related(court(6, 6, 6, 6), 0, 2, 5, Treaty.ALLIANCE), 1, 2, 100, war=True)
    return with_politics(game, calls=(Call(2, 1, Bond.ALLIANCE),))


def warned():
    demand = Ultimatum(1, Want.PAY, 10 * UNIT, until=TURN)
    return related(court(6, 6, 6, 6), 0, 1, 50, ultimatums=(demand,))


def led_by_one():
    return with_coalition(court(6, 30, 6, 6), Coalition(1, (2, 3), TURN))


GAMES = {
    **{str(treaty): lambda treaty=treaty: offered(treaty) for treaty in Treaty},
    "armistice under governors": lambda: after(offered(Treaty.ARMISTICE), Govern(EMPIRE_LAYERS)),
    "bargain": bargaining,
    "auction": auctioning,
    "resolution": lambda: open_floor(court(6, 6, 6, 6), meets=TURN + 8),
    "candidacy": lambda: open_floor(sponsors=()),
    "a new hand": lambda: dealt(fresh(), "agronomy", "photonics", "crawlers", dealt=1),
    "the end": lambda: offer_to_end(racing(900, 100)),
    "market day": lambda: market_day({"food": 0}),
    "auction with a bid": lambda: after(auctioning(), Bid(0, 900 * UNIT)),
}
# The news says that these went unanswered, so the whole game is not the same as after the default.
POLITICS = {
    "call": called,
    "warning": warned,
    "invitation": lambda: with_politics(led_by_one(), invitation=Invitation(2, 1), invited=TURN),
    "plea": lambda: with_politics(court(8, 6, 3, 6), pleas=(Plea(2, 9 * UNIT),)),
}
GAMES |= POLITICS
# The same holds for a dilemma, whose default has tests of its own.
GAMES["dilemma"] = lambda: with_plenty(waiting(triggering("forger"), "forger"))
# Its default takes some turns, and is tried with the secrets.
GAMES["find"] = lambda: claimed("derelict")
# The same goes for a vote. The Council's own tests cover its default.
GAMES["vote"] = lambda: debating(Motion(1, "peace"))
every_decision = pytest.mark.parametrize("make", GAMES.values(), ids=GAMES)


def decisions(game):
    return Campaign(game).now.decisions


def chosen(game, name):
    (decision,) = decisions(game)
    return after(game, *decision.choice(name).orders)


def test_every_kind_of_decision_is_tried_here():
    kinds = {type(decision.subject) for make in GAMES.values() for decision in decisions(make())}
    assert kinds == set(get_args(Subject))


@every_decision
def test_every_choice_is_accepted_and_leads_somewhere_else(make):
    (decision,) = decisions(game := make())
    assert [choice.refusal for choice in decision.choices] == [None] * len(decision.choices)
    outcomes = {after(game, *choice.orders) for choice in decision.choices}
    assert len(outcomes) == len(decision.choices) > 1


@pytest.mark.parametrize("make", POLITICS.values(), ids=POLITICS)
def test_silence_in_politics_leaves_the_bonds_that_the_default_does(make):
    def bonds(game):
        ties = [(r.war, r.treaties, [warning.outcome for warning in r.ultimatums]) for r in game.relations]
        return ties, game.politics

    (decision,) = decisions(game := make())
    unanswered = bonds(play_turn(game))
    alike = [
        each.name for each in decision.choices if bonds(play_turn(chosen(game, each.name))) == unanswered
    ]
    assert alike == [decision.default]


@pytest.mark.parametrize(
    "name", [name for name in GAMES if name not in (*POLITICS, "dilemma", "find", "vote")]
)
def test_no_answer_by_the_deadline_is_the_same_as_choosing_the_default(name):
    (decision,) = decisions(game := GAMES[name]())
    unanswered = play_turn(game)
    assert unanswered.turn == decision.deadline + 1
    alike = [choice.name for choice in decision.choices if play_turn(chosen(game, choice.name)) == unanswered]
    assert alike == [decision.default]
    assert decision.subject not in [later.subject for later in decisions(unanswered)]


def test_accepting_signs_the_treaty_and_declining_does_not():
    game = offered(Treaty.TRADE)
    assert pair(chosen(game, "accept")).treaties == {Treaty.TRADE}
    assert pair(chosen(game, "decline")).treaties == set()


def test_an_ignored_armistice_ends_no_war_and_only_a_declined_one_makes_the_war_the_players():
    game = offered(Treaty.ARMISTICE)
    ignored, declined = (play_turn(chosen(game, name)) for name in ("ignore", "decline"))
    assert pair(ignored).war and pair(declined).war
    assert [empire(one).governing.player_wars for one in (ignored, declined)] == [set(), {1}]


def test_accepting_a_bargain_trades_the_goods():
    assert empire(chosen(bargaining(), "accept")).stock == {"credits": 40 * UNIT, "food": 5 * UNIT}


def test_an_auction_passes_without_a_bid_and_a_high_bid_that_is_kept_wins():
    for game, plot in ((auctioning(), UNCLAIMED), (GAMES["auction with a bid"](), BARE)):
        assert empire(play_turn(game)).colonies[0].sites[0].plots[SQUARE] == plot


@pytest.mark.parametrize(
    ("make", "name", "why"),
    [
        (lambda: offered(Treaty.NON_AGGRESSION, tension=61), "accept", "Tension must be 60 or less."),
        (lambda: bargaining(credits=9), "accept", "You have only 9 credits."),
        (lambda: bargaining(food=4), "accept", "They can no longer keep their side of the deal."),
        (lambda: auctioning(credits=0), "bid", "You have only 0 credits."),
    ],
)
def test_a_choice_that_cannot_be_taken_says_why_and_the_default_still_can(make, name, why):
    (decision,) = decisions(game := make())
    assert (decision.choice(name).refusal, decision.choice(decision.default).refusal) == (why, None)
    with pytest.raises(Refused, match=why):
        chosen(game, name)


def test_a_treaty_a_bargain_and_an_auction_wait_side_by_side():
    game = related(None, 0, 1, 5, Treaty.TRADE, offer=Treaty.ALLIANCE, deal=Offer(1, FOOD.terms_for(1)))
    game = with_colony(game, auction=Auction(empire(game).colonies[0].sites[0].planet, SQUARE))
    assert [type(one.subject) for one in decisions(game)] == [TreatyOffer, DealOffer, PlotAuction]
