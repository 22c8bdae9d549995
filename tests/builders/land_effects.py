"""For each effect on plots, kitchens, labour and the Store: its line, a measure, and what must follow."""

from engine.base.dice import Dice
from engine.base.records import Frozen, replace
from engine.colonies.output import mule_outputs, region_output
from engine.economy.market_orders import watched_seats
from engine.economy.packing import pack_economy
from engine.explain.kitchens import meal
from engine.food.gathering_odds import presence
from engine.food.menus import menu_problem
from engine.plots.allowances import mule_cost
from engine.plots.auctions import open_auctions
from engine.rules.commons import Commons
from engine.rules.kitchens import Form
from engine.state.food import Dish, Find, Kitchen, Service, Survey
from engine.state.market import StandingOrder
from engine.state.market_day import Posting
from engine.store.price_figures import asks, pays
from engine.turn.store_orders import fill_standing_orders
from tests.builders.kitchens import food
from tests.builders.states import (
    EVEN,
    PLAINS,
    Scripted,
    ahead,
    colony_view,
    empire,
    goods,
    grid,
    view,
    with_colony,
    with_empire,
    with_site,
    with_stall,
)
from tests.builders.wars import with_rival

MENU = tuple(Dish(0, number, Form.COOKED, "stew", "grill") for number in range(4))


def yields(good, terrain=PLAINS, **mules):
    def measure(game):
        return mule_outputs(colony_view(with_site(game, terrain=terrain, plots=grid(".", **mules))))[good]

    return measure


def inputs(game, key, good):
    """What the home's region, or its MULEs of one good, need at full rate."""
    sheet = pack_economy(view(game), None, {}, {})
    place = (sheet.layout.region_index | sheet.layout.mule_index)[key]
    return sheet.needs[0, sheet.layout.inputs.index((place, sheet.layout.index[good]))]


def auctions_on_a_roll_of_50(game):
    crowded = with_site(game, plots=grid("o", **{".": [0, 22]}))
    return int(open_auctions(view(crowded), Scripted(auction=50)).colonies[0].auction is not None)


def with_larder(game, **attributes):
    finds = tuple(Find(0, food(number, **attributes), 50_000, 4000) for number in range(4))
    return with_colony(game, kitchen=Kitchen(surveys=(Survey(0, 1, 1, 2),), finds=finds))


def served(game, service=Service.CANTINA, **attributes):
    return meal(colony_view(with_larder(game, **attributes)), MENU[:1], service)


def may_serve_four(game):
    game = with_larder(game)
    return int(menu_problem(view(game), colony_view(game), MENU) is None)


def leftover_share(game):
    return 100 * served(game).rations.value // served(game, Service.RATIONS).rations.value


def out_of_season(game):
    return presence(colony_view(with_larder(game)), 1, 0, food(season=1)).value


def commerce_percent(shares=EVEN, commons=Commons.FULL):
    """Measures Commerce, in percent of the part that uses inputs."""

    def measure(game):
        figure = region_output(colony_view(with_colony(game, shares=shares, commons=commons)), "commerce")
        paid = figure.parts[0] if figure.parts[0].label == "Paid for" else figure
        return round(100 * figure.value / paid.value)

    return measure


def energy_made(game):
    """With 100 more food than the colony eats, half of which spoils."""
    idle = with_colony(game, shares=Frozen(dict.fromkeys(EVEN, 0) | {"industry": 100}))
    eaten = ahead(idle).ledger["food"].consumed // 100
    return (
        ahead(with_empire(idle, stock=Frozen(empire(idle).stock | goods(food=eaten + 100))))
        .ledger["energy"]
        .made
    )


def quoted(figure, good, price):
    return lambda game: figure(view(with_stall(game, good, price=price)).counter, good).value


