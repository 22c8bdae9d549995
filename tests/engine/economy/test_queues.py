import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.colonies.output import capacity
from engine.forecast.finishing_turns import Finish, finishing_turns
from engine.orders.colonies import MoveColony, SwitchBuilding
from engine.orders.projects import CancelProject, MoveProject, PauseProject, RepeatProject
from engine.plots.allowances import allowance
from engine.projects.queue_listings import listings, offers
from engine.state.colony import Built
from engine.state.news import Dropped, Finished
from engine.state.projects import Queue
from tests.builders.states import (
    PLAINS,
    ahead,
    empire,
    fresh,
    give,
    goods,
    grid,
    home,
    news,
    passed,
    queued,
    rules_with,
    settled,
    studied,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_site,
)

EMPIRE, SYSTEM, PLANET = Queue(), Queue(0), Queue(0, 0)
FIRST = empire(fresh()).next_id
KEPT = 4 + 6  # credits that the home's upkeep and research take before any project


def rich(game=None):
    return with_colony(with_plenty(game or fresh(), credits=5000, crystite=500), stock=goods(industry=500))


def lacking(game, queue):
    return [
        {good: (cost - entry.project.paid.get(good, 0)) / 100 for good, cost in entry.cost.items()}
        for entry in listings(view(game), queue)
    ]


@pytest.mark.parametrize(
    ("a", "b", "left"),
    [
        (50, 75, [{"research": 25, "crystite": 25}]),
        (200, 100, [{"research": 100}, {"research": 100, "crystite": 25}]),
    ],
)
def test_each_resource_flows_down_a_queue_on_its_own(a, b, left):
    rules = rules_with(f"""
        great_works.a = {{ name = "A", cost = {{ research = {a} }} }}
        great_works.b = {{ name = "B", cost = {{ research = {b}, crystite = 50 }} }}
    """)
    game = with_plenty(fresh(1, rules), research=100, crystite=25)
    for work in "ab":
        game = queued(game, EMPIRE, "great_work", work, system=0)
    assert lacking(passed(game), EMPIRE) == left


def test_the_empire_is_funded_first_and_then_colonies_in_the_players_order():
    game = queued(queued(settled(fresh(), 1), Queue(1), "productivity"), SYSTEM, "productivity")
    game = with_plenty(game, credits=KEPT + 8)
    assert (ahead(game).funding(FIRST), ahead(game).funding(FIRST + 1)) == ({}, goods(credits=8))
    game = give(game, MoveColony(1, 0))
    assert (ahead(game).funding(FIRST), ahead(game).funding(FIRST + 1)) == (goods(credits=8), {})
    game = queued(game, EMPIRE, "great_work", "seed_vault", system=0)
    assert (ahead(game).funding(FIRST), ahead(game).funding(FIRST + 2)) == ({}, goods(credits=8))


def test_industry_never_leaves_its_colony():
    game = queued(rich(settled(fresh(), 1, stock=goods(industry=5))), Queue(1), "unit", "convoy")
    assert ahead(game).funding(FIRST) == goods(credits=12, industry=5)


def test_productivity_costs_ten_times_the_new_level_up_to_capacity_and_many_finish_at_once():
    game = queued(queued(rich(), SYSTEM, "productivity"), SYSTEM, "productivity")
    assert lacking(game, SYSTEM) == [{"credits": 70}, {"credits": 80}]
    with pytest.raises(Refused, match="Capacity of 8"):
        queued(game, SYSTEM, "productivity")
    assert home(passed(game)).productivity == 8


@pytest.mark.parametrize(
    ("paused", "caution"), [(False, "No more output until Census passes 6."), (True, None)]
)
def test_productivity_warns_of_the_census_counting_only_the_points_that_finish_first(paused, caution):
    game = with_colony(fresh(), people=Frozen(human=6), morale=6, productivity=5)
    queue = Queue(home(game).system)
    game = give(queued(game, queue, "productivity"), PauseProject(FIRST, paused))
    assert [offer.caution for offer in offers(view(game), queue) if offer.name == "Productivity"] == [caution]


def test_a_project_that_has_become_cheaper_returns_the_difference():
    game = queued(queued(rich(), SYSTEM, "productivity"), SYSTEM, "productivity")
    first, second = home(game).queue
    game = with_colony(game, queue=(replace(second, paid=goods(credits=75)), replace(first, paused=True)))
    assert ahead(game).ledger["credits"].recovered == 500


def test_moving_and_pausing_keep_progress():
    game = passed(queued(queued(fresh(), SYSTEM, "productivity"), SYSTEM, "unit", "convoy"))
    assert lacking(game, SYSTEM)[0] == {"credits": 70 - 20}
    game = passed(give(game, MoveProject(FIRST, 1), PauseProject(FIRST)), 3)
    assert lacking(game, SYSTEM) == [{"credits": 50}] and finishing_turns(ahead(game)) == {}


