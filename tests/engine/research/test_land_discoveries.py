"""The discoveries for plots, kitchens, sliders and the Store: what each does, and that rivals use them."""

from functools import cache
from importlib.resources import files

import pytest

from engine.ai.market_day import plan_market_day
from engine.ai.planning_context import PlanningContext
from engine.ai.sliders import plan_sliders
from engine.api.market_day import market_day_table
from engine.base.errors import BadData, Refused
from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import announced
from engine.economy.market_orders import orders_seen
from engine.explain.breakdown import Breakdown
from engine.food.menus import servable_dishes
from engine.newgame.game_checks import check_game
from engine.orders.plots import Assay, PlaceMule
from engine.plots.allowances import mule_cost
from engine.plots.harvest import harvest
from engine.plots.moves import best_moves
from engine.rules.commons import Commons
from engine.rules.minds import Layer
from engine.rules.tables import table_in
from engine.rules.upgrading import released_defaults
from engine.state.colony import UNREAD
from engine.state.projects import Queue
from engine.store.price_figures import asks, pays
from engine.surface.yields import plot_yield
from engine.view.own import view_of
from tests.builders import land_effects as land
from tests.builders.governors import calm, governed_after, handed
from tests.builders.market_days import market_day, price, seal, three_empires
from tests.builders.states import (
    PLAINS,
    Scripted,
    ahead,
    colony_view,
    empire,
    fresh,
    give,
    grid,
    home,
    passed,
    queued,
    rules_with,
    studied,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_site,
    with_stall,
)

LETTERS = {key: terrain.letter for key, terrain in calm().rules.terrains.items()}


def on(terrain):
    return grid(PLAINS, **{LETTERS[terrain]: [0]})


@cache
def start():
    rules = rules_with("store.spread = 25\nlean.yields = 30\nregions.commerce.needs.food = 0.2")
    return with_site(with_plenty(fresh(1, rules)), terrain=PLAINS, plots=grid(".", F=[0]))


def in_percent_of_before(measure):
    return lambda game: round(100 * measure(game) / measure(start()))


def auctions_on_a_roll_of_18(game):
    crowded = with_site(game, plots=grid("o", **{".": [0, 22]}))
    return land.open_auctions(view(crowded), Scripted(auction=18)).colonies[0].auction is not None


def spreads(game):
    counter = view(with_stall(game, "food", price=price(1))).counter
    return asks(counter, "food").parts[1].value, pays(counter, "food").parts[1].value


def needs(region, *goods):
    return lambda game: [in_percent_of_before(lambda g, n=n: land.inputs(g, region, n))(game) for n in goods]


# For each discovery: a measure, its value without the discovery, and its value with it.
DISCOVERIES = {
    "dredging": (land.yields("smithore", on("river"), S=[0]), 0, 400),
    "terraces": (land.yields("food", on("one_peak"), F=[0]), 100, 400),
    "geothermal_taps": (land.yields("energy", on("wasteland"), E=[0]), 0, 600),
    "relay_masts": (land.yields("food", F=[0, 10]), 400, 600),
    "combines": (land.yields("food", F=[0, 1, 2, 10]), 1600, 1800),
    "homesteads": (land.yields("food", F=[0, 10]), 400, 800),
    "watermills": (land.yields("energy", on("river"), E=[1]), 300, 400),
    "conveyors": (land.yields("energy", E=[21, 0]), 600, 800),
    "apprenticeships": (land.yields("food", F=[0, 2, 4, 6]), 1200, 1600),
    "draught_beasts": (lambda game: land.inputs(game, "food", "energy"), 100, 0),
    "snap_outfits": (
        in_percent_of_before(lambda game: mule_cost(view(game), "crystite", True).value),
        100,
        15,
    ),
    "land_agents": (auctions_on_a_roll_of_18, False, True),
    "banquets": (land.may_serve_four, 0, 1),
    "mess_tins": (lambda game: round(land.leftover_share(game), -1), 0, 60),
    "hothouses": (land.out_of_season, 20, 100),
    "tonics": (lambda game: land.served(game, toxicity=1000).sickness.value, 20, 0),
    "wild_harvest": (in_percent_of_before(lambda game: land.served(game).stands_in.parts[0].value), 100, 200),
    "biogas": (lambda game: land.energy_made(game) - land.energy_made(start()), 0, 7500),
    "arc_furnaces": (needs("industry", "smithore", "energy"), [100, 100], [50, 120]),
    "handicrafts": (needs("commerce", "energy", "food"), [100, 100], [50, 150]),
    "company_towns": (land.commerce_percent(land.ONE_TRADE), 100, 120),
    "guild_charters": (land.commerce_percent(), 100, 112),
    "ration_books": (land.commerce_percent(commons=Commons.SHORT), 90, 100),
    "harvest_festivals": (land.commerce_percent(commons=Commons.FEAST), 110, 125),
    "hardy_stock": (lambda game: view(game).lean_yield - game.rules.lean.yields, 0, 20),
    "informers": (land.watched, [], [2]),
    "export_houses": (lambda game: [n - game.rules.store.spread for n in spreads(game)], [0, 0], [15, -20]),
    "cooperatives": (lambda game: [n - game.rules.store.spread for n in spreads(game)], [0, 0], [-22, 10]),
    "first_refusal": (land.share_of_ten, 500, 1000),
    "forward_contracts": (
        lambda game: 100 * view(game).counter.guaranteed("crystite") // game.rules.wares["crystite"].price,
        0,
        55,
    ),
}


