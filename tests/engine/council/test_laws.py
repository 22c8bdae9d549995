import pytest

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import replace
from engine.deals.votes import why_not_for_sale
from engine.diplomacy.memory import incident_of
from engine.orders.council import CastVote, DefyResolution
from engine.orders.diplomacy import Propose
from engine.rules.loading import default_rules
from engine.rules.memory import Deed
from engine.state.council import Ballot, LawDefied, Motion, Vote
from engine.state.empire import ChosenLeader
from engine.state.relations import Treaty
from engine.state.victory import CensusHold
from engine.store.prices import next_market
from engine.view.own import view_of
from tests.builders.council import MEETS, counted, debating, enacted, met, reasons, seated
from tests.builders.met_rivals import changed, pair, related
from tests.builders.politics import heard
from tests.builders.states import give, with_stall

UNTIL = MEETS + 12
SIZES = 4, 12, 6, 6  # only seat 1 is above the average


def at_home(effect, key=None):
    def read(game, seat):
        view = view_of(game, seat)
        colony = view.at(view.empire.colonies[0])
        return colony.bonus(effect) if key is None else colony.bonus(effect, key)

    return read


def of_empire(effect):
    return lambda game, seat: view_of(game, seat).bonus(effect)


def at_store(term):
    return lambda game, seat: getattr(view_of(game, seat).counter, term)


# What each resolution changes, by how much, and for which seats. Its target is seat 2.
EVERYONE, SMALL = {0, 1, 2, 3}, {0, 2, 3}
CHANGES = {
    "sanctions": (at_home("regions", "industry"), -25, {2}),
    "free_trade": (of_empire("markup"), -10, EVERYONE),
    "tariff": (at_store("markdown"), 15, {1}),
    "relief": (at_home("gives", "credits"), 200, SMALL),
    "homesteads": (at_home("plots"), 2, SMALL),
    "farm_charter": (at_home("mules", "food"), 25, EVERYONE),
    "mining_rights": (at_home("mules", "smithore"), 25, EVERYONE),
    "rearmament": (at_home("slips"), 4, EVERYONE),
    "open_science": (at_home("free", "research"), 25, EVERYONE),
    "open_lanes": (of_empire("endurance"), 2, EVERYONE),
    "sanctuary": (at_home("defences"), 2, SMALL),
    "embargo": (at_store("spread"), 30, {2}),
}


def test_every_resolution_is_tried_here():
    assert {*CHANGES, "peace", "ceasefire", "price_cap"} == set(default_rules().resolutions)


@pytest.mark.parametrize("key", CHANGES)
def test_a_resolution_changes_its_rule_for_those_on_whom_it_falls(key):
    (read, change, seats), before = CHANGES[key], seated(*SIZES)
    after = enacted(key, before)
    for turn in (MEETS + 1, UNTIL):
        now = replace(after, turn=turn)
        assert [read(now, s) - read(before, s) for s in range(4)] == [change * (s in seats) for s in range(4)]


@pytest.mark.parametrize("key", sorted(CHANGES.keys() - {"embargo"}))
def test_it_lapses_at_the_next_meeting(key):
    read, before = CHANGES[key][0], seated(*SIZES)
    after = met(enacted(key, before))
    assert not after.council.laws and all(read(after, s) == read(before, s) for s in range(4))


def test_a_price_cap_is_the_stores_ceiling_until_the_next_meeting():
    opening = seated().rules.wares["food"].price
    game = enacted("price_cap", with_stall(seated(), "food", price=3 * opening))
    assert next_market(game, [{"food": 99_999}] * 4, Dice(1)).stalls["food"].price == opening * 125 // 100
    assert view_of(met(game), 0).counter.bounds("food")[1] == opening * game.rules.store.ceiling
    with pytest.raises(Refused, match="nothing to disobey"):
        give(game, DefyResolution("price_cap"))


def test_an_embargo_ends_trade_but_for_allies_and_frees_one_who_defies_it():
    game = related(related(seated(), 0, 2, 10, Treaty.TRADE), 2, 3, 10, Treaty.TRADE, Treaty.ALLIANCE)
    game = enacted("embargo", game)
    assert not pair(game, 0, 2).treaties and Treaty.TRADE in pair(game, 2, 3).treaties
    assert [pledge.last_turn for pledge in pair(game, 0, 2).pledges] == [UNTIL]
    with pytest.raises(Refused, match="embargo"):
        give(game, Propose(2, Treaty.TRADE))
    freed = give(game, DefyResolution("embargo"))
    assert not pair(freed, 0, 2).pledges and pair(freed, 1, 2).pledges


