"""How rivals spend, save and specialise."""

from engine.ai.governors import govern
from engine.ai.outlook import Outlook
from engine.ai.planning_context import PlanningContext
from engine.ai.plots import plan_plots
from engine.ai.queues import plan_productivity
from engine.ai.shipbuilding import plan_shipbuilding
from engine.ai.sliders import plan_sliders
from engine.ai.store import plan_store
from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import LeanSeason
from engine.orders.plots import PlaceMule
from engine.orders.projects import AddProject
from engine.rules.minds import Layer
from engine.state.fleet import Fleet, Squad
from engine.state.governing import Governed
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.governors import all_governed
from tests.builders.market_days import market_day
from tests.builders.states import (
    fresh,
    generated,
    give,
    goods,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
)
from tests.builders.voyages import HOME, PERA


def context_of(game, mind="standard"):
    return PlanningContext(game, 0, game.rules.minds[mind])


def ships_ordered(context):
    plan_shipbuilding(context)
    view = context.view
    ships = [p for p in view.empire.colonies[0].queue if p.plan.kind is ProjectKind.UNIT]
    return [
        (view.designs[p.plan.what].price, p.count) for p in ships if view.designs[p.plan.what].kind == "ship"
    ]


def rich_home():
    return with_colony(with_plenty(generated(4, 40), credits=5000), stock=goods(industry=60))


def test_a_rich_rival_orders_ships_for_twice_its_industry_in_stock():
    *_, (price, count) = ships_ordered(context_of(rich_home(), "swarm"))  # whose hulls need no slips
    assert count == 120 // price


def test_in_peace_a_rival_spends_its_savings_on_a_larger_fleet_but_no_governor_does():
    def ordered(governing, upkeep):
        game = all_governed(rich_home())
        context = PlanningContext(game, 0, game.rules.minds["standard"], governing)
        context.layer, context.outlook.upkeep = Layer.WAR, context.outlook.income * upkeep // 100
        return bool(ships_ordered(context))

    # Income bears an upkeep of about a third in peace, and savings can raise that to 70%.
    assert (ordered(True, 10), ordered(True, 65), ordered(False, 65)) == (True, False, True)


def test_in_peace_no_governor_builds_ships_that_a_lean_season_could_not_fuel():
    def ordered(governing, percent):
        game = all_governed(rich_home())
        context = PlanningContext(game, 0, game.rules.minds["standard"], governing)
        context.layer, outlook = Layer.WAR, context.outlook
        fuel = outlook.made["energy"] * percent // 100
        outlook.forecast.ledger["energy"] = replace(outlook.forecast.ledger["energy"], upkeep=fuel)
        return bool(ships_ordered(context))

    left = rich_home().rules.lean.yields  # the percent of the yield that a lean season leaves
    assert (ordered(True, left), ordered(True, left + 1), ordered(False, left + 1)) == (True, False, True)


def test_a_governor_keeps_its_food_through_a_lean_season_of_energy():
    def kept(lean):
        game = all_governed(rich_home())
        context = PlanningContext(game, 0, game.rules.minds["standard"], governing=True)
        context.view = replace(context.view, seasons=(LeanSeason(lean, 3, 4),))
        plan_store(context)
        return context.view.empire.standing["food"].sell_above

    assert kept("energy") == kept("food") > kept("smithore")


def test_a_governor_tells_of_the_repairs_that_it_queues_for_scouts():
    game = all_governed(rich_home())
    scouts = Fleet(1, game.empires[0].home, (Squad("icarus", 4, crippled=True),))
    after = govern(with_empire(game, fleets=(scouts,), governed=frozenset({Layer.EXPANSION}))).empires[0]
    assert any(project.plan.kind is ProjectKind.REFIT for project in after.colonies[0].queue)
    assert (
        Governed(Layer.EXPANSION, "queued repairs for the worn Scouts of fleet 1", scouts.system)
        in after.news
    )


def test_no_rival_builds_ships_that_it_could_not_fuel():
    context = context_of(rich_home())
    context.outlook.need["energy"] = 2 * context.outlook.made["energy"]
    assert ships_ordered(context) == []


def test_a_rival_keeps_two_turns_upkeep_with_a_lean_season_in_view():
    calm = view(rich_home())
    usual, wary = (Outlook(each, None) for each in (calm, replace(calm, seasons=(LeanSeason("food", 3, 4),))))
    assert usual.spare_credits - wary.spare_credits == 2 * usual.upkeep > 0


