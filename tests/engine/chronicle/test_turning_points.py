import pytest

from engine.base.records import replace
from engine.chronicle.turning_points import turning_points
from engine.state import news, relations, war
from engine.state.chronicle import Entry, Kind
from engine.state.relations import Treaty, TreatyStep
from engine.state.victory import Eliminated
from tests.builders.chronicles import battle, remembering
from tests.builders.met_rivals import strangers
from tests.builders.states import home, view, with_empire


def noted(events, *past, game=None):
    return turning_points(view(remembering(replace(game or strangers(), turn=30), *past)), events)


@pytest.mark.parametrize(
    ("event", "entry"),
    [
        (relations.Met(1), Entry(30, Kind.CONTACT, seats=(1,))),
        (relations.WarBegun(1, 0, 2), Entry(30, Kind.WAR, seats=(1, 2), by=0)),
        (relations.Parley(1, Treaty.ARMISTICE, TreatyStep.SIGNED), Entry(30, Kind.PEACE, seats=(1,))),
        (relations.Parley(1, Treaty.TRADE, TreatyStep.SIGNED), None),
        (relations.Parley(1, Treaty.ALLIANCE, TreatyStep.OFFERED), None),
        (war.Conquered(3, 1, ours=True), Entry(30, Kind.LOSS, 3, (1,))),
        (news.Finished("Star Forge", None, 0), Entry(30, Kind.GREAT_WORK, 0, name="Star Forge")),
        (news.Finished("Depot", 0), None),
        (news.Grew(0, 2), None),
        (battle(3, 4, 5), None),
        (battle(3, 40, 50, foe=war.RAIDERS), None),
    ],
)
def test_only_turning_points_get_an_entry(event, entry):
    assert noted([event]) == [entry] * bool(entry)


@pytest.mark.parametrize(
    ("turn", "toll", "kept"), [(19, 79, False), (19, 80, True), (18, 21, True), (18, 20, False)]
)
def test_a_great_battle_doubles_the_years_worst_and_passes_half_of_the_worst_ever(turn, toll, kept):
    old = Entry(turn, Kind.BATTLE, 3, (1,), our_losses=15, their_losses=25)
    found = noted([battle(4, 5, 5), battle(5, 1, toll - 1)], old)
    assert [(entry.system, entry.count, entry.losses) for entry in found] == [(5, 1000, toll)] * kept


def test_a_famine_is_told_once_in_a_year():
    deaths = [news.Starved(3, 1), news.Starved(4, 1)]
    assert noted(deaths, Entry(18, Kind.FAMINE, 3)) == [Entry(30, Kind.FAMINE, 3, count=2)]
    assert noted(deaths, Entry(19, Kind.FAMINE, 3)) == []


def test_an_empire_that_capitulates_falls_once():
    fall = Entry(30, Kind.FALL, seats=(1,), by=2, count=3)
    assert noted([war.Capitulated(1, 2, taken=3, freed=1), Eliminated(1)]) == [fall]
    assert noted([Eliminated(1)], fall) == []


def test_the_fifth_colony_is_told_once():
    game = with_empire(strangers(), colonies=(home(strangers()),) * 6)
    founded, fifth = [news.Founded(7), news.Founded(8)], Entry(30, Kind.COLONY, 7, count=5)
    assert noted(founded, game=game) == [fifth]
    assert noted(founded[1:], game=game) == noted(founded, fifth, game=game) == []