def two_wars():
    return related(related(seated(), 0, 1, 100, war=True), 2, 3, 100, war=True)


def test_an_enforced_peace_ends_every_war_and_binds_every_pair_until_the_next_meeting():
    game = enacted("peace", two_wars())
    assert [(r.war, r.truce_until) for r in game.relations] == [(False, UNTIL)] * 6
    assert not any(relation.truce_until for relation in met(game).relations)
    freed = give(game, DefyResolution("peace"))
    assert [bool(r.truce_until) for r in freed.relations] == [0 not in (r.a, r.b) for r in freed.relations]


def test_a_ceasefire_ends_only_its_targets_wars():
    game = enacted("ceasefire", two_wars())
    assert pair(game, 0, 1).war and not pair(game, 2, 3).war and pair(game, 0, 2).truce_until == UNTIL


def test_rivals_are_against_a_ceasefire_that_would_shield_an_empire_about_to_win():
    near = replace(seated(), census_holds=(CensusHold((2,), 100),))
    for target, points in ((2, -150), (0, None)):
        game = debating(Motion(1, "ceasefire", target), game=near)
        assert [reasons(game, seat).get("It shields a likely winner") for seat in (2, 3)] == [None, points]


def test_a_rival_at_war_with_a_likely_winner_is_against_a_ceasefire_on_its_partner():
    game = related(replace(seated(), census_holds=(CensusHold((0,), 100),)), 0, 2, 100, war=True)
    for state, points in ((game, None), (related(game, 0, 1, 100, war=True), -150)):
        ceasefire = debating(Motion(3, "ceasefire", 2), game=state)
        assert reasons(ceasefire, 1).get("It shields a likely winner") == points


def test_a_vote_for_a_peace_that_shields_a_likely_winner_is_taken_back_and_not_sold_again():
    motion = Motion(2, "peace", ballots=(Ballot(3, Vote.FOR, buyer=2),))
    assert counted(debating(motion, game=seated())).voter(3).vote is Vote.FOR
    near = replace(seated(), census_holds=(CensusHold((2,), 100),))
    tally = counted(debating(motion, game=near))
    assert tally.voter(3).vote is Vote.DEFY
    assert "about to win" in why_not_for_sale(near.rules, tally, tally.voter(3), Vote.FOR)


def test_one_who_votes_to_defy_a_peace_fights_on():
    game = debating(Motion(2, "peace", ballots=(Ballot(1, Vote.FOR), Ballot(3, Vote.FOR))), game=two_wars())
    game = met(give(game, CastVote(Vote.DEFY, "peace")))
    assert pair(game, 0, 1).war and not pair(game, 2, 3).war


def test_defiance_lifts_the_effect_at_a_price_with_those_who_voted_for_it_and_no_others():
    ballots = Ballot(2, Vote.FOR), Ballot(3, Vote.AGAINST)
    game = give(met(debating(Motion(1, "farm_charter", ballots=ballots))), DefyResolution("farm_charter"))
    assert [at_home("mules", "food")(game, s) - at_home("mules", "food")(seated(), s) for s in (0, 1)] == [
        0,
        25,
    ]
    assert [pair(game, 0, seat).tension for seat in (1, 2, 3)] == [40, 40, 30]
    grudges = [incident_of(pair(game, 0, seat), seat, Deed.OUTLAW, game.turn) for seat in (1, 2, 3)]
    assert [grudge and grudge.size for grudge in grudges] == [-25, -25, None]
    assert heard(game, 3, LawDefied) == [LawDefied(0, "farm_charter", (1, 2))]
    with pytest.raises(Refused, match="already"):
        give(game, DefyResolution("farm_charter"))


@pytest.mark.parametrize(("personality", "vote"), [("treacherous", Vote.DEFY), ("honourable", Vote.AGAINST)])
def test_a_faithless_leader_defies_what_a_faithful_one_only_opposes(personality, vote):
    game = changed(seated(*SIZES), 1, leader=ChosenLeader(personality=personality, ambition="legacy"))
    assert counted(debating(Motion(0, "tariff"), game=game)).voter(1).vote is vote
