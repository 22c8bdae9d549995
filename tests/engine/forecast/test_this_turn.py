"""The forecast is the turn, in war and in peace, and a preview is the order."""

import random
from collections import Counter
from decimal import Decimal

import pytest
import tomli

from engine.api.game import Game
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.diplomacy import DeclareWar, Propose
from engine.orders.fleets import MoveFleet
from engine.orders.governors import Govern
from engine.orders.plots import Bid
from engine.orders.projects import AddProject
from engine.orders.shortages import lacking
from engine.orders.sliders import SetShare
from engine.orders.store import Buy, Sell
from engine.plots.allowances import mule_cost
from engine.plots.field_work import unassayed_mines
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.scenario.building import build
from engine.scenario.reading import read_scenario
from engine.state.colony import Auction
from engine.state.fleet import Fleet, Squad, Task
from engine.state.market_day import MarketTraded
from engine.state.news import Finished, Hungry
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from engine.state.war import Battle
from engine.surface.yields import mules
from tests.builders.states import empire, fresh, goods, news, with_colony, with_empire, with_stock
from tests.builders.wars import besieged

HOME, FORT, FOE = 0, 1, 1
GOVERNABLE = COLONY_LAYERS | EMPIRE_LAYERS
BORDER = """
name = "Border"
about = "A colony with no farms, and a neighbour's ships above it."
options = ["no_raids", "no_planet_events"]
systems = [{name = "Home"}, {name = "Fort", planets = ["rocky"], importance = "major"}, {name = "Far"}]
lanes = [{ends = ["Home", "Fort"], direction = "east"}, {ends = ["Fort", "Far"], direction = "east"}]
relations = [{between = ["Us", "Them"], war = WAR}]
setup = {skill = "idle"}
[rules]
victory = {share = 1, share_of = 1}
diplomacy.limits.armistice = 200
[[empires]]
name = "Us"
home = "Home"
stock = {credits = 100, food = 30}
colonies = [{system = "Fort", people = {human = 3}, sites = [{planet = 1, plots = PLOTS}]}]
[[empires]]
name = "Them"
race = "human"
home = "Far"
forces = [{units = {crete = 3}, system = "WHERE"}]
""".replace("PLOTS", str(["." * 9] * 5))


def border(war=True, where="Fort", seed=1):
    text = BORDER.replace("WAR", str(war).lower()).replace("WHERE", where)
    game = build(read_scenario(tomli.loads(text, parse_float=Decimal)).seeded(seed), "Test")
    # An old war, since nobody takes a bare Armistice in a new one.
    game = replace(game, relations=tuple(replace(relation, began=None) for relation in game.relations))
    return with_empire(game, fleets=())


def is_cut_off(campaign):
    return campaign.forecast.place(FORT)[0].sheet.pool == FORT


def assert_the_turn_is_as_forecast(campaign):
    script = Game(campaign)
    promised, ledger = script.forecast(), campaign.forecast.ledger
    script.end_turn()
    opened = script.view()
    credits = round(opened["stock"]["credits"] + opened["governors_paid"], 2)
    assert promised["stock"] == opened["stock"] | {"credits": credits}
    assert promised["stock"] == {good: account.closing / 100 for good, account in ledger.items()}
    assert promised["hungry"] == [hunger.system for hunger in news(campaign.game, Hungry)]


def test_an_armistice_lifts_the_blockade_in_the_forecast():
    campaign = Campaign(border())
    campaign.end_turn()
    assert [hunger.system for hunger in campaign.forecast.hungry] == [FORT]
    campaign.give(Propose(FOE, Treaty.ARMISTICE))
    assert not campaign.forecast.hungry
    assert_the_turn_is_as_forecast(campaign)


def test_an_armistice_brings_back_the_finishing_turns_of_the_colony():
    campaign = Campaign(with_colony(border(), FORT, stock=Frozen()))
    campaign.give(AddProject(Queue(FORT), Plan(ProjectKind.PRODUCTIVITY)))
    campaign.give(Propose(FOE, Treaty.ARMISTICE))
    assert [finish.turn for finish in campaign.now.finishing.values()] == [campaign.game.turn]
    campaign.end_turn()
    assert [done.system for done in news(campaign.game, Finished)] == [FORT]


def test_declaring_war_on_ships_above_an_unguarded_colony_begins_a_blockade():
    campaign = Campaign(border(war=False))
    assert not is_cut_off(campaign)
    campaign.give(DeclareWar(FOE))
    assert is_cut_off(campaign)
    assert_the_turn_is_as_forecast(campaign)


def test_a_battle_is_left_to_the_dice_but_guards_that_leave_fight_none():
    campaign = Campaign(with_empire(border(war=False), fleets=(Fleet(50, FORT, (Squad("crete", 9),)),)))
    campaign.give(DeclareWar(FOE))
    assert not is_cut_off(campaign)
    campaign.give(MoveFleet(50, HOME))
    assert is_cut_off(campaign)
    assert_the_turn_is_as_forecast(campaign)


def test_a_blockade_short_of_war_is_known_only_once_it_has_begun():
    game = border(war=False)
    them = game.empires[FOE]
    attackers = tuple(replace(f, task=Task.ATTACK) if f.system == FORT else f for f in them.fleets)
    campaign = Campaign(game.with_empire(replace(them, fleets=attackers)))
    assert not is_cut_off(campaign)
    campaign.end_turn()
    assert is_cut_off(campaign) and not campaign.view.is_at_war
    assert_the_turn_is_as_forecast(campaign)


