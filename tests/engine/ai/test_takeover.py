"""A governor never undoes the player."""

from decimal import Decimal

import pytest
import tomli

from engine.ai.governors import govern
from engine.attention.concerns import ConcernKind
from engine.base.records import replace
from engine.campaign import Campaign
from engine.fleets.sight import update_sightings
from engine.orders.diplomacy import DeclareWar, GiftToNatives
from engine.orders.fleets import KeepPatrolled, Mothball, Patrol, Trade
from engine.orders.projects import AddProject, CancelProject
from engine.orders.store import Buy, Sell, SetStandingOrder
from engine.orders.war import Attack, SetStance
from engine.rules.minds import Layer
from engine.rules.war import Stance
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from engine.state.fleet import Squad, Task
from engine.state.market import StandingOrder
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from tests.builders.attention import stops
from tests.builders.governors import by_hand, calm, governed_after, handed, said
from tests.builders.met_rivals import pair, related
from tests.builders.states import (
    ahead,
    charted,
    empire,
    fresh,
    home,
    rules_with,
    with_empire,
    with_plenty,
)
from tests.builders.wars import fleet, with_fleets, with_rival

NEXT_DOOR = """
name = "Next door"
about = "An army and a convoy lie one jump from natives."
turn = 40
options = ["no_raids", "no_planet_events"]
natives = ["Hut"]
systems = [{name="Port"}, {name="Hut"}, {name="Far"}]
lanes = [{ends=["Port","Hut"]}, {ends=["Port","Far"]}]

[[empires]]
name = "Me"
home = "Port"
explored = ["Hut"]
forces = [{units={convoy=1}}, {units={crete=24,demeter=6,marines=6}}]
"""
HUT = 1
GRANARY = AddProject(Queue(0, 0), Plan(ProjectKind.BUILDING, "granary"))
CRETE = AddProject(Queue(0), Plan(ProjectKind.UNIT, "crete"))


def next_door():
    table = tomli.loads(NEXT_DOOR, parse_float=Decimal)
    return with_plenty(build(read_scenario(table).seeded(1), "Test"))


def tasks(game):
    return {force.task for force in empire(game).fleets}


@pytest.mark.parametrize(
    "units", ["20 crete, 5 macedon, 4 icarus", "1 convoy, 20 crete", "3 icarus, 9 macedon"]
)
def test_the_governor_of_expansion_leaves_alone_a_fleet_with_warships_in_it(units):
    game = with_fleets(charted(calm()), fleet(1, 0, units))
    assert empire(governed_after(game, handed(Layer.EXPANSION))).fleets == empire(game).fleets


@pytest.mark.parametrize("order", [Patrol(1, 0), Patrol(1, 4), Attack(1, 1), Mothball(1)])
def test_a_fleet_keeps_the_players_order_when_war_is_handed_over(order):
    game = update_sightings(with_fleets(with_rival(), fleet(1, 0, "9 crete"), fleet(2, 0, "5 crete")))
    game = by_hand(game, order, handed(Layer.WAR))
    assert empire(govern(game)).fleet(1) == empire(game).fleet(1)


def test_a_fleet_passes_to_its_governor_once_the_players_order_is_finished():
    game = by_hand(with_fleets(calm(), fleet(1, 0, "9 crete")), Patrol(1, 0), handed(Layer.WAR))
    game = govern(with_fleets(game, fleet(1, 0, "9 crete"), fleet(2, 0, "5 crete")))
    assert [force.count("crete") for force in empire(game).fleets] == [14]


def test_no_governor_strips_the_escort_from_troops():
    game = with_fleets(calm(), fleet(1, 0, "30 macedon, 4 demeter, 4 marines"))
    assert empire(governed_after(game, handed(Layer.EXPANSION, Layer.WAR))).fleet(1).count("macedon") == 30


def test_no_merger_loses_a_stance():
    game = with_fleets(calm(), fleet(1, 0, "9 crete"), fleet(2, 0, "5 crete"))
    game = governed_after(game, SetStance(2, Stance.EVASIVE), handed(Layer.WAR))
    assert [force.stance for force in empire(game).fleets] == [Stance.STEADY, Stance.EVASIVE]


@pytest.mark.parametrize("courting", [Trade(1, HUT), GiftToNatives(HUT, 1)])
def test_the_governor_of_war_spares_natives_whom_the_player_courts(courting):
    assert Task.INVADE in tasks(governed_after(next_door(), handed(Layer.WAR)))
    game = governed_after(next_door(), courting, handed(Layer.WAR))
    assert Task.INVADE not in tasks(game)
    assert "leaves Hut in peace" in said(game, Layer.WAR)


def test_courting_natives_calls_off_a_governors_invasion():
    game = by_hand(governed_after(next_door(), handed(Layer.WAR)), Trade(1, HUT))
    assert Task.INVADE not in tasks(game)
    assert "since you are courting Hut" in said(game, Layer.WAR)


def test_a_war_that_the_player_declared_is_the_players_to_end():
    game = by_hand(
        with_fleets(with_rival(war=False), fleet(1, 0, "1 phalanx")), DeclareWar(1), handed(Layer.WAR)
    )
    game = govern(related(game, tension=100, war=True, offer=Treaty.ARMISTICE))
    assert pair(game).war and "you chose this war" in said(game, Layer.WAR)
    assert ConcernKind.OFFER in stops(game)


