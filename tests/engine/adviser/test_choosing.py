"""What the adviser says, and what it must leave unsaid."""

import json
from collections import Counter
from functools import cache

import pytest

import saves
from engine.adviser import choosing
from engine.adviser.advice import Advice, Topic
from engine.adviser.choosing import SOURCES, advise
from engine.adviser.relations import treaties
from engine.adviser.study import Study
from engine.adviser.troubles import TROUBLES
from engine.api.game import Game, campaign_of
from engine.attention.places import Place
from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.diplomacy import Answer, Propose
from engine.orders.projects import CancelProject
from engine.orders.sliders import SetShare
from engine.plots.payback import mule_payback
from engine.rules.fleets import CONVOY
from engine.state.chronicle import TurnNews
from engine.state.dilemmas import Case, Fortune
from engine.state.fleet import RAIDERS, Task
from engine.state.projects import ProjectKind
from engine.state.relations import Parley, Treaty, TreatyStep
from engine.state.war import Sighting
from tests.builders.beacons import raising
from tests.builders.commands import farlanes
from tests.builders.governors import all_governed
from tests.builders.hidden_facts import veiled
from tests.builders.met_rivals import finding, related
from tests.builders.shortages import starving
from tests.builders.states import (
    charted,
    fresh,
    generated,
    home,
    neighbours,
    settled,
    with_colony,
    with_empire,
    with_plenty,
    with_stock,
)
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.news.concerns import WORDINGS

HOME = home(fresh()).system


@cache
def sample(name):
    return campaign_of(saves.load(f"saves/samples/{name}.toml")).game


def everything(campaign, kind):
    study = Study(campaign)
    return [advice for source in SOURCES for advice in source(study) if advice.kind == kind]


@pytest.mark.parametrize("name", ["early", "late"])
def test_the_items_differ_and_can_be_followed_and_asking_changes_nothing(name):
    campaign = Campaign(sample(name))
    items = advise(campaign)
    assert campaign.game is sample(name) and campaign.before is None
    assert 1 <= len(items) == len({advice.kind for advice in items}) <= 3
    assert max(Counter(advice.topic for advice in items).values()) <= 2
    assert [advice.worth for advice in items] == sorted((advice.worth for advice in items), reverse=True)
    assert any(advice.orders for advice in items)
    for advice in items:
        follower = Campaign(sample(name))
        for order in advice.orders:
            follower.give(order)
        assert advice.deed not in [later.deed for later in advise(follower)] or not advice.orders


def test_what_the_player_cannot_see_changes_no_advice():
    game = sample("middle")
    assert advise(Campaign(veiled(game, 0))) == advise(Campaign(game)) != []


def test_a_mule_counts_for_a_year_less_a_quarter_of_its_cost():
    campaign = Campaign(fresh())
    (advice,) = everything(campaign, "mule")
    (order,) = advice.orders
    payback = mule_payback(campaign.view, *order.place(campaign.view), order.square, order.good)
    assert advice.worth == (48 * payback.gain.value - payback.cost.value) // 4
    assert f"in {payback.turns} turn" in advice.reason
    assert (advice.where.page, advice.where.square) == ("Surface", order.square)


def test_a_famine_comes_first_and_its_order_eases_it():
    campaign = Campaign(with_stock(starving(fresh()), credits=200))
    first = advise(campaign)[0]
    assert campaign.forecast.hungry and first.topic is Topic.SUPPLY and "starve" in first.reason
    fed = campaign.forecast.hungry[0].fed
    campaign.give(*first.orders)
    assert all(hungry.fed > fed for hungry in campaign.forecast.hungry)


def test_nothing_is_said_of_what_governors_run():
    assert len(advise(Campaign(fresh()))) == 3
    assert advise(Campaign(all_governed(fresh()))) == []


def test_it_does_not_reverse_what_the_player_has_just_done():
    campaign = Campaign(with_stock(fresh(), credits=300))
    assert everything(campaign, "sliders")
    campaign.give(SetShare(HOME, "research", 60))
    assert not everything(campaign, "sliders")

    (order,) = everything(campaign, "building")[0].orders
    campaign.give(order)
    later = Campaign(campaign.game)
    later.give(CancelProject(home(later.game).site(order.queue.planet).queue[-1].id))
    assert order not in [advice.orders[0] for advice in everything(later, "building")]


def test_a_pact_on_offer_is_accepted():
    campaign = Campaign(all_governed(related(offer=Treaty.NON_AGGRESSION)))
    first = advise(campaign)[0]
    assert first.orders == (Answer(1, accept=True),) and first.where.page == "Diplomacy"
    campaign.give(*first.orders)
    assert first.is_final == (campaign.before is None)


def test_a_pact_that_was_declined_is_not_advised_again_for_eight_turns():
    def is_advised(turn, other=1):
        # The answer to a proposal on turn 10 is filed under turn 9.
        filed = TurnNews(9, (Parley(other, Treaty.NON_AGGRESSION, TreatyStep.DECLINED),))
        game = replace(related(tension=20), turn=turn, earlier_news=(filed,))
        advised = [advice.orders for advice in treaties(Study(Campaign(game)))]
        return (Propose(1, Treaty.NON_AGGRESSION),) in advised

    assert [is_advised(turn) for turn in (11, 18, 19)] == [False, False, True]
    assert is_advised(11, other=2)


