import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.orders.projects import SendProject
from engine.rules.minds import Layer
from engine.state.projects import Queue
from tests.builders.governors import by_hand, calm
from tests.builders.states import (
    ahead,
    blockaded,
    charted,
    empire,
    give,
    goods,
    home,
    neighbours,
    queued,
    settled,
    with_colony,
    with_empire,
)


def two_colonies(kind="unit", what="convoy", **paid):
    """Returns a game with one project at home, that project's id, and the other colony's queue."""
    game = charted(calm())
    game = settled(game, other := neighbours(game)[0], census=4, productivity=1)
    game = queued(game, Queue(home(game).system), kind, what)
    (project,) = home(game).queue
    return with_colony(game, queue=(replace(project, paid=goods(**paid)),)), project.id, Queue(other)


def projects_in(game, queue):
    return dict(empire(game).queues())[queue]


def test_a_project_takes_its_credits_and_goods_to_the_place_that_is_named():
    game, id, there = two_colonies(credits=5, smithore=2)
    game = queued(game, there, "productivity")
    sent = give(game, SendProject(id, there, 0))
    assert projects_in(sent, there) == (*home(game).queue, *projects_in(game, there))
    assert home(sent).queue == () and empire(sent).stock == empire(game).stock


def test_industry_is_lost_only_by_an_order_that_says_so():
    game, id, there = two_colonies(credits=5, industry=3)
    with pytest.raises(Refused, match="3 industry put into it would be lost"):
        give(game, SendProject(id, there))
    assert projects_in(give(game, SendProject(id, there, abandon_work=True)), there)[0].paid == goods(
        credits=5
    )


def test_industry_goes_along_between_the_planets_of_one_colony():
    game = calm()
    system, site = home(game).system, home(game).sites[0]
    game = queued(game, Queue(system, site.planet), "building", "foundry")
    project = replace(home(game).sites[0].queue[0], paid=goods(industry=9))
    other = replace(site, planet=site.planet + 1)
    game = with_colony(game, sites=(replace(site, queue=(project,)), other))
    sent = give(game, SendProject(project.id, Queue(system, other.planet)))
    assert [each.queue for each in home(sent).sites] == [(), (project,)]


def test_what_was_paid_beyond_the_new_cost_comes_back():
    game, id, there = two_colonies("productivity", None, credits=50)
    without = ahead(with_colony(game, queue=())).ledger["credits"].closing
    # The second point of Productivity costs 20.
    assert ahead(give(game, SendProject(id, there))).ledger["credits"].closing == without + 3000


def test_a_project_goes_only_where_it_could_have_been_added():
    game, id, there = two_colonies(what="minotaur")
    refusals = {
        SendProject(id, there): "needs a shipyard",
        SendProject(id, Queue()): "needs a system queue",
        SendProject(id, Queue(home(game).system)): "in that queue already",
        SendProject(id, Queue(there.system, 7)): "no project queue",
    }
    for order, reason in refusals.items():
        with pytest.raises(Refused, match=reason):
            give(game, order)
    game, id, there = two_colonies()
    with pytest.raises(Refused, match="past the end"):
        give(game, SendProject(id, there, 1))
    game = queued(game, Queue(), "advance")
    with pytest.raises(Refused, match="anywhere else"):
        give(game, SendProject(empire(game).queue[0].id, there))


def test_only_an_unpaid_project_passes_a_blockade():
    game, id, there = two_colonies(credits=1)
    for system in there.system, home(game).system:
        with pytest.raises(Refused, match="blockade"):
            give(blockaded(game, system), SendProject(id, there, abandon_work=True))
    game, id, there = two_colonies()
    assert projects_in(give(blockaded(game, there.system), SendProject(id, there)), there)


def test_a_sent_project_and_both_queues_become_the_players():
    game, id, there = two_colonies()
    game = queued(game, there, "productivity")
    theirs = projects_in(game, there)[0].id
    for system in home(game).system, there.system:
        game = with_colony(game, system, governed=frozenset([Layer.QUEUES, Layer.PLOTS]))
    game = with_empire(game, governing=replace(empire(game).governing, projects=frozenset([id, theirs])))
    sent = by_hand(game, SendProject(id, there))
    assert [colony.governed for colony in empire(sent).colonies] == [{Layer.PLOTS}] * 2
    assert empire(sent).governing.projects == {theirs}
    assert [project.id for project in projects_in(sent, there)] == [id, theirs]