def test_raiders_that_have_dug_in_steal_a_tenth_in_the_forecast():
    campaign = Campaign(besieged(border(war=False, where="Far"), FORT))
    held = empire(campaign.game).colony(FORT).stock["credits"]
    assert campaign.forecast.ledger["credits"].stolen == held // 10 > 0
    assert_the_turn_is_as_forecast(campaign)


def test_a_bid_too_low_to_win_comes_back_in_the_forecast():
    game = border(war=False)
    campaign = Campaign(
        with_colony(game, FORT, auction=Auction(empire(game).colony(FORT).sites[0].planet, 0))
    )
    campaign.give(Bid(FORT, 1))
    assert campaign.forecast.ledger["credits"].recovered == 1
    assert_the_turn_is_as_forecast(campaign)


def test_stamina_with_no_menu_behind_it_lasts_one_turn():
    campaign = Campaign(with_colony(border(war=False), HOME, stamina=20))
    foreseen = campaign.forecast.closed.empire.colony(HOME).stamina
    campaign.end_turn()
    assert foreseen == empire(campaign.game).colony(HOME).stamina == 0


def test_a_governor_pays_for_its_mule_at_once_so_that_no_order_can_spend_the_same_credits():
    campaign = Campaign(border(war=False))
    campaign.give(Govern(frozenset({Layer.PLOTS}), (FORT,)))
    assert_the_turn_is_as_forecast(campaign)
    rules, fort = campaign.game.rules, empire(campaign.game).colony(FORT)
    (good,) = [job.good for job in fort.jobs] or mules(rules, fort.sites[0]).values()
    assert campaign.books.shared.by_governors == mule_cost(campaign.view, good, False).value > 0
    assert_the_turn_is_as_forecast(campaign)


def test_buying_what_is_short_counts_the_stock_that_a_lifted_blockade_brings_back():
    campaign = Campaign(border())
    campaign.end_turn()
    campaign = Campaign(
        with_colony(with_stock(campaign.game, credits=100, energy=30), FORT, stock=goods(food=5))
    )
    campaign.give(Propose(FOE, Treaty.ARMISTICE))
    assert lacking(campaign.view, campaign.forecast)["food"] == -(
        (500 - campaign.forecast.needs["food"]) // 100
    )


def test_a_preview_takes_the_store_from_its_governor_as_the_sale_would():
    campaign = Campaign(fresh())
    campaign.give(Govern(frozenset({Layer.STORE})))
    campaign.end_turn()
    sale = Sell("food", empire(campaign.game).stock["food"] // 100)
    preview = campaign.preview(sale)
    campaign.give(sale)
    assert preview.game == campaign.game and preview.forecast.hungry


@pytest.mark.slow
def test_the_forecast_is_the_turn_and_a_preview_is_the_order_through_wars_and_armistices():
    checked = Counter()
    for seed in range(60):
        dice = random.Random(seed)
        game = border(war=False, where="Far" if seed % 4 == 0 else "Fort", seed=seed)
        game = with_stock(game, **{good: dice.randint(0, 60) for good in ("credits", "food", "energy")})
        # A refusal that stood would leave too few Armistices to lift a blockade.
        talks = replace(game.rules.diplomacy, refusal_stands=0)
        game = replace(game, rules=replace(game.rules, diplomacy=talks))
        campaign = Campaign(besieged(game, FORT) if seed % 4 == 0 else game)
        layers = frozenset(layer for layer in sorted(GOVERNABLE) if dice.random() < 0.6)
        for _ in range(8):
            orders = [
                DeclareWar(FOE),
                Propose(FOE, Treaty.ARMISTICE),
                Govern(layers, (HOME, FORT)),
                Govern(layers, (HOME, FORT)),
                dice.choice([Buy, Sell])(dice.choice(["food", "energy"]), dice.randint(1, 5)),
                SetShare(HOME, "industry", dice.randint(0, 60)),
            ]
            for order in dice.sample(orders, 3):
                try:
                    preview = campaign.preview(order)
                except Refused:
                    continue
                campaign.give(order)
                assert preview.game == campaign.game
                checked["previews"] += 1
            before, trial = empire(campaign.game), Campaign(campaign.game)
            trial.end_turn()
            sites = [site for colony in campaign.forecast.view.empire.colonies for site in colony.sites]
            uncertain = any(unassayed_mines(game.rules, site) for site in sites) or news(trial.game, Battle)
            uncertain = uncertain or any(trade.units for trade in news(trial.game, MarketTraded))
            if uncertain or before.fleets or any(colony.auction for colony in before.colonies):
                # Unassayed mines, battles, trades with rivals, exploring and bids cannot be foreseen.
                campaign = trial
                continue
            checked[before.colony(FORT).blockaded, is_cut_off(campaign)] += 1
            checked["stolen"] += bool(campaign.forecast.ledger["credits"].stolen)
            checked["governed"] += bool(before.governed)
            checked["billed"] += bool(empire(trial.game).governing.paid)
            assert_the_turn_is_as_forecast(campaign)
    kinds = [
        "previews",
        "stolen",
        "governed",
        "billed",
        (False, False),
        (False, True),
        (True, True),
        (True, False),
    ]
    assert all(checked[kind] >= 10 for kind in kinds), checked