@pytest.mark.parametrize("first", [Buy("food", 1), handed(Layer.STORE, on=False)])
@pytest.mark.parametrize(("trade", "energy"), [(Buy("energy", 5), 500), (Sell("energy", 3), 3)])
def test_no_leftover_standing_order_reverses_a_later_trade(first, trade, energy):
    game = by_hand(governed_after(calm(energy=energy), handed(Layer.STORE)), first, trade)
    assert "energy" not in [deal.good for deal in ahead(game).deals]


def test_the_players_standing_order_outlasts_the_governor_and_the_players_own_trades():
    band = StandingOrder(buy_below=100, sell_above=90_000)
    game = governed_after(calm(), SetStandingOrder("food", band), handed(Layer.STORE))
    assert "leaves food to your standing order" in said(game, Layer.STORE)
    assert empire(by_hand(game, Buy("food", 1))).standing["food"] == band


def test_a_governors_standing_order_sells_nothing_that_a_new_project_needs():
    rules = rules_with("buildings.granary.cost = { industry = 500, crystite = 40 }")
    game = by_hand(governed_after(with_plenty(fresh(1, rules), crystite=50), handed(Layer.STORE)), GRANARY)
    assert ahead(game).ledger["crystite"].sold == (50 - 40) * 100


def test_the_governor_of_research_queues_a_study_behind_the_players_advance_and_says_so():
    advance = AddProject(Queue(), Plan(ProjectKind.ADVANCE))
    game = governed_after(with_empire(calm(), advances=1), advance, handed(Layer.RESEARCH))
    assert [project.plan.kind for project in empire(game).queue] == [ProjectKind.ADVANCE, ProjectKind.STUDY]
    assert said(game, Layer.RESEARCH).startswith("queued ")


def test_the_players_new_project_goes_ahead_of_the_governors():
    game = governed_after(calm(), handed(Layer.QUEUES))
    assert home(game).queue
    assert [p.plan for p in home(by_hand(game, CRETE)).queue] == [
        CRETE.plan,
        *(p.plan for p in home(game).queue),
    ]


def test_a_patrol_that_the_player_switched_off_stays_off_and_its_ships_are_not_built():
    game = governed_after(with_fleets(with_plenty(fresh())), handed(Layer.QUEUES))
    assert ProjectKind.UNIT in [project.plan.kind for project in home(game).queue]
    game = governed_after(game, KeepPatrolled(0, on=False), handed(Layer.QUEUES))
    assert not home(game).keep_patrolled
    assert ProjectKind.UNIT not in [project.plan.kind for project in home(game).queue]


def test_a_convoy_that_the_player_cancels_is_not_ordered_again():
    campaign = Campaign(governed_after(with_fleets(charted(calm())), handed(Layer.EXPANSION)))
    [convoy] = home(campaign.game).queue
    campaign.give(CancelProject(convoy.id))
    campaign.end_turn()
    assert home(campaign.game).queue == ()


@pytest.mark.parametrize(("bystanders", "attacks"), [((), True), ((fleet(2, 1, "2 crete"),), False)])
def test_the_governor_of_war_attacks_no_system_where_an_empire_at_peace_has_ships(bystanders, attacks):
    game = with_rival(calm(), systems=(20,), fleets=[fleet(1, 1, "2 crete")])
    game = with_rival(game, systems=(21,), fleets=bystanders, war=False)
    game = governed_after(update_sightings(with_fleets(game, fleet(1, 0, "40 crete"))), handed(Layer.WAR))
    assert ((Task.ATTACK, 1) in {(force.task, force.goal) for force in empire(game).fleets}) == attacks


@pytest.mark.parametrize("refits", [False, True])
def test_the_governor_of_war_leaves_in_port_the_ships_that_the_player_is_refitting(refits):
    game = next_door()
    army = next(force for force in empire(game).fleets if force.count("crete"))
    game = with_fleets(game, replace(army, squads=(*army.squads, Squad("crete", 2, crippled=True))))
    refit = [AddProject(Queue(0), Plan(ProjectKind.REFIT, "crete"), 2)] * refits
    assert (Task.INVADE in tasks(governed_after(game, handed(Layer.WAR), *refit))) != refits


def test_a_governor_corners_no_ware_though_the_rules_let_its_skill():
    rules = rules_with("minds.standard.corners = true\nlean.first_year = 1")
    campaign = Campaign(with_plenty(fresh(1, rules)))
    campaign.give(handed(Layer.STORE))
    eves = 0
    for _ in range(rules.colonies.year):
        campaign.end_turn()
        eves += any(season.first == campaign.game.turn + 1 for season in campaign.view.seasons)
        assert empire(campaign.game).governing.paid == 0
    assert eves


def test_a_leftover_standing_order_sells_nothing_that_the_governed_sliders_need():
    game = governed_after(calm(), handed(Layer.STORE))
    game = by_hand(game, handed(Layer.STORE, on=False), handed(Layer.SLIDERS))
    stale = empire(game).standing.having("food", StandingOrder(sell_above=100))
    game = govern(with_empire(game, standing=stale))
    food = ahead(game).ledger["food"]
    assert food.sold and empire(game).stock["food"] - food.sold >= ahead(game).needs["food"]
