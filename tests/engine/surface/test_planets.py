import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.forecast.this_turn import forecast
from engine.galaxy.planets import type_key
from engine.orders.fleets import Colonise, MoveFleet
from engine.state.galaxy import Deposit
from engine.state.projects import Queue
from engine.surface.deposits import KnownGround, TrueGround
from engine.surface.generate import generate_surface
from engine.surface.grid import marked
from engine.surface.reshaping import terraformed
from tests.builders.states import (
    charted,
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
    with_plenty,
    with_site,
)

CONVOY, RULES = 2, fresh().rules


def with_planets(game, system, *planets):
    systems = tuple(replace(s, planets=planets) if s.id == system else s for s in game.galaxy.systems)
    return replace(game, galaxy=replace(game.galaxy, systems=systems))


def choice():
    return charted(with_planets(fresh(), 1, "lava", "forest", "desert"))


@pytest.mark.parametrize(
    ("wanted", "planet", "kind"), [(None, 1, "forest"), (0, 0, "lava"), (2, 2, "desert")]
)
def test_a_colony_lands_on_the_chosen_planet_or_else_the_most_promising(wanted, planet, kind):
    game = passed(give(choice(), Colonise(CONVOY, 1, wanted)))
    (site,) = empire(game).colony(1).sites
    assert (site.planet, site.terrain) == (
        planet,
        generate_surface(RULES, game.seed, 1, planet, kind)[0].terrain,
    )


def test_a_planet_that_is_not_there_is_refused():
    with pytest.raises(Refused, match="no such planet"):
        give(choice(), Colonise(CONVOY, 1, 3))


def test_new_orders_forget_the_planet():
    assert empire(give(choice(), Colonise(CONVOY, 1, 2), MoveFleet(CONVOY, 2))).fleet(CONVOY).planet is None


def test_a_planet_landed_on_again_keeps_its_deposits_and_craters():
    game = choice()
    struck = marked(generate_surface(RULES, game.seed, 1, 1, "forest")[1].crystite, 7, "4")
    ground = TrueGround(replace(game, deposits=(*game.deposits, Deposit(1, 1, struck))))
    assert ground.land(1, 1).craters == {7} and ground.deposits[1, 1] == struck


def on_deadlands():
    game = studied(
        fresh(rules=rules_with("surface.climate_cost = { credits = 0, industry = 1 }")), "climate_control"
    )
    terrain = generate_surface(RULES, 1, 0, 0, "deadlands")[0].terrain
    return with_plenty(with_site(with_planets(game, 0, "deadlands"), terrain=terrain, plots=grid(".")))


def test_deadlands_become_terrestrial_in_three_steps_as_forecast():
    game = on_deadlands()
    for kind in ("desert", "steppes", "terrestrial"):
        before = home(game).sites[0].terrain
        game = with_plenty(queued(game, Queue(0, 0), "climate", kind))
        foreseen = forecast(view(game)).outcome(KnownGround()).colonies[0].sites[0].terrain
        game = passed(game)
        assert type_key(game.galaxy.systems[0], 0, home(game)) == kind
        assert before != foreseen == home(game).sites[0].terrain
    assert foreseen[4::9] == "~~S~~" and set(foreseen) <= set(".~123S")


def test_no_step_can_be_skipped_or_queued_twice():
    with pytest.raises(Refused, match="cannot go in this queue"):
        queued(on_deadlands(), Queue(0, 0), "climate", "steppes")
    with pytest.raises(Refused, match="already"):
        queued(queued(on_deadlands(), Queue(0, 0), "climate", "desert"), Queue(0, 0), "climate", "desert")


@pytest.mark.parametrize("old", [key for key, kind in RULES.planet_types.items() if kind.becomes])
def test_every_step_changes_the_land_and_keeps_the_water(old):
    before = generate_surface(RULES, 1, 0, 0, old)[0].terrain
    colony = home(with_site(fresh(), terrain=before, plots=grid(".")))
    after = terraformed(RULES, colony, 0, RULES.planet_types[old].becomes).sites[0].terrain
    changed = [was for was, now in zip(before, after, strict=True) if was != now]
    assert len(changed) >= 5 and not set(changed) & set("~S")


def test_plots_with_mules_change_last():
    colony = home(with_site(fresh(), terrain=grid("1", S=[22]), plots=grid(".", S=[21, 23])))
    site = terraformed(RULES, colony, 0, "chasms").sites[0]
    assert (site.terrain[21:24], site.terrain.count("1"), site.plots.count("S")) == ("1S1", 20, 2)


def test_every_terrain_but_water_can_be_brought_to_plains():
    good = {"plains", "river", "store"}
    for _ in range(2):
        good |= {
            old for terraform in RULES.terraforms.values() if terraform.into in good for old in terraform.of
        }
    assert good == RULES.terrains.keys()