def test_every_discovery_has_a_row_and_none_is_in_a_campaign_from_the_first_release():
    keys = table_in(files("engine.rules").joinpath("defaults", "research_land.toml"))["studies"].keys()
    assert keys == DISCOVERIES.keys()
    assert not keys & released_defaults()["studies"].keys()


@pytest.mark.parametrize("key", DISCOVERIES)
def test_each_discovery_has_its_effect(key):
    measure, without, knowing = DISCOVERIES[key]
    assert (measure(start()), measure(studied(start(), key))) == (without, knowing)


def planned(game, seat, plan):
    context = PlanningContext(game, seat, game.rules.minds["standard"])
    plan(context)
    return context.game_after_orders()


def river_bank():
    return with_site(calm(), terrain=on("river"), plots=grid("."))


def test_a_river_is_mined_and_assayed_only_with_dredging():
    for order in (PlaceMule(0, 0, 0, "smithore"), Assay(0, 0, 0)):
        with pytest.raises(Refused):
            give(river_bank(), order)
    game = studied(with_site(calm(), terrain=grid(PLAINS, **{"~": [21]}), plots=grid(".")), "dredging")
    game = give(game, PlaceMule(0, 0, 21, "smithore"), Assay(0, 0, 21))
    assert ahead(game).ledger["smithore"].made == 400
    assert home(game).sites[0].readings[21] != UNREAD
    check_game(game)


def test_no_effect_may_open_the_store_to_mules():
    with pytest.raises(BadData, match="the Store is not a plot"):
        rules_with("studies.dredging.effects.mines.store = 1")


def test_a_mule_stands_idle_on_ground_that_its_colony_can_no_longer_work():
    game = passed(with_site(river_bank(), plots=grid(".", S=[0, 1])))
    check_game(game)
    site, rules = home(game).sites[0], colony_view(game).local_rules
    assert [plot_yield(rules, site, square, "smithore").value for square in (0, 1)] == [0, 100]
    assert {0: "food"} in [
        move.fits for move in best_moves(view(game), replace(home(game), claimed=True), site)
    ]


def test_a_plots_yield_names_what_the_discoveries_add():
    game = studied(river_bank(), "watermills", "homesteads")
    figure = plot_yield(colony_view(game).local_rules, home(game).sites[0], 1, "food")
    assert [(part.label, part.value) for part in figure.parts] == [
        ("Plains", 200),
        ("Beside River", 100),
        ("Standing alone", 200),
    ]


def test_a_mixed_colony_plays_by_the_rules_of_its_majority():
    rules = start().rules
    other = next(key for key in rules.races if key != "human")
    human = replace(rules.races["human"], effects=rules.studies["relay_masts"].effects)
    game = replace(start(), rules=replace(rules, races=rules.races.having("human", human)))
    mixes = (with_colony(game, people=Frozen({"human": n, other: 5 - n})) for n in (3, 2))
    assert [colony_view(mix).local_rules.surface.diagonals for mix in mixes] == [True, False]


def test_draught_beasts_work_with_no_energy_at_all():
    game = with_empire(studied(start(), "draught_beasts"), stock=empire(start()).stock.without("energy"))
    assert ahead(game).ledger["food"].made == 190


def test_biogas_is_foreseen_and_explained():
    game = studied(start(), "biogas")
    forecast = ahead(game)
    made = Breakdown(forecast, forecast.flows[0]).entry(forecast.layout.index["energy"], "made")
    assert made.value == forecast.ledger["energy"].made
    assert (made.parts[-1].label, made.parts[-1].value) == (
        "From spoiled food",
        forecast.ledger["food"].spoiled * 3 // 2,
    )
    assert empire(passed(game)).stock["energy"] == forecast.ledger["energy"].closing