def test_a_rival_keeps_back_from_the_store_what_others_lack_on_market_day():
    def kept(*balances):
        game = market_day()
        board = Frozen(smithore=replace(game.market.board["smithore"], balances=balances))
        plan_store(context := context_of(replace(game, market=replace(game.market, board=board))))
        return context.view.empire.standing["smithore"].sell_above

    assert kept(50, -12, 30) - kept(50, 0, 30) == 12 * UNIT


def test_an_exporter_makes_more_of_its_good_though_it_has_a_surplus():
    def placed(mind):
        context = context_of(rich_home(), mind)
        for good in context.outlook.made:
            context.outlook.made[good] += 10_000 * UNIT
        context.planners = replace(context.planners, plots=replace(context.planners.plots, payback=40))
        plan_plots(context)
        return [deed.order.good for deed in context.deeds if isinstance(deed.order, PlaceMule)]

    assert (placed("food_exporter"), placed("ore_baron")) == (["food"], ["smithore"])


def test_the_larger_its_hoard_the_less_labour_a_rival_puts_into_commerce():
    def commerce(turns_of_income):
        context = context_of(rich_home())
        context.outlook.spare_credits = turns_of_income * context.outlook.income
        context.is_due = lambda colony: True
        plan_sliders(context)
        return context.view.empire.colonies[0].shares["commerce"]

    rich = generated(4, 40).rules.planners.goods.rich
    assert commerce(rich + 5) < commerce(rich + 1)


def test_a_rival_whose_advances_lag_puts_more_labour_into_research():
    def research(advances):
        game = give(rich_home(), AddProject(Queue(), Plan(ProjectKind.ADVANCE)))
        context = context_of(replace(with_empire(game, advances=advances), turn=60))
        context.is_due = lambda colony: True
        plan_sliders(context)
        return context.view.empire.colonies[0].shares["research"]

    assert research(7) > research(8)  # one in six turns, less two


def replanned(game, income):
    """Returns the home's shares, on a turn on which it is replanned."""
    context = context_of(replace(game, turn=-game.empires[0].home % 3 + 3))
    context.outlook.income, context.outlook.is_rich = income * context.view.empire.census, False
    plan_sliders(context)
    return context.view.empire.colonies[0].shares


def test_no_labour_goes_to_industry_that_the_shipyard_alone_can_supply():
    game = with_colony(with_plenty(generated(4, 40)), stock=goods())
    home = Queue(game.empires[0].home)
    small, large = (give(game, AddProject(home, Plan(ProjectKind.UNIT, "macedon"), n)) for n in (12, 200))
    assert replanned(small, 6 * UNIT)["industry"] == 0 < replanned(large, 6 * UNIT)["industry"]


def test_a_poor_empire_puts_more_of_its_labour_into_commerce():
    game = with_plenty(generated(4, 40))
    usual = game.rules.planners.sliders.usual_income
    poor, ordinary, thriving = (replanned(game, n)["commerce"] for n in (usual // 2, usual, 2 * usual))
    assert poor > ordinary == thriving


def test_a_small_job_gets_less_labour_in_industry_than_a_large_one():
    def industry(count):
        game = with_colony(with_plenty(generated(4, 40)), stock=goods(), buildings=(), queue=())
        militia = AddProject(Queue(game.empires[0].home), Plan(ProjectKind.UNIT, "militia"), count)
        return replanned(give(game, militia), 10 * UNIT)["industry"]

    assert industry(4) < industry(200) == industry(300)


def test_one_who_ignores_the_order_of_its_queues_takes_colonies_as_they_are_listed():
    def first_served(mind):
        game = with_colony(with_plenty(fresh(), credits=5000), productivity=4)
        context = context_of(settled(game, PERA, census=3, productivity=0), mind)
        plan_productivity(context)
        return next(d.system for d in context.deeds if d.order.plan.kind is ProjectKind.PRODUCTIVITY)

    assert (first_served("standard"), first_served("no_queue_order")) == (PERA, HOME)


def test_in_peace_no_governor_builds_ships_while_a_lean_season_outlasts_its_energy():
    def ordered(energy):
        game = with_empire(all_governed(rich_home()), fleets=(Fleet(1, 0, (Squad("crete", 3),)),))
        game = with_empire(game, stock=game.empires[0].stock.having("energy", energy * UNIT))
        context = PlanningContext(game, 0, game.rules.minds["standard"], governing=True)
        context.layer, ledger = Layer.WAR, context.outlook.forecast.ledger
        context.view = replace(context.view, seasons=(LeanSeason("energy", game.turn, game.turn + 20),))
        ledger["energy"] = replace(ledger["energy"], made=0)
        return bool(ships_ordered(context))

    assert (ordered(5000), ordered(30)) == (True, False)
