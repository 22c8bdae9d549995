import pytest

from engine.base.records import replace
from engine.state.fleet import Task
from engine.units.routine import Routine, routine
from tests.builders.states import empire, fresh, view
from tests.builders.wars import fleet, with_fleets


@pytest.mark.parametrize(
    ("units", "task", "work"),
    [
        ("32 macedon", Task.PATROL, Routine.PATROL),  # twice Capacity 8 and Census 8
        ("33 macedon", Task.PATROL, None),
        ("1 convoy", Task.TRADE, Routine.TRADE),
        ("1 convoy", Task.HOLD, None),
        ("3 marines", Task.HOLD, Routine.GARRISON),
    ],
)
def test_only_everyday_work_is_routine(units, task, work):
    ships = replace(fleet(1, empire(fresh()).home, units), task=task)
    assert routine(view(with_fleets(fresh(), ships)), ships) is work
