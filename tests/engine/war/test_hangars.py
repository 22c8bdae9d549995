"""Flights without a berth defend a colony only so far."""

from engine.state.fleet import Task
from engine.state.war import Battle
from engine.war.estimates import force_of
from tests.builders.battles import RULES, force, fought
from tests.builders.beacons import lit
from tests.builders.states import empire, home, news, passed
from tests.builders.wars import fleet, with_fleets, with_rival


def test_a_colony_launches_thirty_flights_however_many_it_has():
    def rounds(count):
        return [
            (each.anti_ship, each.losses) for each in fought(f"{count} hydra", "40 minotaur").ours.volleys
        ]

    assert rounds(29) != rounds(30) == rounds(900)


def test_the_estimate_counts_the_same_thirty():
    def estimated(count):
        return force_of(RULES.war, [(RULES.designs[s.design], s) for s in force(f"{count} hydra").squads])

    assert estimated(29) != estimated(30) == estimated(900)


def besieged(guard, attackers=200):
    game = with_rival(fleets=[fleet(1, 0, f"{attackers} minotaur", task=Task.ATTACK, against=frozenset({0}))])
    return with_fleets(game, guard)


def test_flights_that_outlast_a_battle_do_not_keep_off_a_blockade():
    game = passed(besieged(fleet(1, 0, "900 hydra")))
    (battle,) = news(game, Battle)
    assert sum(tally.destroyed for tally in battle.ours.forces) == 30
    assert any(each.count("hydra") for each in empire(game).fleets) and home(game).blockaded


def test_a_beacons_count_stands_still_through_a_drawn_battle():
    game = passed(lit(besieged(fleet(1, 0, "600 minotaur"), 600), held=3))
    assert not home(game).blockaded and any(each.system == 0 for each in game.empires[1].fleets)
    assert (empire(game).beacon.held, empire(game).beacon.dark) == (3, False)