def test_hardy_stock_gives_up_a_little_in_every_year_and_keeps_more_in_a_lean_one():
    game = studied(with_site(start(), plots=grid(".", F=[0], E=[2], S=[4])), "hardy_stock")
    season = next(s for turn in range(1, 40) for s in announced(game.rules, game.seed, turn))
    usual, lean = (
        harvest(view(each), colony_view(each), home(each).sites[0], season.good).value
        for each in (game, replace(game, turn=season.first))
    )
    assert usual == {"food": 190, "energy": 285, "smithore": 95}[season.good]
    assert lean == usual * (game.rules.lean.yields + 20) // 100


def test_a_fourth_dish_is_not_served_once_the_colony_lacks_the_discovery():
    game = land.with_larder(start())
    game = with_colony(game, kitchen=replace(home(game).kitchen, menu=land.MENU))
    served = [servable_dishes(view(each), colony_view(each)) for each in (studied(game, "banquets"), game)]
    assert served == [land.MENU, land.MENU[:3]]


def test_banquets_and_tonics_raise_the_limits_of_a_menu():
    kitchens = [
        colony_view(studied(start(), *keys)).local_rules.kitchens for keys in ([], ["banquets"], ["tonics"])
    ]
    assert [(each.most_stamina, each.most_meal) for each in kitchens] == [(50, 70), (66, 93), (58, 70)]


def test_a_cantina_packs_its_leftovers():
    game = land.with_larder(studied(start(), "mess_tins"))
    game = with_colony(game, kitchen=replace(home(game).kitchen, menu=land.MENU[:1]))
    assert empire(passed(game)).rations == land.served(game).rations.value > 0


def test_no_terms_make_a_round_trip_at_the_store_pay():
    for keys in (["export_houses"], ["cooperatives"], ["export_houses", "cooperatives", "forward_contracts"]):
        counter = view(studied(start(), *keys)).counter
        bought = counter.buying("food", 10)
        assert counter.after(bought).selling("food", 10).credits < bought.credits


def test_a_guaranteed_price_holds_however_much_is_sold():
    game = studied(three_empires(), "forward_contracts")
    cheap = view(with_stall(game, "crystite", price=price(0.1))).counter
    least = game.rules.wares["crystite"].price * 55 // 100
    assert cheap.selling("crystite", 1000).credits == 1000 * least // 10_000
    assert pays(cheap, "crystite").value == least


@pytest.mark.parametrize(
    ("key", "kept"),
    [
        ("company_towns", lambda shares: max(shares) >= 70),
        ("guild_charters", lambda shares: min(shares) >= 15),
    ],
)
def test_the_planner_of_sliders_goes_for_the_bonus(key, kept):
    game = with_colony(calm(credits=1000), shares=Frozen(commerce=0, industry=0, research=50, agriculture=50))
    game = queued(with_empire(game, advances=0), Queue(), "advance")
    game = replace(game, turn=game.rules.minds["standard"].replans)
    plans = [home(planned(each, 0, plan_sliders)).shares for each in (game, studied(game, key))]
    assert [kept(shares.values()) for shares in plans] == [False, True]


def test_the_planner_of_plots_uses_ground_that_a_discovery_opens():
    game = with_site(calm(), terrain=grid(LETTERS["wasteland"], S=[22]), plots=grid("."))
    placed = [
        home(governed_after(each, handed(Layer.PLOTS))).sites[0].plots.count("E")
        for each in (game, studied(game, "geothermal_taps"))
    ]
    assert placed == [0, 1]


def spying(seat, *stocks):
    game = three_empires()
    return market_day(*stocks, game=game.with_empire(replace(game.empires[seat], studies=("informers",))))


def test_informers_read_the_order_that_the_largest_trader_goes_on_to_give():
    stocks = {}, {"smithore": 200}, {"smithore": 25}
    assert not orders_seen(view(market_day(*stocks)), "smithore")
    game = spying(0, *stocks)
    ((seat, order),) = orders_seen(view(game), "smithore").items()
    assert (seat, order.side, order.units) == (1, "sell", game.market.board["smithore"].balances[1])
    assert (
        market_day_table(view(game), ahead(game))["wares"]["smithore"]["seen"][0]["order"]["side"] == "sell"
    )
    assert planned(game, 1, plan_market_day).empires[1].sealed["smithore"] == order


def test_a_rival_with_informers_asks_all_that_the_player_has_bid():
    game = give(spying(1, {"smithore": 900}, {"smithore": 300}, {"smithore": 20}), seal("buy", 30, 1.2))
    assert list(orders_seen(view_of(game, 1), "smithore")) == [0]
    assert planned(game, 1, plan_market_day).empires[1].sealed["smithore"].limit == price(1.2)
