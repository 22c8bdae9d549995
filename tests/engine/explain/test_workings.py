"""A number that the turn works out without reasons is what the parts of its explanation make."""

import random
from fractions import Fraction
from math import prod

import pytest

from engine.base.amounts import FULL, UNIT
from engine.base.figures import Unit
from engine.base.records import Frozen, replace
from engine.colonies import output
from engine.explain import kitchens
from engine.food import gathering_odds, menus, suggested_menus
from engine.galaxy.worth import IDEAL, worth
from engine.galaxy.worth import worth_points as worth_of
from engine.rules.kitchens import BEST
from engine.state.colony import Built
from engine.state.food import Find, Kitchen, Service, Survey
from engine.surface.generate import generate_surface
from engine.surface.grid import SQUARES, marked
from engine.surface.yields import PlanetYields, can_make, planet_yield
from engine.units.patrols import full_patrol
from engine.victory.score import score, score_of
from tests.builders.biotas import surveyed
from tests.builders.states import charted, empire, fresh, grid, settled, view, with_empire

SYSTEMS = range(1, 25)
SCALES = {Unit.AMOUNT: UNIT, Unit.COUNT: 1, Unit.PERCENT: 100, Unit.RATE: FULL, Unit.FACTOR: FULL}


def some(dice, choices):
    return tuple(choice for choice in choices if dice.random() < 0.4)


def worked_site(dice, rules, system, planet):
    site, deposit = generate_surface(rules, 1, system.id, planet, system.planets[planet])
    plots = "".join(
        rules.outfits[good].letter if dice.random() < 0.7 and can_make(rules, site, square, good) else "."
        for square, good in enumerate(dice.choices(list(rules.outfits), k=len(SQUARES)))
    )
    readings = "".join(level if dice.random() < 0.1 else "?" for level in deposit.crystite)
    return replace(site, plots=plots, readings=readings)


@pytest.fixture(params=SYSTEMS, scope="module")
def game(request):
    """Its last colony has several races, and whatever else can bear on what it makes."""
    dice, game = random.Random(request.param), charted(fresh())
    rules, system = game.rules, game.galaxy.systems[request.param]
    people = Frozen({race: dice.randint(1, 3) for race in sorted(dice.sample(list(rules.races), 3))})
    biota = surveyed(len(SYSTEMS))[system.id - 1][1]
    finds = tuple(Find(0, food, UNIT, 40 * UNIT, familiar=dice.randint(0, 12)) for food in biota.foods[:6])
    return settled(
        with_empire(game, studies=some(dice, rules.studies), advances=dice.randint(0, 9)),
        system.id,
        people=people,
        morale=dice.randint(0, sum(people.values())),
        productivity=dice.randint(1, 6),
        shares=Frozen(zip(rules.sliders, dice.sample([5, 17, 31, 47], 4), strict=True)),
        sites=tuple(worked_site(dice, rules, system, planet) for planet in range(len(system.planets))),
        buildings=tuple(Built(key, 0, off=dice.random() < 0.2) for key in some(dice, rules.buildings)),
        great_works=some(dice, rules.great_works),
        belt_mines=frozenset(range(len(system.belts))),
        stamina=dice.choice([-10, 0, 13]),
        kitchen=Kitchen(
            surveys=(Survey(0, 1, 1, biota.seasons),), finds=finds, practice=dice.randint(0, 900)
        ),
    )


@pytest.fixture
def colony_view(game):
    return view(game).at(empire(game).colonies[-1])


def exactly(figure):
    return Fraction(figure.value, SCALES[figure.unit])


