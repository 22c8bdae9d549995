import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen
from engine.fleets.reinforcing import Batch, Muster, best_batches, muster
from engine.orders.fleets import MoveFleet
from engine.orders.gathering import JoinFleet, SetRallyPoint
from engine.orders.makeups import NameFleet, Reinforce, SetMakeup
from engine.state.colony import Built
from engine.state.fleet import Task
from engine.state.projects import Queue
from tests.builders.states import blockaded, empire, give, owned, passed, queued, settled, view
from tests.builders.voyages import HOME, NOREORA, PERA, fielding, first
from tests.builders.wars import fleet


def wanting(game, **units):
    return give(game, SetMakeup(1, Frozen(units)))


def test_what_is_queued_or_on_its_way_is_not_ordered_again():
    game = wanting(fielding(fleet(1, NOREORA, "2 crete"), fleet(2, PERA, "1 crete")), crete=9)
    game = queued(give(game, JoinFleet(2, 1), SetRallyPoint((HOME,), into=1)), Queue(HOME), "unit", "crete")
    game = give(game, Reinforce(1))
    assert muster(view(game), first(game)) == [Muster("crete", 9, present=2, coming=1, queued=1 + 5)]
    for _ in range(6):
        with pytest.raises(Refused, match="queued or on its way"):
            give(game, Reinforce(1))
        game = passed(game)
    assert first(game).count("crete") == owned(game, "crete") == 9


def test_each_unit_comes_from_the_yard_that_gets_it_there_soonest():
    game = settled(fielding(fleet(1, NOREORA, "1 crete")), NOREORA, buildings=(Built("shipyard"),))
    game = wanting(game, crete=8)
    # A yard builds three a turn, and the home is a turn away.
    assert set(best_batches(view(game), first(game))) == {Batch(NOREORA, "crete", 5), Batch(HOME, "crete", 2)}
    assert best_batches(view(blockaded(game, NOREORA)), first(game)) == [Batch(HOME, "crete", 7)]


def test_troops_travel_in_the_berths_that_were_ordered_with_them_and_the_rest_wait_for_the_fleet():
    game = wanting(fielding(fleet(1, PERA, "1 argo")), argo=2, militia=6)
    game = passed(give(game, Reinforce(1)), 4)
    assert (first(game).count("argo"), first(game).count("militia")) == (2, 4)
    waiting = empire(game).fleets[1]
    assert (waiting.system, waiting.task, waiting.count("militia")) == (HOME, Task.JOIN, 2)
    game = passed(give(game, MoveFleet(1, HOME)))
    assert len(empire(game).fleets) == 1 and first(game).count("militia") == 6


@pytest.mark.parametrize(
    "order",
    [
        SetMakeup(1, Frozen(fort=1)),
        SetMakeup(1, Frozen(crete=1000)),
        SetMakeup(1, Frozen(nothing=1)),
        Reinforce(1),
        NameFleet(1, "hammer"),
        NameFleet(1, "a\x1b[2Jb"),
        NameFleet(1, " "),
    ],
)
def test_bad_make_ups_and_names_are_refused(order):
    with pytest.raises(Refused):
        give(fielding(fleet(1, HOME, "1 crete"), fleet(2, HOME, "1 crete", name="Hammer")), order)
