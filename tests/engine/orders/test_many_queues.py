"""One order queues a project at several colonies."""

import pytest

from engine.base.errors import Refused
from engine.orders.many_queues import AddProjects
from engine.state.empire import queues_of
from engine.state.projects import Plan, ProjectKind
from tests.builders.states import empire, fresh, give, settled

TWO = settled(fresh(), 1, 3)


def plans(game):
    return [[p.plan for _, queue in queues_of(colony) for p in queue] for colony in empire(game).colonies]


def test_each_colony_gets_the_project_once():
    plan = Plan(ProjectKind.PRODUCTIVITY)
    assert plans(give(TWO, AddProjects((0, 1, 1), plan))) == [[plan], [plan]]


def test_a_colony_with_no_shipyard_is_passed_over():
    plan = Plan(ProjectKind.UNIT, "crete")
    assert plans(give(TWO, AddProjects((0, 1), plan))) == [[plan], []]


@pytest.mark.parametrize("systems", [(), (1,), (0, 2)])
def test_it_is_refused_if_none_can_build_it_or_one_is_no_colony(systems):
    with pytest.raises(Refused):
        give(TWO, AddProjects(systems, Plan(ProjectKind.UNIT, "crete")))