def made_of_its_parts(figure):
    """Its value, once it and every figure under it have proved to be what their parts and notes say."""
    if parts := figure.unfolded():
        values = [exactly(part) for part in parts]
        if figure.note == "multiplied":
            assert figure.value == int(prod(values) * SCALES[figure.unit]), figure.label
        elif figure.note == "added to 100%":
            assert exactly(figure) == max(0, 1 + sum(values)), figure.label
        elif figure.note == "the lower":
            assert exactly(figure) == min(values), figure.label
        elif figure.note.startswith("50% of the lower"):
            assert exactly(figure) == -(-min(values) // 2), figure.label
        elif figure.note == "at Morale 0 nothing is made":
            assert figure.value == 0
        elif figure.note.startswith(("at most", "no plot makes over", "no system is worth over")):
            assert exactly(figure) == int(figure.note.split()[-1]) < sum(values), figure.label
        else:
            assert (figure.note, exactly(figure)) == ("", sum(values)), figure.label
    for part in parts:
        made_of_its_parts(part)
    return figure.value


def test_capacity_raw_and_output(colony_view):
    assert made_of_its_parts(output.capacity(colony_view)) == output.capacity_of(colony_view)
    assert made_of_its_parts(output.raw(colony_view)) == output.raw_of(colony_view)
    assert made_of_its_parts(output.output(colony_view)) == output.output_of(colony_view)


def test_what_a_region_makes(colony_view):
    for key in colony_view.rules.regions:
        made = output.full_output(colony_view, key, output.paid_output(colony_view, key))
        assert made_of_its_parts(output.region_output(colony_view, key)) == made


def test_what_mules_make(colony_view):
    for good, made in output.mule_outputs(colony_view).items():
        assert made_of_its_parts(output.mule_output(colony_view, good)) == made


def test_one_mule_more_or_fewer_changes_a_planet_by_what_its_plots_then_make(colony_view):
    rules, site, checked = colony_view.rules, colony_view.colony.sites[0], 0
    for good, outfit in rules.outfits.items():
        workings = PlanetYields(rules, site, good)
        openings = workings.openings(SQUARES)
        for square in SQUARES[::4]:
            stands = site.plots[square] == outfit.letter
            if stands or square in openings:
                changed = replace(site, plots=marked(site.plots, square, "." if stands else outfit.letter))
                made = sum(plot.value for plot in planet_yield(rules, changed, good, "").unfolded())
                assert made - workings.output == (-workings.loss(square) if stands else workings.gain(square))
            if square in openings:
                assert made_of_its_parts(workings.explained(square)) == openings[square]
                checked += 1
    assert checked >= 4


def test_a_plot_at_its_limit_says_so():
    rules = fresh().rules
    site = replace(
        generate_surface(rules, 1, 0, 0)[0], terrain=grid(":", S=[22]), plots=grid(".", E=range(15))
    )
    assert made_of_its_parts(PlanetYields(rules, site, "energy").explained(0)) == 8 * UNIT


def test_the_score_a_full_patrol_and_the_worth_of_a_system(game, colony_view):
    assert made_of_its_parts(score(game.rules, empire(game))) == score_of(game.rules, empire(game))
    patrol = full_patrol(view(game), colony_view.system.id, colony_view.colony)
    usual = output.capacity_of(colony_view) + colony_view.colony.census
    assert made_of_its_parts(patrol) == max(0, usual - colony_view.bonus("guards"))
    for race in colony_view.colony.people:
        points = worth_of(game.rules, race, colony_view.system)
        assert made_of_its_parts(worth(game.rules, race, colony_view.system)) == points <= IDEAL


def test_the_cooks_skill_and_a_haul(colony_view):
    assert made_of_its_parts(kitchens.skill(colony_view)) == menus.cooking_skill(colony_view) <= BEST
    for turn, find in enumerate(colony_view.colony.kitchen.finds * 2, 1):
        assert made_of_its_parts(gathering_odds.haul(colony_view, turn, find)) == gathering_odds.haul_of(
            colony_view, turn, find
        )


@pytest.mark.parametrize("service", Service)
def test_a_meal_is_its_dishes_added_up_and_rounded(game, colony_view, service):
    menu = suggested_menus.suggest_menu(view(game), colony_view, service)
    meal, rules = kitchens.meal(colony_view, menu, service), colony_view.local_rules.kitchens
    served = menus.serving(rules, meal.courses, service)

    def rounded(figure):
        return max(0, (sum(part.value for part in figure.parts) + UNIT // 2) // UNIT)

    assert menu
    assert meal.stamina.value == served.stamina == min(rules.most_stamina, rounded(meal.stamina))
    assert meal.happiness.value == served.happiness == rounded(meal.happiness)
    assert meal.rations.value == served.rations == sum(part.value for part in meal.rations.parts)
