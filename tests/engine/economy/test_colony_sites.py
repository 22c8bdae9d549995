"""What a colony site would gain, and the planners that choose by it."""

from engine.adviser.fleets import errands
from engine.adviser.study import Study
from engine.ai.expansion import colony_sites
from engine.api.game import Game
from engine.base.records import replace
from engine.campaign import Campaign
from engine.economy.colony_sites import best_landing, likely_landing, site_payback
from engine.rules.minds import Layer
from engine.state.empire import Find
from engine.state.fleet import Task
from tests.builders.colonies import with_system
from tests.builders.governors import governed_after, handed, said
from tests.builders.states import empire, view, with_empire, with_stall
from tests.builders.voyages import HOME, NOREORA, PERA, fielding, first
from tests.builders.wars import fleet
from tui.screens.fleet_orders.menus import landing_menu
from tui.screens.star_map.roster import Roster

RULES = """
ruling = { free = 1, cost = 1, near = 40, per_hex = 20 }
sites = { years = 3, find_neighbours = 2 }
regions.commerce.needs = { energy = 0.1, food = 0 }
planners.expansion = { payback = 30, jump = 0 }
"""


def frontier(hexes=1, far="unimportant"):
    """A convoy at home, and two free systems: Pera, which is minor and near, and Noreora."""
    game = fielding(fleet(1, HOME, "1 convoy"), rules=RULES)
    capital = game.galaxy.systems[HOME]
    for system, away, importance in (PERA, 1, "minor"), (NOREORA, hexes, far):
        place = {"q": capital.q + away, "r": capital.r, "planets": ("terrestrial", "desert")}
        game = with_system(game, system, importance=importance, traits=(), **place)
    for ware in game.market.stalls:
        game = with_stall(game, ware, price=500_000)
    return with_empire(game, explored=frozenset([HOME, PERA, NOREORA]))


def gain(game, system, planet=None):
    return site_payback(view(game), system, planet).gain.value


def test_a_site_is_net_of_feeding_and_ruling():
    payback = site_payback(view(frontier()), PERA)
    parts = {part.label: part for part in payback.gain.parts}
    # Capacity 4 grows on 4 rolls in 10, so three years bring one more Census.
    assert payback.gain.label.endswith("Census 2")
    assert parts["Feeding its people"].value == -2 * 2 * 50
    assert parts["Added cost of ruling"].value == -60
    assert sum(part.value for part in parts["Added cost of ruling"].unfolded()) == -60
    # RAW 2 and Productivity 2, doubled by having all the labour, less 0.8 energy.
    assert parts["Commerce, with all the labour"].value == 800 - 40
    assert [part.label for part in payback.cost.parts] == ["Convoy", "5 MULEs", "Productivity"]
    assert payback.cost.parts[2].value == 1000 + 2000


def test_each_hex_from_home_takes_its_ruling_off_the_gain():
    assert gain(frontier(2), NOREORA) - gain(frontier(7), NOREORA) == 5 * 20


def test_the_estimate_knows_nothing_of_the_true_ground():
    game = frontier()
    assert gain(game, PERA) == gain(replace(game, seed=game.seed + 1), PERA)


def test_planners_take_the_best_gain_first_and_pass_over_a_poor_far_system():
    assert colony_sites(view(frontier(2))) == [PERA, NOREORA]
    assert colony_sites(view(frontier(2, "major"))) == [NOREORA, PERA]
    assert colony_sites(view(frontier(100))) == [PERA]


def test_the_governor_settles_a_site_that_pays_and_says_why_it_leaves_one_that_does_not():
    game = frontier()
    sent = first(governed_after(game, handed(Layer.EXPANSION)))
    assert (sent.task, sent.goal) == (Task.COLONISE, PERA)
    left = governed_after(with_system(frontier(100), PERA, q=200), handed(Layer.EXPANSION))
    assert first(left).task is not Task.COLONISE
    assert "none would repay" in f"{said(left, Layer.EXPANSION)} {empire(left).governing}"


def test_an_empire_with_no_colony_takes_any_site():
    game = with_empire(frontier(), colonies=())
    dear = with_stall(game, "food", price=1_000_000_000)
    assert {PERA, NOREORA} <= set(colony_sites(view(with_system(dear, PERA, planets=("lava",)))))


def test_a_find_adds_its_bloom_to_that_planet_and_draws_the_landing_there():
    game = frontier()
    heard = with_empire(game, finds=(Find(PERA, 1, 3),))
    assert gain(heard, PERA, 1) - gain(game, PERA, 1) == (3 + 2 + 2) * 50
    assert gain(heard, PERA, 0) == gain(game, PERA, 0)
    assert (likely_landing(view(game), PERA), likely_landing(view(heard), PERA)) == (0, 1)


def test_the_player_is_shown_the_planet_that_gains_most_whatever_its_type():
    game = with_system(frontier(), PERA, planets=("terrestrial", "rocky"))
    game = with_stall(game, "smithore", price=20_000_000)
    assert gain(game, PERA) == gain(game, PERA, 1) > gain(game, PERA, 0)
    assert (likely_landing(view(game), PERA), best_landing(view(game), PERA)) == (0, 1)
    first = landing_menu(Roster(view(game)), game.empires[0].fleets[0], PERA)._entries[0]
    assert first.value.planet == 1 and "most promising" in first.detail
    (settle,) = errands(Study(Campaign(with_empire(game, explored=frozenset([HOME, PERA])))))
    assert settle.orders[-1].planet == 1
    systems = {system["id"]: system for system in Game(Campaign(game)).view()["systems"]}
    assert systems[PERA]["site"]["planet"] == 1


def test_a_script_sees_the_same_figure_and_the_find():
    game = with_empire(frontier(), finds=(Find(PERA, 1, 3),))
    systems = {system["id"]: system for system in Game(Campaign(game)).view()["systems"]}
    assert systems[PERA]["site"]["gain"] == gain(game, PERA) / 100
    assert systems[PERA]["find"] == {"planet": 1, "level": 3}
    assert systems[HOME]["site"] is systems[HOME]["find"] is None
