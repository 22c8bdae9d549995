import pytest

from engine.base.errors import Refused
from engine.explain.projects import BEYOND_THE_YARD, cost
from engine.forecast.finishing_turns import Finish, finishing_turns
from engine.orders.colonies import SwitchBuilding
from engine.orders.projects import AddProject, CancelProject, RepeatProject, SetCount
from engine.projects.queue_listings import listings
from engine.rules.wording import goods_text
from engine.state.colony import Built
from engine.state.fleet import Fleet, Squad
from engine.state.news import Dropped
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.states import (
    ahead,
    empire,
    fresh,
    give,
    goods,
    home,
    news,
    owned,
    passed,
    queued,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_stock,
)

HOME = Queue(0)


def yard():
    return with_colony(with_plenty(fresh()), stock=goods(industry=200))


def ordered(game, design, count, queue=HOME):
    return give(game, AddProject(queue, Plan(ProjectKind.UNIT, design), count))


def test_only_atmospheric_units_convoys_and_troops_are_built_without_a_shipyard():
    game = with_colony(yard(), buildings=())
    for design in ("icarus", "convoy", "marines"):
        assert owned(passed(ordered(game, design, 2)), design) == owned(game, design) + 2
    with pytest.raises(Refused, match="needs a shipyard"):
        ordered(game, "crete", 1)


def test_a_shipyard_works_on_twelve_points_a_turn_in_the_order_of_the_queue():
    game = ordered(ordered(ordered(yard(), "crete", 4), "minotaur", 2), "phalanx", 10)
    assert list(finishing_turns(ahead(game)).items()) == [(5, Finish(1)), (3, Finish(2)), (4, Finish(3))]
    built = [[owned(passed(game, n), d) for d in ("crete", "minotaur", "phalanx")] for n in (1, 2, 3)]
    assert built == [[3, 0, 10], [4, 1, 10], [4, 2, 10]]


def test_each_colony_has_its_own_shipyard():
    game = settled(yard(), 1, buildings=(Built("shipyard"),), stock=goods(industry=200))
    assert owned(passed(ordered(ordered(game, "crete", 9), "crete", 9, Queue(1))), "crete") == 6


def test_ships_wait_while_the_shipyard_is_off_and_are_dropped_with_a_refund_when_it_is_gone():
    game = passed(give(ordered(yard(), "crete", 2), SwitchBuilding(0, "shipyard")))
    assert home(game).queue[0].paid == goods(credits=8) and not owned(game, "crete")
    gone = with_colony(game, buildings=())
    after, without = passed(gone), passed(with_colony(gone, queue=()))
    assert news(after, Dropped) and empire(after).stock["credits"] == empire(without).stock["credits"] + 800


def test_a_batch_delivers_what_is_paid_for_and_refunds_only_the_rest():
    game = with_stock(yard(), credits=10 + 9, food=99, energy=99, smithore=99)  # upkeep and research take 10
    game = passed(ordered(game, "phalanx", 100))
    (project,) = home(game).queue
    assert (owned(game, "phalanx"), project.count) == (4, 96)
    assert project.paid == goods(credits=1, industry=192)
    refunded = empire(give(game, CancelProject(project.id))).stock["credits"] - empire(game).stock["credits"]
    assert refunded == 75


def test_a_batch_repeats_whole():
    game = passed(give(ordered(yard(), "crete", 5), RepeatProject(3)), 2)
    assert owned(game, "crete") == 5 and [project.count for project in home(game).queue] == [5]


def test_only_units_come_in_numbers_and_only_sensible_ones():
    with pytest.raises(Refused, match="one at a time"):
        give(queued(yard(), HOME, "productivity"), SetCount(3, 2))
    for count in (0, -1, 1000):
        with pytest.raises(Refused, match="1 to 999"):
            ordered(yard(), "crete", count)


def test_flights_troops_and_bases_join_a_garrison_and_ships_do_not():
    game = yard()
    for design in ("hydra", "militia", "aegis", "macedon"):
        game = ordered(game, design, 2)
    fleets = [{squad.design for squad in fleet.squads} for fleet in empire(passed(game)).fleets]
    assert fleets == [{"icarus", "macedon"}, {"convoy"}, {"hydra", "militia", "aegis"}]


def test_one_refit_mends_every_kind_of_wear_at_a_quarter_of_the_cost():
    worn = (
        Squad("crete", 2, crippled=True),
        Squad("crete", 1, stripped=True),
        Squad("crete", 1, supply_level=2),
    )
    game = queued(with_empire(yard(), fleets=(Fleet(1, 0, worn),)), HOME, "refit", "crete")
    assert ahead(game).ledger["credits"].invested == 400
    assert empire(passed(game)).fleet(1).squads == (Squad("crete", 4),)
    fewer = with_empire(game, fleets=(Fleet(1, 0, worn[:1]),))
    assert ahead(fewer).ledger["credits"].invested == 200


def test_a_ship_that_waits_for_the_shipyard_says_so():
    game = ordered(yard(), "crete", 9)
    funded = cost(ahead(game), listings(view(game), HOME)[0], "industry").parts[1]
    assert (funded.value, funded.parts[2].label, funded.parts[2].value) == (1200, BEYOND_THE_YARD, 18800)


def test_one_credit_is_singular():
    assert goods_text(fresh().rules, goods(credits=1, industry=1)) == "1 credit, 1 industry"
