"""Contact, Tension and treaties."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.diplomacy.contact import make_contact
from engine.diplomacy.politics import take_defaults
from engine.diplomacy.treaty_chances import chance, tension
from engine.orders.diplomacy import Answer, BreakTreaty, DeclareWar, Gift, Propose
from engine.orders.fleets import Trade
from engine.state.fleet import Fleet, Squad, Task
from engine.state.relations import Met, Treaty, WarBegun
from engine.state.wars_and_treaties import at_war
from engine.units.foreign_trade import convoy_gain, foreign_trade
from tests.builders.met_rivals import changed, finding, pair, related, stocked, strangers
from tests.builders.phases import after_diplomacy
from tests.builders.saved_games import reloaded
from tests.builders.states import Scripted, ahead, empire, give, neighbours, news, passed, rules_with, view
from tests.builders.wars import long_war

ARMISTICE, PEACE, TRADE, ALLIANCE = Treaty


def drifted(game, turns=1, **faces):
    for _ in range(turns):
        game = after_diplomacy(game, Scripted(**{"envoy": 100, **faces}))
        game = replace(game, turn=game.turn + 1)
    return game


def signed(game, treaty):
    """Accepted from the first rival."""
    offered = (replace(r, offer=treaty) if r == pair(game) else r for r in game.relations)
    return give(replace(game, relations=tuple(offered)), Answer(1, True))


def foreign_view(game, design, task):
    there = game.empires[1].home
    return changed(finding(game, there), 0, fleets=(Fleet(1, there, (Squad(design, 1),), task),))


def test_finding_a_colony_is_contact_for_both_at_tension_30_and_is_news_once():
    assert make_contact(strangers()).relations == ()
    game = passed(finding(strangers(), strangers().empires[1].home))
    assert pair(game).tension == 30 and [known_empire.seat for known_empire in view(game).known_empires] == [
        1
    ]
    assert news(game, Met) == [Met(1)] and Met(0) in game.empires[1].news
    assert not news(passed(game), Met)


def test_forces_that_meet_make_contact():
    visitor = Fleet(1, empire(strangers()).home, (Squad("macedon", 1),))
    assert pair(make_contact(changed(strangers(), 2, fleets=(visitor,))), 0, 2)


def test_an_empire_that_is_out_has_no_diplomacy():
    game = changed(related(), 1, colonies=(), fleets=())
    assert view(game).known_empires == () and make_contact(game).relations == ()
    with pytest.raises(Refused, match="not in contact"):
        give(game, Propose(1, PEACE))


@pytest.mark.parametrize(
    ("treaty", "now", "race", "percent"),
    [
        (ARMISTICE, 100, "human", 8),
        (PEACE, 30, "human", 30),
        (TRADE, 30, "human", 10),
        (ALLIANCE, 5, "human", 15),
        (PEACE, 30, "ilune", 50),
        (PEACE, 30, "zhikka", 10),
        (TRADE, 30, "zhikka", 0),
    ],
)
def test_the_chance_is_the_limit_less_the_tension_with_20_for_manner(treaty, now, race, percent):
    game = changed(related(tension=now), 0, race=race)
    assert chance(view(game), pair(game), treaty).value == percent


def test_a_treaty_effect_adds_its_points_to_the_chance():
    rules = rules_with("[races.human.effects]\ntreaty = 7")
    game = replace(related(), rules=rules)
    assert chance(view(game), pair(game), PEACE).value == 37


def test_no_charm_proposes_a_treaty_above_its_highest_tension():
    with pytest.raises(Refused, match="40 or less"):
        give(changed(related(tension=41), 0, race="ilune"), Propose(1, TRADE))


def test_proposals_are_accepted_as_often_as_the_chance_says():
    answers = [give(replace(related(), seed=seed), Propose(1, PEACE)) for seed in range(400)]
    assert 95 <= sum(PEACE in pair(game).treaties for game in answers) <= 145


def test_a_proposal_is_one_a_turn_and_is_neither_undone_nor_rerolled():
    campaign = Campaign(related())
    campaign.give(Propose(1, PEACE))
    assert campaign.before is None and campaign.refusal(Propose(1, TRADE)) == "One proposal a turn."
    assert give(reloaded(related()), Propose(1, PEACE)) == campaign.game == reloaded(campaign.game)
    assert not pair(drifted(campaign.game)).proposed


@pytest.mark.parametrize(
    ("race", "roll", "made"),
    [("human", 30, True), ("human", 31, False), ("ilune", 50, True), ("zhikka", 11, False)],
)
def test_a_computer_empire_makes_offers_by_its_own_manner(race, roll, made):
    game = drifted(changed(related(), 1, race=race), envoy=25, agenda=1, treaty=roll)
    assert pair(game).offer == (PEACE if made else None)


def test_an_offer_is_accepted_declined_or_lapses():
    game = related(offer=PEACE)
    assert pair(give(game, Answer(1, True))).treaties == {PEACE}
    assert pair(give(game, Answer(1, False))) == pair(related())
    assert pair(passed(game, envoy=26)).offer is None


def test_computer_empires_sign_with_each_other():
    assert pair(drifted(related(a=1, b=2), envoy=1, agenda=1, treaty=1), 1, 2).treaties == {PEACE}


def test_computer_empires_stumble_into_no_alliance():
    game = drifted(related(None, 1, 2, 5, PEACE, TRADE), envoy=1, agenda=1, treaty=1)
    assert pair(game, 1, 2).treaties == {PEACE, TRADE}


@pytest.mark.parametrize(("lost", "now", "offered"), [(0, 95, False), (1, 95, True), (0, 90, True)])
def test_an_empire_at_its_peak_offers_no_armistice_until_the_war_has_cooled(lost, now, offered):
    game = long_war(related(tension=now, war=True), 20, aggressor=1)  # so that it wishes for peace
    game = changed(game, 1, peak_census=game.empires[1].census + lost)
    assert pair(drifted(game, envoy=1, agenda=1, treaty=1)).offer == (ARMISTICE if offered else None)


def test_war_is_declared_at_100_and_not_at_99():
    assert not pair(drifted(related(tension=99))).war
    game = drifted(related(None, 0, 1, 100, TRADE, PEACE))
    assert pair(game).war and not pair(game).treaties and news(game, WarBegun)


def test_an_armistice_ends_a_war_at_70_and_stands_fleets_down():
    game = signed(foreign_view(related(tension=100, war=True), "macedon", Task.BOMBARD), ARMISTICE)
    assert (pair(game).war, pair(game).tension, empire(game).fleets[0].task) == (False, 70, Task.HOLD)


def test_a_treaty_must_be_broken_before_war_at_25_and_5_with_the_rest():
    game = related(related(None, 0, 1, 30, PEACE), 0, 2)
    with pytest.raises(Refused, match="Break the treaty"):
        give(game, DeclareWar(1))
    game = give(game, BreakTreaty(1, PEACE))
    assert [(part.label, part.value) for part in tension(pair(game)).parts] == [
        ("At first contact", 30),
        ("Broken treaties", 25),
    ]
    assert pair(game, 0, 2).tension == 35 and pair(give(game, DeclareWar(1))).war


def test_allies_of_each_side_join_a_war_and_an_ally_of_both_stays_out():
    game = related()
    for a, b in ((0, 2), (1, 3), (0, 4), (1, 4)):
        game = related(game, a, b, 10, ALLIANCE)
    game = give(game, DeclareWar(1))
    assert {(r.a, r.b) for r in game.relations if r.war} == {(0, 1), (1, 2), (0, 3)}


def test_a_new_ally_shares_its_maps_and_its_wars():
    game = signed(related(related(tension=10), 1, 2, 100, war=True), ALLIANCE)
    assert game.empires[1].home in empire(game).explored and empire(game).home in game.empires[1].explored
    assert not at_war(game.relations, 0, 2) and at_war(take_defaults(game).relations, 0, 2)


def test_a_trade_treaty_lets_a_convoy_earn_abroad_until_it_is_broken():
    there = strangers().empires[1].home
    with pytest.raises(Refused, match="Trade treaty"):
        give(foreign_view(related(), "convoy", Task.HOLD), Trade(1, there))
    idle = foreign_view(related(None, 0, 1, 30, TRADE), "convoy", Task.HOLD)
    game = give(idle, Trade(1, there))
    assert foreign_trade(view(game)).value == 600
    assert ahead(game).ledger["credits"].closing - ahead(idle).ledger["credits"].closing == 600
    assert pair(drifted(game)).tension == 29
    assert empire(give(game, BreakTreaty(1, TRADE))).fleets[0].task is Task.HOLD


def test_each_further_convoy_at_one_empire_earns_a_quarter_less():
    game = related(None, 0, 1, 30, TRADE)
    theirs = game.empires[1].colonies[0]
    held = {colony.system for colony in (*game.independents, *(e.colonies[0] for e in game.empires))}
    places = [system.id for system in game.galaxy.systems if system.id not in held][:3]
    game = changed(game, 1, colonies=tuple(replace(theirs, system=at) for at in places))
    for at in places:
        game = finding(game, at)
    convoys = tuple(Fleet(n, at, (Squad("convoy", 1),), Task.TRADE) for n, at in enumerate(places[:2], 1))
    game = changed(game, 0, fleets=convoys)
    assert foreign_trade(view(game)).value == 600 + 450
    assert [convoy_gain(view(game), at) for at in places] == [450, 450, 6 * 56]
    assert foreign_trade(view(replace(game, rules=rules_with("fleets.glut = 0")))).value == 1200


def test_time_takes_a_point_every_second_turn_down_to_15():
    assert [pair(drifted(related(), turns)).tension for turns in (1, 2, 10, 60)] == [30, 29, 25, 15]


def test_crowded_borders_add_a_point_a_lane_up_to_3_and_never_pass_65():
    theirs, border = strangers().empires[1].colonies[0], neighbours(strangers())
    crowded = changed(strangers(), 1, colonies=tuple(replace(theirs, system=at) for at in border))
    assert pair(drifted(related(crowded), 2)).tension == 30 - 1 + min(3, len(border))
    assert pair(drifted(related(crowded, tension=64), 10)).tension == 65


def test_gifts_cost_8_a_point_up_to_15_and_then_a_point_every_fourth_turn():
    game = give(stocked(stocked(related(), 0, credits=500), 1), Gift(1, 15))
    assert (pair(game).tension, empire(game).stock["credits"], game.empires[1].stock["credits"]) == (
        15,
        38000,
        12000,
    )
    with pytest.raises(Refused, match="no effect"):
        give(drifted(game, 3), Gift(1, 1))
    with pytest.raises(Refused, match="1 to 1 "):
        give(drifted(game, 4), Gift(1, 2))


def test_a_treaty_on_offer_is_accepted_not_proposed_back():
    with pytest.raises(Refused, match="They offer it"):
        give(related(offer=PEACE), Propose(1, PEACE))