def share_of_ten(game):
    """The player and a rival each order all ten of the Store's food."""
    game = with_stall(with_rival(game, war=False), "food", stock=10)
    rival, race = game.empires[1], next(key for key in game.rules.races if key != "human")
    colonies = tuple(replace(colony, people=Frozen({race: 1})) for colony in rival.colonies)
    game = game.with_empire(replace(rival, race=race, colonies=colonies, studies=(), granted=()))
    for each in game.empires:
        orders = Frozen(food=StandingOrder(buy_below=1000))
        game = game.with_empire(replace(each, stock=goods(credits=100), standing=orders))
    return empire(fill_standing_orders(game, game.market, Dice(1, 1))).stock["food"]


def watched(game):
    board = Frozen(food=Posting(600_000, (0, 3, -9, 5)))
    return watched_seats(view(replace(game, market=replace(game.market, board=board))), "food")


def plus(amount):
    return lambda before: before + amount


def becomes(before, after):
    def expected(found):
        assert found == before
        return after

    return expected


RIVER = grid(PLAINS, **{"~": [1]})
ONE_TRADE = Frozen(commerce=70, industry=10, research=10, agriculture=10)

LAND_EFFECTS = {
    "farms": ("farms.plains = 2", yields("food", F=[0]), becomes(200, 400)),
    "collects": ("collects.plains = 2", yields("energy", E=[0]), becomes(300, 500)),
    "mines": ("mines.river = 3", yields("smithore", RIVER, S=[1]), becomes(0, 300)),
    "beside": ("beside.river = 1", yields("food", RIVER, F=[0, 5]), becomes(400, 500)),
    "diagonals": ("diagonals = 1", yields("food", F=[0, 10]), becomes(400, 600)),
    # Only the middle one of three in a row has a second neighbour.
    "crowding": ("crowding = 1", yields("food", F=[0, 1, 2]), becomes(1200, 1300)),
    "solitude": ("solitude = 2", yields("food", F=[0, 1, 5]), plus(200)),
    "learning": ("learning = 1", yields("food", F=[0, 5]), becomes(400, 600)),
    "unpowered": ("unpowered.food = 100", lambda game: inputs(game, "food", "energy"), becomes(100, 0)),
    "refits": ("refits = 50", lambda game: mule_cost(view(game), "food", True).value, lambda n: n - n // 2),
    "auctions": ("auctions = 50", auctions_on_a_roll_of_50, becomes(0, 1)),
    "dishes": ("dishes = 1", may_serve_four, becomes(0, 1)),
    "helpings": ("helpings = 100", lambda game: served(game).courses[0].portions, lambda few: 2 * few),
    "leftovers": ("leftovers = 100", leftover_share, becomes(0, 100)),
    "tonics": ("tonics = 1", lambda game: served(game, toxicity=1000).sickness.value, becomes(20, 0)),
    "hothouses": ("hothouses = 30", out_of_season, becomes(20, 50)),
    "inputs": ("inputs.smithore = 100", lambda game: inputs(game, "industry", "smithore"), lambda n: 2 * n),
    "specialists": ("specialists = 25", commerce_percent(ONE_TRADE), becomes(100, 125)),
    "generalists": ("generalists = 25", commerce_percent(), becomes(100, 125)),
    "rationing": ("rationing = 100", commerce_percent(commons=Commons.SHORT), becomes(90, 100)),
    "feasting": ("feasting = 15", commerce_percent(commons=Commons.FEAST), becomes(110, 125)),
    "hardiness": ("hardiness = 20", lambda game: pack_economy(view(game), None, {}, {}).lean_yield, plus(20)),
    "biogas": ("biogas = 50", energy_made, plus(2500)),
    "markup": ("markup = -5", quoted(asks, "food", 1_000_000), plus(-50_000)),
    "markdown": ("markdown = 100", quoted(pays, "food", 1_000_000), lambda _: 0),
    "guarantee": (
        "guarantee = 100",
        lambda game: quoted(pays, "crystite", 200_000)(game) == game.rules.wares["crystite"].price,
        becomes(False, True),
    ),
    "first_call": ("first_call = 1", share_of_ten, becomes(500, 1000)),
    "informers": ("informers = 2", watched, becomes([], [2, 3])),
}
