import pytest

from engine.base.errors import Refused
from engine.deals.table import DealTable
from engine.state.council import Ballot, Motion, Vote
from engine.state.deals import Item, ItemKind, Terms
from engine.state.relations import Treaty
from tests.builders.council import counted, debating, met, open_floor, reasons, seated_as_peers, trading
from tests.builders.deals import close, parts, script, state
from tests.builders.met_rivals import related, stocked

CROWN = {"kind": "backing", "empire": 0, "vote": "for"}
PRIDE = 100 * 28 // 130  # of a wary leader


def bare_price(game, other):
    (given,) = (p for p in script(game).weigh_deal(other, takes=[CROWN])["judgement"]["parts"] if p["parts"])
    return -given["value"]


def test_a_vote_that_would_lose_the_seller_the_game_is_dearer():
    game, prices = (
        debating(Motion(0), game=trading(seated_as_peers(6, 8, 5, 5), 0, 2)),
        seated_as_peers().rules.council.prices,
    )
    usual = 5 * (10 + PRIDE - 10 + prices.base) * prices.backing
    assert bare_price(game, 2) == usual / 100
    nearly = related(game, 0, 3, 10, Treaty.ALLIANCE)
    assert bare_price(nearly, 2) == usual * prices.decisive // 100 / 100 > 2 * usual / 100


def test_the_throne_is_not_sold_by_the_largest_empire_nor_by_a_stranger():
    game = stocked(debating(Motion(0), game=trading(seated_as_peers(6, 8, 5, 5), 0, 1)), 0, credits=99_999)
    assert "most votes" in script(game).weigh_deal(1, takes=[CROWN])["reason"]
    assert "set against" in script(game).weigh_deal(2, takes=[CROWN])["reason"]


def test_bought_votes_elect_a_ruler_and_must_be_paid_for_at_once():
    play = script(debating(Motion(0), game=trading(seated_as_peers(6, 8, 5, 5), 0, 2, 3)))
    later = [{"kind": "tribute", "amount": 5, "turns": 20}]
    assert parts(play, 2, gives=later, takes=[CROWN])["They will not pay in advance"] < 0
    for seller in (2, 3):
        close(play, seller, takes=[CROWN])
    assert met(state(play)).council.ruler == 0


def test_a_vote_that_is_sold_is_binding_and_cannot_be_sold_again():
    game = debating(Motion(1, "peace", ballots=(Ballot(0, Vote.FOR, 1), Ballot(2, Vote.AGAINST, 3))))
    with pytest.raises(Refused, match="sold"):
        script(game).give("cast_vote", vote="against", resolution="peace")
    vote = (Item(ItemKind.VOTE, resolution="peace", vote=Vote.FOR),)
    assert "pledged" in DealTable(game, 0, 2).problem(Terms(takes=vote))
    assert "pledged" in DealTable(game, 0, 3).problem(Terms(gives=vote))
    assert counted(game).voter(2).vote is Vote.AGAINST


def test_a_vote_sold_to_one_candidate_cannot_go_to_another_unless_war_releases_it():
    game = debating(Motion(0), Motion(1, ballots=(Ballot(2, Vote.FOR, 1),)))
    assert "pledged" in script(game).weigh_deal(2, takes=[CROWN])["reason"]
    assert counted(game, 1).ayes == 12 and counted(related(game, 1, 2, 100, war=True), 1).ayes == 6


def test_a_rival_takes_back_its_vote_for_a_ruler_once_it_hopes_to_win():
    sold = Motion(0, ballots=(Ballot(2, Vote.FOR, 0),))
    grudging, hopeful = (
        counted(debating(sold, game=seated_as_peers(6, 6, size, 6))).voter(2) for size in (6, 8)
    )
    assert hopeful.points <= -seated_as_peers().rules.council.prices.recants < grudging.points < 0
    assert (grudging.vote, hopeful.vote) == (Vote.FOR, Vote.AGAINST)


@pytest.mark.parametrize(("size", "points"), [(8, 0), (7, -20), (3, -40)])
def test_a_rival_looks_down_on_a_much_smaller_candidate(size, points):
    game = debating(Motion(0), game=seated_as_peers(size, 10, 10, 10))
    assert reasons(game, 2).get("They look down on a smaller empire", 0) == points


def test_votes_are_on_the_table_only_once_the_agenda_is_fixed():
    def kinds(game):
        return {choice.item.kind for choice in DealTable(game, 0, 2).can_take} & {"vote", "backing"}

    play = script(open_floor())
    play.give("propose_resolution", resolution="peace")
    assert not kinds(state(play))
    assert kinds(debating(Motion(0), Motion(1, "peace"))) == {"vote", "backing"}