def test_cancelling_returns_three_quarters_of_what_can_be_stored():
    game = passed(with_plenty(queued(fresh(), SYSTEM, "unit", "convoy"), credits=KEPT + 8))
    cancelled = give(game, CancelProject(FIRST))
    assert empire(cancelled).stock["credits"] - empire(game).stock["credits"] == 600
    assert home(cancelled).stock == home(game).stock


def test_a_repeating_project_goes_to_the_back_until_it_cannot():
    game = give(queued(rich(), SYSTEM, "productivity"), RepeatProject(FIRST))
    assert [home(passed(game, turns)).productivity for turns in (1, 2, 3)] == [7, 8, 8]
    assert home(passed(game, 2)).queue == ()


def test_a_project_shows_its_turn_or_names_what_it_waits_for():
    game = queued(queued(fresh(), SYSTEM, "unit", "convoy"), EMPIRE, "great_work", "seed_vault", system=0)
    finishes = finishing_turns(ahead(give(game, PauseProject(FIRST + 1))))
    assert finishes == {FIRST: Finish(1)}
    assert finishing_turns(ahead(game))[FIRST + 1] == Finish(None, "crystite")


def test_every_planet_building_can_be_built_from_credits_industry_and_smithore():
    game = studied(rich(), "fission", "arcologies")
    buildings = [offer for offer in offers(view(game), PLANET) if offer.heading == "Buildings"]
    assert len(buildings) >= 8 and {"Laboratory", "Bio-factory"} <= {offer.name for offer in buildings}
    for offer in buildings:
        assert offer.cost.keys() == {"credits", "industry", "smithore"}
        built = passed(queued(game, PLANET, "building", offer.plan.what))
        assert [event.name for event in news(built, Finished)] == [offer.name]


def test_a_building_switched_off_does_and_costs_nothing():
    game = give(with_colony(rich(), buildings=(Built("laboratory", 0),)), SwitchBuilding(0, "laboratory", 0))
    assert ahead(game).ledger == ahead(with_colony(game, buildings=())).ledger


def test_an_outpost_opens_a_planet_and_allows_three_more_plots():
    game = passed(queued(rich(), SYSTEM, "outpost", planet=1))
    assert home(game).site(1).terrain.count("S") == 1 and (0, 1) in {
        (d.system, d.planet) for d in game.deposits
    }
    assert allowance(view(game).at(home(game))).value == allowance(view(fresh()).at(home(fresh()))).value + 3


def test_propaganda_raises_morale_up_to_census():
    game = queued(rich(), SYSTEM, "propaganda")
    assert home(passed(game)).morale == 8
    with pytest.raises(Refused, match="Census of 8"):
        queued(game, SYSTEM, "propaganda")


def test_terraforming_changes_a_plot_and_a_mule_that_cannot_stay_is_lost():
    game = with_site(studied(rich(), "geoengineering"), terrain=PLAINS, plots=grid(".", S=[0], F=[1]))
    for square in (0, 1):
        game = queued(game, PLANET, "terraform", "irrigate", square=square)
    with pytest.raises(Refused, match="already"):
        queued(game, PLANET, "terraform", "uplift", square=0)
    site = home(passed(game)).sites[0]
    assert (site.terrain[:3], site.plots[:3]) == ("~~.", "oF.")


def test_a_great_work_stands_at_a_colony_and_helps_them_all():
    game = settled(fresh(), 1)
    before = capacity(view(game).at(home(game))).value
    game = passed(queued(rich(game), EMPIRE, "great_work", "ring_city", system=1))
    assert empire(game).colony(1).great_works == ("ring_city",)
    assert capacity(view(game).at(home(game))).value == before + 1
    with pytest.raises(Refused, match="have it already"):
        queued(game, EMPIRE, "great_work", "ring_city", system=0)


def test_great_works_cost_500_to_2000_credits_and_crystite():
    works = fresh().rules.great_works.values()
    assert len(works) == 6 and all(
        500 <= w.cost["credits"] / 100 <= 2000 and w.cost["crystite"] for w in works
    )


def test_the_loser_of_a_race_for_a_great_work_gets_its_goods_back():
    game = queued(rich(settled(fresh(), 1)), EMPIRE, "great_work", "seed_vault", system=0)
    (project,), (mine, theirs) = empire(game).queue, empire(game).colonies
    entry = replace(project, plan=replace(project.plan, system=1), paid=goods(credits=400))
    rival = replace(empire(game), seat=1, home=1, colonies=(theirs,), fleets=(), queue=(entry,))
    game = passed(
        replace(with_empire(game, colonies=(mine,)), empires=(replace(empire(game), colonies=(mine,)), rival))
    )
    assert home(game).great_works == ("seed_vault",) and game.empires[1].colonies[0].great_works == ()
    assert game.empires[1].stock["credits"] == 540_000
    assert any(isinstance(event, Dropped) for event in game.empires[1].news)
