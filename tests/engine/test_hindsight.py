from engine import hindsight
from engine.base.amounts import FULL, UNIT
from engine.campaign import Moment
from engine.orders.plots import Assay, PlaceMule
from engine.orders.projects import AddProject
from engine.orders.shortages import BuyShortages
from engine.orders.sliders import SetShare
from engine.state.market_day import SealedOrder, Side
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from saves.player_files import scenario_game

PLAINS = 21  # beside the Store, with no MULE next to it


def opening():
    now = Moment(scenario_game("first_campaign", "First", 1))
    return now, now.view.empire.home


def test_a_new_mule_is_weighed_at_the_prices_before_it():
    now, home = opening()
    (mule,) = hindsight.new_mules(now.view, now.after(PlaceMule(home, 0, PLAINS, "energy")).view)
    assert (mule.square, mule.payback.gain.value) == (PLAINS, 3 * UNIT // 2)  # 3 energy at 0.50


def test_a_mine_on_a_plot_that_reads_none_loses_its_energy():
    now, home = opening()
    (reading,) = hindsight.new_readings(now.view, now.after(Assay(home, 0, PLAINS)).view)
    assert (reading.level, reading.read, reading.other.good) == (0, -UNIT // 2, "energy")
    assert reading.blind > reading.read


def test_a_plot_that_has_a_mule_is_weighed_as_if_it_had_none():
    now, home = opening()
    mined, assay = now.after(PlaceMule(home, 0, PLAINS, "crystite")), Assay(home, 0, PLAINS)
    (reading,) = hindsight.new_readings(mined.view, mined.after(assay).view)
    assert (reading.read, reading.other.good) == (-UNIT // 2, "energy")


def test_each_cure_ends_the_shortage_and_the_slider_goes_no_lower_than_it_must():
    now, home = opening()
    short = now.after(SetShare(home, "industry", 40))
    (buy, _), (ease, _) = hindsight.cures(short)
    assert buy == BuyShortages() and not short.after(buy).forecast.short
    assert not short.after(ease).forecast.short
    assert short.after(SetShare(home, "industry", ease.share + 1)).forecast.short


def test_the_first_of_two_projects_that_lack_credits_finishes_sooner():
    now, home = opening()
    for plan in Plan(ProjectKind.PRODUCTIVITY), Plan(ProjectKind.UNIT, "convoy"):
        now = now.after(AddProject(Queue(home), plan))
    (_, convoy), (_, if_first) = hindsight.finishing_either_way(now, *now.view.empire.colonies[0].queue)
    assert if_first < convoy


def test_an_order_comes_to_its_units_at_its_limit_and_the_store_cannot_sell_what_it_lacks():
    assert hindsight.at_the_limit(SealedOrder(Side.SELL, 10, FULL // 2)) == 5 * UNIT
    assert hindsight.at_the_store(opening()[0].view, "food", Side.BUY, 1000) is None


def test_gifts_raise_a_treatys_chance_by_a_point_for_eight_credits():
    view = opening()[0].view  # the Tension is 15, and Non-aggression's limit 60
    assert hindsight.chance_after_gifts(view, view.relations[0], Treaty.NON_AGGRESSION) == (120 * UNIT, 60)
