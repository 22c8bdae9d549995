"""A system's defence, and the threats to it."""

from engine.state.fleet import Readiness
from engine.state.relations import Treaty
from engine.state.war import NATIVES, Sighting
from engine.war.nearby_forces import defence, threats_to
from tests.builders.met_rivals import related
from tests.builders.states import fresh, home, neighbours, view, with_empire
from tests.builders.wars import fleet, with_rival


def seen(game, *forces):
    sightings = (Sighting(at, game.turn, owner, fleet(0, at, units).squads) for at, owner, units in forces)
    return threats_to(view(with_empire(game, sightings=tuple(sightings))), home(game).system)


def test_only_active_units_in_the_system_defend_it():
    game = fresh()
    here = home(game).system
    fleets = (
        fleet(1, here, "5 macedon"),  # each has AS 1 and DV 1
        fleet(2, here, "3 macedon", readiness=Readiness.RESERVE),
        fleet(3, neighbours(game)[0], "7 macedon"),
    )
    assert defence(view(with_empire(game, fleets=fleets)), here) == (5, 0)


def test_threats_are_armed_within_a_jump_and_the_strongest_comes_first():
    game = with_rival()
    here, near = home(game).system, neighbours(game)
    far = next(system.id for system in game.galaxy.systems if system.id not in (here, *near))
    forces = (
        (here, 1, "2 macedon"),
        (near[0], 1, "9 macedon"),
        (near[1], 1, "1 convoy"),
        (far, 1, "30 macedon"),
    )
    threats = seen(game, *forces, (near[0], NATIVES, "20 macedon"))
    assert [(t.sighting.system, t.force.space, t.hostile) for t in threats] == [
        (near[0], 9, True),
        (here, 2, True),
    ]


def test_a_treaty_of_peace_removes_a_threat():
    game = with_rival(war=False)
    force = neighbours(game)[0], 1, "9 macedon"
    assert [threat.hostile for threat in seen(game, force)] == [False]
    assert seen(related(game, 0, 1, 30, Treaty.NON_AGGRESSION), force) == []