def test_a_second_of_a_kind_and_a_trifle_fill_places_that_would_be_empty(monkeypatch):
    def item(kind, deed, worth):
        return Advice(Topic.LAND, kind, deed, "", worth, Place("Surface"))

    def deeds(*found):
        monkeypatch.setattr(choosing, "SOURCES", (lambda _: found,))
        return [advice.deed for advice in advise(Campaign(fresh()))]

    first, second, third = (item("mule", deed, 9000 - place) for place, deed in enumerate("abc"))
    assert deeds(first, second, third, item("assay", "other", 5000)) == ["a", "b", "other"]
    assert deeds(first, first, item("bid", "a credit", UNIT), item("ruin", "less", UNIT - 1)) == [
        "a",
        "a credit",
    ]


def test_peace_is_advised_in_a_war_that_has_stalled_unless_the_player_chose_it():
    game = related(tension=0, war=True, offer=Treaty.ARMISTICE)
    (advice,) = (advice for advice in advise(Campaign(game)) if advice.kind == "peace")
    assert advice.deed == f"Make peace with {game.empires[1].name}"
    campaign = Campaign(game)
    campaign.give(*advice.orders)
    assert not campaign.view.is_at_war
    chosen = replace(game.empires[0].governing, player_wars=frozenset({1}))
    assert not everything(Campaign(with_empire(game, governing=chosen)), "peace")


@pytest.mark.parametrize(
    ("share", "peopled", "words"),
    [
        (5, 1, "That is 80% of the way."),  # 8 of the 10 Census that five eighths of 16 come to
        (4, 16, "The galaxy must also be settled, and that is 75% done."),  # 3 of 4 systems
        (8, 1, None),
    ],
)
def test_a_victory_by_census_is_pointed_out_when_near_with_what_it_lacks(share, peopled, words):
    game = related(generated(systems=25, rivals=1))
    victory = replace(game.rules.victory, share=share, share_of=8, settled=peopled, counts_free=False)
    game = replace(game, rules=replace(game.rules, victory=victory))
    game = finding(game, game.empires[1].home, game.independents[0].system)
    found = everything(Campaign(game), "census")
    assert [words in advice.reason for advice in found] == [True] * bool(words)


def test_labour_is_moved_from_industry_with_the_reason_that_nothing_is_queued():
    (advice,) = everything(Campaign(fresh()), "sliders")
    assert advice.reason.startswith("Its industry is wasted while nothing is queued.")


def test_a_beacon_that_stands_idle_is_raised_once():
    stocked = with_stock(raising(13), food=3000, energy=3000, smithore=3000, crystite=3000)
    items = advise(Campaign(all_governed(replace(stocked, turn=80))))
    (advice,) = (advice for advice in items if advice.topic is Topic.VICTORY)
    assert advice.orders[0].plan.kind is ProjectKind.BEACON and advice.where.system == HOME
    too_late = Campaign(replace(stocked, turn=119))
    assert not everything(too_late, "beacon") + everything(too_late, "beacon_stage")


def test_an_empire_with_no_colony_is_told_to_settle():
    game = with_fleets(with_empire(charted(fresh()), colonies=()), fleet(1, HOME, f"1 {CONVOY}"))
    assert [advice.kind for advice in advise(Campaign(game))] == ["settle"]


def test_a_convoy_is_not_sent_through_raiders_that_are_in_sight():
    game = with_fleets(charted(with_plenty(fresh())), fleet(1, HOME, f"1 {CONVOY}"))
    # Every way out leads through a colony of the player's.
    for system in neighbours(game):
        game = settled(game, system)
    raiders = fleet(0, HOME, "3 macedon").squads
    seen = tuple(Sighting(system, game.turn, RAIDERS, raiders) for system in neighbours(game))
    assert everything(Campaign(game), "settle")
    assert not everything(Campaign(with_empire(game, sightings=seen)), "settle")


def test_an_errand_that_needs_regrouping_is_given_whole():
    errands = [advice for advice in everything(Campaign(sample("late")), "fleet") if len(advice.orders) > 1]
    assert errands
    campaign = Campaign(sample("late"))
    for order in errands[0].orders:
        campaign.give(order)
    sent = campaign.view.empire.fleet(errands[0].orders[-1].fleet)
    assert sent.task is not Task.HOLD or sent.destination is not None


def test_each_trouble_is_on_the_page_that_the_attention_list_gives():
    assert {kind: one.page for kind, one in TROUBLES.items()} == {k: WORDINGS[k].page for k in TROUBLES}


def test_scripts_get_the_advice_only_on_request():
    path = "saves/samples/early.toml"
    items = Game(Campaign(sample("early"))).advice()
    assert json.loads(farlanes("report", path, "--json", "--advice").stdout)["advice"] == items
    assert f"1. {items[0]['text']}" in farlanes("report", path, "--advice").stdout
    assert items[0]["text"] not in farlanes("report", path).stdout


@pytest.mark.parametrize("war", [False, True])
def test_it_cuts_no_industry_at_home_in_a_war(war):
    shares = Frozen(dict.fromkeys(fresh().rules.sliders, 0)).having("industry", 100)
    game = with_colony(with_rival(with_plenty(fresh()), war=war), shares=shares)
    assert bool(everything(Campaign(game), "sliders")) != war


@pytest.mark.parametrize(("morale", "war", "sours"), [(8, False, True), (5, False, False), (6, True, False)])
def test_it_gives_up_morale_only_where_there_is_some_to_spare_and_says_so(morale, war, sours):
    game = with_colony(with_rival(with_plenty(fresh()), war=war), people=Frozen(human=8), morale=morale)
    game = with_empire(game, fortune=Fortune(Case("brownout", HOME, 20)))
    (advice,) = everything(Campaign(game), "dilemma")
    assert ("Morale -1" in advice.reason) == ("No colony would lose its good order" in advice.reason) == sours
