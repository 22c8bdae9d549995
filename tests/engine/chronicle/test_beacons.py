"""A Beacon's story in the chronicle."""

from engine.base.records import replace
from engine.chronicle.turning_points import turning_points
from engine.state.beacon import BeaconChanged, BeaconStep
from engine.view.names import name_of
from tests.builders.met_rivals import strangers
from tests.builders.states import view
from tests.builders.wars import with_rival


def after(game, *steps):
    """Each step, with the stages then built, is the news of a turn."""
    for step, stages in steps:
        fresh = turning_points(view(game), [BeaconChanged(1, game.empires[1].home, step, stages)])
        game = replace(game, chronicle=replace(game.chronicle, entries=(*game.chronicle.entries, *fresh)))
    return game


def test_each_turn_of_a_beacons_story_is_kept_once():
    raised = [(BeaconStep.RAISED, stages) for stages in (1, 2, 3)]
    dark = [(BeaconStep.UNPOWERED, 3)] * 2 + [(BeaconStep.BLOCKADED, 3)]
    game = after(with_rival(), (BeaconStep.BEGUN, 0), *raised, *dark, (BeaconStep.DESTROYED, 3))
    entries = game.chronicle.entries
    assert [entry.name for entry in entries] == ["begun", "lit", "unpowered", "put_out", "destroyed"]
    assert {entry.seats for entry in entries} == {(1,)}


def test_a_strangers_beacon_makes_no_name_known():
    game = after(strangers(), (BeaconStep.RAISED, 1))
    assert [(entry.name, entry.seats) for entry in game.chronicle.entries] == [("begun", ())]
    assert name_of(view(game), 1) == "Strangers"
